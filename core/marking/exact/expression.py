"""Expressions, with or without unknowns: 3x + 12, 9π cm², 5√2."""

from collections.abc import Iterator

from core.marking.exact.forms import has_form
from core.marking.exact.values import Value, is_a_decimal_for, is_same_value, value_in
from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match, Outcome
from core.problems.problem import Form
from core.text.maths.grammar import exact_value
from core.text.maths.statements import Statement


def find(text: str, wanted: Wanted) -> Iterator[Found]:
    keys = [each.parts[-1] for each in wanted.statements(wanted.text) if each.sides]
    if not keys:
        return
    known = value_in(wanted.text, keys[0], 0)
    statements, reached = wanted.statements(text), 0
    # Beside an expression, a number on its own is only talk of the working.
    for statement in [s for s in statements if s.letters and known.maths.letters] or statements:
        if statement.start < reached:
            continue
        said = value_in(text, _outcome_of(statement, wanted), statement.start)
        reached = max(said.end, statement.end)
        is_equal = set(statement.relations) <= {"=", "≈"} and statement.sides
        outcome = compare(said, known, wanted) if is_equal else Match.UNCLEAR
        yield Found(statement.start, reached, outcome)


def _outcome_of(statement: Statement, wanted: Wanted) -> Statement:
    """The side that a chain arrives at. In "9π = 28.27" that is the exact one."""
    sides = [part for part in statement.parts if part.tokens and not wanted.is_given(part)]
    if len(sides) > 1 and sides[-1].sides and sides[-2].sides:
        is_rounded = "." in sides[-1].spelling and exact_value(sides[-1].sides[0]) is not None
        if is_rounded and exact_value(sides[-2].sides[0]) is None:
            return sides[-2]
    return sides[-1] if sides else statement


def compare(said: Value, known: Value, wanted: Wanted) -> Outcome:
    if wanted.is_given(said.maths) and not wanted.options:
        return Match.TYPED_BACK
    same = is_same_value(said, known)
    if same is False and is_a_decimal_for(said, known):
        return Match.RIGHT if wanted.form is Form.ANY else wanted.form
    if not same:
        return Match.of(same)
    is_written = has_form(said.maths.sides[0], known.maths.sides[0], wanted.form)
    return Match.RIGHT if is_written else wanted.form
