"""What a student may see. Pages and routes get these types and never a `Lesson`.

Every field is copied by name, so a field added to a problem or a turn stays private by default.
"""

from typing import Literal

from core.classroom.lesson import Lesson
from core.problems.plan import Record
from core.problems.problem import Problem


class ProblemView(Record):
    id: str | None
    title: str | None
    subject: str | None
    grade: int | None
    language: str
    question: str
    options: tuple[str, ...]
    code: str | None

    @classmethod
    def of(cls, problem: Problem) -> "ProblemView":
        return cls(**{name: getattr(problem, name) for name in cls.model_fields})


class TurnView(Record):
    message_id: str
    student: str
    """Empty when the tutor spoke first."""
    teacher: str | None
    """None until the reply is checked and stored."""


class LessonView(Record):
    id: str
    problem: ProblemView | None
    turns: tuple[TurnView, ...]
    stage: str
    status: Literal["your_turn", "waiting", "paused", "finished"]
    place_in_queue: int | None
    """While waiting: 1 for the student who has waited longest."""

    @classmethod
    def of(cls, lesson: Lesson, queue: list[str]) -> "LessonView":
        dialogue = lesson.dialogue
        return cls(
            id=dialogue.id,
            problem=ProblemView.of(dialogue.problem) if dialogue.problem else None,
            turns=tuple(
                TurnView(
                    message_id=exchange.sender_id,
                    student=exchange.text,
                    teacher=exchange.turn.reply.text if exchange.turn else None,
                )
                for exchange in lesson.exchanges
            ),
            stage=dialogue.turns[-1].advice.stage if dialogue.turns else "a",
            status=(
                "waiting"
                if lesson.waiting
                else "paused"
                if dialogue.paused_for
                else "finished"
                if dialogue.finished
                else "your_turn"
            ),
            place_in_queue=queue.index(dialogue.id) + 1 if dialogue.id in queue else None,
        )
