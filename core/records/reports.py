"""A class's report and one child's, which only their own teacher can read."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from statistics import median
from typing import NamedTuple

from core.classroom.teacher.access import TeacherAccess
from core.domain.assignment import Assignment
from core.domain.lesson import Lesson
from core.domain.outcome import Outcome
from core.domain.people import SchoolClass, Student
from core.errors import NotFound, Refusal
from core.marking.judgement import Verdict
from core.problems.problem import Problem
from core.records.findings import by_name
from core.records.work import Work, is_begun, lesson_day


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


class ReportColumn(NamedTuple):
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
    lessons: dict[str, Lesson] = field(default_factory=dict)
    """Whole, by id. Only one child's report has them."""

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
    def columns(self) -> list[ReportColumn]:
        """In the assignment's order, or else as the class came to them."""
        columns: dict[str | None, ReportColumn] = {}
        for each in self.work:
            problem = each.problem if each.problem_id else None
            column = columns.setdefault(each.problem_id, ReportColumn(problem, defaultdict(list)))
            column.tries[each.student.id].append(each)
        set_order = self.assignment.problem_ids if self.assignment else ()
        order = dict.fromkeys([*set_order, *filter(None, columns), None])
        return [columns[name] for name in order if name in columns]


def class_report(access: TeacherAccess, class_id: int, scope: Scope) -> Report:
    """Simulated students are reported only from a class that has no real one, as in a demo."""
    everyone = access.students(class_id)
    students = [student for student in everyone if not student.simulated] or everyone
    return _report(
        access, class_id, students, access.each_lesson(class_id, scope.assignment), scope
    )


def student_report(access: TeacherAccess, student_id: int, scope: Scope) -> Report:
    student = access.student(student_id)
    assert student.class_id is not None
    lessons = {lesson.dialogue.id: lesson for lesson in access.lessons_of(student_id)}
    report = _report(access, student.class_id, [student], lessons.values(), scope)
    return replace(report, lessons=lessons)


def _report(
    access: TeacherAccess,
    class_id: int,
    students: list[Student],
    lessons: Iterable[Lesson],
    scope: Scope,
) -> Report:
    first, last = scope.since or date.min, scope.until or date.max
    if first > last:
        raise Refusal("The report's first day is after its last.")
    assignment = None if scope.assignment is None else access.assignment(scope.assignment)
    if assignment and assignment.class_id != class_id:
        raise NotFound("That assignment is another class's.")
    by_id = {student.id: student for student in students}
    problems: dict[str | None, Problem | None] = {}
    work = []
    for lesson in lessons:
        student, problem = by_id.get(lesson.student.id), lesson.dialogue.problem
        in_scope = scope.assignment in (None, lesson.assignment_id)
        if student and in_scope and is_begun(lesson) and first <= lesson_day(lesson) <= last:
            # Each lesson has a copy of its problem and plan, and most copies are the same.
            name = problem.id if problem else None
            if problems.get(name) != problem:
                problems[name] = problem
            work.append(Work.of(lesson, student, problems.get(name)))
    return Report(access.school_class(class_id), by_name(students), work, scope, assignment)
