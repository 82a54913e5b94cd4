"""Finds the numbers that a student offers, and which of the key's answers each one equals."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from core.marking.key import Key
from core.marking.match import Match, Outcome
from core.marking.number_forms import is_rounded_to, missing_form
from core.marking.prose.passage import Mention, Passage
from core.problems.problem import Form
from core.text.maths.scanning import TokenRole
from core.text.maths.statements import MOST_STATEMENTS, Statement, find_statements
from core.text.quantities import Quantity, quantities
from core.text.units import MONEY, PERCENT, Unit, convert, unit_at
from core.text.words import cue


def amounts(passage: Passage, key: Key) -> list[Mention]:
    mentions = list(_plain_numbers(passage, key))
    statements = find_statements(passage.text, key.language, key.unknown or "")
    for statement in statements[-MOST_STATEMENTS:]:
        mentions = _read_as_maths(statement, mentions, key)
    return sorted(mentions, key=lambda mention: mention.start)


def _plain_numbers(passage: Passage, key: Key) -> Iterator[Mention]:
    givens = quantities(key.told.text, key.language)
    values = {given.value for given in givens}
    spellings = {_spelling(given, key.told) for given in givens}
    known = key.numbers.get(key.answer)
    own = _spelling(known, key.read(key.with_units(key.answer)))[0] if known else ""
    for said in quantities(passage.text, key.language):
        wording, spelling = passage.text[said.start : said.end], _spelling(said, passage)
        answer = equal_answer(said, key)
        outcome: Outcome | None = None
        if known and not key.options and not key.range:
            if answer == key.answer:
                is_listed = any(wording == key.read(text).text for text in key.right)
                outcome = None if is_listed else missing_form(wording, said, known, key)
            elif any(is_rounded_to(value, known, key) for value in _in_unit(said, known.unit, key)):
                outcome = Form.ROUNDED
            # Asked to simplify 6/8 or to put 2 m in cm, a child who says it back has not done it.
            if (outcome or answer == key.answer) and spelling in spellings and spelling[0] != own:
                outcome = Match.TYPED_BACK
        if known and not known.unit and re.fullmatch(r"\d+[acfjknvw]", wording):
            answer = None  # 4n is algebra, where no unit is wanted.
        answer = wording if outcome or not answer else answer
        yield Mention(said.start, said.end, answer, True, said.value in values, outcome)


def _read_as_maths(statement: Statement, mentions: list[Mention], key: Key) -> list[Mention]:
    """The 4 of "4π", "2^4" or "3x = 4" is not offered as the answer."""
    subject = statement.subject()
    solves = subject and subject[0] == key.unknown
    last = subject[1] if subject and solves else statement.parts[-1]
    if not last.tokens or last.tokens[0].text == "^":
        return mentions
    inside = [m for m in mentions if m.start < last.end and last.start < m.end]
    is_covered = len(inside) == 1 and inside[0].start <= last.start and last.end <= inside[0].end
    is_plain = is_covered or not any(
        token.role in (TokenRole.LETTERS, TokenRole.FUNCTION) or token.text[0] == "^"
        for token in last.tokens
    )
    is_unsolved = key.unknown and statement.relations and statement.letters and not solves
    return mentions if is_plain and not is_unsolved else [m for m in mentions if m not in inside]


def _spelling(quantity: Quantity, passage: Passage) -> tuple[str, Unit | None]:
    return re.sub(r"[^\d./]", "", passage.text[quantity.start : quantity.end]), quantity.unit


@lru_cache(maxsize=256)
def _asked_unit(key: Key) -> Unit | None:
    """The unit of a key that is a plain number, from "how many minutes" or "what percent"."""
    text = key.asking.text
    units = [unit_at(text, found.end())[0] for found in cue("in_unit", key.language).finditer(text)]
    return next(filter(None, units), PERCENT if key.asking.has("what_percent") else None)


def equal_answer(said: Quantity, key: Key) -> str | None:
    """Which of the key's answers the quantity is, in whatever unit or form."""
    asked_in = _asked_unit(key)
    # The same figure comes before a conversion: of "5%" and "0.05", 0.05 is the latter.
    wordings = sorted(
        key.numbers, key=lambda w: (key.numbers[w].value != said.value, w not in key.right)
    )
    for wording in wordings:
        known = key.numbers[wording]
        values = _in_unit(said, known.unit or asked_in, key)
        if any(_same(value, said.decimals, known) for value in values) or _is_converted(
            said, known
        ):
            return key.answers[wording]
    if key.range:
        low, high = (Fraction(str(bound)) for bound in key.range)
        unit = key.numbers[key.answer].unit if key.answer in key.numbers else None
        if any(low <= value <= high for value in _in_unit(said, unit or asked_in, key)):
            return key.answer
    return None


def _in_unit(said: Quantity, unit: Unit | None, key: Key) -> list[Fraction]:
    """What the student's quantity may come to in the key's unit."""
    if said.unit and unit:
        pairs = [(said.unit, unit)]
        if key.asking.has("asks_for_a_rate"):
            pairs += [(said.unit.counted or said.unit, unit), (said.unit, unit.counted or unit)]
        values = (convert(value, have, want) for value in said.readings for have, want in pairs)
        return [value for value in values if value is not None]
    scales = [Fraction(1)]
    if unit == PERCENT and said.value.denominator > 1:
        scales.append(Fraction(100))
    elif said.unit == PERCENT:
        scales = [PERCENT.size, *scales] if key.told.has("percent") else [PERCENT.size]
    elif said.unit and said.unit.kind == MONEY:
        scales.append(said.unit.size)
    return [value * scale for value in said.readings for scale in scales]


def _is_converted(said: Quantity, known: Quantity) -> bool:
    """As 373 K is from 100 °C: between systems of units, to three figures or more."""
    exact = convert(known.value, known.unit, said.unit) if said.unit and known.unit else None
    if not exact or not said.unit or not known.unit:
        return False
    scale = said.unit.size / known.unit.size
    is_decimal = (
        not 10**30 % (scale.numerator * scale.denominator) and said.unit.zero == known.unit.zero
    )
    slack = min(Fraction(1, 2 * 10**said.decimals), abs(exact) / 200)
    return not is_decimal and abs(exact - said.value) <= slack


def _same(value: Fraction, decimals: int, known: Quantity) -> bool:
    """Equal, or one is the other's endless decimal cut to two places or more."""
    for exact, rounded, places in (
        (known.value, value, decimals),
        (value, known.value, known.decimals),
    ):
        endless = 10**30 % exact.denominator and abs(exact) > Fraction(1, 10**places)
        if endless and places >= 2 and abs(exact - rounded) < Fraction(1, 10**places):
            return True
    return value == known.value
