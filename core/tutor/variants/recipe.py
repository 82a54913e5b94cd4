"""Reads a worked solution as a recipe: sums that can be done again on other numbers.

Numbers are known by value alone. Where two things share a value, they have to share the new one
too, so it never matters which of them a line of the solution meant.
"""

import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate, combinations, permutations, product
from typing import NamedTuple

from core.text.arithmetic import Calculation, calculations, value_of
from core.text.maths.scanning import TokenRole
from core.text.maths.statements import Statement, find_statements, unknowns_in
from core.text.words import sentences
from core.tutor.variants.renumbering import (
    Numbers,
    find_claimed,
    find_numerals,
    find_shares,
    find_values,
    renumber,
)

UNKNOWN = "?"
FEW = 4
"""A number up to this may count things that the story only names, such as its people."""


class Sum(NamedTuple):
    operands: tuple[Fraction, ...]
    result: Fraction
    work: Callable[..., Fraction | None]

    def redo(self, numbers: Numbers) -> Fraction | None:
        """The result on other numbers. It is negative if its sign has turned."""
        return self.work(*(numbers.get(operand, operand) for operand in self.operands))


class Equation(NamedTuple):
    text: str
    root: str
    """The value that the solution finds for the unknown."""

    def holds(self, numbers: Numbers) -> bool:
        filled = renumber(self.text.replace(UNKNOWN, f"({self.root})"), numbers, "en")
        sides = set(map(value_of, filled.split("=")))
        return len(sides) == 1 and None not in sides


@dataclass(frozen=True)
class Recipe:
    givens: list[Fraction]
    """The question's numerals."""
    sums: list[Sum]
    equations: list[Equation]
    used: list[Fraction]
    """Each number that the working takes in, as often as it does."""
    constants: set[Fraction]
    """The solution's numbers that neither the question nor an earlier sum supplies."""
    percentages: set[Fraction]
    """Those that the solution takes on its way, such as 10 and 5 on the way to 15%."""
    addends: set[Fraction]
    """The numbers that a sum adds or takes away as they stand."""

    @property
    def results(self) -> list[Fraction]:
        return [step.result for step in self.sums]


def read_recipe(question: str, solution: str, language: str) -> Recipe | None:
    """None if the solution has no sums, or one that is false."""
    text = "\n".join([*question.splitlines(), *solution.splitlines()])
    givens = find_values(question, language)
    stated = calculations(text, language)
    if not all(one.is_right for one in stated):
        return None
    starts = [0, *accumulate(len(line) + 1 for line in text.splitlines())]
    placed = _read_equations(text, language)
    equations = [equation for _, equation in placed]
    lines: list[tuple[int, Sum | Equation]] = [
        *((text.find(one.quote, starts[one.line]), _read_sum(one, language)) for one in stated),
        *placed,
        *_infer_percentages(text, question, stated, language),
    ]
    known, constants = set(givens), set[Fraction]()
    sums: list[Sum] = []
    used: list[Fraction] = []
    for _, line in sorted(lines, key=lambda pair: pair[0]):
        if isinstance(line, Sum):
            steps, taken = [line], [*line.operands]
        elif line is equations[0]:
            steps, taken = [], find_values(line.text, "en")
        else:
            # The step from one equation to the next is often left unsaid. A wrong guess at it
            # does no harm, because every equation has to hold on the new numbers.
            new = [value for value in find_values(line.text, "en") if value not in known]
            ways = list(list_ways({*known, Fraction(1)}))
            steps, taken = [way for value in new for way in ways if way.result == value], []
        constants |= set(taken) - known
        known |= {*taken, *(step.result for step in steps)}
        sums += steps
        used += taken
    constants |= set(find_values(solution, language)) - known
    percentages = {n.value for n in find_numerals(solution, language) if n.is_percentage}
    stepping = percentages & {Fraction(percent) for percent in (1, 5, 10, 25, 50)}
    terms = [re.split(" [+−] ", one.expression) for one in stated]
    bare = [term for sum_ in terms for term in sum_ if re.fullmatch(r"[$£€]?[\d.]+", term)]
    addends = set(find_values("; ".join(bare), "en"))
    return Recipe(givens, sums, equations, used, constants, stepping, addends) if sums else None


def list_ways(values: Iterable[Fraction]) -> Iterator[Sum]:
    """Every sum, difference, product and quotient of two of the values."""
    sizes = sorted(filter(None, values), reverse=True)
    for pair in combinations(sizes, 2):
        yield make_sum(operator.add, *pair)
        yield make_sum(operator.sub, *pair)
        if 1 not in pair:
            yield make_sum(operator.mul, *pair)
    for pair in permutations(sizes, 2):
        if pair[1] != 1:
            yield make_sum(operator.truediv, *pair)


def make_sum(work: Callable[..., Fraction], *operands: Fraction) -> Sum:
    return Sum(operands, work(*operands), work)


def _read_sum(stated: Calculation, language: str) -> Sum:
    # A percentage is written as a hundred times its value.
    written = find_values(stated.quote, language)[-1:]
    scale = 100 if written == [abs(stated.value) * 100] else 1
    factor = -scale if stated.value < 0 else scale
    operands = tuple(find_values(stated.expression, "en"))

    @cache
    def work(*new: Fraction) -> Fraction | None:
        value = value_of(renumber(stated.expression, dict(zip(operands, new, strict=True)), "en"))
        return None if value is None else value * factor

    return Sum(operands, stated.value * factor, work)


def _infer_percentages(
    text: str, question: str, stated: list[Calculation], language: str
) -> Iterator[tuple[int, Sum]]:
    """The sums that go without saying, each with its place: "5% is 4", and "0.25 = 25%"."""
    givens = set(find_values(question, language))
    worked = {_read_sum(one, language).result for one in stated}
    for claim in find_claimed(text, language):
        if claim.value in givens | worked:
            continue
        if claim.is_percentage:
            if claim.value / 100 in worked:
                yield claim.start, make_sum(partial(operator.mul, 100), claim.value / 100)
            continue
        shares = find_shares(sentences(text[: claim.start])[-1], language)
        if claim.value > FEW:
            shares |= find_shares(question, language)
        for share, given in product(shares, givens):
            if share * given == claim.value:
                yield claim.start, make_sum(partial(operator.mul, share), given)


def _read_equations(text: str, language: str) -> list[tuple[int, Equation]]:
    """The equations in one unknown, each with the place where it ends, if the last of them finds
    its value and they all hold for that."""
    statements = find_statements(text, language, unknowns_in(text, language=language))
    found = [one for one in map(_drop_lead_in, statements) if one.letters and one.relations]
    solved = found[-1].subject() if found else None
    if not solved or any(one.letters != {solved[0]} for one in found):
        return []
    placed = [(one.end, Equation(spell(one), spell(solved[1]))) for one in found]
    return placed if all(equation.holds({}) for _, equation in placed) else []


def _drop_lead_in(statement: Statement) -> Statement:
    """In "subtracting 5 gives 3k = 33", the equation starts after "gives"."""
    signs = [at for at, token in enumerate(statement.tokens) if token.role is TokenRole.RELATION]
    is_led = len(signs) > 1 and statement.tokens[signs[0]].spoken
    return Statement(statement.tokens[signs[0] + 1 :]) if is_led else statement


def spell(statement: Statement) -> str:
    """In plain signs, with `UNKNOWN` for each letter."""
    return "".join(
        UNKNOWN if token.role is TokenRole.LETTERS else token.text.replace("_", " ")
        for token in statement.tokens
    )
