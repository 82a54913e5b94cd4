"""Drafts a lesson plan for a problem that has none, and a key for one that lacks even that."""

from core.engine import Judges
from core.problems.plan import Plan
from core.problems.problem import Problem
from core.text.quantities import numbers_in
from core.trust import ExaminedModel
from core.tutor.planning.draft import Draft
from core.tutor.planning.idea_plan import idea_plan
from core.tutor.planning.keys import with_key
from core.tutor.planning.note_plan import note_plan
from core.tutor.planning.number_plan import number_plan
from core.tutor.planning.typed_plan import typed_plan


class Planner:
    def __init__(self, examined: ExaminedModel, judges: Judges) -> None:
        self._examined = examined
        self._judges = judges

    def prepared(self, problem: Problem, deadline: float | None) -> Problem:
        if problem.answer is None:
            problem = with_key(Draft(problem, self._examined, self._judges, deadline))
        if problem.plan:
            return problem
        draft, plan = Draft(problem, self._examined, self._judges, deadline), Plan()
        if problem.answer:
            is_worked_out = _is_worked_out(problem)
            plan = (typed_plan(draft) or number_plan(draft)) if is_worked_out else plan
            if not (plan.steps or plan.summary):
                # A working in prose is one whose sums nobody has checked. But no sum leads to
                # an option such as "pH 2".
                may_be_prose = problem.options or problem.solution or not is_worked_out
                plan = note_plan(draft) or (idea_plan(draft) if may_be_prose else plan)
            elif plan.working and not plan.steps:
                solved = draft.with_solution(plan.working)
                steps = (note_plan(solved) or idea_plan(solved)).steps
                plan = plan.model_copy(update={"steps": steps})
        plan = plan.model_copy(update={"drafted_by": self._examined.model.name})
        return problem.model_copy(update={"plan": plan})


def _is_worked_out(problem: Problem) -> bool:
    has_numbers = problem.is_in_numbers and numbers_in(problem.question, problem.language)
    return bool(has_numbers) and not problem.code
