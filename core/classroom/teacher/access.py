"""What one teacher may read. Someone else's class looks exactly like one that does not exist."""

from collections.abc import Iterator, Mapping

from core.classroom.safety import with_unsaved
from core.domain.alerts import Call
from core.domain.assignment import Assignment
from core.domain.lesson import Lesson
from core.domain.people import SchoolClass, Student, Teacher
from core.errors import NotFound
from core.problems.problem import Problem
from core.store.problems import Bank
from core.store.store import Store


class TeacherAccess:
    def __init__(self, store: Store, bank: Bank, teacher: Teacher) -> None:
        self.teacher = teacher
        self._store = store
        self._bank = bank

    def classes(self) -> list[SchoolClass]:
        return self._store.classes.of(self.teacher.id)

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

    def held(self, class_id: int) -> list[Lesson]:
        return self._store.lessons.held(self.school_class(class_id).id)

    def alerts(self, class_id: int | None = None) -> list[Call]:
        """Those not acknowledged, the most urgent first. With no class, from all of them."""
        if class_id is not None:
            self.school_class(class_id)
        calls = self._store.alerts.open_for(self.teacher.id)
        return [call for call in calls if class_id in (None, call.student.class_id)]

    def alert(self, alert_id: int) -> Call:
        if (found := self._store.alerts.get(alert_id)) and self._own(found.student.class_id):
            return found
        raise NotFound("You have no such alert.")

    def _own(self, class_id: int | None) -> SchoolClass | None:
        found = self._store.classes.get(class_id)
        return found if found and found.teacher_id == self.teacher.id else None
