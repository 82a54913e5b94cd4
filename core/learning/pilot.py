"""A pilot: two groups, three checks, and the practice between them."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import pairwise
from random import Random

from pydantic import Field

from core.learning.answers import CHECKS, Occasion
from core.problems.plan import Record
from core.problems.problem import Problem


class Arm(StrEnum):
    TUTOR = "tutor"
    COMPARISON = "comparison"


class ComparedWith(StrEnum):
    RANDOM_HALF = "random_half"
    OTHER_CLASS = "other_class"
    NOBODY = "nobody"


class PilotPhase(StrEnum):
    """In order. The teacher moves the pilot from one to the next."""

    READY = "ready"
    BEFORE = "before"
    PRACTICE = "practice"
    AFTER = "after"
    WAITING = "waiting"
    LATER = "later"
    ENDED = "ended"


class CheckItem(Record):
    """One place in the checks, with a question for each of the three forms."""

    skill: str
    forms: tuple[Problem, Problem, Problem]

    @property
    def is_parallel(self) -> bool:
        return len({each.statement for each in self.forms}) == len(CHECKS)


class Pilot(Record):
    id: int = 0
    """0 until it is saved."""
    class_id: int
    other_class_id: int | None = None
    phase: PilotPhase = PilotPhase.READY
    title: str
    compared_with: ComparedWith
    seed: int
    items: tuple[CheckItem, ...]
    practice_ids: tuple[str, ...]
    began: dict[PilotPhase, float] = Field(default_factory=dict)
    drawn: dict[Arm, int] = Field(default_factory=dict)
    """The groups' first sizes, so that the report can count children who were deleted since."""

    @property
    def class_ids(self) -> tuple[int, ...]:
        return (self.class_id, *filter(None, [self.other_class_id]))

    @property
    def next_phase(self) -> PilotPhase | None:
        return dict(pairwise(PilotPhase)).get(self.phase)

    @property
    def last_phase(self) -> PilotPhase | None:
        """The one that it came from. A pilot can be ended early."""
        reached = [PilotPhase.READY, *(each for each in PilotPhase if each in self.began)]
        return reached[-2] if len(reached) > 1 else None

    @property
    def open_check(self) -> Occasion | None:
        return next((check for check in CHECKS if check.value == self.phase.value), None)

    @property
    def skills(self) -> list[str]:
        return list(dict.fromkeys(item.skill for item in self.items))

    @property
    def reserved(self) -> set[str]:
        return {question.statement for item in self.items for question in item.forms}

    def form(self, student_id: int, check: Occasion) -> int:
        """Forms rotate, so that an easier one cannot pass for a gain, nor a neighbour be copied."""
        return (student_id + CHECKS.index(check)) % len(CHECKS)

    def questions(self, student_id: int, check: Occasion) -> list[Problem]:
        return [item.forms[self.form(student_id, check)] for item in self.items]


def draw_half(student_ids: Iterable[int], seed: int) -> dict[int, Arm]:
    """The same children and seed always give the same halves. An odd one out gets the tutor."""
    order = sorted(student_ids)
    Random(seed).shuffle(order)
    return {each: Arm.COMPARISON if n % 2 else Arm.TUTOR for n, each in enumerate(order)}
