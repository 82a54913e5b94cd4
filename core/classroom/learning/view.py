"""What a student may see of an unaided question. It has no key, and in a check no verdict."""

from typing import Literal

from core.classroom.student.view import Halt, Mark, ProblemView
from core.problems.plan import Record

QuestionStatus = Literal["your_turn", "waiting", "answered", "check_done"] | Halt
NextStep = Literal["question", "lesson", "rest"]


class QuestionView(Record):
    id: str
    status: QuestionStatus
    problem: ProblemView | None
    """None once a check is done."""
    language: str
    number: int | None = None
    """In a check, from 1."""
    out_of: int | None = None
    assignment_id: int | None = None
    """In practice, as are the fields below."""
    answer: str | None = None
    mark: Mark | None = None
    """None for an answer that has gone to the teacher to mark."""
    then: NextStep | None = None


class PracticeView(Record):
    """An adaptive assignment, as far as this student has come in it."""

    id: int
    title: str
    language: str | None
    skills: tuple[str, ...]
    secure: tuple[str, ...]
    then: NextStep
