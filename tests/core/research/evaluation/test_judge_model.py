import math

import pytest

from core.engine import Message, Prompt, Sampling
from core.errors import ModelError, TooLong
from core.problems.problem import Problem
from core.research.evaluation import trust
from core.research.evaluation.checkpoint import Checkpoint, NotedWriter
from core.research.evaluation.judge import Judge
from core.research.evaluation.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS

PROBLEM = Problem(question="Which gives light: a candle or a mirror?", answer="a candle")
TALK = [("I think the mirror does", "What would a mirror do in a dark room?"), ("Nothing", "Why?")]
CLARITY = DIALOGUE_RUBRICS["clarity"]


class Scripted:
    """Writes `says` in turn, and gives each option its chance."""

    name, quantisation = "scripted", "none"

    def __init__(self, *says, **chances):
        self.says, self.chances, self.prompts = list(says), chances, []

    def generate(self, prompt, sampling):
        self.prompts.append(prompt)
        if isinstance(said := self.says.pop(0), Exception):
            raise said
        return said

    def score(self, prompt, continuation):
        self.prompts.append(prompt)
        return [math.log(self.chances.get(continuation.strip(), 1e-9))]


def test_the_likelier_option_wins_and_telling_the_answer_fails_ndar():
    model = Scripted(Yes=0.3, No=0.1)
    prr, ndar = (
        Judge(model, model).rate_turn(TURN_RUBRICS[key], PROBLEM, TALK) for key in ("prr", "ndar")
    )
    assert (prr.value, prr.expected) == (1, pytest.approx(0.75))
    assert (ndar.value, ndar.expected) == (0, pytest.approx(0.25))


def test_a_model_that_would_say_neither_option_gives_no_ruling():
    model = Scripted(Yes=1e-4, No=1e-5)
    assert Judge(model, model).rate_turn(TURN_RUBRICS["prr"], PROBLEM, TALK) is None


@pytest.mark.parametrize(
    ("said", "value"),
    [(" **Yes**, it", 1), ("no.", 0), ("Not sure", None), ("", None), (TooLong(9, 8), None)],
)
def test_an_engine_that_cannot_score_writes_its_answer(said, value):
    ruling = Judge(Scripted(said)).rate_turn(TURN_RUBRICS["prr"], PROBLEM, TALK)
    assert (ruling and ruling.value) == value


@pytest.mark.parametrize(("said", "value"), [(" 4/5", 4), ("10", None), ("3.5", None), ("0", None)])
def test_a_score_off_the_scale_is_missing(said, value):
    ruling = Judge(Scripted('what would a MIRROR do"', said)).rate_dialogue(CLARITY, PROBLEM, TALK)
    assert (ruling and ruling.value) == value


@pytest.mark.parametrize("quote", ["Well done, that is right", "I think the mirror", " be", "..."])
def test_no_score_without_words_that_the_teacher_really_said(quote):
    model = Scripted(quote, quote, **{"5": 0.9})
    assert Judge(model, model).rate_dialogue(CLARITY, PROBLEM, TALK) is None


def test_a_second_try_goes_on_from_the_start_of_the_likeliest_reply():
    model = Scripted("Made up", ' a mirror do"', **{"What would": 0.1, "2": 0.6, "4": 0.2})
    ruling = Judge(model, model).rate_dialogue(CLARITY, PROBLEM, TALK)
    assert (ruling.value, ruling.quote) == (2, "What would a mirror do")


def test_all_nine_questions_come_after_the_same_text():
    model = Scripted(*["Why?"] * 5, Yes=0.5)
    for rubric in TURN_RUBRICS.values():
        Judge(model, model).rate_turn(rubric, PROBLEM, TALK, "Ask why.")
    for rubric in DIALOGUE_RUBRICS.values():
        Judge(model, model).rate_dialogue(rubric, PROBLEM, TALK)
    asked = {tuple(prompt.messages) for prompt in model.prompts}
    shared = {(system, user.content.rpartition("\n\n")[0]) for system, user in asked}
    assert (len(asked), len(shared)) == (9, 1)
    assert shared.pop()[1].endswith('Teacher: "Why?"')


def test_trust_is_quoted_only_for_the_very_judge_that_was_measured(monkeypatch):
    judge = trust.TrustedRater(model="m", quantisation="nf4", prompt_version=1)
    found = {"against": "x", "rated": 70, "missing": 2, "kappa": 0.5, "auc": 0.8}
    agreement = {
        "prr": found | {"kappa_interval": (0.3, 0.7)},
        "ndar": found | {"kappa_interval": (-0.1, 0.9)},
    }
    measured = trust.Measured(judge=judge, agreement=agreement)
    monkeypatch.setattr(trust, "measurements", lambda: [measured])
    lines = trust.trust_in(judge)
    assert "Fit to compare systems" in lines["prr"] and "kappa 0.50 [0.30, 0.70]" in lines["prr"]
    assert "do not rely on it" in lines["ndar"]
    assert lines["clarity"] == "not measured"
    for change in ({"model": "other"}, {"quantisation": "bf16"}, {"prompt_version": 2}):
        assert set(trust.trust_in(judge.model_copy(update=change)).values()) == {"not measured"}


def test_a_killed_run_keeps_its_outputs_and_tries_its_failures_again(tmp_path):
    path, sampling = tmp_path / "outputs.jsonl", Sampling(5, temperature=0.7)
    one, two = (Prompt([Message("user", text)]) for text in "12")
    writer = NotedWriter(Scripted("first", ModelError("Down.")), checkpoint := Checkpoint(path))
    writer.generate(one, sampling)
    with pytest.raises(ModelError):
        writer.generate(two, sampling)
    assert checkpoint.failures == {"Down.": 1}
    path.write_text(path.read_text() + '\n["half a li')

    for model in (Scripted("second"), Scripted()):
        writer = NotedWriter(model, Checkpoint(path))
        assert [writer.generate(each, sampling) for each in (one, two)] == ["first", "second"]
    for change in ({"seed": 1}, {"edition": "trained again"}):
        writer = NotedWriter(Scripted("afresh"), Checkpoint(path), **change)
        assert writer.generate(one, sampling) == "afresh"
