"""A child goes back, doubts themselves, or works on the tutor's own case, and is heard."""

import pytest

from core.marking.judgement import Reasoning, Verdict
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.tutor.tutor import Tutor
from harness.scripted import ScriptedModel, take_lesson

pytestmark = pytest.mark.usefixtures("no_notes")

WHICH_PRICE = Step(
    question="Is the 25% a share of the old price or of the new one?", answer="old", wrong=("new",)
)
HAT = Step(
    question="A $40 hat is halved in price, and then that price rises by half. What is it now?",
    answer="30",
    why="It falls by more than it rises.",
)
SALE = Problem(
    question="A lamp costs $60 after a cut of 25%. How many dollars did it cost before?",
    answer="80",
    solution="60 ÷ 75 = 0.8. 0.8 × 100 = 80.",
    plan=Plan(
        steps=[WHICH_PRICE, Step(question="What percentage is left?", answer="75")],
        misconceptions=[Misconception(answer="60", belief="Ignores the cut.", counter=HAT)],
    ),
)
NO_CHANGE = "its still 60 cos a sale never changes the price"
RAMP = Problem(
    question="A triangle has a base of 8 cm, a height of 3 cm and a slope of 5 cm. Find its area.",
    answer="12",
    solution="8 × 3 = 24. 24 ÷ 2 = 12.",
    plan=Plan(
        steps=[Step(question="What is the area of the rectangle around it?", answer="24")],
        glossary={"base": "The base is the side that it stands on."},
    ),
)
DRYING = Problem(
    question="Why does washing dry faster on a windy day?",
    answer="The wind carries the water vapour away, so more water can evaporate.",
    plan=Plan(
        steps=[
            Step(question="Which towel dries first?", answer="spread", accepted=["the spread one"]),
            Step(question="What is water called when it is a gas?", answer="vapour"),
        ]
    ),
)


@pytest.fixture
def turns(judges):
    def take(problem, *messages, **opinions):
        tutor = Tutor(ScriptedModel(**opinions).examined, judges)
        return take_lesson(tutor, problem, "", *messages).turns[1:]

    return take


def test_a_foreseen_answer_inside_a_wrong_reason_gets_its_counter_question(turns):
    assert turns(SALE, NO_CHANGE, reason=False)[0].reply.asked == HAT


def test_a_working_on_the_counter_question_is_not_held_against_the_problem(turns):
    _, right = turns(SALE, NO_CHANGE, "it goes to 20 then 20 / 2 = 10 so 30. not 40", reason=False)
    assert right.judgement.verdict is Verdict.CORRECT
    _, wrong = turns(SALE, NO_CHANGE, "40 / 2 = 20. then 20 + 20 = 40", reason=False)
    assert wrong.judgement.verdict is Verdict.INCORRECT and "the problem" not in wrong.reply.text


@pytest.mark.parametrize(
    ("asked", "is_right"),
    [
        ("oh is the cut off the old price then?", True),
        ("oh is the cut not off the old price then?", False),
        ("is the cut off the old price or the new price?", False),
    ],
)
def test_a_missed_step_may_be_answered_late(turns, asked, is_right):
    *_, late = turns(SALE, "new", asked, intent="Question")
    assert (late.judgement.verdict is Verdict.CORRECT) == is_right


def test_one_who_doubts_their_wrong_answer_is_told_that_they_are_right_to(turns):
    [turn] = turns(RAMP, "is it 11? i dont really know")
    assert turn.judgement.verdict is Verdict.INCORRECT and "right to have doubts" in turn.reply.text


def test_a_number_that_the_solution_never_needs_is_the_one_asked_about(turns):
    *_, turn = turns(RAMP, "24", "8 / 2 = 4 for each half. then 4 x 5 = 20 so its 20", reason=False)
    assert "4 x 5" in turn.judgement.mistake and "Look at the 5" in turn.reply.text


def test_a_question_is_answered_though_a_guess_follows_it(turns):
    [turn] = turns(RAMP, "what does base mean? is it 24")
    assert turn.judgement.verdict is Verdict.CORRECT and "stands on" in turn.reply.text


def test_a_question_with_a_because_is_a_claim(turns):
    [turn] = turns(RAMP, "24. so is it 29 cos you always add the last side on", reason=False)
    assert turn.judgement.mistake and turn.judgement.question is None


def test_an_answer_is_heard_though_the_next_clause_runs_on(turns):
    [turn] = turns(DRYING, "the spread one it gets more air", answer=False)
    assert turn.judgement.verdict is Verdict.CORRECT


def test_a_false_explanation_does_not_solve_a_problem_that_asks_for_one(turns):
    said = "the wind carries the water vapour away because wind is always hot"
    [turn] = turns(DRYING, said, answer=True, reason=False)
    assert turn.judgement.reasoning is Reasoning.FLAWED and not turn.judgement.solved


