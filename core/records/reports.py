"""A class's report and one child's. Both are read through a desk, so only by their own teacher."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from statistics import median
from typing import NamedTuple

from core.classroom.desk import Desk
from core.domain.assignment import Assignment
from core.domain.lesson import Lesson
from core.domain.people import SchoolClass, Student
from core.errors import NotFound, Refusal
from core.marking.judgement import Verdict
from core.problems.problem import Problem
from core.records.findings import by_name
from core.records.work import Outcome, Work


class Scope(NamedTuple):
    """Which lessons a report covers. The days are those on which a lesson began, both included."""

    assignment: int | None = None
    since: date | None = None
    until: date | None = None


@dataclass(frozen=True)
class Tally:
    """Some lessons, counted."""

    work: list[Work]

    def count(self, outcome: Outcome) -> int:
        return sum(each.outcome is outcome for each in self.work)

    @property
    def usual_turns(self) -> float | None:
        """The median, over the lessons that were solved."""
        turns = [each.turns for each in self.work if each.outcome is Outcome.SOLVED]
        return median(turns) if turns else None

    @property
    def closings(self) -> int:
        return sum(each.closing is not None for each in self.work)

    @property
    def closings_right(self) -> int:
        verdicts = [each.closing.verdict for each in self.work if each.closing]
        return verdicts.count(Verdict.CORRECT)

    @property
    def closings_to_mark(self) -> int:
        """Answered, in words that Meno could not judge."""
        return sum(each.closing.verdict is Verdict.UNSURE for each in self.work if each.closing)


class Column(NamedTuple):
    """One problem, or with none, all those that students brought."""

    problem: Problem | None
    tries: dict[int, list[Work]]
    """By student, in order."""

    def best(self, student_id: int) -> Work:
        """The earliest of the best: a second go at a problem that one has solved is easy."""
        return min(self.tries[student_id], key=lambda each: list(Outcome).index(each.outcome))

    @property
    def tally(self) -> Tally:
        return Tally([self.best(student_id) for student_id in self.tries])


@dataclass(frozen=True)
class Report:
    school_class: SchoolClass
    students: list[Student]
    work: list[Work]
    """Oldest first."""
    scope: Scope
    assignment: Assignment | None

    @property
    def tally(self) -> Tally:
        return Tally(self.work)

    @property
    def simulated(self) -> bool:
        return any(student.simulated for student in self.students)

    @property
    def absent(self) -> list[Student]:
        present = {each.student.id for each in self.work}
        return [student for student in self.students if student.id not in present]

    @cached_property
    def columns(self) -> list[Column]:
        """In the assignment's order, or else as the class came to them."""
        columns: dict[str | None, Column] = {}
        for each in self.work:
            problem = each.problem if each.problem_id else None
            column = columns.setdefault(each.problem_id, Column(problem, defaultdict(list)))
            column.tries[each.student.id].append(each)
        set_order = self.assignment.problem_ids if self.assignment else ()
        order = dict.fromkeys([*set_order, *filter(None, columns), None])
        return [columns[name] for name in order if name in columns]


def class_report(desk: Desk, class_id: int, scope: Scope) -> Report:
    """Simulated students are reported only from a class that has no real one, as in a demo."""
    everyone = desk.students(class_id)
    students = [student for student in everyone if not student.simulated] or everyone
    return _report(desk, class_id, students, desk.lessons(class_id, scope.assignment), scope)


def student_report(desk: Desk, student_id: int, scope: Scope) -> Report:
    student = desk.student(student_id)
    assert student.class_id is not None
    return _report(desk, student.class_id, [student], desk.lessons_of(student_id), scope)


def _report(
    desk: Desk, class_id: int, students: list[Student], lessons: Iterable[Lesson], scope: Scope
) -> Report:
    first, last = scope.since or date.min, scope.until or date.max
    if first > last:
        raise Refusal("The report's first day is after its last.")
    assignment = None if scope.assignment is None else desk.assignment(scope.assignment)
    if assignment and assignment.class_id != class_id:
        raise NotFound("That assignment is another class's.")
    ids = {student.id for student in students}
    work = [
        each
        for each in map(Work, lessons)
        if each.student.id in ids and each.begun and first <= each.day <= last
        if scope.assignment in (None, each.lesson.assignment_id)
    ]
    return Report(desk.school_class(class_id), by_name(students), work, scope, assignment)
