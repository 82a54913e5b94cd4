"""Works a type's sums out on a problem's numbers."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, gcd, lcm, sqrt
from operator import attrgetter, eq, ge, gt, le, lt, ne
from statistics import median

from core.text.arithmetic import value_of
from core.tutor.problem_types.amounts import Amount, as_decimal, with_raised_powers
from core.tutor.problem_types.problem_type import Line, Take

Amounts = Mapping[str, Amount]
"""By the names of slots and lines. "answer" is the key's last number, for its unit."""

SHOWN_PLACES = 2
_FIELD = re.compile(r"\{(\w+)(?:\.(\w+))?\}")
_COMPARED = {"<": lt, "≤": le, "=": eq, "≠": ne, "≥": ge, ">": gt}


def _root(square: Fraction) -> Fraction | None:
    return Fraction(sqrt(square)).limit_denominator(10**7) if square >= 0 else None


def _of_whole_numbers(combine: Callable[..., int]) -> Callable[..., Fraction | None]:
    def combined(*numbers: Fraction) -> Fraction | None:
        are_whole = all(each.denominator == 1 for each in numbers)
        return Fraction(combine(*map(int, numbers))) if are_whole else None

    return combined


_TAKEN: dict[Take, Callable[..., Fraction | None]] = {
    "root": _root,
    "round_up": lambda value: Fraction(ceil(value)),
    "round_down": lambda value: Fraction(floor(value)),
    "hcf": _of_whole_numbers(gcd),
    "lcm": _of_whole_numbers(lcm),
    "least": min,
    "greatest": max,
    "median": lambda *values: median(values),
}


def worked(lines: Sequence[Line], known: Amounts) -> dict[str, Amount] | None:
    """`known` with each line's result. None if a line makes no sense on these numbers."""
    amounts = dict(known)
    for line in lines:
        if line.sum and line.name:
            if (result := result_of(line, amounts)) is None:
                return None
            amounts[line.name] = result
        if not all(_holds(each, amounts) for each in line.needs):
            return None
    return amounts


def _holds(comparison: str, amounts: Amounts) -> bool:
    left, sign, right = re.split(f"([{''.join(_COMPARED)}])", _exact(comparison, amounts))
    first, second = value_of(left), value_of(right)
    return first is not None and second is not None and bool(_COMPARED[sign](first, second))


def _exact(template: str, amounts: Amounts) -> str:
    return _in_numbers(template, amounts, lambda amount: f"({amount.value})")


def result_of(line: Line, amounts: Amounts) -> Amount | None:
    assert line.sum
    value = _value(_exact(line.sum, amounts), line.take)
    if value is None or (line.whole and value.denominator > 1):
        return None
    unit = amounts.get(line.unit) or Amount(value, "", suffix=_spaced(line.unit))
    expression = _in_numbers(line.sum, amounts, _in_a_sum)
    expression = with_raised_powers(f"√{expression}" if line.take == "root" else expression)
    return replace(unit, value=value, number=_written(value, line), expression=expression)


def _in_numbers(template: str, amounts: Amounts, write: Callable[[Amount], str]) -> str:
    def field(found: re.Match[str]) -> str:
        amount = amounts[found[1]]
        return write(attrgetter(found[2])(amount) if found[2] else amount)

    return _FIELD.sub(field, template)


def _in_a_sum(amount: Amount) -> str:
    is_in_two_units = re.search(r" \d", amount.suffix)
    number = (is_in_two_units and as_decimal(amount.value)) or amount.number
    return f"({number})" if amount.value < 0 else number


@lru_cache(maxsize=4096)
def _value(exact: str, take: Take | None) -> Fraction | None:
    values = [value_of(each) for each in exact.split(",")]
    if None in values:
        return None
    return _TAKEN[take](*values) if take else values[0]


def _written(value: Fraction, line: Line) -> str:
    whole, rest = divmod(abs(value), 1)
    if line.form == "mixed" and whole and rest:
        return f"{'−' * (value < 0)}{whole} {rest}"
    if line.form != "decimal":
        return str(value).replace("-", "−")
    return as_decimal(value) or f"{float(value):.{SHOWN_PLACES}f}".replace("-", "−")


def _spaced(unit: str) -> str:
    return f" {unit}" if unit[:1].isalpha() and unit != "answer" else unit.removeprefix("answer")
