"""A maths problem of a common type gets that type's lesson, on its own numbers."""

from itertools import chain

import pytest

from core.marking.judgement import Reasoning, Verdict
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.quantities import numbers_in
from core.trust import ExaminedModel
from core.tutor.guard.form import question_count
from core.tutor.notes.note import all_notes
from core.tutor.planning.plan_check import faults_in
from core.tutor.planning.planner import Planner
from core.tutor.problem_types.matching import as_worked, best_match
from core.tutor.problem_types.problem_type import Line, all_types
from core.tutor.problem_types.wording import misconceptions_of, other_ways_of, steps_of, working_of
from core.tutor.problem_types.working import worked
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, down, take_lesson

SHARE = Problem(
    question="Ola and Raf split £72 in the ratio 5:4. How much does Raf get?", answer="32"
)
SALE = Problem(question="A £60 lamp has 15% off in a sale. What is the sale price?", answer="£51")


def planned(problem, judges):
    return Planner(ExaminedModel(ScriptedModel()), judges).prepared(problem, None)


def lesson(judges, problem, *messages):
    """With the model down, so that all that is found is found by code."""
    model = ScriptedModel()
    model.generate = lambda prompt, sampling: down(prompt)
    return take_lesson(Tutor(ExaminedModel(model), judges), planned(problem, judges), "", *messages)


def faults_of(kind, example):
    if (amounts := as_worked(kind, example)) is None:
        return [f"{example.plain} does not come to {example.answer}"]
    counters = [each.counter for each in misconceptions_of(kind, amounts)]
    steps = [*steps_of(kind.lines, amounts), *chain(*other_ways_of(kind, amounts)), *counters]
    asked = [*filter(None, (each for step in steps for each in (step.question, step.smaller)))]
    told = [*filter(None, (step.why for step in steps)), *working_of(kind.lines, amounts)]
    return [
        *(each for each in asked if question_count(each) != 1 or not each.endswith("?")),
        *(each for each in told if question_count(each) or false_sums(each)),
        *(step.question for step in steps if not step.answer),
        *filter(unfit, [" ".join(asked + told)]),
    ]


def test_each_type_works_its_own_examples_out_in_true_sums_and_single_questions():
    found = {kind.name: [faults_of(kind, each) for each in kind.examples] for kind in all_types()}
    assert {name: faults for name, faults in found.items() if any(faults)} == {}


def test_each_type_has_its_own_name_and_a_teaching_note():
    assert len({kind.name for kind in all_types()}) == len(all_types())
    assert {kind.note for kind in all_types()} <= {note.topic for note in all_notes()}


@pytest.mark.parametrize(("needs", "holds"), [("{n} ≥ 6", True), ("{n} ≠ 2 × 3", False)])
def test_a_line_applies_only_where_its_conditions_hold(needs, holds):
    assert (worked([Line(name="n", sum="2 + 4", needs=[needs])], {}) is not None) == holds


@pytest.mark.parametrize(
    ("question", "key", "step"),
    [
        (SHARE.question, SHARE.answer, "£8"),
        (SALE.question, "15% of 60 = 9, so 60 - 9 = £51", "£9"),
        ("Solve t/6 + 5 = 12", "t = 42", "7"),
        ("If 41 = 3k − 7, what is k?", "16", "48"),
    ],
)
def test_a_whole_plan_needs_no_model(judges, question, key, step):
    problem = planned(Problem(question=question, answer=key), judges)
    plan = problem.plan
    assert step in [each.answer for each in plan.steps]
    assert plan.misconceptions and plan.concept and plan.example and plan.transfer
    assert numbers_in(key)[-1] in numbers_in(plan.working)
    assert faults_in(problem, judges) == []


@pytest.mark.parametrize(
    "problem",
    [
        SHARE.model_copy(update={"answer": "33"}),
        SHARE.model_copy(update={"key_by": "a model"}),
        Problem(question="Solve 3x + 7 = 25 and then find 2x.", answer="12"),
        Problem(
            question="Kim had 72 stamps, lost 5 and then sold 35. How many are left?", answer="32"
        ),
    ],
)
def test_no_type_fits_a_key_that_it_does_not_reach_or_that_nobody_checked(judges, problem):
    assert best_match(problem, judges) is None


@pytest.mark.parametrize("key", ["12", "12 m²"])
def test_an_area_is_not_taught_as_a_perimeter_that_happens_to_equal_it(judges, key):
    question = "A yard is 4 m by 4.5 m. A shed of 2 m by 3 m fills one corner. What area is left?"
    match = best_match(Problem(question=question, answer=key), judges)
    assert match is None or "perimeter" not in match.type.name


def test_a_teachers_own_method_leads_and_the_types_is_kept_beside_it(judges):
    solution = "The share left is 1 - 0.15 = 0.85. So the lamp costs 0.85 × 60 = 51."
    plan = planned(SALE.model_copy(update={"solution": solution}), judges).plan
    assert "0.85" in [step.answer for step in plan.steps]
    assert "£9" in [step.answer for step in chain(*plan.other_ways)]
    assert plan.misconceptions


@pytest.mark.parametrize("said", ["i did 72 / 4 = 18", "raf gets 18 pounds", "18"])
def test_a_foreseen_wrong_answer_gets_its_counter_whatever_step_was_asked(judges, said):
    dialogue = lesson(judges, SHARE, said)
    [slip] = (each for each in dialogue.problem.plan.misconceptions if each.answer == "£18")
    assert dialogue.turns[-1].judgement.verdict is Verdict.INCORRECT
    assert dialogue.turns[-1].judgement.belief == slip.belief
    assert dialogue.pending == slip.counter


def test_a_right_step_does_not_hide_a_foreseen_wrong_answer(judges):
    turn = lesson(judges, SHARE, "9 parts. so raf gets 72 / 2 = 36").turns[-1]
    assert turn.judgement.verdict is Verdict.PARTIAL
    assert "72 / 2 = 36" in turn.judgement.mistake


def test_the_other_share_is_not_blamed_as_it_may_be_on_the_way(judges):
    turn = lesson(judges, SHARE, "ola gets 5 x 8 = 40").turns[-1]
    assert turn.judgement.mistake is None
    assert turn.judgement.verdict is not Verdict.INCORRECT


def test_a_student_on_another_way_is_not_sent_back_to_the_plans(judges):
    dialogue = lesson(judges, SALE, "100 - 15 = 85 percent is left")
    assert dialogue.turns[-1].judgement.reasoning is Reasoning.SOUND
    assert dialogue.pending not in dialogue.problem.plan.steps


def test_a_mended_line_of_algebra_is_right_though_it_is_a_foreseen_place_to_stop(judges):
    equation = Problem(question="Solve 4x - 6 = 30.", answer="9")
    mended = "i took away 6. oh its minus 6 so i should add it. 4x = 36"
    slipped, turn = lesson(judges, equation, "4x = 24 so x = 6", mended).turns[1:]
    assert slipped.judgement.mistake and turn.judgement.verdict is Verdict.CORRECT


def test_a_proposed_method_is_tried_out_and_not_credited_with_the_steps_answer(judges):
    turn = lesson(judges, SHARE, "can i skip the parts? one lot is 72 / 9 = 8 i think").turns[-1]
    assert "your way" in turn.reply.text
