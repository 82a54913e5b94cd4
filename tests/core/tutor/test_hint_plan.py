import pytest

from core.tutor.planning.hint_plan import with_hints
from core.tutor.variants.vary import vary
from tests.core.problems.banks import read, zipped
from tests.core.problems.library import LIBRARY, ask, read_part, tell

FIRST = ask("What is $$40-4$$?", "$$36$$")


def planned(*arguments, **more):
    reading = read_part(*arguments, **more)
    return with_hints(reading.problems[0], reading.hints[0])


def answers_of(problem):
    return [step.answer for step in problem.plan.steps] if problem.plan else []


def test_sub_questions_are_the_plan_up_to_the_one_that_asks_for_the_answer():
    reading = read("library.zip", zipped(LIBRARY))
    problem = with_hints(reading.problems[0], reading.hints[0])
    [step] = problem.plan.steps
    assert (step.question, step.answer) == ("Take 6 off both sides. What do you get?", "11x = 77")
    assert step.smaller == f"Keep the two sides level. {step.question}"
    assert problem.hint == "Keep the two sides level."
    assert problem.solution.endswith("Share both sides by 11: x = 7.")
    assert vary(problem).attribution == problem.attribution


@pytest.mark.parametrize(
    ("key", "final"), [("$$25$$", "$$n=25$$"), ("25%", "$$0.25$$"), ("$$2x+6$$", "$$6+2x$$")]
)
def test_the_answer_is_not_asked_for_in_another_form(key, final):
    assert answers_of(planned("Simplify it.", key, FIRST, ask("And now?", final))) == ["36"]


@pytest.mark.parametrize(
    "faulty",
    [
        ask("What is $$36+6$$?", "$$43$$"),
        ask("Add $$4$$ to both sides.", "$$3x=48$$"),
        ask("Add $$4$$ to both sides.", "$$3y=45$$"),
        tell("We know that $$9\\times5=40$$."),
        tell("So the answer is $$15$$."),
        tell("Look at this.\\n##figure1.gif##"),
    ],
)
def test_the_plan_stops_at_a_line_that_is_wrong_tells_or_cannot_be_shown(faulty):
    later = ask("What is $$2+2$$?", "$$4$$")
    assert answers_of(planned("$$3x-4=41$$", "$$15$$", FIRST, faulty, later)) == ["36"]


def test_a_sub_question_shows_its_choices_and_asks_one_thing():
    choose = ask(
        "Which comes first?", "add", problemType="MultipleChoice", choices=["add", "halve"]
    )
    [step] = planned("$$3x-4=41$$", "$$15$$", choose, ask("Why? How?", "$$3$$")).plan.steps
    assert (step.question, step.wrong) == (
        "Which comes first? Choose from: add; halve.",
        ("halve",),
    )


def test_hints_that_never_reach_the_key_are_no_solution_and_leave_the_plan_to_be_drafted():
    problem = planned("$$3x-4=41$$", "$$15$$", tell("Undo each step."), tell("It comes to $$16$$."))
    assert (problem.plan, problem.solution, problem.hint) == (None, None, "Undo each step.")
