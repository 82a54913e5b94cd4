"""How a student joins a class, comes back to their own seat, and leaves it."""

import secrets
import time
from collections.abc import Callable

from core.classroom import codes
from core.classroom.attempt_limit import AttemptLimit, Caller
from core.classroom.teacher.roster import MAX_SEATS, match_name
from core.classroom.text_checks import checked_name, storable
from core.domain.people import SESSION_SECONDS, SchoolClass, Student
from core.errors import Refusal, SeatTaken, WrongSecret
from core.store.store import Store

CODE_SECONDS = 60
DEVICE_CODES = 10
ADDRESS_CODES = 200
"""Wrong class codes from one address: far more than a whole class mistypes."""
SEAT_SECONDS = 10 * 60
DEVICE_SEAT_CODES = 5
SEAT_CODES = 15
"""Wrong codes for one seat, from anywhere. The teacher's reset starts the count again."""


class Admission:
    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self._store = store
        self._clock = clock
        self._class_attempts = AttemptLimit(CODE_SECONDS, clock)
        self._seat_attempts = AttemptLimit(SEAT_SECONDS, clock)

    def join(self, code: str, name: str, seat_code: str = "", caller: Caller | None = None) -> str:
        """Returns the token that identifies the student. `code` is the class's, or its link's key.

        A name that has been used needs its `seat_code`.
        """
        caller, name = caller or Caller(), checked_name(name)
        school_class = self._class_of(storable(code), caller)
        with self._store.database.writing():
            students = self._store.students.of(school_class.id)
            student = self._find_seat(school_class, name, students)
            if student is None:
                student = self._new_seat(school_class, name, len(students), seat_code)
            elif self._store.students.has_joined(student.id):
                self._check_return(student, storable(seat_code), caller)
            return self.admit(student, caller.device)

    def admit(self, student: Student, device: str | None = None) -> str:
        token = secrets.token_urlsafe(24)
        self._store.students.open_session(student.id, token, device, self._clock(), SESSION_SECONDS)
        return token

    def student(self, token: str | None) -> Student | None:
        return self._store.students.signed_in(token, self._clock()) if token else None

    def leave(self, token: str | None) -> None:
        if token and self.student(token):
            self._store.students.end_session(token)

    def linked(self, link_key: str) -> SchoolClass | None:
        return self._store.classes.with_link(link_key)

    def seat_code(self, student: Student) -> str | None:
        return self._store.students.seat_code(student.id)

    def _class_of(self, code: str, caller: Caller) -> SchoolClass:
        if linked := self.linked(code):
            return linked
        if not code.strip():
            raise Refusal("Type the class code that your teacher gave you.", key="no_code")
        with self._class_attempts.attempt({caller: DEVICE_CODES, caller.address: ADDRESS_CODES}):
            if found := self._store.classes.with_code(codes.as_issued(code)):
                return found
            raise WrongSecret("No class has that code. Check it with your teacher.", key="bad_code")

    def _find_seat(
        self, school_class: SchoolClass, name: str, students: list[Student]
    ) -> Student | None:
        """Among nicknames, part of a name is a new one, unless it fits several seats that wait."""
        found = match_name(name, students, in_part=not school_class.nicknames)
        if len(found) == 1:
            return found[0]
        if school_class.nicknames:
            joined = self._store.students.joined(school_class.id)
            found = match_name(name, students, in_part=True)
            if all(each.id in joined for each in found):
                return None
        if len(found) > 1:
            # Their names are not offered: anyone with the code could read the class's list.
            message = "More than one student has that name. Which are you? Type your whole name."
            raise Refusal(message, key="which_name")
        return None

    def _new_seat(
        self, school_class: SchoolClass, name: str, taken: int, seat_code: str
    ) -> Student:
        # With a seat code it is a misspelt return, and a new seat would hide their lessons.
        if not school_class.nicknames or seat_code.strip():
            message = "That name is not on this class's list. Check it with your teacher."
            raise Refusal(message, key="not_listed")
        if taken >= MAX_SEATS:
            raise Refusal("This class is full. Tell your teacher.", key="class_full")
        return self._store.students.add(name, school_class.id, seat_code=codes.seat_code())

    def _check_return(self, student: Student, typed: str, caller: Caller) -> None:
        students = self._store.students
        # The Wi-Fi may have lost the answer to this device's first try, and with it the code.
        if caller.device and students.is_signed_in_on(student.id, caller.device, self._clock()):
            return
        if not typed.strip():
            raise SeatTaken(
                "Someone has used that name. If it was you, type your seat code. "
                "If not, add a letter to your name.",
                key="seat_taken",
            )
        code = students.seat_code(student.id) or ""
        seat = (student.id, code)
        with self._seat_attempts.attempt({(seat, caller): DEVICE_SEAT_CODES, seat: SEAT_CODES}):
            if not (
                code and secrets.compare_digest(codes.as_issued(typed).encode(), code.encode())
            ):
                message = "That is not the code for this seat. Your teacher can tell you yours."
                raise WrongSecret(message, key="bad_seat_code")
