"""Varies "Solve 4x + 4 = 20", where the worked solution cannot say which 4 is which.

There is no story to keep sensible, so each number is drawn by itself, and the working is new.
"""

import re
from fractions import Fraction
from random import Random
from typing import NamedTuple

from core.problems.problem import Problem
from core.tutor.planning.linear import find_root, linear_equation, read_sides, write_working
from core.tutor.variants.renumbering import find_all_numbers

TRIES = 100


class Solved(NamedTuple):
    question: str
    solution: str
    answer: str


def redraw_equation(problem: Problem, hidden: set[Fraction], random: Random) -> Solved | None:
    if (equation := linear_equation(problem)) is None:
        return None
    written, plain, letter, _ = equation
    numerals, key = re.findall(r"[\d.]+", written), find_root(*equation.sides) or 0
    if numerals != re.findall(r"\d+", plain):
        return None
    for _try in range(TRIES):
        drawn = [_draw_near(int(numeral), hidden, random) for numeral in numerals]
        sides = read_sides(_fill(plain, drawn))
        root = sides and find_root(*sides)
        if not sides or not root or root.denominator > 1 or (root < 0) != (key < 0):
            continue
        # In an example to learn from, no number should stand for two things.
        if len({*drawn, abs(root), 1}) < len(drawn) + 2:
            continue
        solved = Solved(
            problem.question.replace(written, _fill(written, drawn)),
            write_working(*sides, letter, "(" in plain),
            str(root),
        )
        if hidden.isdisjoint(find_all_numbers("\n".join(solved), problem.language)):
            return solved
    return None


def _draw_near(number: int, hidden: set[Fraction], random: Random) -> int:
    reach = min(max(number // 2, 3), 30)
    near = range(max(number - reach, 2), number + reach + 1)
    return number and random.choice([one for one in near if one not in hidden])


def _fill(text: str, numbers: list[int]) -> str:
    following = iter(numbers)
    return re.sub(r"\d+", lambda _: str(next(following)), text)
