"""Strategy recommendation: how often each move is made, and so what real classes do next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray

from core import assets
from core.problems.plan import Record
from core.research.simulation.lesson import CodedLesson, SpeakerRole, TalkMove, Utterance
from core.research.simulation.scheme import Scheme, scheme_for, shipped, spelled_alike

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


BACKOFF = 5
"""Counts that a shorter history lends to a longer one, which may have been seen only rarely."""


class Experience(Record):
    scheme: Scheme
    runs: tuple[tuple[Run, float], ...]
    lessons: int
    """How many coded lessons it was learned from. With none, its frequencies are assumed."""

    @classmethod
    def of(cls, lessons: Sequence[CodedLesson], scheme: Scheme | None = None) -> "Experience":
        lessons = spelled_alike(lessons)  # They may come from several files.
        scheme = scheme_for(lessons, scheme)
        runs = tuple(MoveTally.of(scheme, lessons).runs.items())
        return cls(scheme=scheme, runs=runs, lessons=len(lessons))

    @cached_property
    def tally(self) -> MoveTally:
        return MoveTally(self.scheme, self.runs)

    @property
    def provenance(self) -> str:
        if not self.lessons:
            return f"{self.scheme.name}, with frequencies that are assumed, not measured"
        lessons = "1 coded lesson" if self.lessons == 1 else f"{self.lessons} coded lessons"
        return f"{self.scheme.name}, with frequencies from {lessons}"

    def chances(
        self, said: Sequence[Utterance], depth: int = LONGEST_RUN - 1
    ) -> dict[TalkMove, float]:
        """The chance of each move coming next, given the last `depth` lines."""
        moves, runs = self.scheme.moves, self.tally.runs
        chances = np.array([runs.get((move,), 0) for move in moves], float)
        chances /= chances.sum()
        before: Run = ()
        for utterance in reversed(said[-depth:]):
            if utterance.move is None:
                break
            before = (utterance.move, *before)
            chances = BACKOFF * chances + [runs.get((*before, move), 0) for move in moves]
            chances /= chances.sum()
        return dict(zip(moves, chances.tolist(), strict=True))

    def next_role(
        self, said: Sequence[Utterance], dice: Random, depth: int = LONGEST_RUN - 1
    ) -> SpeakerRole:
        """The teacher opens. After that, turns are taken as they are in real classes."""
        if not said:
            return SpeakerRole.TEACHER
        last = said[-1]
        if last.move:
            chances = self.chances(said, depth)
            return dice.choices(list(chances), list(chances.values()))[0].role
        before = [(TalkMove(last.role, code),) for code in self.scheme.codes_of(last.role)]
        turns = [
            1 + sum(self.tally.counts(role, run).sum() for run in before) for role in SpeakerRole
        ]
        return dice.choices(list(SpeakerRole), turns)[0]

    def draw(
        self,
        role: SpeakerRole,
        said: Sequence[Utterance],
        dice: Random,
        times: int,
        depth: int = LONGEST_RUN - 1,
    ) -> list[str]:
        """Codes for the role's next line, each as likely as it is in real classes."""
        chances, codes = self.chances(said, depth), self.scheme.codes_of(role)
        return dice.choices(codes, [chances[TalkMove(role, code)] for code in codes], k=times)


@cache
def assumed() -> Experience:
    """CI-PCD, with the table of assumed frequencies that ships beside its codes."""
    scheme, table = shipped("ci-pcd"), assets.load("simulation/ci-pcd")["assumed"]
    moves = scheme.moves
    pairs = np.array(
        [[table[a.role][a.code].get(b.role, {}).get(b.code, 0) for b in moves] for a in moves]
    )
    # In the long run, a chain of these steps makes each move this often.
    settled = np.linalg.matrix_power(pairs / pairs.sum(axis=1, keepdims=True), 256)[0]
    runs: list[tuple[Run, float]] = [((move,), settled[i]) for i, move in enumerate(moves)]
    runs += [((moves[i], moves[j]), pairs[i, j]) for i, j in np.argwhere(pairs)]
    return Experience(scheme=scheme, runs=tuple(runs), lessons=0)
