"""Sets simulated lessons against real ones that the simulation never learned from."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import NamedTuple

import numpy as np

from core.errors import MenoError
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import CodedLesson, Utterance
from core.research.simulation.metrics import Classifier, CodeAgreement, Likeness, Sample, likeness
from core.research.simulation.scheme import Scheme

MARKOV = "Markov"
REPEATS = 100
MAD_TARGET = 1.5
COSINE_TARGET = 0.05


class ComparisonResult(NamedTuple):
    name: str
    likeness: Likeness
    epsilon: float | None = None
    agreement: CodeAgreement | None = None
    """None where there are no words."""
    on_target: float = 0
    """The share of its runs that meet the target. A simulation is one run, so has 0 or 1."""


class Comparison:
    """Every row is the same number of lessons, of the same length, against the held-out ones."""

    def __init__(
        self,
        real: Sequence[CodedLesson],
        scheme: Scheme | None,
        lessons: int,
        turns: int,
        seed: int = 0,
    ) -> None:
        self.fitted, self.held_out = split(real, seed)
        self.experience = Experience.of(self.fitted, scheme)
        self._lessons, self._turns, self._seed = lessons, turns, seed
        self._stretches, reference = (
            stretches(half, turns) for half in (self.fitted, self.held_out)
        )
        self.reference = Sample(self.experience.scheme, reference)
        if len(self._stretches) < lessons or not self.reference.whole.runs:
            raise MenoError(
                f"The real lessons are too short to set {lessons} lessons of {turns} turns "
                "against. Ask for fewer --turns or --lessons, or give more lessons."
            )

    @cached_property
    def ceiling(self) -> ComparisonResult:
        """Real against real: as close as so few lessons can be expected to come."""
        runs = self._repeated(lambda dice: dice.sample(self._stretches, self._lessons))
        mean = _mean(runs)
        agreement = self._classifier.agreement(self.held_out)
        return ComparisonResult("real against real", mean, None, agreement, _on_target(runs, mean))

    def markov(self, epsilon: float = 0) -> ComparisonResult:
        """Each code drawn from the one before it alone, with no model and no words."""
        runs = self._repeated(
            lambda dice: [
                markov_lesson(self.experience, self._turns, epsilon, dice)
                for _ in range(self._lessons)
            ]
        )
        return ComparisonResult(
            MARKOV, _mean(runs), epsilon, None, _on_target(runs, self.ceiling.likeness)
        )

    def rated(self, name: str, epsilon: float, lessons: Sequence[CodedLesson]) -> ComparisonResult:
        found, agreement = self._likeness(lessons), self._classifier.agreement(lessons)
        return ComparisonResult(
            name, found, epsilon, agreement, _on_target([found], self.ceiling.likeness)
        )

    @cached_property
    def _classifier(self) -> Classifier:
        return Classifier(self.experience.scheme, self.fitted)

    def _likeness(self, lessons: Sequence[CodedLesson]) -> Likeness:
        return likeness(Sample(self.experience.scheme, lessons), self.reference)

    def _repeated(self, draw: Callable[[Random], list[CodedLesson]]) -> list[Likeness]:
        dice = Random(self._seed)
        return [self._likeness(draw(dice)) for _ in range(REPEATS)]


def split(lessons: Sequence[CodedLesson], seed: int) -> tuple[list[CodedLesson], list[CodedLesson]]:
    """Two halves that share no group."""
    groups: defaultdict[str | int, list[CodedLesson]] = defaultdict(list)
    for place, lesson in enumerate(lessons):
        groups[lesson.group or place].append(lesson)
    if len(groups) < 2:
        raise MenoError(
            "A comparison needs two groups of lessons or more: to learn from, and to test."
        )
    shuffled = Random(seed).sample(list(groups.values()), len(groups))
    first, second = ([each for group in shuffled[half::2] for each in group] for half in (0, 1))
    return first, second


def stretches(lessons: Sequence[CodedLesson], turns: int) -> list[CodedLesson]:
    """The lessons cut into pieces of `turns` lines. Every measure depends on a lesson's length."""
    return [
        CodedLesson(utterances=lesson.utterances[end - turns : end])
        for lesson in lessons
        for end in range(turns, len(lesson.utterances) + 1, turns)
    ]


def markov_lesson(experience: Experience, turns: int, epsilon: float, dice: Random) -> CodedLesson:
    said: list[Utterance] = []
    for _ in range(turns):
        role = experience.next_role(said, dice, depth=1)
        [code] = experience.draw(role, said, dice, times=1, depth=1)
        if dice.random() < epsilon:
            code = dice.choice(experience.scheme.codes_of(role))
        said.append(Utterance(role=role, code=code))
    return CodedLesson(utterances=tuple(said))


def meets_target(found: Likeness, ceiling: Likeness) -> bool:
    return (
        found.mad_teacher <= MAD_TARGET * ceiling.mad_teacher
        and found.mad_student <= MAD_TARGET * ceiling.mad_student
        and found.cosine_teacher_student >= ceiling.cosine_teacher_student - COSINE_TARGET
        and found.cosine_student_teacher >= ceiling.cosine_student_teacher - COSINE_TARGET
    )


def _on_target(runs: list[Likeness], ceiling: Likeness) -> float:
    return sum(meets_target(run, ceiling) for run in runs) / len(runs)


def _mean(runs: list[Likeness]) -> Likeness:
    return Likeness(*np.ma.masked_invalid(runs).mean(axis=0).filled(np.nan).tolist())
