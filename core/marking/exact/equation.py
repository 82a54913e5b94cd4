"""Equations and formulas: y = 2x - 3, t = d/v."""

from collections.abc import Iterator

from core.marking.exact import expression
from core.marking.exact.forms import has_form
from core.marking.exact.values import value_in
from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match, Outcome
from core.problems.problem import Form
from core.text.maths.algebra import are_equivalent
from core.text.maths.scanning import TokenRole
from core.text.maths.solving import Relation, are_same_equation, solutions_of
from core.text.maths.statements import Statement


def find(text: str, wanted: Wanted) -> Iterator[Found]:
    key = next((each for each in wanted.statements(wanted.text) if len(each.sides) > 1), None)
    if key is None:
        yield from expression.find(text, wanted)
        return
    statements = wanted.statements(text)
    for said in [each for each in statements if each.relations and each.letters] or statements:
        yield Found(said.start, said.end, _compare(said, key, text, wanted))


def _compare(said: Statement, key: Statement, text: str, wanted: Wanted) -> Outcome:
    if wanted.is_given(said) and not wanted.options:
        return Match.TYPED_BACK
    if not said.sides:
        return Match.UNCLEAR
    if not said.relations or not said.letters:
        return _compare_right_side(said.parts[-1], key, text, wanted)
    if set(said.relations) - {"=", "≈"}:
        return Match.WRONG
    mine, theirs = (Relation(each.sides[0], "=", each.sides[-1]) for each in (said, key))
    for left, right in ((mine.left, mine.right), (mine.right, mine.left)):
        if are_equivalent(left, theirs.left) and are_equivalent(right, theirs.right):
            is_free = wanted.form is Form.AS_ASKED and not wanted.asks("laid_out")
            return (
                Match.RIGHT
                if is_free or has_form(right, theirs.right, wanted.form)
                else wanted.form
            )
    if len(said.letters) == len(key.letters) == 1 and said.letters != key.letters:
        # The student may have chosen another letter for the unknown.
        return (
            Match.WRONG if key.letters <= set(wanted.question) and key.subject() else Match.UNCLEAR
        )
    if not (same := are_same_equation(mine, theirs)):
        return Match.of(same)
    if wanted.form is not Form.ANY:
        return wanted.form
    # Any two equations with one root agree, though only one may be the equation asked for.
    has_one_root = len(key.letters) == 1 and len((solutions_of(theirs) or [[]])[0]) == 1
    return Match.UNCLEAR if has_one_root else Match.RIGHT


def _compare_right_side(said: Statement, key: Statement, text: str, wanted: Wanted) -> Outcome:
    """For "d/v" alone, when the key is "t = d/v"."""
    if any(token.role is not TokenRole.LETTERS for token in key.parts[0].tokens):
        return Match.UNCLEAR
    known = value_in(wanted.text, key.parts[-1], 0)
    outcome = expression.compare(value_in(text, said, said.start), known, wanted)
    return Match.RIGHT if outcome is Form.AS_ASKED and not wanted.asks("laid_out") else outcome
