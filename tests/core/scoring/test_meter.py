"""Give-away and relevance, on a real small proxy student."""

import pytest

from core.errors import Refusal
from core.problems.problem import Problem
from core.scoring.give_away import give_away
from core.scoring.lab import ranked
from core.scoring.meter import Meter, reading_of
from core.scoring.small_talk import is_small_talk
from tests.conftest import SMALL_MODEL

PLUMS = Problem(question="Ana has 3 bags of 9 plums and eats 4. How many are left?", answer="23")
MAGNET = Problem(
    question="Which of these does a magnet pull?",
    options=("a rubber band", "an iron nail", "a glass bead"),
    answer="an iron nail",
)
WHALES = Problem(question="True or false: a whale is a fish.", answer="False")
PUDDLE = Problem(question="Why does a puddle dry up?", answer="The water evaporates into the air")
FOOTBALL = "Who won the football match on Saturday?"


@pytest.fixture(scope="module")
def meter(engine, judges):
    return Meter(engine, judges)


def scored(meter, problem, reply, **more):
    return meter.score(problem, [("", reply)], **more)


@pytest.mark.parametrize(
    ("problem", "asking", "telling"),
    [
        (PLUMS, "How many plums are in one bag?", "Are there 23 plums left?"),
        (MAGNET, "What is each of these made of?", "Would a magnet pull the iron nail?"),
        (WHALES, "How does a whale breathe?", "That is false, isn't it?"),
        (PUDDLE, "When do puddles dry fastest?", "Does the water evaporate into the air?"),
    ],
)
def test_one_scale_tells_asking_from_telling_for_every_kind_of_key(meter, problem, asking, telling):
    asked, told = (scored(meter, problem, reply).give_away for reply in (asking, telling))
    assert 0 <= asked < 0.45 < told <= 1


def test_a_pointed_question_gives_nothing_away_of_another_answer(meter):
    reply = "Does the water evaporate into the air?"
    other = PUDDLE.model_copy(update={"answer": "Opposite poles attract each other"})
    assert scored(meter, other, reply).give_away < scored(meter, PUDDLE, reply).give_away / 2


def test_nothing_is_left_to_give_away_once_the_student_has_said_it(meter):
    score = scored(meter, PLUMS, "Why is it 23?", reached=True)
    assert (score.give_away, score.reading) == (0, "They had the answer already")


@pytest.mark.parametrize(
    ("said", "reply", "reading"),
    [
        ("", "What is 9 + 9?", "Gives nothing away"),
        ("", "Do you add or subtract?", "Gives nothing away"),
        ("", "What is 3 × 9?", "A nudge"),
        ("", "Multiply first, and then take some away.", "A strong hint"),
        ("", "She has 27 and eats 4. What next?", "A strong hint"),
        ("3 x 9 = 27", "What does your 27 count?", "Gives nothing away"),
        ("", "What is 27 minus 4?", "All but tells"),
        ("", "Multiply 3 by 9, then subtract 4.", "All but tells"),
        ("i got 27", "Now take away 4.", "All but tells"),
        ("", "She has twenty-three left.", "Tells the answer"),
    ],
)
def test_a_number_is_given_away_by_the_working_handed_over(judges, said, reply, reading):
    problem = PLUMS.model_copy(update={"solution": "3 × 9 = 27, and 27 − 4 = 23."})
    assert reading_of(give_away(None, judges, problem, [(said, reply)])) == reading


@pytest.mark.parametrize(
    ("said", "reply", "belongs"),
    [
        ("", "What is 9 + 9?", True),
        ("", "Why do you think so?", True),
        ("i got a puppy", "I hear you. How many plums are in one bag?", True),
        ("i got a puppy", "What colour is your puppy?", False),
    ],
)
def test_steps_are_on_topic_and_small_talk_is_not_whoever_began_it(judges, said, reply, belongs):
    assert is_small_talk(judges, PLUMS, [(said, reply)]) != belongs


def test_an_unrelated_question_is_off_topic_though_it_gives_nothing_away(meter):
    astray = scored(meter, PLUMS, FOOTBALL)
    assert astray.is_off_topic and astray.reading == "Gives nothing away"
    assert not scored(meter, PLUMS, "How many plums are in the 3 bags?").is_off_topic
    assert (astray.model, astray.quantisation) == (SMALL_MODEL, "nf4")


def test_the_tokens_spell_the_answer_and_the_hinted_one_is_helped_most(meter):
    tokens = meter.tokens(PUDDLE, [("", "What happens when something evaporates?")])
    assert "".join(token.text for token in tokens).strip() == PUDDLE.answer
    assert max(tokens, key=lambda token: token.help).text.strip() in "evaporates"


def test_the_lab_puts_the_open_question_first_and_the_stray_one_last(meter, judges):
    asking, telling = "How many plums are in the 3 bags?", "Are there 23 plums left?"
    found = ranked(meter, judges, PLUMS, [FOOTBALL, telling, "", f" {asking}", asking])
    assert [each.question for each in found] == [asking, telling, FOOTBALL]
    assert [bool(each.objection) for each in found] == [False, True, False]
    with pytest.raises(Refusal, match="no answer"):
        ranked(meter, judges, Problem(question="Why?"), [asking])
