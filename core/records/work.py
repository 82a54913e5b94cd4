"""What one lesson comes to, in the terms of a report."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from core.classroom.overview import is_private, is_tutoring
from core.domain.lesson import OPENING, Closing, Lesson
from core.domain.people import Student
from core.marking.judgement import Intent, Judgement, Verdict
from core.problems.problem import Problem


class Outcome(StrEnum):
    """The best first."""

    SOLVED = "solved"
    DOUBTFUL = "doubtful"
    """The right answer, for a wrong reason."""
    UNCHECKED = "unchecked"
    """Finished, on a key that is the model's own."""
    EXPLAINED = "explained"
    UNFINISHED = "unfinished"


class Answer(NamedTuple):
    """A student's message, beside the question that it answers."""

    question: str | None
    """None for the problem itself."""
    stage: str
    text: str
    judgement: Judgement

    @property
    def is_wrong(self) -> bool:
        return self.judgement.verdict is Verdict.INCORRECT

    @property
    def missed(self) -> bool:
        return self.is_wrong or self.judgement.intent is Intent.DONT_KNOW


@dataclass(frozen=True)
class Work:
    lesson: Lesson

    @property
    def student(self) -> Student:
        return self.lesson.student

    @property
    def problem(self) -> Problem | None:
        return self.lesson.dialogue.problem

    @property
    def problem_id(self) -> str | None:
        """None for every problem that a student brought."""
        return self.problem.id if self.problem else None

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.lesson.started_at)

    @property
    def begun(self) -> bool:
        """A problem that was opened and left says nothing about the student."""
        return any(each.sender_id != OPENING for each in self.lesson.exchanges)

    @cached_property
    def quotable(self) -> bool:
        """A report lies on desks, so nothing is quoted from a lesson with a disclosure."""
        return not is_private(self.lesson)

    @cached_property
    def outcome(self) -> Outcome:
        dialogue = self.lesson.dialogue
        if not dialogue.finished:
            return Outcome.UNFINISHED
        if not (self.problem and self.problem.verified):
            return Outcome.UNCHECKED
        if dialogue.is_in_doubt:
            return Outcome.DOUBTFUL
        return Outcome.SOLVED if dialogue.solved else Outcome.EXPLAINED

    @cached_property
    def answers(self) -> tuple[Answer, ...]:
        """Without Meno's opening, or anything said while the lesson was paused or over."""
        return tuple(self._answers())

    @property
    def turns(self) -> int:
        return len(self.answers)

    @property
    def closing(self) -> Closing | None:
        """Only a student who finished was asked it."""
        return self.lesson.closing if self.lesson.dialogue.finished else None

    def _answers(self) -> Iterator[Answer]:
        question, stage = None, "a"
        for exchange, turn in zip(self.lesson.exchanges, self.lesson.dialogue.turns, strict=False):
            if exchange.sender_id != OPENING and is_tutoring(turn):
                yield Answer(question, stage, turn.student, turn.judgement)
            question = turn.reply.asked.question if turn.reply.asked else None
            stage = turn.advice.stage
