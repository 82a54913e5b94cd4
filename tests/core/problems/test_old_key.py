import pytest

from core.problems.old_key import OldKey, outgrows_its_draft
from core.problems.plan import Plan, Step
from core.problems.problem import Problem

STEP = Step(question="How many are on one tray?", answer="6", from_solution=True)
PLAN = Plan(steps=(STEP,), concept="Equal groups multiply.", summary="The answer is twenty-five.")
BUNS = Problem(question="How many buns fill 4 trays of 6?", answer="25", plan=PLAN)


def corrected(answer="24", **plan):
    changes = {"answer": answer, "plan": PLAN.model_copy(update=plan)}
    return OldKey(BUNS, BUNS.model_copy(update=changes))


def test_a_plan_that_was_not_touched_is_unchecked_and_is_dropped_whole():
    old_key = corrected()
    assert (old_key.unchecked, old_key.stating_it) == (
        ["The steps", "The summary"],
        ["The summary"],
    )
    assert (old_key.dropped().answer, old_key.dropped().plan) == ("24", None)


def test_what_was_rewritten_with_the_key_is_kept():
    old_key = corrected(summary="It is 24, and not 25.")
    assert (old_key.unchecked, old_key.stating_it) == (["The steps"], [])
    assert old_key.dropped().plan == Plan(concept=PLAN.concept, summary="It is 24, and not 25.")


@pytest.mark.parametrize("answer", ["24", None])
def test_a_reworded_summary_may_not_keep_the_old_answer(answer):
    assert corrected(answer, summary="So there are 25 buns.").stating_it == ["The summary"]


def test_nothing_is_asked_while_the_key_stands():
    assert corrected("25").unchecked == []


def test_only_an_untouched_thin_draft_gives_way_to_a_new_solution():
    def outgrown(plan, solution="4 × 6 = 24", **edits):
        as_typed = [step.model_copy(update={"from_solution": False}) for step in plan.steps]
        saved = plan.model_copy(update={"steps": tuple(as_typed), "drafted_by": None} | edits)
        before = BUNS.model_copy(update={"plan": plan})
        after = BUNS.model_copy(update={"plan": saved, "solution": solution})
        return outgrows_its_draft(before, after)

    thin = PLAN.model_copy(update={"drafted_by": "a model"})
    assert outgrown(thin)
    assert not outgrown(thin, solution=None)
    assert not outgrown(thin, concept="The teacher's own words.")
    assert not outgrown(thin.model_copy(update={"steps": (STEP, STEP)}))
    assert not outgrown(PLAN)
