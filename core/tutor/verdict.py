"""Judges a student's message as an answer to what was last asked."""

from core.engine import Judges
from core.problems.plan import Step
from core.problems.problem import Problem
from core.tutor.dialogue import Intent, Judgement, Verdict
from core.tutor.reading.numbers import number_of, numbers_in
from core.tutor.reading.words import mentions, tokens


def judge(problem: Problem | None, asked: Step | None, message: str, judges: Judges) -> Judgement:
    if not tokens(message):
        return Judgement(intent=Intent.EMPTY)
    if problem is None:
        return Judgement(verdict=Verdict.UNSURE)

    def gives(key: str | None) -> bool:
        if key and (number := number_of(key, problem.language)) is not None:
            return numbers_in(message, problem.language)[-1:] == [number]
        return bool(key) and mentions(message, key or "", problem.language)

    solved = gives(problem.answer)
    right = solved or (asked is not None and gives(asked.answer))
    return Judgement(verdict=Verdict.CORRECT if right else Verdict.UNSURE, solved=solved)
