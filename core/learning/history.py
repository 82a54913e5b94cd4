"""All that Meno remembers of one child.

It is worked out afresh from their work, so an overrule, a deletion or the retention period changes
it with no second copy to keep in step.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from core.domain.people import Student
from core.learning.answers import UnaidedAnswer
from core.learning.mastery import Mastery, Observation, trace
from core.learning.remarks import ChildRemark, RemarkKind
from core.problems.plan import Step
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.wording import wording
from core.tutor.dialogue import PriorLearning

QUOTED_BACK = range(12, 121)
"""Characters. Fewer say nothing by themselves, and more would swamp the question."""


@dataclass(frozen=True)
class LearningHistory:
    student: Student
    observations: Sequence[Observation] = ()
    remarks: Sequence[ChildRemark] = ()
    """The oldest first."""
    answers: Sequence[UnaidedAnswer] = ()

    @cached_property
    def skills(self) -> dict[str, Mastery]:
        return trace(self.observations)

    def mastery(self, skill: str) -> Mastery:
        return self.skills.get(skill, Mastery())

    @property
    def open_remarks(self) -> list[ChildRemark]:
        """A belief stands until the teacher strikes it off, or its skills have become secure."""
        return [each for each in self.remarks if not (each.struck or self._has_outgrown(each))]

    def beliefs_about(self, skills: Sequence[str]) -> list[ChildRemark]:
        """Those that stand, the latest first."""
        beliefs = [each for each in self.open_remarks if each.key.kind is RemarkKind.BELIEF]
        return [each for each in beliefs[::-1] if set(each.skills) & set(skills)]

    def prior_to(self, problem: Problem, skills: Sequence[str]) -> PriorLearning:
        """What the tutor is told. It returns to one belief at most, so the lesson stays short."""
        beliefs = self.beliefs_about(skills)
        return PriorLearning(
            secure=bool(skills) and not beliefs and all(self.mastery(s).is_secure for s in skills),
            revisit=next(filter(None, (_question_on(each, problem) for each in beliefs)), None),
        )

    def _has_outgrown(self, remark: ChildRemark) -> bool:
        if remark.key.kind is RemarkKind.QUESTION or not remark.skills:
            return False
        return all(self.mastery(skill).secure_at > remark.at for skill in remark.skills)


def _question_on(remark: ChildRemark, problem: Problem) -> Step | None:
    for each in problem.plan.misconceptions if problem.plan else ():
        if each.belief == remark.belief:
            return each.counter
    if remark.problem.language != problem.language:
        return None
    # Sums mean nothing away from their problem, but an idea in words does.
    is_an_idea = len(remark.words) in QUOTED_BACK and not any(map(str.isdigit, remark.words))
    if remark.counter or not is_an_idea or unfit(remark.words):
        return remark.counter
    said_before = wording(problem.language)["said_before"]
    return Step(question=said_before.format(words=remark.words.strip(" .。?？")))
