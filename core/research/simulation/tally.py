"""How often each move is made, alone and after others."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from core.research.simulation.lesson import CodedLesson, SpeakerRole, TalkMove
from core.research.simulation.scheme import Scheme

Run = tuple[TalkMove, ...]
LONGEST_RUN = 3


class MoveTally:
    def __init__(self, scheme: Scheme, runs: Iterable[tuple[Run, float]]) -> None:
        self.scheme = scheme
        self.runs = dict(runs)

    @classmethod
    def of(cls, scheme: Scheme, lessons: Iterable[CodedLesson]) -> "MoveTally":
        """A line with no code of the scheme's is not counted, and no run passes through it."""
        known = set(scheme.moves)
        runs: Counter[Run] = Counter()
        for lesson in lessons:
            run: Run = ()
            for utterance in lesson.utterances:
                move = utterance.move
                run = (*run, move)[-LONGEST_RUN:] if move and move in known else ()
                runs.update(run[start:] for start in range(len(run)))
        return cls(scheme, runs.items())

    def counts(self, role: SpeakerRole, after: Run = ()) -> NDArray[np.float64]:
        """One for each of the role's codes, in the scheme's order."""
        codes = self.scheme.codes_of(role)
        return np.array([self.runs.get((*after, TalkMove(role, code)), 0) for code in codes], float)

    def shares(self, role: SpeakerRole) -> NDArray[np.float64]:
        return _proportions(self.counts(role))

    def transitions(self, role: SpeakerRole) -> NDArray[np.float64]:
        """Row i has the chance of each of the other role's codes straight after this role's code
        i, given that the other role speaks next. A code that is never answered has zeros."""
        rows = [
            self.counts(role.other, (TalkMove(role, code),)) for code in self.scheme.codes_of(role)
        ]
        return np.array([_proportions(row) for row in rows])


def _proportions(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    return counts / (counts.sum() or 1)
