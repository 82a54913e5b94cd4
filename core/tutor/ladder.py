"""How far up the plan's steps a student has come, and by which method."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.text.arithmetic import calculations
from core.text.quantities import number_of, numbers_in
from core.text.words import mentions
from core.tutor.dialogue import Reply


@dataclass(frozen=True)
class Ladder:
    problem: Problem
    replies: Sequence[Reply]
    messages: Sequence[tuple[str, Judgement]]
    """One more than the replies: the last has yet to get its own."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """The plan's, or those of another method that the student's last working belongs to."""
        ways = (self.problem.plan or Plan()).ways
        for said, heard in reversed(self.messages):
            reached = [len(self._found_in(said, way)) for way in ways]
            is_a_working = len(self._numbers(said)) > 1 and heard.counts and not heard.mistake
            if is_a_working and any(reached):
                return ways[reached.index(max(reached))]
        return ways[0]

    @property
    def left(self) -> list[Step]:
        """Those not yet tried or stated, beyond the furthest that the student has reached."""
        sound = (said for said, each in self.messages if each.reasoning is Reasoning.SOUND)
        passed = [
            *self._found_in("\n".join(sound), self.steps),
            *filter(self.has_tried, self.steps),
        ]
        ahead = self.steps[max(map(self.steps.index, passed), default=-1) + 1 :]
        return [step for step in ahead if not self.has_stated(step)]

    @property
    def missed(self) -> list[Step]:
        """Those left whose number the student has never written."""
        written = {None, *self._numbers("\n".join(said for said, _ in self.messages))}
        return [step for step in self.left if self._value(step) not in written]

    @property
    def set_aside(self) -> Step | None:
        """The step that a lost student left for an easier question, until it is settled."""
        asked = [reply.asked for reply in self.replies]
        step = next(filter(None, map(self.step_behind, reversed(asked))), None)
        if step is None or self.has_stated(step) or _is_asked(step, asked[-1]):
            return None
        is_told = step.why and any(step.why in reply.text for reply in self.replies)
        was_lost = self._tries_at(step)[-1].intent is Intent.DONT_KNOW
        return step if was_lost and not is_told else None

    def step_behind(self, asked: Step | None) -> Step | None:
        return next((step for step in self.steps if _is_asked(step, asked)), None)

    def has_tried(self, step: Step) -> bool:
        return any(each.counts for each in self._tries_at(step))

    def has_stated(self, step: Step) -> bool:
        """Whether the student has given the step's answer without being asked for it."""
        language = self.problem.language
        if step.answer is None:
            return False
        if (number := self._value(step)) is None:
            said, heard = self.messages[-1]
            return heard.verdict is Verdict.CORRECT and mentions(said, step.answer, language)
        return any(
            any(each.is_right and each.result == number for each in calculations(said))
            or (heard.verdict is Verdict.CORRECT and numbers_in(said, language)[:1] == [number])
            for said, heard in self.messages
        )

    def _tries_at(self, step: Step) -> list[Judgement]:
        answered = zip(self.replies, self.messages[1:], strict=True)
        return [heard for reply, (_, heard) in answered if _is_asked(step, reply.asked)]

    def _found_in(self, said: str, steps: Sequence[Step]) -> list[Step]:
        found = self._numbers(said) - self._numbers(self.problem.statement)
        return [step for step in steps if self._value(step) in found]

    def _value(self, step: Step) -> Fraction | None:
        return number_of(step.answer or "", self.problem.language)

    def _numbers(self, text: str) -> set[Fraction]:
        return {*numbers_in(text, self.problem.language)}


def _is_asked(step: Step, asked: Step | None) -> bool:
    """Whether what was asked is either of the step's wordings."""
    return asked is not None and asked.question in (step.question, step.smaller)
