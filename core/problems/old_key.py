"""What an edit leaves out of date: words for an old key, or a draft made without a solution."""

from typing import Any

from core.problems.plan import Plan, Record
from core.problems.problem import Problem
from core.text.quantities import number_of, numbers_in
from core.text.words import normalised, tokens

_OF_PROBLEM = {
    "accepted": "The other right answers",
    "range": "The lowest and highest right number",
    "solution": "The worked solution",
    "hint": "The hint",
}
_OF_PLAN = {
    "steps": "The steps",
    "other_ways": "The other methods",
    "misconceptions": "The wrong answers",
    "summary": "The summary",
}
_NAMES = _OF_PROBLEM | _OF_PLAN
_TOLD_AT_THE_END = ("solution", "summary")
_ORIGINS = ("from_solution", "answer_by")


class OldKey:
    def __init__(self, before: Problem, after: Problem) -> None:
        self.answer = before.answer or ""
        self._before, self._after = before, after

    @property
    def unchecked(self) -> list[str]:
        """The parts that lead to a key, and were not changed along with it."""
        return [_NAMES[part] for part in self._stale_parts()]

    @property
    def stating_it(self) -> list[str]:
        """The parts that would end a lesson on the old answer."""
        return [_NAMES[part] for part in self._stale_parts() if self._states_it(part)]

    def dropped(self) -> Problem:
        """The problem without the unchecked parts. A plan that was not touched goes whole."""
        stale, plan = self._stale_parts(), self._after.plan
        if _has_same_plan(self._before, self._after):
            plan = None
        fields = self._after.model_dump(exclude={*stale, "plan"})
        kept = plan and plan.model_dump(exclude=set(stale), exclude_defaults=True)
        return Problem.model_validate(fields | {"plan": kept or None})

    def _stale_parts(self) -> list[str]:
        if not self.answer or normalised(self.answer) == normalised(self._after.answer or ""):
            return []
        written = (part for part in _NAMES if _read(self._after, part))
        return [part for part in written if self._is_same(part) or self._states_it(part)]

    def _is_same(self, part: str) -> bool:
        return _read(self._before, part) == _read(self._after, part)

    def _states_it(self, part: str) -> bool:
        if part not in _TOLD_AT_THE_END:
            return False
        text, language = _read(self._after, part), self._after.language
        new = self._after.answer
        return _names(text, self.answer, language) and not (new and _names(text, new, language))


def outgrows_its_draft(before: Problem, after: Problem) -> bool:
    """Whether a thin plan has been given the solution that it asked for, and was left untouched."""
    is_solved = after.solution and _read(before, "solution") != _read(after, "solution")
    return bool(before.plan and before.plan.is_thin and is_solved and _has_same_plan(before, after))


def _has_same_plan(before: Problem, after: Problem) -> bool:
    parts = Plan.model_fields.keys() - {"drafted_by"}
    return all(_read(before, part) == _read(after, part) for part in parts)


def _read(problem: Problem, part: str) -> Any:
    """Without what the editor's boxes do not carry: spacing, and where a step came from."""
    return _plain(getattr(problem if part in _OF_PROBLEM else problem.plan or Plan(), part))


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, Record):
        return {name: _plain(each) for name, each in value if name not in _ORIGINS}
    return " ".join(value.split()) if isinstance(value, str) else value


def _names(text: str, answer: str, language: str) -> bool:
    if (number := number_of(answer, language)) is not None:
        return number in numbers_in(text, language)
    return f" {' '.join(tokens(answer))} " in f" {' '.join(tokens(text))} "
