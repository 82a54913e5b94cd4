"""Reads a problem that only asks for one linear equation to be solved, and writes its working."""

import re
from fractions import Fraction
from typing import NamedTuple

from core import assets
from core.problems.problem import Problem
from core.text.arithmetic import value_of
from core.text.maths.statements import find_statements, unknowns_in
from core.text.quantities import number_of
from core.text.words import normalised
from core.tutor.planning.recipe import UNKNOWN, spell
from core.tutor.planning.renumbering import compile_words
from core.tutor.reading.workings import as_answer


class Side(NamedTuple):
    slope: int
    constant: int


class Linear(NamedTuple):
    written: str
    plain: str
    """As `read_sides` takes it."""
    letter: str
    sides: tuple[Side, Side]


def linear_equation(problem: Problem) -> Linear | None:
    """None unless the problem is only to solve one linear equation, and its key does."""
    question, language = problem.question, problem.language
    statements = find_statements(question, language, unknowns_in(question, language=language))
    found = [one for one in statements if one.relations == ["="] and len(one.letters) == 1]
    if len(found) != 1:
        return None
    [letter], start, end = found[0].letters, found[0].start, found[0].end
    around = normalised(f"{question[:start]} {question[end:]}")
    rest = compile_words(*assets.load("words/variants")["solving"], letter.lower()).sub("", around)
    plain = spell(found[0])
    key, sides = number_of(problem.answer or "", language), read_sides(plain)
    if re.search(r"\w", rest) or not sides or key is None or find_root(*sides) != key:
        return None
    return Linear(question[start:end], plain, letter, sides)


def read_sides(equation: str) -> tuple[Side, Side] | None:
    """None unless both sides are linear, with whole numbers."""
    sides = []
    for side in equation.split("="):
        start, first, far = (value_of(side.replace(UNKNOWN, f"({at})")) for at in (0, 1, 1009))
        if start is None or first is None or far != start + 1009 * (first - start):
            return None
        if start.denominator > 1 or first.denominator > 1:
            return None
        sides.append(Side(int(first - start), int(start)))
    return sides[0], sides[1]


def find_root(left: Side, right: Side) -> Fraction | None:
    slope = left.slope - right.slope
    return Fraction(right.constant - left.constant, slope) if slope else None


def written_terms(*terms: tuple[int, str]) -> str:
    """(3, "x") and (-2, "") are "3x - 2"."""
    signed = [
        f"{'-' if n < 0 else '+'} {'' if name and abs(n) == 1 else abs(n)}{name}"
        for n, name in terms
        if n
    ]
    return re.sub("^- ", "-", " ".join(signed).removeprefix("+ ")) or "0"


def write_working(left: Side, right: Side, letter: str, has_brackets: bool) -> str:
    """In signs alone, so that it serves in any language."""
    lines = []
    if has_brackets:
        lines.append(
            " = ".join(written_terms((s.slope, letter), (s.constant, "")) for s in (left, right))
        )
    if left.slope < right.slope:
        left, right = right, left
    slope, total = left.slope - right.slope, right.constant - left.constant
    moved = written_terms((right.constant, ""), (-left.constant, ""))
    if right.slope:
        lines.append(f"{written_terms((left.slope, letter), (-right.slope, letter))} = {moved}")
        moved = str(total)
    lines.append(" = ".join(dict.fromkeys([written_terms((slope, letter)), moved, str(total)])))
    if slope != 1:
        lines.append(f"{letter} = {total} ÷ {slope} = {as_answer(Fraction(total, slope))}")
    return ". ".join(lines) + "."
