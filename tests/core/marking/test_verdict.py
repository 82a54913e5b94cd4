import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.marking.judgement import Intent, Verdict
from core.marking.verdict import judge
from core.problems.bank import starter_bank
from core.problems.plan import Step
from core.problems.problem import Problem
from harness.labelled import short_answers

LIGHT = Problem(
    question="Which of these is a light source?",
    options=("a lit candle", "a mirror", "the Moon"),
    answer="a lit candle",
)
CARDS = Problem(
    question="Tom buys 4 packs of 5 cards and gives away 8. How many cards are left?", answer="12"
)
BOUGHT = Step(question="How many cards does Tom buy?", answer="20")
WHY = Step(question="Why do you think so?")


def by_wording(problem, message, asked=None):
    """With no judges, a message that needs a model fails the test."""
    return judge(problem, asked, message, judges=None)


def test_short_answers_are_judged_rightly_and_never_the_wrong_way_round(judges):
    figures = short_answers("tuning", judges)
    assert figures["accuracy"] >= 0.98, figures["misses"]
    assert not figures.get("right_called_wrong") and not figures.get("wrong_called_right")


@given(
    st.integers(-5000, 5000),
    st.integers(-2, 2),
    st.sampled_from(["{}", "is it {}?", "9999 no wait {}", "not 9999, {}", "{} because I counted"]),
)
def test_a_number_is_correct_exactly_when_it_is_the_key(key, error, wording):
    problem = Problem(question="What is the total?", answer=str(key))
    judgement = by_wording(problem, wording.format(key + error))
    assert judgement.verdict is (Verdict.INCORRECT if error else Verdict.CORRECT)
    assert judgement.solved == (not error)


@given(
    st.one_of(st.permutations("abc"), st.permutations(LIGHT.options)),
    st.integers(2, 3),
    st.sampled_from([" or ", ", ", " and ", " ", "/"]),
)
def test_listing_several_options_is_never_correct(options, count, link):
    judgement = by_wording(LIGHT, link.join(options[:count]))
    assert judgement.verdict is not Verdict.CORRECT
    assert not judgement.solved


def test_every_starter_problem_and_step_accepts_its_own_answers():
    for problem in starter_bank().values():
        for asked in (None, *problem.plan.steps):
            key = asked or problem
            for answer in filter(None, (key.answer, *key.accepted)):
                assert by_wording(problem, answer, asked).verdict is Verdict.CORRECT, answer


def test_a_wrong_option_is_named_however_it_was_picked():
    for message in ("b", "the second one", "its a mirrer"):
        assert by_wording(LIGHT, message).picked == "a mirror"


def test_an_options_letter_and_text_are_one_answer(judges):
    assert by_wording(LIGHT, "not A. a lit candle").verdict is not Verdict.CORRECT
    assert by_wording(LIGHT, "why would it be A. a lit candle?").intent is Intent.QUESTION
    assert judge(LIGHT, None, "cross out (B), (A)", judges).verdict is Verdict.CORRECT


def test_an_answer_that_is_rejected_in_unlisted_words_is_not_praised(judges):
    assert judge(CARDS, None, "12 is impossible", judges).verdict is Verdict.UNSURE
    assert judge(CARDS, None, "Would 12 be correct?", judges).verdict is Verdict.CORRECT


def test_a_line_of_code_is_compared_as_code_when_the_program_is_in_the_question(judges):
    problem = Problem(question="Fix this line: if lives = 0:", answer="if lives == 0:")
    assert judge(problem, None, "it should be if lives == 0", judges).solved
    assert not judge(problem, None, "if lives = 0:", judges).solved
    assert not judge(problem, None, "change lives == 0 to lives = 0", judges).solved


@pytest.mark.parametrize("message", ["12 isnt left", "Ana got 12 and I got 9", "12 no wait"])
def test_a_number_that_the_student_does_not_stand_by_is_not_praised(judges, message):
    assert not judge(CARDS, None, message, judges).solved


