from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.arithmetic import false_sums
from core.text.quantities import number_of, numbers_in, quantity_of
from core.text.units import PERCENT


@pytest.mark.parametrize(
    ("text", "language", "values"),
    [
        ("two and a half, then a hundred and five", "en", ["5/2", "105"]),
        ("1½ or 3,5 or $1,200.50", "en", ["3/2", "7/2", "1200.5"]),
        ("minus four", "en", ["-4"]),
        ("5-3", "en", ["5", "3"]),
        ("1,2,3", "en", ["1", "2", "3"]),
        ("1 hour 30 minutes", "en", ["3/2"]),
        ("the first one is H2O", "en", []),
        ("tres cuartos de 1.500", "es", ["3/4", "1500"]),
        ("una vela", "es", []),
        ("四分之三，一百零五，两万三千，负三", "zh", ["3/4", "105", "23000", "-3"]),
        ("它们一样", "zh", []),
    ],
)
def test_numbers_are_found_in_any_spelling(text, language, values):
    assert numbers_in(text, language) == [Fraction(value) for value in values]


@given(st.integers(-(10**12), 10**12))
def test_thousands_separators_do_not_change_a_number(number):
    assert numbers_in(f"{number:,}") == [number]
    assert numbers_in(f"{number:,}".replace(",", "."), "es") == [number]


@pytest.mark.parametrize(
    ("key", "value"),
    [("12 apples", 12), ("$5", 5), ("x = 4", 4), ("2x", None), ("line 3", None), ("3:30", None)],
)
def test_only_a_key_that_is_just_a_number_has_a_value(key, value):
    assert number_of(key) == value


@pytest.mark.parametrize("text", ["75%", "75 percent", "seventy-five per cent", "75 por ciento"])
def test_a_percentage_is_one_in_any_spelling(text):
    assert quantity_of(text).unit == PERCENT


@given(st.integers(1, 999), st.integers(1, 999), st.sampled_from("+-*"), st.integers(-3, 3))
def test_a_sum_is_false_exactly_when_it_is_off(first, second, sign, error):
    result = {"+": first + second, "-": first - second, "*": first * second}[sign]
    assert bool(false_sums(f"Then {first} {sign} {second} = {result + error}.")) == bool(error)


@pytest.mark.parametrize(
    "text", ["three times four is 11", "3 por 4 es 11, creo yo", "三加四等于八"]
)
def test_a_false_sum_in_words_is_found(text):
    assert len(false_sums(text)) == 1


@pytest.mark.parametrize(
    "text",
    ["10/3 = 3.33", "3 + 4 = 7 x 2 = 14", "7 / 2 = 3 r 1", "1/2 = 50%", "x - 3 + 2 = 9", "1/0 = 4"],
)
def test_rounding_running_on_remainders_and_algebra_are_not_false_sums(text):
    assert false_sums(text) == []
