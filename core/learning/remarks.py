"""The wrong beliefs and unanswered questions that children voice, in their own words."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from core.domain.lesson import Lesson
from core.learning.answers import UnaidedAnswer
from core.marking.judgement import Judgement
from core.marking.misconception import find_listed_answer
from core.problems.plan import Misconception, Step
from core.problems.problem import Problem
from core.text.words import normalised


class RemarkKind(StrEnum):
    BELIEF = "belief"
    QUESTION = "question"


class RemarkKey(NamedTuple):
    """Where it was said: in a lesson's message, or in an unaided answer."""

    kind: RemarkKind
    message_id: int | None = None
    answer_id: int | None = None


class Amendment(NamedTuple):
    """A teacher's correction of a remark."""

    struck: bool = False
    wording: str | None = None


@dataclass(frozen=True)
class ChildRemark:
    key: RemarkKey
    student_id: int
    at: float
    words: str
    problem: Problem
    skills: tuple[str, ...]
    belief: str | None = None
    """None for a question, and for a mistake that Meno could not name."""
    counter: Step | None = None
    """The plan's case that the belief gets wrong."""
    lesson_id: str | None = None
    struck: bool = False


def find_in_lesson(lesson: Lesson, skills: tuple[str, ...]) -> Iterator[ChildRemark]:
    """From every turn: a child who has the right answer may voice a belief while explaining it."""
    problem, turns = lesson.dialogue.problem, lesson.dialogue.turns
    if problem is None:
        return
    waiting: dict[str, ChildRemark] = {}
    for exchange, turn in zip(lesson.exchanges, turns, strict=False):
        mark, said = turn.judgement, (lesson.student.id, exchange.sent_at)
        foreseen = find_misconception(problem, turn.student, mark)
        if foreseen or mark.belief or mark.mistake:
            yield ChildRemark(
                RemarkKey(RemarkKind.BELIEF, exchange.id),
                *said,
                mark.mistake or turn.student,
                problem,
                skills,
                foreseen.belief if foreseen else mark.belief,
                foreseen.counter if foreseen else None,
                lesson.dialogue.id,
            )
        if question := turn.reply.waiting:
            key = RemarkKey(RemarkKind.QUESTION, exchange.id)
            remark = ChildRemark(
                key, *said, question, problem, skills, lesson_id=lesson.dialogue.id
            )
            waiting.setdefault(question, remark)
        elif turn.advice.stage == "e" and mark.counts and waiting and not mark.question:
            waiting.popitem()  # The summary has answered the last one that had to wait.
    yield from waiting.values()


def find_in_answer(answer: UnaidedAnswer, skills: tuple[str, ...]) -> Iterator[ChildRemark]:
    if answer.text and answer.belief and not (answer.is_right or answer.private):
        known = answer.problem.plan.misconceptions if answer.problem.plan else ()
        yield ChildRemark(
            RemarkKey(RemarkKind.BELIEF, answer_id=answer.id),
            answer.student_id,
            answer.at,
            answer.text,
            answer.problem,
            skills,
            answer.belief,
            next((each.counter for each in known if each.belief == answer.belief), None),
        )


def find_misconception(problem: Problem, message: str, mark: Judgement) -> Misconception | None:
    """The one in the plan that the message shows."""
    known = problem.plan.misconceptions if problem.plan else ()
    picked = normalised(mark.picked or find_listed_answer(problem, message, mark) or "")
    shown = (e for e in known if e.belief == mark.belief or normalised(e.answer) == picked)
    return next(shown, None)
