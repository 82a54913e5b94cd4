"""The single values in a text, each with its unit and the unknown that it is given for."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from core.marking.exact.wanted import Wanted
from core.text.maths.algebra import are_equivalent, is_close, value_at
from core.text.maths.grammar import exact_value
from core.text.maths.scanning import TokenRole
from core.text.maths.statements import Statement
from core.text.units import Unit, convert, unit_at, unit_named


@dataclass(frozen=True)
class Value:
    maths: Statement
    start: int
    end: int
    unit: Unit | None = None
    name: str | None = None
    """The x of "x = 4"."""

    @property
    def number(self) -> Fraction | None:
        return value_at(self.maths.sides[0]) if self.maths.sides else None


def value_in(text: str, maths: Statement, start: int, name: str | None = None) -> Value:
    after = "".join(letter.lower()[0] for letter in text[maths.end : maths.end + 60])
    unit, length = unit_at(after, 0)
    if maths.tokens[0].role is TokenRole.CURRENCY:
        unit = unit_named(maths.tokens[0].text)
    return Value(maths, start, maths.end + length, unit, name)


def values_in(text: str, wanted: Wanted, listing: bool) -> Iterator[Value]:
    """In order. "x = ±3" is two, and so is "1 < 2"."""
    reached = 0
    for whole in wanted.statements(text, listing):
        for statement in _either_sign(whole) if whole.start >= reached else ():
            subject = statement.subject()
            for part in [subject[1]] if subject else statement.parts:
                if part.tokens:
                    start = statement.start if subject else min(part.start, whole.end)
                    value = value_in(text, part, start, subject and subject[0])
                    reached = value.end
                    yield value


def _either_sign(statement: Statement) -> list[Statement]:
    if sum(token.text == "±" for token in statement.tokens) != 1:
        return [statement]
    return [
        Statement(tuple(t._replace(text=sign) if t.text == "±" else t for t in statement.tokens))
        for sign in "+-"
    ]


def is_same_value(said: Value, known: Value) -> bool | None:
    """A unit may be left out. None if they cannot be compared."""
    if not said.maths.sides or not known.maths.sides:
        return None
    scale = convert(Fraction(1), said.unit, known.unit) if said.unit and known.unit else Fraction(1)
    if scale is None:
        return False
    if scale == 1:
        return are_equivalent(said.maths.sides[0], known.maths.sides[0])
    mine, theirs = said.number, known.number
    return None if mine is None or theirs is None else is_close(mine * scale, theirs)


def is_a_decimal_for(said: Value, known: Value) -> bool:
    """Whether it is an endless decimal, such as π or 1/3, to three figures or more."""
    digits = [token.text for token in said.maths.tokens if token.role is TokenRole.NUMBER]
    mine, theirs = said.number, known.number
    if len(digits) != 1 or "." not in digits[0] or mine is None or theirs is None:
        return False
    exact = exact_value(known.maths.sides[0])
    if exact_value(said.maths.sides[0]) is None or (
        exact is not None and not 10**30 % exact.denominator
    ):
        return False
    last_place = Fraction(1, 10 ** len(digits[0].partition(".")[2]))
    # Schools take π as 3.14.
    slack = max(last_place, abs(theirs) / 1500 if "π" in known.maths.spelling else 0)
    return abs(mine - theirs) < slack and 30 * last_place < abs(theirs)
