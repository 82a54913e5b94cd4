"""The numbers in a text, with their units, however they are written."""

import re
from dataclasses import dataclass
from fractions import Fraction

from core.text.spelled_numbers import in_digits
from core.text.units import Unit, beside, unit_at, unit_named
from core.text.words import HAN, TOKEN, cue

_NUMBER = re.compile(
    r"""(?P<sign>(?<![a-z\d)%])(?<![\d)%][ ])-)?
    (?:(?P<currency>[$£€¥])[ ]?(?P<late_sign>-)?)?
    (?<![\d^])(?<![a-wyz_])
    (?:(?:(?P<whole>\d{1,3})[ -])?(?P<top>\d{1,9})/(?P<bottom>[1-9]\d{0,8})(?![.,]?\d|/)
      |(?P<digits>[1-9]\d{0,2}(?:,\d{3}){1,9}(?:\.\d{1,20})?(?!\d)
        |[1-9]\d{0,2}(?:(?:\.\d{3}){2,9}(?:,\d{1,20})?|\.\d{3},\d{1,20})(?!\d)
        |[1-9]\d{0,2}(?:[ ]\d{3}){1,9}(?:[.,]\d{1,20})?(?![\d/])
        |(?<!\d,)\d{1,30},\d{1,20}(?!,?\d)
        |\d{1,30}(?:\.\d{1,20})?
        |(?<![\w.])\.\d{1,20})
      (?:(?:e|[ ]?[x×*·][ ]?10[ ]?(?:\^|\*\*)[ ]?(?P<bracket>\()?)
        (?P<power>[-+]?\d{1,2})(?!\d)(?(bracket)\)))?
    )(?!\d|(?:st|nd|rd|th)\b)""",
    re.VERBOSE,
)
_MAX_LABEL = 3
"""Words after the number in a key such as "12 red apples"."""


@dataclass(frozen=True)
class Quantity:
    """A number and its unit, at `start:end` of a text in digits."""

    readings: tuple[Fraction, ...]
    """The likeliest first: 1,500 is fifteen hundred to one child and one and a half to another."""
    unit: Unit | None = None
    decimals: int = 0
    start: int = 0
    end: int = 0

    @property
    def value(self) -> Fraction:
        return self.readings[0]


def numbers_in(text: str, language: str = "en") -> list[Fraction]:
    """Every number in any spelling, in order. A unit changes nothing: "50%" is 50."""
    return [found.value for found in quantities(in_digits(text, language), language)]


def number_of(answer: str, language: str = "en") -> Fraction | None:
    """The value of a key that is just a number, perhaps with a unit."""
    found = quantity_of(answer, language)
    return found.value if found else None


def quantity_of(answer: str, language: str = "en") -> Quantity | None:
    text = in_digits(answer, language)
    found = quantities(text, language)
    if len(found) != 1:
        return None
    before, after = text[: found[0].start].strip(), text[found[0].end :]
    label = TOKEN.findall(re.sub(f"[{HAN}]{{1,2}}", " x ", after))
    plain = not before or cue("before_a_number", language).fullmatch(before)
    algebra = re.match(r"[a-z]{1,3}\b|\(", after) or re.search(r"[-+*=^<>π√]|\bpi\b", after)
    # A newton or a volt has a capital or a space, so 3n is algebra.
    algebra = algebra or re.search(r"\d[acfjknvw]\b", answer)
    return found[0] if plain and len(label) <= _MAX_LABEL and not algebra else None


def quantities(text: str, language: str = "en") -> list[Quantity]:
    """The quantities of a text that is already in digits. "1 hour 30 minutes" is one."""
    found: list[Quantity] = []
    for match in _NUMBER.finditer(text):
        sign = -1 if match["sign"] or match["late_sign"] else 1
        readings = tuple(sign * value for value in _readings(match, language))
        unit, end = unit_at(text, match.end())
        if match["currency"]:
            unit = unit_named(match["currency"])
        decimals = re.search(r"[.,](\d+)$", match["digits"] or "")
        places = len(decimals[1]) if decimals and readings[0].denominator > 1 else 0
        quantity = Quantity(readings, unit, places, match.start(), end)
        if found and (whole := _joined(found[-1], quantity, text)):
            found[-1] = whole
        else:
            found.append(quantity)
    return found


def _readings(match: re.Match[str], language: str) -> list[Fraction]:
    if match["top"]:
        return [int(match["whole"] or 0) + Fraction(int(match["top"]), int(match["bottom"]))]
    digits = match["digits"].replace(" ", "")
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        grouped, decimal = re.sub("[.,]", "", digits), digits.replace(",", ".")
        if language == "es":
            forms = [grouped, decimal] if "." in digits else [decimal, grouped]
        else:
            forms = [decimal] if "." in digits else [grouped, decimal]
    else:
        marks = re.findall("[.,]", digits)
        point = marks[-1] if marks and marks.count(marks[-1]) == 1 else ""
        forms = [re.sub(rf"[^\d{point}]", "", digits).replace(",", ".")]
    return [Fraction(form) * Fraction(10) ** int(match["power"] or 0) for form in forms]


def _joined(large: Quantity, small: Quantity, text: str) -> Quantity | None:
    if not large.unit or not small.unit:
        return None
    unit, lesser = beside(large.unit, small.unit), beside(small.unit, large.unit)
    part = small.value * lesser.size / unit.size
    next_to = text[large.end : small.start].strip() in ("", ",", "and", "y", "con")
    if next_to and unit.kind == lesser.kind and lesser.size < unit.size and 0 < part < 1:
        return Quantity((large.value + part,), unit, 0, large.start, small.end)
    return None
