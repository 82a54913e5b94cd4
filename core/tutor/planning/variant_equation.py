"""Varies "Solve 4x + 4 = 20", where the worked solution cannot say which 4 is which.

There is no story to keep sensible, so each number is drawn by itself, and the working is new.
"""

import re
from fractions import Fraction
from random import Random
from typing import NamedTuple

from core import assets
from core.problems.problem import Problem
from core.text.maths.statements import find_statements, unknowns_in
from core.text.numbers import number_of
from core.text.sums import value_of
from core.text.words import normalised
from core.tutor.planning.recipe import UNKNOWN, spell
from core.tutor.planning.renumbering import compile_words, find_all_numbers

TRIES = 100


class Solved(NamedTuple):
    question: str
    solution: str
    answer: str


class _Side(NamedTuple):
    slope: int
    constant: int


def redraw_equation(problem: Problem, hidden: set[Fraction], random: Random) -> Solved | None:
    """None unless the problem is only to solve one linear equation, and its key does."""
    question, language = problem.question, problem.language
    statements = find_statements(question, language, unknowns_in(question, language=language))
    found = [one for one in statements if one.relations == ["="] and len(one.letters) == 1]
    if len(found) != 1:
        return None
    [letter], start, end = found[0].letters, found[0].start, found[0].end
    around = normalised(f"{question[:start]} {question[end:]}")
    rest = compile_words(*assets.load("words/variants")["solving"], letter.lower()).sub("", around)
    written, plain = question[start:end], spell(found[0])
    numerals = re.findall(r"[\d.]+", written)
    key, sides = number_of(problem.answer or "", language), _read_sides(plain)
    if re.search(r"\w", rest) or numerals != re.findall(r"\d+", plain):
        return None
    if not sides or key is None or _find_root(*sides) != key:
        return None
    for _ in range(TRIES):
        drawn = [_draw_near(int(numeral), hidden, random) for numeral in numerals]
        sides = _read_sides(_fill(plain, drawn))
        root = sides and _find_root(*sides)
        if not sides or not root or root.denominator > 1 or (root < 0) != (key < 0):
            continue
        # In an example to learn from, no number should stand for two things.
        if len({*drawn, abs(root), 1}) < len(drawn) + 2:
            continue
        solved = Solved(
            question[:start] + _fill(written, drawn) + question[end:],
            _write_working(*sides, letter, "(" in plain),
            str(root),
        )
        if hidden.isdisjoint(find_all_numbers("\n".join(solved), language)):
            return solved
    return None


def _draw_near(number: int, hidden: set[Fraction], random: Random) -> int:
    reach = min(max(number // 2, 3), 30)
    near = range(max(number - reach, 2), number + reach + 1)
    return number and random.choice([one for one in near if one not in hidden])


def _fill(text: str, numbers: list[int]) -> str:
    following = iter(numbers)
    return re.sub(r"\d+", lambda _: str(next(following)), text)


def _read_sides(equation: str) -> tuple[_Side, _Side] | None:
    """None unless both sides are linear, with whole numbers."""
    sides = []
    for side in equation.split("="):
        start, first, far = (value_of(side.replace(UNKNOWN, f"({at})")) for at in (0, 1, 1009))
        if start is None or first is None or far != start + 1009 * (first - start):
            return None
        if start.denominator > 1 or first.denominator > 1:
            return None
        sides.append(_Side(int(first - start), int(start)))
    return sides[0], sides[1]


def _find_root(left: _Side, right: _Side) -> Fraction | None:
    slope = left.slope - right.slope
    return Fraction(right.constant - left.constant, slope) if slope else None


def _write_working(left: _Side, right: _Side, letter: str, has_brackets: bool) -> str:
    """In signs alone, so that it serves in any language."""

    def join(*terms: tuple[int, str]) -> str:
        signed = [f"{'-' if n < 0 else '+'} {abs(n)}{name}" for n, name in terms if n]
        text = re.sub(rf"\b1(?={letter})", "", " ".join(signed))
        return re.sub("^- ", "-", text.removeprefix("+ ")) or "0"

    lines = []
    if has_brackets:
        lines.append(" = ".join(join((s.slope, letter), (s.constant, "")) for s in (left, right)))
    if left.slope < right.slope:
        left, right = right, left
    slope, total = left.slope - right.slope, right.constant - left.constant
    moved = join((right.constant, ""), (-left.constant, ""))
    if right.slope:
        lines.append(f"{join((left.slope, letter), (-right.slope, letter))} = {moved}")
        moved = str(total)
    lines.append(" = ".join(dict.fromkeys([join((slope, letter)), moved, str(total)])))
    if slope != 1:
        lines.append(f"{letter} = {total} ÷ {slope} = {total // slope}")
    return ". ".join(lines) + "."
