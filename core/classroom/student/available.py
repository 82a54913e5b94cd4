"""Which problems a student may start, and on what terms."""

import hashlib
import threading
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from core.classroom.learning.tutor_access import has_tutor, is_open_to
from core.classroom.student.view import AssignmentView, ProblemView
from core.domain.assignment import Assignment
from core.domain.people import Student
from core.errors import NotFound, Refusal
from core.problems.problem import Problem
from core.store.problems import Bank
from core.store.store import Store

REMEMBERED_ASSIGNMENTS = 64
_SHOWN = tuple(
    name for name in Problem.model_fields if name in {*ProblemView.model_fields, "image"}
)
"""Drafting a key or a plan changes none of these."""


class _Listing(NamedTuple):
    """An assignment's problems as every student in the class sees them."""

    source: object
    problems: tuple[ProblemView, ...]
    digest: str


class AvailableProblems:
    def __init__(self, store: Store, bank: Bank) -> None:
        self._store = store
        self._bank = bank
        self._listings: LRUCache[int | None, _Listing] = LRUCache(REMEMBERED_ASSIGNMENTS)
        self._listing = threading.Lock()

    def to(self, student: Student) -> list[AssignmentView]:
        finished = self._store.lessons.finished_by(student.id)
        begun = self._store.lessons.in_progress(student.id)
        return [
            AssignmentView(
                id=assignment.id,
                title=assignment.title,
                language=assignment.language,
                in_order=not assignment.whole_bank,
                own_problems=assignment.own_problems,
                problems=listing.problems,
                digest=listing.digest,
                finished=tuple(sorted(p for a, p in finished if a == assignment.id and p)),
                in_progress=tuple(sorted(p for a, p in begun if a == assignment.id and p)),
            )
            for assignment in self._open_to(student)
            for listing in [self._list_problems(assignment)]
        ]

    def choose(
        self, student: Student, problem_id: str | None, assignment_id: int | None
    ) -> tuple[Assignment, Problem | None]:
        """With no `assignment_id`, from the newest one that has the problem."""
        for assignment in self._open_to(student):
            if assignment_id not in (None, assignment.id):
                continue
            if problem_id is None and assignment.own_problems:
                return assignment, None
            if problem_id and (problem := self._find_problem(assignment, problem_id)):
                return assignment, assignment.pitched(problem)
        if problem_id is None:
            raise Refusal("Pick one of the problems that your teacher has set.", key="not_set")
        raise NotFound(f'Your teacher has not set a problem called "{problem_id}".', key="not_set")

    def with_closing(
        self, assignment: Assignment, problem: Problem | None
    ) -> tuple[Problem | None, Problem | None]:
        """The problem as it is to be taught, and the question that closes its lesson, if any."""
        if problem is None or not assignment.closing_question:
            return problem, None
        if chosen := self._bank.get(assignment.closing_problems.get(problem.id or "", "")):
            return problem, assignment.pitched(chosen).model_copy(update={"plan": None})
        if problem.plan is None or (step := problem.plan.transfer) is None:
            return problem, None
        closing = Problem(
            question=step.question,
            answer=step.answer,
            accepted=step.accepted,
            language=problem.language,
            key_by=problem.plan.drafted_by,
        )
        # The tutor must not go through the closing question beforehand.
        plan = problem.plan.model_copy(update={"transfer": None})
        return problem.model_copy(update={"plan": plan}), closing

    def _open_to(self, student: Student) -> list[Assignment]:
        """The newest first. In an adaptive one, it is Meno that picks."""
        if not has_tutor(self._store, student):
            return []
        everything = self._store.assignments.of(student.class_id)[::-1]
        return [each for each in everything if is_open_to(each, student) and not each.adaptive]

    def _find_problem(self, assignment: Assignment, problem_id: str) -> Problem | None:
        if problem_id in assignment.problem_ids:
            return self._bank.get(problem_id)
        if assignment.whole_bank and (its_class := self._store.classes.get(assignment.class_id)):
            with suppress(NotFound):
                entry = self._bank.entry(its_class.teacher_id, problem_id)
                return entry.problem if entry.ready else None
        return None

    def _list_problems(self, assignment: Assignment) -> _Listing:
        """Made once for the class, and again when the assignment or one of its problems changes."""
        problems = self._bank.outlines(_SHOWN, assignment.problem_ids)
        if assignment.whole_bank and (its_class := self._store.classes.get(assignment.class_id)):
            problems |= self._bank.ready_outlines(_SHOWN, its_class.teacher_id)
        source = assignment, list(problems.values())
        with self._listing:
            if (known := self._listings.get(assignment.id)) and known.source == source:
                return known
            ordered = self._order_problems(assignment, list(problems.values()))
            views = tuple(ProblemView.of(assignment.pitched(each)) for each in ordered)
            digest = hashlib.sha256("".join(map(ProblemView.model_dump_json, views)).encode())
            listing = self._listings[assignment.id] = _Listing(source, views, digest.hexdigest())
            return listing

    def _order_problems(self, assignment: Assignment, problems: list[Problem]) -> list[Problem]:
        """Those that were set, then the class's language, and the school's own before Meno's."""
        named = set(assignment.problem_ids)
        picked = [each for each in problems if each.id in named]
        others = [each for each in problems if each.id not in named]
        own = picked or [each for each in others if not self._bank.is_built_in(each.id)]
        usual = Counter(each.language for each in own or others).most_common(1)
        language = assignment.language or (usual and usual[0][0])

        def rank(problem: Problem) -> tuple[bool, bool, int]:
            is_menos = self._bank.is_built_in(problem.id)
            return problem.language != language, is_menos, problem.grade or 0

        return picked + sorted(others, key=rank)
