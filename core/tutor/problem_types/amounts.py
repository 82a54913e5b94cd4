"""The numbers of a problem and of its working, each as it should be shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from core.text.quantities import Quantity, quantities
from core.text.spelled_numbers import in_digits
from core.text.units import PERCENT, Unit
from core.text.words import stem

MOST_PLACES = 5
NEARBY = 4
"""Words on each side of a number that say what it stands for."""
_NUMERAL = re.compile(r"(?P<sign>-?)(?P<currency>[$£€¥]?) ?(?P<digits>[-\d.,/ ]*\d)(?P<unit>.*)")
_FRACTION = re.compile(r"(?:(\d+)[ -])?(\d+)/(\d+)")
_RATIO = re.compile(r"\d[\d ,.]*?(?: ?: ?\d(?:[\d ,.]*\d)?)+")
_RAISED = {"2": "²", "3": "³"}
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")


class Shape(Enum):
    PLAIN = auto()
    PERCENTAGE = auto()
    FRACTION = auto()
    RATIO_PART = auto()
    TWO_UNITS = auto()
    """As in "3 hours 30 minutes"."""


@dataclass(frozen=True)
class Amount:
    """A type's wording reads its attributes: `{cost}`, `{cost.number}`, `{cost.sum}`."""

    value: Fraction
    number: str
    currency: str = ""
    suffix: str = ""
    expression: str = ""
    """The sum that gave it."""

    def __str__(self) -> str:
        size = self.number.removeprefix("−")
        if self.currency and re.search(r"\.\d$", size):
            size += "0"
        return f"{'−' * (self.value < 0)}{self.currency}{size}{self.suffix}"

    @property
    def unit(self) -> str:
        return self.currency or self.suffix.strip()

    @property
    def sum(self) -> str:
        return f"{self.expression} {'=' if self.is_exact else '≈'} {self}"

    @property
    def is_exact(self) -> bool:
        """Whether it is shown in full, so that a child can be asked for it."""
        return "/" in self.number or as_decimal(self.value) is not None

    @property
    def whole(self) -> "Amount":
        return self._part(1)

    @property
    def top(self) -> "Amount":
        return self._part(2)

    @property
    def bottom(self) -> "Amount":
        return self._part(3)

    def _part(self, group: int) -> "Amount":
        found = _FRACTION.search(self.number) or _FRACTION.search(f"{self.value.numerator}/1")
        assert found
        return Amount(Fraction(found[group] or 0), found[group] or "0")


@dataclass(frozen=True)
class Given:
    """A number as a problem states it."""

    amount: Amount
    shape: Shape
    unit: Unit | None
    words: frozenset[str]
    """Those around it, each marked with its side."""


def as_decimal(value: Fraction) -> str | None:
    """None for one that runs on."""
    if (value * 10**MOST_PLACES).denominator > 1:
        return None
    return f"{float(value):.{MOST_PLACES}f}".rstrip("0").rstrip(".").replace("-", "−")


def givens_in(original: str) -> Iterator[Given]:
    text = in_digits(_ORDINAL.sub("", original), "en")
    ratios = [range(*found.span()) for found in _RATIO.finditer(text)]
    for each in quantities(text):
        if not (found := _NUMERAL.fullmatch(text[each.start : each.end])):
            continue
        is_in_a_ratio = any(each.start in span for span in ratios)
        shape = _shape(each, found, is_in_a_ratio)
        number = (found["sign"] + found["digits"]).replace("-", "−", each.value < 0)
        amount = Amount(each.value, number, found["currency"], _as_typed(found["unit"], original))
        yield Given(amount, shape, each.unit, _words_around(each, text))


def _shape(quantity: Quantity, numeral: re.Match[str], is_in_a_ratio: bool) -> Shape:
    if quantity.unit == PERCENT:
        return Shape.PERCENTAGE
    if re.search(r" \d", numeral["unit"]):
        return Shape.TWO_UNITS
    if "/" in numeral["digits"]:
        return Shape.FRACTION
    return Shape.RATIO_PART if is_in_a_ratio and not quantity.unit else Shape.PLAIN


def _as_typed(unit: str, original: str) -> str:
    """Numbers are read in lower case, and "72 L" must not come back as "72 l"."""
    typed = re.search(rf"(?<=\d){re.escape(unit)}(?![a-z])", original, re.IGNORECASE)
    return with_raised_powers(typed[0] if typed else unit)


def with_raised_powers(text: str) -> str:
    return re.sub(r" ?\^ ?([23])\b", lambda power: _RAISED[power[1]], text)


def _words_around(quantity: Quantity, text: str) -> frozenset[str]:
    """Up to the next number or the end of the sentence."""
    before = re.split(r"[\d.?]", text[: quantity.start])[-1]
    after = re.split(r"[\d.?]", text[quantity.end :])[0]
    earlier, later = (re.findall("[a-z]+|[-+×÷:]", side) for side in (before, after))
    marked = [*(f"{stem(w)}<" for w in earlier[-NEARBY:]), *(f">{stem(w)}" for w in later[:NEARBY])]
    return frozenset(marked)
