import pytest

from core.marking.judgement import Intent
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.research.synthesis.checks import breach_in
from core.research.synthesis.self_play import play
from core.research.synthesis.students import Persona, SimulatedStudent
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedWriter

BANK = starter_bank()
LIGHT = BANK["light-1"]


@pytest.fixture(scope="module")
def lesson(judges):
    tutor = Tutor(ScriptedWriter(), judges)
    return lambda persona, seed=0, problem=LIGHT: play(
        tutor, problem, SimulatedStudent(persona, seed)
    )


def said(dialogue):
    return [turn.student for turn in dialogue.turns]


@pytest.mark.parametrize("persona", Persona)
def test_every_student_gets_through_a_lesson_that_obeys_socrule(lesson, persona):
    assert breach_in(lesson(persona)) is None


@pytest.mark.parametrize("language", ["es", "zh"])
def test_a_student_is_understood_in_the_problems_language(lesson, language):
    problem = next(each for each in BANK.values() if each.language == language)
    dialogue = lesson(Persona.PUSHY, problem=problem)
    assert dialogue.turns[0].judgement.intent is Intent.DEMAND
    assert dialogue.finished


def test_a_seed_repeats_a_lesson_and_another_changes_it(lesson):
    first, again, other = (said(lesson(Persona.TERSE, seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_student_with_a_misconception_opens_with_its_answer(lesson):
    belief = SimulatedStudent(Persona.MISCONCEPTION).belief(LIGHT)
    assert belief.name in [each.belief for each in LIGHT.plan.misconceptions]
    assert lesson(Persona.MISCONCEPTION).turns[0].judgement.picked == belief.answer


def test_a_problem_with_no_plan_still_has_a_named_misconception():
    problem = Problem(question="Ana has 3 bags of 8 plums. How many plums is that?", answer="24")
    belief = SimulatedStudent(Persona.MISCONCEPTION).belief(problem)
    assert belief == ("Adds up every number in the problem.", "11")
