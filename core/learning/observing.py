"""What a lesson or an unaided answer shows of a child's skills."""

from collections.abc import Iterator, Sequence

from core.domain.lesson import Lesson
from core.domain.outcome import Outcome, find_outcome
from core.learning.answers import UnaidedAnswer
from core.learning.mastery import Help, Observation
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.problems.problem import Problem

_UNSETTLED = (None, Verdict.UNSURE)


def observe_answer(answer: UnaidedAnswer, skills: Sequence[str]) -> Iterator[Observation]:
    if answer.mark not in _UNSETTLED and not answer.is_for_the_teacher:
        yield from _observe(answer.problem, skills, answer.at, answer.is_right, Help.NONE)


def observe_lesson(lesson: Lesson, skills: Sequence[str]) -> Iterator[Observation]:
    """The first go at the problem counts, as do the outcome and the closing question."""
    problem, closing = lesson.dialogue.problem, lesson.closing
    tries = [
        (each.sent_at, each.turn.judgement)
        for each in lesson.exchanges
        if each.turn and each.turn.judgement.counts
    ]
    if not (problem and problem.verified and tries):
        return
    (began, first), (ended, _) = tries[0], tries[-1]
    outcome = find_outcome(lesson.dialogue)
    if first.picked and first.verdict is Verdict.INCORRECT:
        yield from _observe(problem, skills, began, False, Help.NONE)
    if outcome in (Outcome.SOLVED, Outcome.ANSWERED):
        at_once = first.solved and first.reasoning is not Reasoning.FLAWED
        yield from _observe(problem, skills, ended, True, Help.NONE if at_once else Help.SOME)
    elif outcome is not Outcome.UNFINISHED or any(_is_a_miss(mark) for _, mark in tries):
        yield from _observe(problem, skills, ended, False, Help.SOME)
    if closing and closing.verdict not in _UNSETTLED:
        # The same wrong reason would give the same right answer again.
        is_right = closing.verdict is Verdict.CORRECT
        if not (is_right and outcome is Outcome.DOUBTFUL):
            yield from _observe(closing.problem, skills, ended, is_right, Help.NONE)


def _is_a_miss(mark: Judgement) -> bool:
    return mark.verdict is Verdict.INCORRECT or mark.intent is Intent.DONT_KNOW


def _observe(
    problem: Problem, skills: Sequence[str], at: float, right: bool, help: Help
) -> Iterator[Observation]:
    for skill in skills:
        yield Observation(skill, at, right, help, problem.statement, len(problem.options))
