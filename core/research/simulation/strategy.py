"""Strategy selection: which move the next speaker makes."""

from collections import Counter, defaultdict
from enum import StrEnum
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from core.engine import Scorer
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import TalkMove
from core.research.simulation.memory import WORDS, Agent, Memory
from core.research.simulation.scoring import leanings

EPSILON = 0.25
DRAWS = 5
"""The recommended set is this many draws from what real classes do next. The few likeliest codes
would do instead, but then a rare move would never be made."""
SAY = 1.0
"""Nats by which the model may raise or lower a recommended move. A small model's scores swing by
several, for no reason that is in the talk."""


class StrategyMethod(StrEnum):
    PURE = "pure"
    CONCEPT = "concept"
    RECOMMENDATION = "recommendation"
    EPSILON_GREEDY = "epsilon-greedy"


class Strategist:
    """Chooses the moves of one lesson."""

    def __init__(
        self, scorer: Scorer, experience: Experience, method: StrategyMethod, epsilon: float
    ) -> None:
        self._scorer = scorer
        self._experience = experience
        self._method = method
        self._epsilon = epsilon if method is StrategyMethod.EPSILON_GREEDY else 0
        self._habits: defaultdict[TalkMove, list[float]] = defaultdict(list)
        """How far the model has leaned toward each move, each time that it was asked."""
        self._favour: defaultdict[TalkMove, float] = defaultdict(float)
        """How many more times the model has wanted each move than it was recommended."""

    def choose(self, agent: Agent, memory: Memory, dice: Random) -> str | None:
        if self._method is StrategyMethod.PURE:
            return None
        codes = self._experience.scheme.codes_of(agent.role)
        # Rolled first, so that the model is not asked for a choice that would be replaced.
        if dice.random() < self._epsilon:
            return dice.choice(codes)
        if self._method is StrategyMethod.CONCEPT:
            chances = _softmax(self._leanings(agent, memory, codes, recommended=False))
        else:
            drawn = Counter(self._experience.draw(agent.role, memory.said, dice, DRAWS))
            codes = [code for code in codes if code in drawn]
            chances = self.weigh(agent, memory, {code: drawn[code] / DRAWS for code in codes})
        return dice.choices(codes, chances.tolist())[0]

    def weigh(
        self, agent: Agent, memory: Memory, recommended: dict[str, float]
    ) -> NDArray[np.float64]:
        """The chance of each recommended code, once the model has read the talk so far.

        The model decides when a move is made, and real classes decide how often: what counts is
        how much more than usual it leans toward a move, and one that it favours is marked down.
        """
        shares = np.array(list(recommended.values()))
        if len(shares) == 1:
            return shares
        moves = [TalkMove(agent.role, code) for code in recommended]
        leaning = self._leanings(agent, memory, list(recommended), recommended=True)
        for move, each in zip(moves, leaning, strict=True):
            self._habits[move].append(each)
        unusual = leaning - [fmean(self._habits[move]) for move in moves]
        say = SAY * np.tanh(unusual / SAY) - [self._favour[move] for move in moves]
        chances = _softmax(np.log(shares) + say)
        for move, excess in zip(moves, chances - shares, strict=True):
            self._favour[move] += excess
        return chances

    def _leanings(
        self, agent: Agent, memory: Memory, codes: list[str], recommended: bool
    ) -> NDArray[np.float64]:
        scheme = self._experience.scheme
        names = [scheme[code].name for code in codes]
        last = memory.said[-1].code if memory.said else None
        ask = WORDS["choose"].format(
            recommended=WORDS["recommended"].format(names=", ".join(names)) if recommended else "",
            role=agent.role,
        )
        moves = (WORDS["move"].format(name=c.name, meaning=c.meaning) for c in scheme.codes)
        system = WORDS["director"].format(moves="\n".join(moves))
        scene = memory.scene() + (WORDS["latest"].format(name=scheme[last].name) if last else "")
        answers = tuple(f" {name}" for name in names)
        return leanings(self._scorer, system, scene, ask, answers, WORDS["chosen"])


def _softmax(scores: NDArray[np.float64]) -> NDArray[np.float64]:
    weights = np.exp(scores - scores.max())
    return weights / weights.sum()
