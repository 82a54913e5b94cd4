"""What a teacher sets up before a lesson: classes, seats and assignments."""

import time
from collections.abc import Mapping, Sequence

from core.classroom import codes
from core.classroom.teacher.access import TeacherAccess
from core.classroom.teacher.roster import MAX_SEATS, read_roster
from core.classroom.text_checks import MAX_TITLE, checked_name, same_name
from core.domain.assignment import Assignment
from core.domain.people import SchoolClass, Student, UnsavedForm
from core.errors import Refusal
from core.problems.problem import Problem
from core.store.store import Store
from core.text.wording import LANGUAGES


class Register:
    """Whatever is changed is first fetched through `TeacherAccess`, which knows whose it is."""

    def __init__(self, store: Store, access: TeacherAccess) -> None:
        self._store = store
        self._access = access

    def add_class(self, name: str) -> SchoolClass:
        with self._store.database.writing():
            name, teacher = self._class_name(name), self._access.teacher
            return self._store.classes.add(teacher.id, name, self._free_code(), codes.link_key())

    def rename_class(self, class_id: int, name: str) -> None:
        self._change_class(class_id, name=self._class_name(name, but_for=class_id))

    def remember_class(self, class_id: int) -> None:
        """The dashboard opens at it next time."""
        own = self._access.school_class(class_id)
        self._store.teachers.set_last_class_id(own.teacher_id, own.id)

    def allow_nicknames(self, class_id: int, allowed: bool) -> None:
        self._change_class(class_id, nicknames=allowed)

    def new_code(self, class_id: int) -> None:
        """The old code and link stop working. Students who are signed in stay so."""
        self._change_class(class_id, code=self._free_code(), link_key=codes.link_key())

    def delete_class(self, class_id: int) -> None:
        """Its students and all their lessons go too."""
        self._store.classes.delete(self._access.school_class(class_id).id)

    def add_roster(self, class_id: int, pasted: str) -> list[Student]:
        return self.add_students(class_id, read_roster(pasted))

    def add_students(self, class_id: int, names: Sequence[str]) -> list[Student]:
        """Returns those who were not in the class yet."""
        checked = {same_name(name): name for name in map(checked_name, names)}
        with self._store.database.writing():
            seated = {same_name(each.name) for each in self._access.students(class_id)}
            new = [name for same, name in checked.items() if same not in seated]
            if (total := len(seated) + len(new)) > MAX_SEATS:
                raise Refusal(f"That makes {total:,} students, and a class holds {MAX_SEATS}.")
            add = self._store.students.add
            return [add(name, class_id, seat_code=codes.seat_code()) for name in new]

    def add_simulated(self, class_id: int, name: str) -> Student:
        with self._store.database.writing():
            return self._store.students.add(
                self._student_name(class_id, name),
                class_id,
                simulated=True,
                seat_code=codes.seat_code(),
                joined_at=time.time(),
            )

    def rename_student(self, student_id: int, name: str) -> None:
        with self._store.database.writing():
            class_id = self._access.student(student_id).class_id
            assert class_id is not None
            name = self._student_name(class_id, name, but_for=student_id)
            self._store.students.update(student_id, name=name)

    def set_consent(self, student_id: int, consent: bool) -> None:
        self._store.students.update(self._access.student(student_id).id, consent=consent)

    def reset_seat(self, student_id: int) -> str:
        """Signs the seat out everywhere and returns its new code. Its lessons stay."""
        code = codes.seat_code()
        with self._store.database.writing():
            self._store.students.update(self._access.student(student_id).id, seat_code=code)
            self._store.students.end_sessions(student_id)
        return code

    def save_assignment(self, assignment: Assignment) -> Assignment:
        self._access.school_class(assignment.class_id)
        # A problem that has since left the bank may stay in the assignment that had it.
        before = None if assignment.id is None else self._access.assignment(assignment.id)
        if before and before.class_id != assignment.class_id:
            raise Refusal("An assignment stays with its class. Make a new one for the other class.")
        known = {*self._access.problems(), *(_problems_in(before) if before else ())}
        if unknown := sorted(_problems_in(assignment) - known):
            raise Refusal(f'You have no problem called "{unknown[0]}" that is ready to set.')
        if not (assignment.problem_ids or assignment.whole_bank or assignment.own_problems):
            raise Refusal("Choose at least one problem, or let students bring their own.")
        if assignment.language not in (None, *LANGUAGES):
            raise Refusal(f"Meno teaches in {', '.join(LANGUAGES.values())}.")
        if any(first == last for first, last in assignment.closing_problems.items()):
            raise Refusal("A problem cannot be its own closing question.")
        seated = {each.id for each in self._access.students(assignment.class_id)}
        if set(assignment.student_ids) - seated - set(before.student_ids if before else ()):
            raise Refusal("A group can have only students of this class.")
        if assignment.adaptive and (assignment.open or before is None):
            _check_adaptive(assignment, self._access.problems())
        tidied = {
            "title": checked_name(assignment.title, MAX_TITLE),
            "problem_ids": tuple(dict.fromkeys(assignment.problem_ids)),
        }
        return self._store.assignments.save(assignment.model_copy(update=tidied))

    def delete_assignment(self, assignment_id: int) -> None:
        """Its lessons stay."""
        self._access.assignment(assignment_id)
        self._store.assignments.delete(assignment_id)

    def keep_form(self, name: str, typing: UnsavedForm) -> None:
        self._store.forms.keep(self._access.teacher.id, name, typing)

    def discard_form(self, name: str) -> None:
        self._store.forms.discard(self._access.teacher.id, name)

    def _change_class(self, class_id: int, **columns: str | bool) -> None:
        self._store.classes.update(self._access.school_class(class_id).id, **columns)

    def _class_name(self, name: str, but_for: int | None = None) -> str:
        name = checked_name(name, MAX_TITLE)
        if _is_taken(name, self._access.classes(), but_for):
            raise Refusal(f'You already have a class called "{name}".')
        return name

    def _student_name(self, class_id: int, name: str, but_for: int | None = None) -> str:
        name = checked_name(name)
        if _is_taken(name, self._access.students(class_id), but_for):
            raise Refusal(f'This class already has a student called "{name}".')
        return name

    def _free_code(self) -> str:
        while self._store.classes.with_code(code := codes.class_code()):
            pass
        return code


def _is_taken(name: str, others: list[SchoolClass] | list[Student], but_for: int | None) -> bool:
    return any(same_name(each.name) == same_name(name) and each.id != but_for for each in others)


def _check_adaptive(assignment: Assignment, problems: Mapping[str, Problem]) -> None:
    if assignment.whole_bank or assignment.own_problems:
        raise Refusal(
            "In adaptive practice Meno picks each problem, so students cannot pick theirs."
        )
    for problem in filter(None, map(problems.get, assignment.problem_ids)):
        if not (problem.skills and problem.verified):
            name = problem.title or problem.id
            raise Refusal(
                f'Adaptive practice needs a skill and a checked key for "{name}". '
                "Add them on the Problems page, or leave that problem out."
            )


def _problems_in(assignment: Assignment) -> set[str]:
    return {*assignment.problem_ids, *assignment.closing_problems.values()}