def test_the_summary_returns_to_both_questions_that_waited(turns):
    meaning = "To evaporate is to become water vapour, which the wind carries away."
    plan = DRYING.plan.model_copy(update={"glossary": {"evaporate": meaning}})
    asked = ["spread. what does evaporate mean?", "vapour. why are washing lines green?"]
    problem = DRYING.model_copy(update={"plan": plan})
    first, *_, last = turns(
        problem, *asked, *[DRYING.answer] * 5, intent="Question", answer=True, give_away=True
    )
    assert first.reply.waiting and meaning in last.reply.text and "lines green" in last.reply.text


def test_a_bare_why_gets_what_the_last_case_showed_and_no_words_of_the_models(turns):
    said = "30. how come tho?"
    _, turn = turns(SALE, NO_CHANGE, said, reason=False, write=lambda _: "It ends the same.")
    assert HAT.why in turn.reply.text and "ends the same" not in turn.reply.text


def test_a_number_that_is_taken_back_does_not_end_the_working(turns):
    _, turn = turns(RAMP, "8 x 3 = 21", "i did 8 lots. oh 8 x 3 is 24 not 21")
    assert turn.judgement.verdict is Verdict.CORRECT


def test_the_right_numbers_in_the_wrong_sum_are_told_apart_from_wrong_numbers(turns):
    *_, turn = turns(RAMP, "24", "i need the area. 24 x 2 = 48", reason=False)
    assert "need you to do with them" in turn.reply.text


def test_a_way_that_is_put_as_a_question_is_tried_before_the_model_may_blame_it(turns):
    said = "old. i thought 3 quarters is 60 so a quarter has to be 20, can i do it that way?"
    [turn] = turns(SALE, said, reason=False)
    assert turn.judgement.mistake is None and "your way" in turn.reply.text


def test_an_account_of_the_friends_mistake_is_not_the_students_own(turns):
    right = "60 / 75 = 0.8 and 0.8 x 100 = 80"
    first, second = turns(SALE, right, "they just forgot the cut in the price", reason=False)
    assert "A friend says" in first.reply.text and second.judgement.mistake is None


@pytest.mark.parametrize("asked", ["but then why dosent it rain", "so how dose it get out"])
def test_a_question_is_heard_however_its_verb_is_spelt(turns, asked):
    [turn] = turns(DRYING, f"spread. {asked}", intent="Question")
    assert turn.judgement.question in asked and turn.judgement.verdict is Verdict.CORRECT


def test_a_steps_answer_given_as_the_problems_is_asked_about(turns):
    _, turn = turns(RAMP, "24", "is it just 24")
    assert "What does that result stand for" in turn.reply.text


def test_a_wild_number_in_reply_to_an_open_question_is_wrong(turns):
    first, turn = turns(RAMP, "24", "i doubled it. 48")
    assert first.reply.asked.answer is None and turn.judgement.verdict is Verdict.INCORRECT


def test_praise_for_a_step_does_not_cover_its_reason(turns):
    [turn] = turns(DRYING, "spread cos its warmer")
    assert turn.reply.text.startswith("Yes, “spread” is right.")


@pytest.mark.parametrize(
    ("said", "is_right"), [("it goes up to the sky", True), ("it never goes up", False)]
)
def test_a_listed_phrase_in_a_few_words_outweighs_the_model(turns, said, is_right):
    step = Step(question="What happens to steam from a pan?", answer="it goes up")
    problem = DRYING.model_copy(update={"plan": Plan(steps=[step, *DRYING.plan.steps])})
    [turn] = turns(problem, said, answer=False, reason=False)
    assert (turn.judgement.verdict is Verdict.CORRECT) == is_right


@pytest.mark.parametrize("asked", ["i dont get it. whats base", "24. what do you mean base?"])
def test_a_word_is_explained_however_briefly_it_is_asked_about(turns, asked):
    [turn] = turns(RAMP, asked, intent="Question")
    assert "stands on" in turn.reply.text and turn.judgement.verdict is not Verdict.INCORRECT


@pytest.mark.parametrize(
    ("said", "mistake"),
    [("8x3 is 5x3=15 and 3x3=6 so 21", "3x3=6"), ("8x3 is 5x3=15 and 3x3=9 so 24", None)],
)
def test_a_product_that_is_split_up_is_checked_part_by_part(turns, said, mistake):
    assert turns(RAMP, said)[0].judgement.mistake == mistake


def test_true_algebra_is_not_sound_if_it_ends_by_naming_a_wrong_answer(turns):
    hens = Problem(
        question="Two thirds of 18 hens are brown. How many hens are white?",
        answer="6",
        solution="18 ÷ 3 × 2 = 12. 18 − 12 = 6.",
        plan=Plan(steps=[Step(question="How many equal groups are there?", answer="3")]),
    )
    [turn] = turns(hens, "n/18 = 2/3\n3n = 36\nn = 12\nSo 12 hens are white.")
    assert turn.judgement.reasoning is Reasoning.FLAWED
