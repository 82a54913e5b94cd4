import pytest

from core.guard import gives_away
from core.marking.judgement import Verdict
from core.marking.verdict import judge
from core.problems.problem import Problem
from tests.core.guard.test_give_aways import BlindJudges

COMPARE = Problem(question="Fill in the sign:\n-3 _____ -8", options=("<", ">", "="), answer=">")


@pytest.mark.parametrize("message", [">", "-3 > -8", "-8<-3", "greater than", "It's bigger"])
def test_a_sign_may_be_given_in_words_or_between_its_numbers(message):
    assert judge(COMPARE, None, message, judges=None).solved


@pytest.mark.parametrize("message", ["-3 < -8", "-8 > -3", "less than", "equal"])
def test_another_sign_is_wrong(message):
    assert judge(COMPARE, None, message, judges=None).verdict is Verdict.INCORRECT


@pytest.mark.parametrize("message", ["-2", "it is not -3 > -8", "5 > 1"])
def test_a_negative_number_a_denial_or_another_comparison_picks_no_option(message):
    assert not judge(COMPARE, None, message, BlindJudges()).solved


def test_a_reply_must_not_fill_in_the_sign():
    assert gives_away("We say -8 < -3. Can you see why?", COMPARE, [], BlindJudges())
    assert not gives_away("We know 5 > 1. Where is -8 on the line?", COMPARE, [], BlindJudges())
