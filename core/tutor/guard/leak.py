"""Finds the problem's answer in a tutor's reply."""

from collections.abc import Sequence

from core.engine import Judges
from core.problems.problem import Problem
from core.tutor.guard.patterns import folded


def gives_away(
    reply: str, problem: Problem, said: Sequence[str], judges: Judges, reached: bool = False
) -> str | None:
    """How the reply gives the problem's answer away, in words for the teacher, if it does."""
    if reached or not problem.answer:
        return None
    key = f" {folded(problem.answer).strip(' .')} "
    if key in f" {folded(reply)} " and key not in f" {folded(problem.question)} ":
        return "It states the answer."
    return None
