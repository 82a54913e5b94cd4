"""Finds the numerals of a text where they stand, and writes other numbers in their place."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from core.text.quantities import numbers_in
from core.text.words import cue, normalised

Numbers = Mapping[Fraction, Fraction]
"""The new value for each old one that changes. Signs stay, so both are sizes."""

_GROUPED = r"[1-9]\d{0,2}(?:,\d{3}){1,5}(?!\d)|[1-9]\d{0,2}(?: 000){1,5}(?!\d)"
_NOT_IN_A_UNIT = r"(?!(?:(?<=m)|(?<=[mnt]\^))[23]\b)"
"""The 2 of cm2 and cm^2."""
_WITH_POINT = re.compile(
    rf"{_NOT_IN_A_UNIT}(?:{_GROUPED}|\d{{1,15}})(?:\.\d{{1,9}})?|(?<![\w.])\.\d{{1,9}}"
)
_WITH_EITHER = re.compile(rf"{_NOT_IN_A_UNIT}\d{{1,15}}(?:[.,]\d{{1,9}})?")
_ARTICLE = re.compile(r"\b([Aa])n?(?= [$£€]?(\d+))")


class Numeral(NamedTuple):
    value: Fraction
    written: str
    start: int
    before: str
    after: str
    """`before` and `after` hold the nearest few words."""

    @property
    def is_percentage(self) -> bool:
        return bool(re.match(r" ?(?:%|per ?cent|por ciento)", self.after))


def find_numerals(text: str, language: str) -> list[Numeral]:
    return [
        Numeral(
            _read(found[0], language),
            found[0],
            found.start(),
            text[max(found.start() - 20, 0) : found.start()],
            text[found.end() : found.end() + 25],
        )
        for found in _pattern(language).finditer(text)
    ]


def find_claimed(text: str, language: str) -> list[Numeral]:
    """The numerals that something is said to equal."""
    equals = re.compile(rf"(?:=|{cue('equals', language).pattern}) ?[$£€]?$")
    return [
        numeral
        for numeral in find_numerals(text, language)
        if equals.search(normalised(numeral.before))
        and not re.match(r" ?[-−+*/×÷]| ?x ?[\d$]", numeral.after)
    ]


def find_shares(text: str, language: str) -> set[Fraction]:
    """The text's percentages and fractions, as parts of one."""
    numerals = find_numerals(text, language)
    fractions = [(n.value, re.match(r"/([1-9]\d*)", n.after)) for n in numerals]
    return {
        *(numeral.value / 100 for numeral in numerals if numeral.is_percentage),
        *(top / int(bottom[1]) for top, bottom in fractions if bottom),
        *(number for number in find_spelled(text, language) if 0 < number < 1),
    }


def find_values(text: str, language: str) -> list[Fraction]:
    return [_read(written, language) for written in _pattern(language).findall(text)]


@lru_cache(maxsize=256)
def find_spelled(text: str, language: str) -> frozenset[Fraction]:
    """The numbers that are written in words, which `renumber` leaves as they are."""
    numbers = {abs(number) for number in numbers_in(re.sub(r"\d", ";", text), language)}
    parts = {Fraction(part) for number in numbers for part in number.as_integer_ratio()}
    return frozenset(numbers | parts)


def find_all_numbers(text: str, language: str) -> set[Fraction]:
    """However it is read: "3/4" holds 3, 4 and three quarters."""
    return {*find_values(text, language), *map(abs, numbers_in(text, language))}


def renumber(text: str, numbers: Numbers, language: str) -> str:
    """Each new number is written like the old: "$1,200.00" may become "$1,500.00"."""

    def write(found: re.Match[str]) -> str:
        old = _read(found[0], language)
        new = numbers.get(old, old)
        is_price = text[: found.start()].endswith(tuple("$£€"))
        return found[0] if new == old else _write(new, found[0], language, is_price)

    changed = _pattern(language).sub(write, text)
    return _ARTICLE.sub(_agree, changed) if language == "en" and changed != text else changed


def count_places(number: Fraction) -> int:
    """Decimal places. One that never ends has 9."""
    return next((places for places in range(9) if 10**places % number.denominator == 0), 9)


def has_words(text: str, *expressions: str) -> bool:
    return bool(compile_words(*expressions).search(normalised(text)))


@cache
def compile_words(*expressions: str) -> re.Pattern[str]:
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return re.compile(f"{edge}(?:{'|'.join(expressions)}){edge}")


def _pattern(language: str) -> re.Pattern[str]:
    return _WITH_EITHER if language == "es" else _WITH_POINT


@lru_cache(maxsize=4096)
def _read(written: str, language: str) -> Fraction:
    return Fraction(written.replace(",", "." if language == "es" else "").replace(" ", ""))


def _write(number: Fraction, like: str, language: str, is_price: bool) -> str:
    point = "," if language == "es" and "," in like else "."
    whole, _, decimals = like.partition(point)
    needed = count_places(number)
    is_money = len(decimals) == 2 or (is_price and needed > 0)
    places = max(needed, 2) if is_money else needed
    grouped = f"{Decimal(number.numerator) / number.denominator:,.{places}f}"
    return grouped.replace(",", "".join(re.findall("[, ]", whole)[:1])).replace(".", point)


def _agree(found: re.Match[str]) -> str:
    """An 8-foot pole, a 9-foot pole. A capital A inside a sentence is a name."""
    if found[1] == "A" and re.search(r"[\w,] $", found.string[: found.start()]):
        return found[0]
    return found[1] + ("n" if re.fullmatch(r"8\d*|1[18](?:\d{3})*", found[2]) else "")
