"""What a student may see. Pages and routes get these types and never a `Lesson`.

Every field is copied by name, so a field added to a problem or a turn stays private by default.
"""

from collections.abc import Collection, Iterator
from typing import Literal

from pydantic import Field

from core.domain.alerts import AlertKind, RaisedAlert
from core.domain.assignment import Assignment
from core.domain.lesson import Exchange, Lesson
from core.domain.outcome import Outcome, find_outcome
from core.marking.judgement import Intent, Reasoning, Verdict
from core.problems.plan import Record
from core.problems.problem import LIST_KINDS, Attribution, Problem
from core.safety.reader import Level
from core.tutor.dialogue import Alert

Halt = Literal["paused", "closed"]
"""Why the class teacher is not letting a lesson go on: a pause, or its assignment is closed."""
Fold = Literal["message", "turn"]
"""How much of a turn the page keeps from the next child at the device."""
Mark = Literal["right", "nearly", "not_yet"]
LessonStatus = Literal["your_turn", "waiting", "held", "closing", "finished"] | Halt
_MARKS: dict[Verdict, Mark] = {
    Verdict.CORRECT: "right",
    Verdict.PARTIAL: "nearly",
    Verdict.INCORRECT: "not_yet",
}


class ProblemView(Record):
    id: str | None
    title: str | None
    subject: str | None
    grade: int | None
    language: str
    question: str
    options: tuple[str, ...]
    code: str | None
    has_picture: bool
    attribution: tuple[Attribution, ...] = Field(default=(), exclude_if=lambda each: not each)
    takes_several: bool = Field(default=False, exclude=True)
    """Of its options."""

    @classmethod
    def of(cls, problem: Problem) -> "ProblemView":
        derived = {
            "has_picture": problem.image is not None,
            "takes_several": problem.kind in LIST_KINDS,
        }
        shown = {name: getattr(problem, name) for name in cls.model_fields.keys() - derived}
        return cls.model_validate(shown | derived)


class AssignmentView(Record):
    id: int | None
    title: str
    language: str | None
    in_order: bool
    own_problems: bool
    problems: tuple[ProblemView, ...] = Field(repr=False)
    digest: str = Field(exclude=True)
    """Stands for `problems`, which may be thousands, wherever two views are compared."""
    finished: tuple[str, ...]
    """The ids of the problems that this student has been through."""
    in_progress: tuple[str, ...]
    """And of those that they have written in, and left unfinished."""


class TurnView(Record):
    message_id: str
    student: str
    """Empty when the tutor spoke first."""
    teacher: str | None
    """None until the reply is checked, approved if it must be, and stored."""
    author: str | None
    """The class teacher, if the words are theirs."""
    flagged: bool
    fold: Fold | None = Field(default=None, exclude=True)
    read_with_next: bool = Field(default=False, exclude=True)
    """The two have one reply, which a page shows once."""
    mark: Mark | None = Field(default=None, exclude=True)
    """No more than the reply, or the class teacher, has said in words."""


class NoteView(Record):
    author: str
    text: str
    after: int
    """How many turns come before it."""


class ClosingView(Record):
    problem: ProblemView
    answer: str | None


class LessonView(Record):
    id: str
    assignment_id: int | None
    language: str | None
    """None until the assignment or the problem has set one."""
    problem: ProblemView | None
    turns: tuple[TurnView, ...]
    notes: tuple[NoteView, ...]
    closing: ClosingView | None
    """Only once the lesson is over."""
    stage: str
    status: LessonStatus
    called_teacher: bool
    """Meno paused the lesson itself, and the teacher has not come yet."""
    place_in_queue: int | None
    """While waiting: 1 for the student who has waited longest."""
    solved: bool = Field(default=False, exclude=True)
    """Finished, with the answer found by the student."""

    @classmethod
    def of(
        cls,
        lesson: Lesson,
        assignment: Assignment | None,
        halt: Halt | None,
        queue: list[str],
        alerts: Collection[RaisedAlert],
    ) -> "LessonView":
        flagged = {alert.message_id for alert in alerts if alert.kind is AlertKind.FLAGGED}
        dialogue, closing = lesson.dialogue, lesson.closing
        problem = None if lesson.has_private_problem else dialogue.problem
        return cls(
            id=dialogue.id,
            assignment_id=lesson.assignment_id,
            language=source.language if (source := dialogue.problem or assignment) else None,
            problem=ProblemView.of(problem) if problem else None,
            turns=tuple(
                TurnView(
                    message_id=sender_id,
                    student=text,
                    teacher=exchange.turn.reply.text if exchange.turn else None,
                    author=exchange.author,
                    flagged=exchange.id in flagged,
                    fold=fold,
                    read_with_next=sender_id != exchange.sender_id,
                    mark=_find_mark(exchange) if sender_id == exchange.sender_id else None,
                )
                for exchange, fold in zip(lesson.exchanges, _folds(lesson, alerts), strict=True)
                for sender_id, text in exchange.messages
            ),
            notes=tuple(
                NoteView(author=n.author, text=n.text, after=_count_messages(lesson, n.after))
                for n in lesson.notes
            ),
            closing=ClosingView(problem=ProblemView.of(closing.problem), answer=closing.answer)
            if closing and dialogue.finished
            else None,
            stage=lesson.stage,
            status=_status(lesson, halt),
            called_teacher=dialogue.paused_for is not None,
            place_in_queue=queue.index(dialogue.id) + 1 if dialogue.id in queue else None,
            solved=find_outcome(dialogue) is Outcome.SOLVED,
        )


def _find_mark(exchange: Exchange) -> Mark | None:
    """A guess gets none, or the marks would tell what the tutor will not."""
    if (turn := exchange.turn) is None:
        return None
    if not exchange.overruled and (turn.alert is Alert.FISHING or exchange.author):
        return None
    if turn.judgement.reasoning is Reasoning.FLAWED:
        return "not_yet"
    return "right" if turn.judgement.solved else _MARKS.get(turn.judgement.verdict)


def _count_messages(lesson: Lesson, exchanges: int) -> int:
    return sum(len(each.messages) for each in lesson.exchanges[:exchanges])


def _folds(lesson: Lesson, alerts: Collection[RaisedAlert]) -> Iterator[Fold | None]:
    """A disclosure goes at once. Its reply, and all said in the pause, go when the pause ends."""
    private, in_pause = lesson.private_texts, False
    # A worry that the teacher dismissed is still not for the next child at this device to read.
    worries = {alert.message_id for alert in alerts if alert.kind is AlertKind.CONCERN}
    for exchange in lesson.exchanges:
        turn = exchange.turn
        if turn is None:
            in_pause = in_pause and lesson.dialogue.paused_for is Alert.SAFETY
        else:
            untaught = turn.judgement.intent is Intent.NOT_JUDGED
            in_pause = turn.alert is Alert.SAFETY or (in_pause and untaught)
        if in_pause or exchange.concern is Level.CLEAR:
            yield "message" if lesson.dialogue.paused_for is Alert.SAFETY else "turn"
        else:
            yield "message" if exchange.text in private or exchange.id in worries else None


def _status(lesson: Lesson, halt: Halt | None) -> LessonStatus:
    if halt == "paused":
        return halt
    if lesson.waiting:
        return "held" if lesson.held else "waiting"
    if lesson.dialogue.paused_for:
        return "paused"
    if not lesson.dialogue.finished:
        return halt or "your_turn"
    return (
        "closing" if lesson.closing and lesson.closing.answer is None and not halt else "finished"
    )
