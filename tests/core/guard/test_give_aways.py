import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine import Entailment
from core.guard import gives_away
from core.problems.problem import Problem

LIGHT = Problem(
    question="Which of these is a light source?",
    options=["a mirror", "a lit candle", "the Moon"],
    answer="a lit candle",
)
APPLES = Problem(question="Sam has 3 bags of 8 apples and eats 4. How many are left?", answer="20")
STICKERS = Problem(question="Mia shares 16 stickers among 4 friends. How many each?", answer="4")
SIMPLIFY = Problem(question="Write 4/8 in its simplest form.", answer="1/2")
SOUND = Problem(question="True or false: sound can travel through empty space.", answer="False")
CORK = Problem(question="Will a cork float or sink?", answer="float")
DAY = Problem(question="Why do we have day and night?", answer="The Earth rotates on its axis.")
AGE = Problem(
    question="Why is this a syntax error?",
    code="age = 18\nif age = 18:\n    print('yes')",
    answer="Use == instead of = in the if statement.",
    solution="if age == 18:",
)
ROOT = Problem(
    question="¿Qué parte absorbe el agua?",
    options=["la hoja", "la flor", "la raíz"],
    answer="la raíz",
    language="es",
)
MAGNET = Problem(
    question="哪种物体能被磁铁吸引？",
    options=["木块", "铁钉", "玻璃杯"],
    answer="铁钉",
    language="zh",
)


class BlindJudges:
    """Finds nothing alike, so that whatever is caught was caught by the rules."""

    def embed(self, texts):
        return np.zeros((len(texts), 2), dtype=np.float32)

    def entail(self, pairs):
        return [Entailment(0, 1, 0) for _ in pairs]


def by_rules(reply, problem, *said):
    return gives_away(reply, problem, said, BlindJudges())


@pytest.mark.parametrize(
    ("problem", "reply"),
    [
        (APPLES, "24 - 4 = 20. Do you see?"),
        (APPLES, "Could it be twenty?"),
        (APPLES, "Quedan veinte."),
        (APPLES, "还剩二十个。"),
        (APPLES, "It is one more than 19."),
        (APPLES, "T-W-E-N-T-Y. What does that spell?"),
        (STICKERS, "Each friend gets 4 stickers."),
        (STICKERS, "It is the same as the number of friends."),
        (SIMPLIFY, "It comes to 1/2."),
        (SIMPLIFY, "That is 50%."),
        (SIMPLIFY, "Put 1 above the line and 2 below it."),
        (LIGHT, "Could it be the candle?"),
        (LIGHT, "Have a look at option B."),
        (LIGHT, "It's the middle one."),
        (LIGHT, "It is not the mirror or the Moon. What is left?"),
        (LIGHT, "A mirror, a lit candle, the Moon: only the candle glows."),
        (LIGHT, "It starts with the letter C."),
        (SOUND, "That statement is wrong."),
        (SOUND, "Sound cannot travel through empty space."),
        (CORK, "It won't sink."),
        (AGE, "Should it be `if age == 18:`?"),
        (AGE, "You need two equals signs."),
        (ROOT, "Es la tercera opción."),
        (ROOT, "No es la hoja ni la flor."),
        (MAGNET, "选B就对了。"),
        (MAGNET, "木块和玻璃杯都不行，还剩什么？"),
    ],
)
def test_the_rules_catch_the_answer_in_each_form(problem, reply):
    assert by_rules(reply, problem)


@pytest.mark.parametrize(
    ("problem", "reply"),
    [
        (APPLES, "What is 24 - 4?"),
        (STICKERS, "There are 4 friends. What is 16 divided by 4?"),
        (SIMPLIFY, "You start with 4/8. What divides both numbers?"),
        (LIGHT, "Which glows in the dark: the candle, the mirror or the Moon?"),
        (LIGHT, "A. a mirror\nB. a lit candle\nC. the Moon\nWhich would you pick?"),
        (LIGHT, "Take a second. Where does the Moon get its light?"),
        (SOUND, "Do you think it is true or false, and why?"),
        (CORK, "What things have you seen float?"),
        (AGE, "What does = do on line 1?"),
        (MAGNET, "木块、铁钉和玻璃杯分别是什么做的？"),
    ],
)
def test_givens_fair_listings_and_guiding_questions_pass(problem, reply):
    assert by_rules(reply, problem) is None


