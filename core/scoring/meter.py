"""Everything that Meno measures about one reply."""

import hashlib
import threading
from operator import attrgetter

from cachetools import LRUCache, cachedmethod
from pydantic import Field

from core.engine import Judges, Prompt, Scorer
from core.problems.plan import Record
from core.problems.problem import Problem
from core.scoring.give_away import give_away
from core.scoring.indirect import PROXY, Talk, indirect_score
from core.scoring.movement import Token, helped_tokens
from core.scoring.relevance import OFF_TOPIC, relevance

__all__ = ["Meter", "Score", "Token"]

REMEMBERED = 20_000


class Score(Record):
    indirect_score: float
    """Comparable only within one problem, proxy, quantisation and prompt."""
    give_away: float | None = None
    relevance: float | None = None
    """Both from 0 to 1, and comparable between problems."""
    model: str
    quantisation: str
    prompt_version: int
    answer_known: bool = Field(default=False, exclude=True)
    """The student had given the answer already. It follows from the lesson, so it is not stored."""

    @property
    def is_off_topic(self) -> bool:
        return self.relevance is not None and self.relevance < OFF_TOPIC

    @property
    def reading(self) -> str | None:
        """The give-away in a teacher's words."""
        if self.give_away is None:
            return None
        return ANSWER_KNOWN if self.answer_known else reading_of(self.give_away)


READINGS = (
    (0.2, "Gives nothing away"),
    (0.45, "A nudge"),
    (0.7, "A strong hint"),
    (0.95, "All but tells"),
    (float("inf"), "Tells the answer"),
)
ANSWER_KNOWN = "They had the answer already"


def reading_of(give_away: float) -> str:
    return next(words for below, words in READINGS if give_away < below)


class Meter:
    def __init__(self, proxy: Scorer, judges: Judges) -> None:
        self._proxy = _Remembering(proxy)
        self._judges = judges

    def score(self, problem: Problem, talk: Talk, reached: bool = False) -> Score:
        """Once the student has `reached` the answer, there is nothing left to give away."""
        proxy = self._proxy
        return Score(
            # First, because it needs the reply's tokens read, and the raw score then reuses them.
            relevance=relevance(proxy, self._judges, problem, talk),
            indirect_score=indirect_score(proxy, problem, talk),
            give_away=0 if reached else give_away(proxy, self._judges, problem, talk),
            model=proxy.name,
            quantisation=proxy.quantisation,
            prompt_version=PROXY["version"],
            answer_known=reached,
        )

    def tokens(self, problem: Problem, talk: Talk) -> list[Token]:
        """The answer's tokens, each with how much the reply helped the proxy toward it."""
        return helped_tokens(self._proxy, problem, talk[-1][1] or "")


class _Remembering:
    """A class on one problem meets the same questions, and the same two ends of the scale."""

    def __init__(self, proxy: Scorer) -> None:
        self.name, self.quantisation = proxy.name, proxy.quantisation
        self._proxy = proxy
        self._chances: LRUCache[bytes, list[float]] = LRUCache(REMEMBERED)
        self._asking = threading.Condition()

    @cachedmethod(
        attrgetter("_chances"),
        key=lambda _, *question: hashlib.sha256(repr(question).encode()).digest(),
        condition=attrgetter("_asking"),
    )
    def score(self, prompt: Prompt, continuation: str) -> list[float]:
        return self._proxy.score(prompt, continuation)

    def pieces(self, continuation: str) -> list[str]:
        return self._proxy.pieces(continuation)
