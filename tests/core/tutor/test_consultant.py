import pytest

from core.tutor.consultant import UNSURE_BELOW, Consultant
from core.tutor.situation import Situation
from core.tutor.socrule import states_of
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedWriter, take_lesson


@pytest.fixture(scope="module")
def advise(judges):
    dialogue = take_lesson(Tutor(ScriptedWriter(), judges), "muffins-1", "")

    def advise(message, legal):
        situation = Situation.of(dialogue, dialogue.problem, message, judges)
        return Consultant(judges).advise(situation, legal)

    return advise


@pytest.mark.parametrize(
    ("message", "state"),
    [
        ("12", "b5"),
        ("8", "b6"),
        ("12", "c22"),
        ("8", "c9"),
        ("no idea", "c21"),
        ("oh wait i messed up, its 12", "c16"),
        ("maybe you double the muffins but i have never done one like this", "c25"),
        ("no idea", "d31"),
    ],
)
def test_the_state_fits_what_the_student_said(advise, message, state):
    assert advise(message, states_of(state[0])).state == state


def test_only_a_legal_state_is_chosen(advise):
    assert advise("12", ("d31", "d33")).state == "d33"


def test_when_no_state_stands_out_it_falls_back_and_shows_a_low_confidence(advise):
    advice = advise("12", ("c19", "c14", "c23", "c24", "c25", "c26", "c27"))
    assert advice.state == "c19"
    assert advice.confidence < UNSURE_BELOW
