"""Whether two equations or inequalities say the same, judged by what satisfies them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from core.text.maths.algebra import Point, constant_ratio, is_close, roots, trial_points, value_at
from core.text.maths.grammar import Node, difference, letters_in
from core.text.maths.statements import Statement

_SIGNS = {"=": {0}, "≈": {0}, "≠": {-1, 1}, "<": {-1}, "≤": {-1, 0}, ">": {1}, "≥": {0, 1}}
_ZERO = Fraction(1, 10**25)


class Relation(NamedTuple):
    left: Node
    sign: str
    right: Node

    @property
    def gap(self) -> Node:
        return difference(self.left, self.right)

    @property
    def letters(self) -> set[str]:
        return letters_in(self.gap)

    def holds_at(self, point: Point) -> bool | None:
        left, right = value_at(self.left, point), value_at(self.right, point)
        if left is None or right is None:
            return None
        is_level = is_close(left, right) or (not left * right and abs(left - right) < _ZERO)
        return (0 if is_level else 1 if left > right else -1) in _SIGNS[self.sign]


Region = Sequence[Sequence[Relation]]
"""It holds where all the relations of any one of its parts do."""


def relations_of(statement: Statement) -> list[Relation]:
    """One for each sign: "1 < x ≤ 5" has two. None if it cannot be parsed."""
    pairs = zip(pairwise(statement.sides), statement.relations, strict=False)
    return [Relation(left, sign, right) for (left, right), sign in pairs]


def solutions_of(equation: Relation) -> list[list[Point]] | None:
    """Points that satisfy it. With several unknowns, all but one are given values, several times
    over, and each inner list holds the solutions of one such trial."""
    trials = list(trial_points(equation.gap))[: 1 if len(equation.letters) == 1 else 3]
    for letter in sorted(equation.letters, key=lambda name: name not in letters_in(equation.left)):
        found = [roots(equation.gap, letter, point) for point in trials]
        if all(each is not None for each in found) and (any(found) or len(trials) == 1):
            return [
                [point | {letter: root} for root in each or ()]
                for point, each in zip(trials, found, strict=True)
            ]
    return None


def are_same_equation(first: Relation, second: Relation) -> bool | None:
    """None if it cannot be told."""
    if constant_ratio(first.gap, second.gap):
        return True
    if first.letters != second.letters:
        return False
    holds: list[bool | None] = []
    for one, other in ((first, second), (second, first)):
        points = [point for trial in solutions_of(one) or () for point in trial]
        holds += [other.holds_at(point) for point in points] or [None]
    return False if False in holds else None if None in holds else True


def are_same_region(first: Region, second: Region) -> bool | None:
    """None if it cannot be told."""
    relations = [relation for region in (first, second) for part in region for relation in part]
    letters = set[str]().union(*(relation.letters for relation in relations))
    if len(letters) != 1:
        return _is_same_half_plane(*relations) if len(relations) == 2 else None
    (letter,) = letters
    edges = [roots(relation.gap, letter, {}, poles=True) for relation in relations]
    if None in edges:
        return None
    return all(
        _holds(first, {letter: value}) == _holds(second, {letter: value})
        for value in _around(sorted({edge for each in edges for edge in each or ()}))
    )


def _is_same_half_plane(first: Relation, second: Relation) -> bool | None:
    if ratio := constant_ratio(first.gap, second.gap):
        return _SIGNS[first.sign] == {side if ratio > 0 else -side for side in _SIGNS[second.sign]}
    same_edge = are_same_equation(first._replace(sign="="), second._replace(sign="="))
    return False if same_edge is False else None


def _holds(region: Region, point: Point) -> bool:
    return any(all(relation.holds_at(point) for relation in part) for part in region)


def _around(edges: list[Fraction]) -> Iterator[Fraction]:
    """Each edge, and a value in each stretch that the edges mark off."""
    yield from edges
    ends = [edges[0] - 1, *edges, edges[-1] + 1] if edges else [Fraction(0), Fraction(1)]
    yield from ((low + high) / 2 for low, high in pairwise(ends))
