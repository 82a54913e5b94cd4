"""Probes read a model's inner state, and a model that has them is examined with them."""

import numpy as np
import pytest

from core import assets
from core.engine import Message, Prompt
from core.probes import Practice, Probes, shipped_probes
from core.problems.problem import Problem
from core.trust import ExaminedModel, Job
from core.tutor.exam import as_shipped
from core.tutor.practice import reading_practice
from core.tutor.reading.probed import odds_of
from harness.scripted import ScriptedModel
from models.local.loading import DEFAULT_MODELS
from models.local.sizing import KNOWN_SHAPES
from ui import examining

DEFAULT = DEFAULT_MODELS["cpu"]


class Seen(ScriptedModel):
    """Its words say nothing, and its state has only what `state_of` makes of the pupil's."""

    def __init__(self, state_of, on_gpu=False):
        super().__init__()
        self.state_of, self.on_gpu, self.inspected = state_of, on_gpu, 0

    def inspect(self, prompt, urgency=None, deadline=None):
        self.inspected += 1
        return self.state_of(prompt.messages[-1].content)


def asked(text):
    return Prompt([Message("user", text)])


def test_a_probe_finds_what_a_real_model_knows_of_cases_that_it_has_not_seen(engine, tmp_path):
    animals = "dog cat horse cow sheep pig lion tiger bear wolf rabbit goat"
    tools = "hammer saw drill spanner chisel shovel axe rake pliers knife ladder broom"
    cases = [
        Practice(asked(f"Tell me about the {word}."), {"animal": words is animals})
        for words in (animals, tools)
        for word in words.split()
    ]
    Probes.fitted(engine, cases).write(tmp_path / "probes.npz")
    probes = Probes.read(tmp_path / "probes.npz")
    fox, donkey, screwdriver, wrench = (
        probes.odds("animal", engine.inspect(asked(f"Tell me about the {word}.")))
        for word in ("fox", "donkey", "screwdriver", "wrench")
    )
    assert min(fox, donkey) > max(screwdriver, wrench)


@pytest.mark.parametrize("wrong", [0, 1, 2])
def test_the_first_wrong_line_is_the_one_after_which_the_working_reads_as_wrong(wrong):
    lines = ["first", "second", "third"]
    model = Seen(lambda shown: [4 if lines[wrong] in shown else -4])
    examined = ExaminedModel(model, probes=Probes({"false": np.array([1, 0])}))
    chances = odds_of(examined, None, {}).lines(Problem(question="How many?"), lines)
    assert np.argmax(chances) == wrong


def test_the_default_model_comes_with_a_probe_for_every_label_at_its_own_width():
    model = Seen(list)
    model.name = DEFAULT
    labels = {name for case in reading_practice() for name in case.labels}
    widths = {name: len(each) for name, each in shipped_probes("reading", model).weights.items()}
    assert widths == dict.fromkeys(labels, KNOWN_SHAPES[DEFAULT].width + 1)
    assert as_shipped(model).probes and not as_shipped(model).withheld


def test_bands_that_were_set_on_probes_are_not_given_to_a_model_that_hides_its_state():
    model = ScriptedModel()
    model.name = DEFAULT
    assert as_shipped(model) is None


@pytest.mark.parametrize("on_gpu", [True, False])
def test_another_model_gets_its_own_probes_once_if_it_has_a_gpu(on_gpu, monkeypatch, tmp_path):
    monkeypatch.setattr(examining, "user_cache_path", lambda _: tmp_path)
    wrong = {text for row in assets.load("exam/mistake") for text in row["yes"]}
    known = {case.prompt.messages[-1].content: case.labels for case in reading_practice()}

    def state_of(shown):
        said = shown.rpartition("Pupil: ")[2].partition("\n")[0]
        return [float(known.get(shown, {}).get("false", said in wrong))]

    first, again = Seen(state_of, on_gpu), Seen(state_of, on_gpu)
    for model in (first, again):
        examined = examining.examined(model, None)
        assert (Job.MISTAKE in examined.bands) == (examined.probes is not None) == on_gpu
    assert bool(first.inspected) == on_gpu and not again.inspected
