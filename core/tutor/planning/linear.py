"""Reads the linear equation that a problem comes to, and writes its working."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from core import assets
from core.problems.problem import Problem
from core.text.arithmetic import value_of
from core.text.maths.statements import find_statements, unknowns_in
from core.text.quantities import number_of, numbers_in
from core.text.words import normalised
from core.tutor.reading.workings import as_answer
from core.tutor.variants.recipe import UNKNOWN, spell
from core.tutor.variants.renumbering import compile_words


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
    if len(found := list(_equations(problem.question, problem))) != 1 or found[0] is None:
        return None
    around = normalised(problem.question.replace(found[0].written, " "))
    asking = compile_words(*assets.load("words/variants")["solving"], found[0].letter.lower())
    return None if re.search(r"\w", asking.sub("", around)) else found[0]


def equation_set_up(working: str, problem: Problem) -> Linear | None:
    """A working's first equation, if it has all the problem's numbers and no other, and the key."""
    found, language = next(_equations(working, problem), None), problem.language
    is_solved = found and found.sides[0] == Side(1, 0)
    used = found and not is_solved and {Fraction(n) for n in re.findall(r"\d+", found.written)}
    return found if used == set(numbers_in(problem.question, language)) else None


def _equations(text: str, problem: Problem) -> Iterator[Linear | None]:
    """Each equation in one letter. None stands for one that is not linear, or has another root."""
    language = problem.language
    # A key may show its working: "2m + 3 = 19, so m = 8".
    key = number_of((problem.answer or "").rpartition("=")[2], language)
    for each in find_statements(text, language, unknowns_in(text, language=language)):
        if each.relations == ["="] and len(each.letters) == 1:
            [letter], plain = each.letters, spell(each)
            sides = read_sides(plain)
            if sides and key is not None and find_root(*sides) == key:
                yield Linear(text[each.start : each.end], plain, letter, sides)
            else:
                yield None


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
