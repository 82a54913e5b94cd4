"""Several values in a row: a set of solutions, numbers in order, a point, a ratio."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import gcd

from core.marking.exact.values import Value, is_a_decimal_for, is_same_value, values_in
from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match, Outcome
from core.problems.problem import Form, Kind
from core.text.maths.algebra import is_close
from core.text.maths.grammar import exact_value, nodes
from core.text.units import convert
from core.text.words import cue, normalised

_LONGEST = 30
Row = list[Value]


def key_values(wanted: Wanted) -> Row:
    """Empty unless the key is nothing but a row of values."""
    # "1,500" is one number where commas do not also part the values.
    listing = wanted.kind is not Kind.RATIO and not re.search(r"[,;] |[a-z]{2}", wanted.text)
    rows = _rows(wanted.text, wanted, listing)
    if len(rows) != 1 or not all(value.maths.sides for value in rows[0]):
        return []
    rest = wanted.text[: rows[0][0].start] + wanted.text[rows[0][-1].end :]
    return [] if len(re.findall(r"[^\W\d]+", rest)) > 1 else rows[0]


def find(text: str, wanted: Wanted) -> list[Found]:
    """Under whichever reading of its commas fits the key: 100,200 is one number or two."""
    if not (known := key_values(wanted)):
        return []
    readings = [_rows(text, wanted, listing) for listing in (False, True)]
    rows = min(readings, key=lambda rows: min((abs(len(r) - len(known)) for r in rows), default=0))
    named = [row for row in rows if row[0].name]
    rows = named if any(len(row) > 1 for row in named) else [r for r in rows if len(r) > 1] or rows
    return [Found(row[0].start, row[-1].end, _compare(row, known, wanted)) for row in rows]


def _rows(text: str, wanted: Wanted, listing: bool) -> list[Row]:
    link = cue("ratio_link" if wanted.kind is Kind.RATIO else "value_link", wanted.language)
    takes_letters = any(
        len(each.letters) > bool(each.subject()) for each in wanted.statements(wanted.text)
    )
    values = list(values_in(text, wanted, listing))
    named = [value for value in values if value.name and not value.maths.letters]
    # "x = 3" and "x = -2" belong together whatever working stands between them.
    between = normalised(text[named[0].end : named[-1].start]) if named else ""
    is_turned = any(
        cue(name, wanted.language).search(between) for name in ("negation", "second_thoughts")
    )
    if len(named) > 1 and not is_turned and re.search(r"\d", between):
        return [named]
    rows: list[Row] = []
    for value in values:
        if value.maths.letters and not takes_letters:
            continue
        gap = normalised(text[rows[-1][-1].end : value.start]) if rows else ""
        if rows and (link.fullmatch(gap) or (not gap and wanted.kind is not Kind.RATIO)):
            rows[-1].append(value)
        else:
            rows.append([value])
    return rows


def _compare(said: Row, known: Row, wanted: Wanted) -> Outcome:
    if len(said) > _LONGEST or not all(value.maths.sides for value in said):
        return Match.UNCLEAR
    spelled = [value.maths.spelling for value in said]
    if (
        len(said) > 1
        and spelled != [value.maths.spelling for value in known]
        and not wanted.options
    ):
        given = _rows(wanted.question, wanted, listing=False)
        if any(spelled == [value.maths.spelling for value in row] for row in given):
            return Match.TYPED_BACK
    if wanted.kind is Kind.RATIO:
        return _compare_ratio(said, known, wanted)
    if wanted.kind is Kind.POINT:
        return _compare_points(said, known, wanted)
    same = [[_is_same(mine, theirs) for theirs in known] for mine in said]
    if any(None in row for row in same):
        return Match.UNCLEAR
    if not all(map(any, same)):
        return Match.WRONG
    if wanted.kind is Kind.ORDERED_LIST:
        rest = iter(range(len(known)))
        if not all(any(row[place] for place in rest) for row in same):
            return Match.WRONG
        return Match.RIGHT if len(said) == len(known) else Match.INCOMPLETE
    covered = [sum(map(bool, column)) for column in zip(*same, strict=True)]
    # In "2, 2, 3" a repeat counts.
    needed = [sum(bool(_is_same(one, other)) for other in known) for one in known]
    if all(have >= need for have, need in zip(covered, needed, strict=True)):
        return Match.RIGHT
    is_unworked = any(any(nodes(value.maths.sides[0], "multiply")) for value in said)
    return Match.UNCLEAR if is_unworked else Match.INCOMPLETE


def _is_same(said: Value, known: Value) -> bool | None:
    if said.name and known.name and said.name != known.name:
        return False
    return is_a_decimal_for(said, known) or is_same_value(said, known)


def _compare_points(said: Row, known: Row, wanted: Wanted) -> Outcome:
    count = max(len(re.findall(r"\([^()]*[,;]", wanted.text)), 1)
    names = [value.name or axis for value, axis in zip(known, "xyz", strict=False)]
    if count == 1 and all(value.name in names for value in said):
        latest = {value.name: value for value in said}
        said = [latest[name] for name in names if name in latest]
        if len(said) < len(known):
            fits = all(_is_same(value, known[names.index(value.name or "")]) for value in said)
            return Match.INCOMPLETE if fits else Match.WRONG
    size = len(known) // count
    if len(said) % size:
        return Match.WRONG if len(said) == 1 else Match.UNCLEAR
    mine, theirs = (list(_points(row, size)) for row in (said, known))
    same = [[all(map(_is_same, one, other)) for other in theirs] for one in mine]
    if not all(map(any, same)):
        return Match.UNCLEAR if len(mine) > count else Match.WRONG
    return Match.RIGHT if all(map(any, zip(*same, strict=True))) else Match.INCOMPLETE


def _points(row: Row, size: int) -> Iterator[Row]:
    return (row[start : start + size] for start in range(0, len(row), size))


def _compare_ratio(said: Row, known: Row, wanted: Wanted) -> Outcome:
    mine, theirs = _amounts(said), _amounts(known)
    if not mine or not theirs or not theirs[-1]:
        return Match.UNCLEAR
    if len(mine) != len(theirs):
        is_quotient = len(mine) == 1 and len(theirs) == 2 and mine[0] == theirs[0] / theirs[1]
        return Form.AS_ASKED if is_quotient else Match.WRONG
    if not mine[-1] or not all(
        is_close(a / mine[-1], b / theirs[-1]) for a, b in zip(mine, theirs, strict=True)
    ):
        return Match.WRONG
    whole = [exact_value(value.maths.sides[0]) for value in said]
    is_lowest = all(n and n.denominator == 1 for n in whole) and gcd(*map(int, mine)) == 1
    if mine == theirs or wanted.form is Form.ANY or (wanted.form is Form.SIMPLEST and is_lowest):
        return Match.RIGHT
    return wanted.form


def _amounts(row: Sequence[Value]) -> list[Fraction]:
    """In one unit. Empty if any is not a number."""
    unit, found = row[0].unit, []
    for value in row:
        number = value.number
        if number is not None and unit and value.unit:
            number = convert(number, value.unit, unit)
        if number is None:
            return []
        found.append(number)
    return found
