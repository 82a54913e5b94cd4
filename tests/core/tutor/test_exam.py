import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import assets
from core.trust import Job
from core.tutor.exam import band_between, sit_paper
from harness.scripted import ScriptedModel, down
from ui import examining

ODDS = st.lists(st.floats(-10, 10), min_size=20, max_size=40)


class Knowing(ScriptedModel):
    """Knows the paper on facts, and leans toward "yes" by `bias`."""

    def __init__(self, bias):
        super().__init__()
        self.bias = bias
        self.true = [claim for row in assets.load("exam/fact") for claim in row["yes"]]

    def weigh(self, prompt, labels, urgency=None, deadline=None):
        self.prompts.append(prompt)
        is_true = any(claim in prompt.messages[-1].content for claim in self.true)
        return [self.bias + 4 * is_true, *[0] * (len(labels) - 1)]


@pytest.fixture(autouse=True)
def _own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(examining, "user_cache_path", lambda _: tmp_path)


@given(ODDS, ODDS)
def test_few_cases_of_either_kind_fall_on_the_wrong_side_of_the_band(yes, no):
    band = band_between([each + 25 for each in yes], no)
    assert sum(each + 25 < band.no_below - 0.01 for each in yes) <= 0.1 * len(yes)
    assert sum(each > band.yes_above + 0.01 for each in no) <= 0.1 * len(no)


@pytest.mark.parametrize("bias", [-20, 0, 20])
def test_the_band_takes_off_a_models_bias(bias):
    band = sit_paper(Job.FACT, Knowing(bias)).band
    assert (band.decide(bias + 4), band.decide(bias + 2), band.decide(bias)) == (True, None, False)


def test_a_model_gets_only_the_jobs_that_it_passed_and_sits_the_exam_once():
    first, again = Knowing(0), Knowing(0)
    assert list(examining.examined(first, None).bands) == [Job.FACT]
    assert list(examining.examined(again, None).bands) == [Job.FACT]
    assert first.prompts and not again.prompts


def test_an_exam_that_was_cut_short_is_sat_again():
    assert not examining.examined(ScriptedModel(write=down), None).bands
    assert examining.examined(Knowing(0), None).bands


def test_a_real_model_that_is_too_small_fails(engine):
    assert sit_paper(Job.FACT, engine).band is None
