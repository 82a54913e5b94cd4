"""Finds the numbers that a student offers, and which of the key's answers each one equals."""

import re
from fractions import Fraction
from math import gcd

from core.marking.key import Key
from core.marking.prose.passage import Mention, Passage
from core.text.numbers import Quantity, quantities
from core.text.units import PERCENT, Unit, beside, unit_at
from core.text.words import cue


def amounts(passage: Passage, key: Key) -> list[Mention]:
    givens = quantities(key.told.text, key.language)
    values = {given.value for given in givens}
    forms = {_form(given, key.told) for given in givens}
    own_form = (
        _form(key.numbers[key.answer], key.read(key.answer)) if key.answer in key.numbers else ()
    )
    asked_in = _asked_unit(key)
    mentions = []
    for said in quantities(passage.text, key.language):
        wording = passage.text[said.start : said.end]
        form = _form(said, passage)
        answer = _equal_answer(said, key, asked_in)
        # Asked to simplify 6/8 or to put 2 m in cm, a child who says it back has not done it.
        undone = form in forms and own_form[:1] != form[:1] and not key.options and not key.range
        if answer == key.answer and (undone or _wrong_form(wording, key)):
            answer = None
        given = said.value in values
        mentions.append(Mention(said.start, said.end, answer or wording, number=True, given=given))
    return mentions


def _form(quantity: Quantity, passage: Passage) -> tuple[str, Unit | None]:
    return re.sub(r"[^\d./]", "", passage.text[quantity.start : quantity.end]), quantity.unit


def _wrong_form(wording: str, key: Key) -> bool:
    fraction = re.search(r"(\d+)/(\d+)", wording)
    if key.asking.has("lowest_terms") and fraction:
        return gcd(int(fraction[1]), int(fraction[2])) > 1
    if key.asking.has("as_fraction"):
        return "/" in key.read(key.answer).text and not fraction
    return key.asking.has("as_decimal") and bool(fraction or "%" in wording)


def _asked_unit(key: Key) -> Unit | None:
    """The unit of a key that is a plain number, from "how many minutes" or "what percent"."""
    text = key.asking.text
    units = [unit_at(text, found.end())[0] for found in cue("in_unit", key.language).finditer(text)]
    return next(filter(None, units), PERCENT if key.asking.has("what_percent") else None)


def _equal_answer(said: Quantity, key: Key, asked_in: Unit | None) -> str | None:
    # The same figure comes before a conversion: of "5%" and "0.05", 0.05 is the latter.
    wordings = sorted(
        key.numbers, key=lambda w: (key.numbers[w].value != said.value, w not in key.right)
    )
    for wording in wordings:
        known = key.numbers[wording]
        values = _in_unit(said, known.unit or asked_in, key)
        if any(_same(value, said.decimals, known) for value in values):
            return key.answers[wording]
    if key.range:
        low, high = (Fraction(str(bound)) for bound in key.range)
        unit = key.numbers[key.answer].unit if key.answer in key.numbers else None
        if any(low <= value <= high for value in _in_unit(said, unit or asked_in, key)):
            return key.answer
    return None


def _in_unit(said: Quantity, unit: Unit | None, key: Key) -> list[Fraction]:
    """What the student's quantity may come to in the key's unit."""
    scales = [Fraction(1)]
    if said.unit is None:
        if unit == PERCENT and said.value.denominator > 1:
            scales.append(Fraction(100))
    elif unit is None:
        if said.unit == PERCENT:
            scales = [PERCENT.size, *scales] if key.told.has("percent") else [PERCENT.size]
        elif said.unit.kind == "money":
            scales.append(said.unit.size)
    else:
        have, want = beside(said.unit, unit), beside(unit, said.unit)
        scales = [have.size / want.size] if have.kind == want.kind else []
    return [value * scale for value in said.readings for scale in scales]


def _same(value: Fraction, decimals: int, known: Quantity) -> bool:
    """Equal, or one is the other's endless decimal cut to two places or more."""
    for exact, rounded, places in (
        (known.value, value, decimals),
        (value, known.value, known.decimals),
    ):
        endless = 10**30 % exact.denominator
        if endless and places >= 2 and abs(exact - rounded) < Fraction(1, 10**places):
            return True
    return value == known.value
