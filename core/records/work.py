"""What one lesson comes to, in the terms of a report."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from core.classroom.teacher.overview import is_private, is_tutoring, score_trend
from core.domain.lesson import OPENING, Closing, Lesson
from core.domain.outcome import Outcome, find_outcome
from core.domain.people import Student
from core.marking.judgement import Intent, Verdict
from core.marking.misconception import find_listed_answer
from core.problems.problem import Problem


class GivenAnswer(NamedTuple):
    """A student's message, beside the question that it answers."""

    question: str | None
    """None for the problem itself."""
    stage: str
    text: str
    verdict: Verdict
    intent: Intent
    picked: str | None
    counts: bool

    @property
    def is_wrong(self) -> bool:
        return self.verdict is Verdict.INCORRECT

    @property
    def missed(self) -> bool:
        return self.is_wrong or self.intent is Intent.DONT_KNOW


class ScoredReply(NamedTuple):
    turn: int
    """From 1."""
    text: str
    give_away: float
    reading: str | None


@dataclass(frozen=True, slots=True)
class Work:
    """Far smaller than its lesson, so that a report can hold a whole year's."""

    lesson_id: str
    student: Student
    problem: Problem | None
    day: date
    outcome: Outcome
    quotable: bool
    """A report lies on desks, so nothing is quoted from a lesson with a disclosure."""
    answers: tuple[GivenAnswer, ...]
    """Without Meno's opening, or anything said while the lesson was paused or over."""
    replies: tuple[ScoredReply, ...]
    """No summary, and nothing after the student has said the answer: none is left to give away."""
    closing: Closing | None
    """Only a student who finished was asked it."""

    @classmethod
    def of(cls, lesson: Lesson, student: Student, problem: Problem | None) -> "Work":
        """`student` and `problem` are the lesson's, in copies that many lessons can share."""
        return cls(
            lesson_id=lesson.dialogue.id,
            student=student,
            problem=problem,
            day=lesson_day(lesson),
            outcome=find_outcome(lesson.dialogue),
            quotable=not is_private(lesson),
            answers=tuple(_answers(lesson)),
            replies=tuple(_scored_replies(lesson)),
            closing=lesson.closing if lesson.dialogue.finished else None,
        )

    @property
    def problem_id(self) -> str | None:
        """None for every problem that a student brought."""
        return self.problem.id if self.problem else None

    @property
    def turns(self) -> int:
        return len(self.answers)


def lesson_day(lesson: Lesson) -> date:
    return date.fromtimestamp(lesson.started_at)


def is_begun(lesson: Lesson) -> bool:
    """A problem that was opened and left says nothing about the student."""
    return any(each.sender_id != OPENING for each in lesson.exchanges)


def _answers(lesson: Lesson) -> Iterator[GivenAnswer]:
    question, stage = None, "a"
    for exchange, turn in zip(lesson.exchanges, lesson.dialogue.turns, strict=False):
        if exchange.sender_id != OPENING and is_tutoring(turn):
            mark, problem = turn.judgement, lesson.dialogue.problem
            picked = mark.picked
            if problem and not picked:
                picked = find_listed_answer(problem, turn.student, mark)
            yield GivenAnswer(
                question, stage, turn.student, mark.verdict, mark.intent, picked, mark.counts
            )
        question = turn.reply.asked.question if turn.reply.asked else None
        stage = turn.advice.stage


def _scored_replies(lesson: Lesson) -> Iterator[ScoredReply]:
    scores = score_trend(lesson)
    for number, turn in enumerate(lesson.dialogue.turns, start=1):
        if turn.judgement.solved:
            return
        if (score := scores.get(number)) and score.give_away is not None:
            yield ScoredReply(number, turn.reply.text, score.give_away, score.reading)
