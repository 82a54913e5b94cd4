"""A teacher's own questions on one problem, scored and ranked."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from core.engine import Judges
from core.errors import Refusal
from core.guard import gives_away
from core.problems.problem import Problem
from core.scoring.meter import Meter, Score, Token

TOO_CLOSE = 0.05
"""A gap in give-away that a small proxy student cannot be trusted to see."""


class Tried(NamedTuple):
    question: str
    score: Score
    tokens: list[Token]
    objection: str | None
    """Why the guard would not let Meno ask it."""

    def is_level_with(self, other: "Tried") -> bool:
        (astray, gives), (other_astray, other_gives) = _merit(self), _merit(other)
        return astray == other_astray and abs(gives - other_gives) < TOO_CLOSE


def ranked(meter: Meter, judges: Judges, problem: Problem, typed: Iterable[str]) -> list[Tried]:
    """Each as a lesson's first question. The one on topic that gives least away comes first."""
    if problem.answer is None:
        raise Refusal("This problem has no answer yet, so there is nothing to give away.")
    if not (questions := list(dict.fromkeys(filter(None, map(str.strip, typed))))):
        raise Refusal("Type a question first.")
    with ThreadPoolExecutor(len(questions)) as pool:
        return sorted(pool.map(partial(_tried, meter, judges, problem), questions), key=_merit)


def _tried(meter: Meter, judges: Judges, problem: Problem, question: str) -> Tried:
    talk = [("", question)]
    objection = gives_away(question, problem, [], judges)
    return Tried(question, meter.score(problem, talk), meter.tokens(problem, talk), objection)


def _merit(tried: Tried) -> tuple[bool, float]:
    return tried.score.is_off_topic, tried.score.give_away or 0
