"""What one teacher may read. Someone else's class looks exactly like one that does not exist."""

from collections.abc import Iterator, Mapping, Sequence

from core.classroom.safety import with_unsaved
from core.classroom.teacher import overview
from core.domain.alerts import RaisedAlert
from core.domain.assignment import Assignment
from core.domain.lesson import Lesson
from core.domain.people import SchoolClass, Student, Teacher, UnsavedForm
from core.errors import NotFound
from core.problems.problem import Problem
from core.store.database import Row
from core.store.overview import lessons_named, most_revealing, unsafe_students
from core.store.problems import Bank
from core.store.store import Store


class TeacherAccess:
    def __init__(self, store: Store, bank: Bank, teacher: Teacher) -> None:
        self.teacher = teacher
        self._store = store
        self._bank = bank

    def classes(self) -> list[SchoolClass]:
        return self._store.classes.of(self.teacher.id)

    def last_class_id(self) -> int | None:
        """The class that the teacher had open last. It may have been deleted since."""
        return self._store.teachers.last_class_id(self.teacher.id)

    def school_class(self, class_id: int) -> SchoolClass:
        if found := self._own(class_id):
            return found
        raise NotFound("You have no such class.")

    def students(self, class_id: int) -> list[Student]:
        return self._store.students.of(self.school_class(class_id).id)

    def student(self, student_id: int) -> Student:
        if (found := self._store.students.get(student_id)) and self._own(found.class_id):
            return found
        raise NotFound("You have no such student.")

    def seats(self, class_id: int, now: float) -> list[overview.Seat]:
        """The whole class, those who need help first."""
        return overview.seats(self._store.database, self.school_class(class_id).id, now)

    def joined(self, class_id: int) -> set[int]:
        """The students who have taken their seats."""
        return self._store.students.joined(self.school_class(class_id).id)

    def seat_codes(self, class_id: int) -> dict[int, str]:
        """By student: what each types to come back on another day or another device."""
        return self._store.students.seat_codes(self.school_class(class_id).id)

    def problems(self) -> Mapping[str, Problem]:
        return self._bank.ready(self.teacher.id)

    def assignments(self, class_id: int) -> list[Assignment]:
        return self._store.assignments.of(self.school_class(class_id).id)

    def assignment(self, assignment_id: int) -> Assignment:
        if (found := self._store.assignments.get(assignment_id)) and self._own(found.class_id):
            return found
        raise NotFound("You have no such assignment.")

    def lesson(self, lesson_id: str) -> Lesson:
        if (found := self._store.lessons.get(lesson_id)) and self._own(found.student.class_id):
            return found
        raise NotFound("You have no such lesson.")

    def lessons(self, class_id: int, assignment_id: int | None = None) -> list[Lesson]:
        return self._store.lessons.of_class(self.school_class(class_id).id, assignment_id)

    def each_lesson(self, class_id: int, assignment_id: int | None = None) -> Iterator[Lesson]:
        return self._store.lessons.each_of_class(self.school_class(class_id).id, assignment_id)

    def lessons_of(self, student_id: int) -> list[Lesson]:
        lessons = self._store.lessons.of_student(self.student(student_id).id)
        return [with_unsaved(self._store, lesson) for lesson in lessons]

    def lessons_named(self, class_id: int, ids: Sequence[str | None]) -> dict[str, Lesson]:
        own = self.school_class(class_id).id
        found = lessons_named(self._store.lessons, list(ids))
        return {name: each for name, each in found.items() if each.student.class_id == own}

    def most_revealing(self, class_id: int, since: float, most: int) -> list[tuple[Lesson, int]]:
        """The replies that gave most away, each as its lesson and its turn's number, from 1."""
        own, found = self.school_class(class_id).id, []
        for row in most_revealing(self._store.database, own, since, most):
            lesson = self.lesson(row["lesson_id"])
            ids = [exchange.id for exchange in lesson.exchanges]
            found.append((lesson, ids.index(row["message_id"]) + 1))
        return found

    def held(self, class_id: int) -> list[Lesson]:
        return self._store.lessons.held(self.school_class(class_id).id)

    def alerts(self, class_id: int | None = None) -> list[RaisedAlert]:
        """Those not acknowledged, the most urgent first. With no class, from all of them."""
        if class_id is not None:
            self.school_class(class_id)
        alerts = self._store.alerts.open_for(self.teacher.id)
        return [alert for alert in alerts if class_id in (None, alert.student.class_id)]

    def alerts_of(self, student_id: int) -> list[RaisedAlert]:
        return self._store.alerts.open_of(self.student(student_id).id)

    def unsafe_students(self) -> list[Row]:
        """Those with a safety alert open, in any of the teacher's classes."""
        return unsafe_students(self._store.database, self.teacher.id)

    def unsaved_form(self, name: str) -> UnsavedForm | None:
        return self._store.forms.get(self.teacher.id, name)

    def alert(self, alert_id: int) -> RaisedAlert:
        if (found := self._store.alerts.get(alert_id)) and self._own(found.student.class_id):
            return found
        raise NotFound("You have no such alert.")

    def _own(self, class_id: int | None) -> SchoolClass | None:
        found = self._store.classes.get(class_id)
        return found if found and found.teacher_id == self.teacher.id else None
