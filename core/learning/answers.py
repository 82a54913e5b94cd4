"""A question that a child answers once and alone: in a check, or in practice."""

from dataclasses import dataclass
from enum import StrEnum

from core.marking.judgement import Verdict
from core.problems.problem import Problem


class Occasion(StrEnum):
    BEFORE = "before"
    AFTER = "after"
    LATER = "later"
    PRACTICE = "practice"


CHECKS = (Occasion.BEFORE, Occasion.AFTER, Occasion.LATER)


@dataclass(frozen=True)
class UnaidedAnswer:
    """It holds the key, so it is for the class teacher's eyes only."""

    id: int
    student_id: int
    occasion: Occasion
    problem: Problem
    at: float
    """When it was answered, or until then when it was asked."""
    pilot_id: int | None = None
    assignment_id: int | None = None
    place: int | None = None
    """In its check, from 0."""
    text: str | None = None
    verdict: Verdict | None = None
    """Meno's, once it has marked the answer."""
    teachers_verdict: Verdict | None = None
    belief: str | None = None
    private: bool = False
    """It may tell of harm, so it is never quoted or shared."""

    @property
    def mark(self) -> Verdict | None:
        return self.teachers_verdict or self.verdict

    @property
    def is_right(self) -> bool:
        return self.mark is Verdict.CORRECT

    @property
    def is_for_the_teacher(self) -> bool:
        """A check has no half marks, so there a partly right answer is the teacher's to settle."""
        is_half = self.mark is Verdict.PARTIAL and self.occasion in CHECKS
        return self.mark is Verdict.UNSURE or is_half
