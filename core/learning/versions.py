"""The different questions that one problem can give."""

from collections.abc import Iterator
from functools import lru_cache

from core.problems.problem import Problem
from core.tutor.variants.vary import vary

CHECK_SEEDS = range(1000, 1040)
PRACTICE_SEEDS = range(40)
MOST_REPEATS = 8
"""Draws in a row that give nothing new, after which the problem's numbers are taken to be spent."""


def list_variants(problem: Problem, seeds: range) -> Iterator[Problem]:
    """All different, and in the same order for every child.

    They keep the problem's id, so that reports count them with it.
    """
    written, seen, repeats = problem.model_dump_json(), {problem.statement}, 0
    for seed in seeds:
        variant = _vary(written, seed)
        if variant and variant.statement not in seen:
            seen.add(variant.statement)
            repeats = 0
            yield variant
        elif (repeats := repeats + 1) == MOST_REPEATS:
            return


@lru_cache(maxsize=2048)
def _vary(written: str, seed: int) -> Problem | None:
    """A variant takes a tenth of a second to make, and the whole class wants the same ones."""
    problem = Problem.model_validate_json(written)
    variant = vary(problem, seed)
    return variant and variant.model_copy(update={"id": problem.id})
