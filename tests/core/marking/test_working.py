from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.marking.working import checked_steps, first_slip
from core.problems.problem import Problem
from core.text.arithmetic import calculations

SOLVE = Problem(question="Solve 3x + 7 = 25", answer="6")
EXPAND = Problem(question="Expand 3(x + 4).", answer="3x + 12")
QUADRATIC = Problem(question="Solve x^2 - x - 6 = 0.", answer="x = 3 or x = -2")
INEQUALITY = Problem(question="Solve 5 - 2x > 1.", answer="x < 2")
REARRANGE = Problem(question="Make t the subject of d = vt.", answer="t = d/v")
STORY = Problem(question="Ann has twice as many stamps as Bo. How many has Bo?", answer="8")


@pytest.mark.parametrize(
    ("text", "quote", "expression", "value", "is_right"),
    [
        ("i did 25-7 = 16 first", "25-7 = 16", "25 − 7", 18, False),
        ("So 3 x $68 = $204.", "3 x $68 = $204", "3 × $68", 204, True),
        ("4 times 6 is 24", "4 times 6 is 24", "4 × 6", 24, True),
        ("20% of 80 = 16", "20% of 80 = 16", "20% × 80", 16, True),
        ("5 bags x 12 sweets = 61 sweets", "5 bags x 12 sweets = 61", "5 × 12", 60, False),
        ("(10 ÷ 4 = 2.5)", "10 ÷ 4 = 2.5", "10 ÷ 4", Fraction(5, 2), True),
    ],
)
def test_a_calculation_is_quoted_exactly_and_worked_out(text, quote, expression, value, is_right):
    (found,) = calculations(f"Hello\n{text}", "en")
    assert (found.quote, found.line, found.expression) == (quote, 1, expression)
    assert (found.value, found.is_right) == (value, is_right)


def test_a_chain_that_runs_on_is_two_calculations():
    found = calculations("3 + 4 = 8 x 2 = 16", "en")
    assert [(each.operands, each.result, each.is_right) for each in found] == [
        ((3, 4), 8, False),
        ((8, 2), 16, True),
    ]


@pytest.mark.parametrize(
    ("problem", "text", "quote", "previous"),
    [
        (SOLVE, "x. i did 3x = 25-7 = 16 so x = 16/3", "25-7 = 16", None),
        (SOLVE, "3x = 25 + 7", "3x = 25 + 7", "3x + 7 = 25"),
        (SOLVE, "3x=18 so x=5", "x=5", "3x=18"),
        (EXPAND, "3(x+4) = 3x + 4", "3(x+4) = 3x + 4", "3(x + 4)"),
        (QUADRATIC, "(x-3)(x+2) = 0\nx = -3", "x = -3", "(x-3)(x+2) = 0"),
        (INEQUALITY, "-2x > -4\nx > 2", "x > 2", "-2x > -4"),
        (REARRANGE, "d/v = vt/v so t = v/d", "t = v/d", "d/v = vt/v"),
        (STORY, "2b + b = 24\n3b = 24\nb = 21", "b = 21", "3b = 24"),
    ],
)
def test_the_first_slip_is_found(problem, text, quote, previous):
    slip = first_slip(text, problem)
    assert (slip.quote, slip.previous) == (quote, previous)
    assert slip.kind == ("step" if previous else "sum")
    assert quote in text.splitlines()[slip.line]


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (SOLVE, "if x = 5 then 3x = 15, too small"),
        (SOLVE, "x = 5"),
        (SOLVE, "3x = 25 - 7 = 18 ÷ 3 = 6"),
        (EXPAND, "3 times x is 3x\n12\n3x + 12"),
        (QUADRATIC, "x - 3 = 0 or x + 2 = 0"),
        (STORY, "3b = 10\nb = 3.33"),
        (STORY, "2x = 16 for Ann. For the next year, x + 1 = 10"),
        (STORY, "2 hours + 30 minutes = 150 minutes, and 3 x 50 = $1.50"),
        (STORY, "80 + 10% = 88 and half of 6 + 4 = 7"),
    ],
)
def test_a_fair_working_or_a_bare_answer_is_not_blamed(problem, text):
    assert first_slip(text, problem) is None


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(2, 9), st.integers(1, 30), st.integers(-9, 9), st.integers(0, 2))
def test_steps_are_counted_up_to_the_first_that_does_not_follow(times, added, root, error):
    problem = Problem(question=f"Solve {times}x + {added} = {times * root + added}", answer=root)
    text = f"{times}x = {times * root}\nx = {root + error}"
    assert checked_steps(text, problem) == (1 if error else 2)
    assert (first_slip(text, problem) is None) == (not error)