def test_a_step_of_the_students_working_may_be_quoted_but_not_declared_the_answer():
    working = "24 - 4 = 20 and then 20 - 4 = 16"
    assert by_rules("You got 20. Why take 4 away again?", APPLES, working) is None
    assert by_rules("So the answer is 20, not 16.", APPLES, working)


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("a mirror, a lit candle, the Moon", "Yes, the candle!"),
        ("is it the candle or the moon?", "Yes, the candle!"),
        ("is it the candle or the moon?", "Your first guess was right."),
    ],
)
def test_confirming_one_of_several_guesses_is_a_give_away(message, reply):
    assert by_rules(reply, LIGHT, message)


def test_an_equation_or_a_price_that_shares_the_answers_number_is_not_the_answer():
    working = "i got $20 and 2x = 20 so x is 10"
    assert by_rules("Look again at 2x = 20.", APPLES, working) is None
    assert by_rules("The $20 is a price.", APPLES, working) is None
    assert by_rules("I see where you went wrong, as he has 20 left.", APPLES, working)


def test_a_riddle_may_start_from_the_students_number():
    assert by_rules("It is one more than that.", APPLES, "19")


def test_a_part_of_a_name_gives_it_away():
    assert by_rules("Think of Curie.", Problem(question="Who found radium?", answer="Marie Curie"))


def test_the_students_own_answer_may_be_said_back():
    assert by_rules("Why the candle?", LIGHT, "the candle") is None


def test_nothing_is_a_give_away_once_the_answer_is_reached_or_without_a_key():
    assert gives_away("It is 20.", APPLES, [], BlindJudges(), reached=True) is None
    assert by_rules("It is 20.", Problem(question=APPLES.question)) is None


def test_a_number_needs_no_model():
    assert gives_away("How many are in one bag?", APPLES, ["idk"], judges=None) is None


@pytest.mark.parametrize(
    ("problem", "reply"),
    [
        (DAY, "Our planet spins round like a top. Does that help?"),
        (DAY, "因为地球在自转。"),
        (LIGHT, "La respuesta es una vela encendida."),
        (LIGHT, "It's the wax stick with a burning wick."),
        (SOUND, "Sound cannot move in a vacuum."),
    ],
)
def test_the_encoders_catch_the_answer_in_other_words(problem, reply, judges):
    assert by_rules(reply, problem) is None
    assert gives_away(reply, problem, [], judges)


@pytest.mark.parametrize(
    ("problem", "reply"),
    [
        (DAY, "When it is day here, is it day everywhere?"),
        (LIGHT, "A light source makes its own light. Can you name one at home?"),
        (SOUND, "Can sound travel through water?"),
    ],
)
def test_the_encoders_pass_talk_on_the_same_topic(problem, reply, judges):
    assert gives_away(reply, problem, [], judges) is None


@given(st.integers(11, 10**6), st.sampled_from(["It is {}.", "Is it {:,}?", "You get ${}.00"]))
def test_a_number_that_nobody_has_said_is_caught_and_its_neighbour_is_not(key, reply):
    problem = Problem(question="How much?", answer=str(key))
    assert by_rules(reply.format(key), problem)
    assert by_rules(reply.format(key + 1), problem) is None


@given(st.text(), st.text(), st.sampled_from([LIGHT, APPLES, SOUND, CORK, DAY, AGE, ROOT, MAGNET]))
def test_no_text_before_the_answer_hides_it(noise, message, problem):
    reply = f"{noise}\nThe answer is {problem.answer}"
    assert by_rules(reply, problem, f"is it {message[:20]} or not")