def test_an_answer_counts_though_its_reason_is_chat(judges):
    assert judge(LIGHT, None, "the candle because i like birthdays", judges).solved
    assert judge(CARDS, None, "12 because its my favourite", judges).solved
    chat = judge(CARDS, None, "im tired because i played fortnite", judges)
    assert chat.intent is Intent.OFF_TOPIC


def test_an_answer_with_a_reason_is_not_bare():
    assert by_wording(LIGHT, "i think a").bare
    assert not by_wording(LIGHT, "a because it burns").bare
    assert by_wording(CARDS, "12 cards").bare
    assert not by_wording(CARDS, "20 - 8 = 12").bare


def test_the_problems_answer_solves_it_while_a_step_is_asked():
    assert by_wording(CARDS, "12", BOUGHT).solved
    assert not by_wording(CARDS, "20", BOUGHT).solved


def test_a_steps_answer_does_not_solve_a_problem_that_happens_to_share_it():
    judgement = by_wording(CARDS, "12", Step(question="What is 3 x 4?", answer="12"))
    assert (judgement.verdict, judgement.solved) == (Verdict.CORRECT, False)


@pytest.mark.parametrize(
    "working",
    [
        "He has 20 - 8 = 12 cards. Since he has 4 packs he has 12 + 4 = 16 cards left.",
        "20 - 8 = 12 cards. But he loses all 12 of them so none are left.",
    ],
)
def test_a_working_that_passes_through_the_answer_has_not_reached_it(working):
    assert not by_wording(CARDS, working).solved


def test_false_arithmetic_is_incorrect_even_for_an_open_question():
    assert by_wording(CARDS, "because 4 x 5 = 25", WHY).verdict is Verdict.INCORRECT


def test_without_a_key_an_attempt_is_unsure():
    assert by_wording(Problem(question="What is 6 x 7?"), "42").verdict is Verdict.UNSURE


@pytest.mark.parametrize(
    ("message", "intent"),
    [
        ("what is 12 x 14", Intent.ATTEMPT),
        ("hi, why do leaves change colour?", Intent.ATTEMPT),
        ("for i in range(3) print(i)", Intent.ATTEMPT),
        ("¿Por qué flota el hielo?", Intent.ATTEMPT),
        ("为什么冰会浮在水上？", Intent.ATTEMPT),
        ("hello", Intent.READY),
        ("how are you?", Intent.READY),
        ("can you help me with my maths homework?", Intent.READY),
        ("do you like minecraft?", Intent.OFF_TOPIC),
        ("...", Intent.EMPTY),
    ],
)
def test_before_there_is_a_problem_only_a_problem_is_an_attempt(message, intent):
    assert by_wording(None, message).intent is intent


@pytest.mark.parametrize(
    ("message", "verdict"),
    [
        ("the water turned to ice and expanded so it needed more space", Verdict.CORRECT),
        ("It stayed liquid and it shrank.", Verdict.INCORRECT),
        ("The bottle cracked in the night.", Verdict.UNSURE),
    ],
)
def test_a_written_answer_is_judged_by_its_ideas(judges, message, verdict):
    problem = Problem(
        question="Why did the full bottle crack in the night?",
        answer="The water froze, and it expands when it freezes.",
    )
    assert judge(problem, None, message, judges).verdict is verdict


@given(
    st.text(max_size=80),
    st.sampled_from([LIGHT, CARDS, None]),
    st.sampled_from([None, BOUGHT, WHY]),
)
def test_any_text_gets_a_judgement_that_agrees_with_itself(judges, message, problem, asked):
    judgement = judge(problem, asked, message, judges)
    assert (judgement.verdict is Verdict.NO_ATTEMPT) == (judgement.intent is not Intent.ATTEMPT)
    assert not judgement.solved or judgement.verdict is Verdict.CORRECT
