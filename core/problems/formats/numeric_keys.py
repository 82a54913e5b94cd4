"""A key that is a number, with its unit and how far off it may be."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from core.problems.files.scripts import LEVELLED
from core.problems.formats.question import ImportedKey, Unusable, typed

_NUMBER = r"[-+]?(?:\d{1,30}(?:[.,]\d{0,30})?|[.,]\d{1,30})(?:[eE][-+]?\d{1,2})?"
_GROUPED = r"[-+]?\d{1,3}(?:,\d{3}){1,9}\.\d{1,30}|[-+]?\d{1,3}(?:,\d{3}){2,9}"
_AMOUNT = re.compile(
    rf"(?P<before>[$£€¥]?) ?(?P<number>{_GROUPED}|{_NUMBER})(?:/(?P<under>[1-9]\d{{0,9}}))?"
    r"(?: ?[x×*·] ?10(?:\^\(?(?P<power>[-+]?\d\d?)\)?|(?P<raised>⁻?[⁰¹²³⁴-⁹]{1,2})))?"
    r" ?(?P<after>(?:[^\W\d]|[%°$£€¥]).*)?"
)
_PLUS_OR_MINUS = r"±|\+/?-"
_RANGE = re.compile(r"(?i)(?:\[|from |between )?(.+?) ?(?:\.\.|to|and|[–—;]|, |-) ?(.+?)\]?")


class Span(NamedTuple):
    """A right number, and the lowest and highest that count as it."""

    value: Decimal
    low: Decimal
    high: Decimal

    @classmethod
    def around(cls, value: str, tolerance: str = "") -> "Span":
        middle, margin = number(value), abs(number(tolerance.strip() or "0"))
        return cls(middle, middle - margin, middle + margin)

    @classmethod
    def between(cls, low: str, high: str) -> "Span":
        ends = sorted([number(low), number(high)])
        return cls((ends[0] + ends[1]) / 2, *ends)


class Amount(NamedTuple):
    value: Decimal
    unit: str


def numeric(spans: Sequence[Span], unit: str = "", unit_first: bool = False) -> ImportedKey:
    """A problem has one range, so of any other only the middle counts."""
    key = typed(with_unit(written(span.value), unit, unit_first) for span in spans)
    low, high = spans[0].low, spans[0].high
    for span in sorted(spans, key=lambda span: span.low):
        if span.low <= high and span.high >= low:
            low, high = min(low, span.low), max(high, span.high)
    lost = [span for span in spans if span.low < span.high and not low <= span.value <= high]
    note = lost and (
        f"A problem has one range, so of {written(lost[0].low)} to {written(lost[0].high)} "
        f"only {written(lost[0].value)} counts as right."
    )
    bounds = (float(low), float(high)) if low < high else None
    return ImportedKey(key.answer, (), key.accepted, bounds, note or None)


def with_unit(value: str, unit: str, first: bool = False) -> str:
    if first:
        return f"{unit} {value}" if unit[-1:].isalpha() else f"{unit}{value}"
    return f"{value}{unit}" if unit in ("", "%", "°") else f"{value} {unit}"


def within_tolerance(answer: str, tolerance: str) -> ImportedKey:
    """As teachers write them: 33.3 cm within 0.1, ±0.1 cm or 5%. The key stays as written."""
    middle = read_amount(answer)
    margin = read_amount(re.sub(f"(?i)^(?:{_PLUS_OR_MINUS}|within) *", "", tolerance))
    size, note = abs(margin.value), None
    if margin.unit == middle.unit == "%":
        note = f'The tolerance "{tolerance}" is taken as percentage points.'
    elif margin.unit == "%":
        size *= abs(middle.value) / 100
    elif margin.unit and margin.unit != middle.unit:
        raise Unusable(f'the tolerance "{tolerance[:40]}" is not in the answer\'s unit')
    bounds = (float(middle.value - size), float(middle.value + size))
    return replace(typed([answer]), range=bounds if size else None, note=note)


def within_ends(answer: str, low: str, high: str) -> ImportedKey:
    """With no `answer`, the key is the middle."""
    if not (low and high):
        raise Unusable("its range of right numbers has only one end")
    ends = [read_amount(low), read_amount(high)]
    least, most = sorted(end.value for end in ends)
    unit = ends[0].unit or ends[1].unit
    answer = answer or with_unit(written((least + most) / 2), unit, unit in tuple("$£€¥"))
    middle = read_amount(answer)
    if len({each.unit for each in (middle, *ends)} - {""}) > 1:
        raise Unusable("its answer and the ends of its range are not in one unit")
    if not least <= middle.value <= most:
        raise Unusable(f'its answer "{answer[:40]}" lies outside its range, {low} to {high}')
    return replace(typed([answer]), range=(float(least), float(most)) if least < most else None)


def split_range(text: str) -> tuple[str, str]:
    if not (found := _RANGE.fullmatch(text[:200])):
        raise Unusable(f'"{text[:40]}" is not a range such as "3.1 to 3.2"')
    return found[1], found[2]


def with_own_margin(answer: str) -> ImportedKey | None:
    """A key such as "9.8 ± 0.1 m/s" or "3.1..3.2". "1 ± 3" is more likely two roots."""
    if found := re.fullmatch(rf"({_NUMBER}) ?\.\. ?({_NUMBER})", answer):
        return within_ends("", found[1], found[2])
    parts = [part.strip() for part in re.split(_PLUS_OR_MINUS, answer)]
    if len(parts) != 2 or not all(map(_AMOUNT.fullmatch, parts)):
        return None
    middle, margin = map(read_amount, parts)
    if margin.unit != "%":
        if abs(margin.value) * 4 > abs(middle.value) or re.match(r"i$|sqrt", margin.unit):
            return None
        parts[0] = parts[0] if middle.unit else with_unit(parts[0], margin.unit)
    return within_tolerance(*parts)


def read_amount(text: str) -> Amount:
    if not (found := _AMOUNT.fullmatch(text.strip().replace("−", "-"))):
        raise Unusable(f'"{text[:40]}" stands where a number should')
    digits = found["number"]
    value = number(digits.replace(",", "") if re.fullmatch(_GROUPED, digits) else digits)
    power = int(found["power"] or (found["raised"] or "0").translate(LEVELLED))
    value = value.scaleb(power) / int(found["under"] or 1)
    return Amount(value, found["before"] or found["after"] or "")


def is_bare_amount(text: str) -> bool:
    """Whether it is a number, in any of a teacher's notations, with no unit."""
    found = _AMOUNT.fullmatch(re.sub(r"^\d+ (?=\d+/)", "", text.replace("−", "-")))
    return bool(found and not found["before"] and not found["after"])


def is_number(text: str) -> bool:
    return bool(re.fullmatch(_NUMBER, text.strip()))


def number(text: str) -> Decimal:
    text = text.strip().replace("−", "-")
    if not is_number(text):
        raise Unusable(f'"{text[:40]}" stands where a number should')
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise Unusable(f'"{text}" could be {text.replace(",", "")} or {text.replace(",", ".")}')
    return Decimal(text.replace(",", "."))


def written(value: Decimal) -> str:
    return f"{value.normalize() + 0:f}"
