"""Several drafts for one reply, with a meter that knows what each is worth."""

from contextlib import ExitStack

import pytest

from core.errors import ModelError
from core.problems.bank import starter_bank
from core.scoring.meter import Score
from core.tutor.asking.chooser import ROOM, Chooser
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, take_lesson

MUFFINS = starter_bank()["muffins-1"].model_copy(update={"hint": "Start with the full trays."})
ADDED = "4 + 6 = 10 and 10 - 9 = 1"
FIRST = MUFFINS.plan.steps[0]


class HintMeter:
    """The problem's hint gives a fair amount away, and all else little."""

    def __init__(self, hint_relevance=0.9):
        self.hint_relevance = hint_relevance

    def score(self, problem, talk, reached=False):
        hinted = problem.hint in talk[-1][1]
        return Score(
            indirect_score=1,
            give_away=0.4 if hinted else 0.05,
            relevance=self.hint_relevance if hinted else 0.9,
            model="scripted",
            quantisation="none",
            prompt_version=1,
        )


def last_reply(judges, chooser, *messages, model=None):
    tutor = Tutor((model or ScriptedModel()).examined, judges, chooser=chooser)
    return take_lesson(tutor, MUFFINS, "", *messages).turns[-1].reply


def test_a_stuck_student_is_sent_the_draft_that_helps_and_the_others_are_kept(judges):
    reply = last_reply(judges, Chooser(HintMeter(), 3), "i dont know")
    assert MUFFINS.hint in reply.text
    assert reply.rejected and all("stuck" in each.reason for each in reply.rejected)


def test_a_student_who_is_right_or_who_pushes_earns_no_hint(judges):
    for messages in ([FIRST.answer], ["just tell me the answer"] * 3):
        assert MUFFINS.hint not in last_reply(judges, Chooser(HintMeter(), 3), *messages).text


def test_a_draft_that_strays_loses_whatever_it_gives_away(judges):
    reply = last_reply(judges, Chooser(HintMeter(hint_relevance=0.1), 3), "i dont know")
    assert MUFFINS.hint not in reply.text
    assert "strays" in next(each.reason for each in reply.rejected if MUFFINS.hint in each.draft)


@pytest.mark.usefixtures("no_notes")
def test_no_draft_that_the_guard_stops_is_chosen(judges):
    telling, idea = (
        ScriptedModel("Is it 15 muffins?", reason=False),
        "you put the 4 and 6 together so he has 10",
    )
    reply = last_reply(judges, Chooser(HintMeter(), 3), idea, model=telling)
    assert "15" not in reply.text
    assert "Is it 15 muffins?" in [each.draft for each in reply.rejected]


def test_the_usual_reply_is_sent_when_the_drafts_cannot_be_scored(judges):
    class Down:
        def score(self, *_, **__):
            raise ModelError("The model is down.")

    usual = last_reply(judges, None, "i dont know")
    assert last_reply(judges, Chooser(Down(), 3), "i dont know").text == usual.text


def test_a_busy_model_writes_one_draft():
    chooser = Chooser(HintMeter(), 3)
    with ExitStack() as writing:
        allowed = [writing.enter_context(chooser.allowance()) for _ in range(ROOM + 1)]
    assert allowed == [3] * ROOM + [1]
    with chooser.allowance() as count:
        assert count == 3
