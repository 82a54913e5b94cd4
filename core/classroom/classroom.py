"""The whole school's way in. Every page, route and command reaches a lesson through here."""

import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from core.classroom import safety
from core.classroom.accounts import Accounts
from core.classroom.learning.histories import Histories
from core.classroom.learning.markbook import Markbook
from core.classroom.learning.pilots import PilotControls
from core.classroom.learning.unaided import UnaidedWork
from core.classroom.student.actions import StudentActions
from core.classroom.student.admission import Admission
from core.classroom.student.available import AvailableProblems
from core.classroom.teacher.access import TeacherAccess
from core.classroom.teacher.controls import Controls
from core.classroom.teacher.register import Register
from core.classroom.worker import Worker
from core.domain.alerts import IDLE_SECONDS, PRESENT_SECONDS
from core.domain.lesson import OPENING, Lesson
from core.domain.people import SchoolClass, Student, Teacher
from core.errors import NotFound, StorageError
from core.problems import pictures
from core.problems.problem import Problem
from core.scoring.meter import Meter
from core.store.problems import Bank
from core.store.store import Store
from core.store.tokens import delete_ended_sessions
from core.trust import Job
from core.tutor.dialogue import Dialogue


@dataclass(frozen=True)
class Status:
    """How the tutor is keeping up, for the dashboard."""

    model: str
    waiting: int
    longest_wait: float
    trouble: str | None
    """What went wrong on the latest attempt to reply or to score; None once both work again."""
    trouble_with: str | None
    """Which it was: "replies", "model" or "scores"."""
    unread: int
    """Messages that the safety reader has yet to read, because it was down."""
    withheld: Sequence[Job]
    """The jobs that the model failed in its exam."""


class Disk(NamedTuple):
    unwritable: str | None
    """Why the latest write failed."""
    nearly_full: bool


class Classroom(StudentActions):
    """A student's actions, and handles for a teacher that reach only their own classes."""

    def __init__(self, store: Store, worker: Worker, built_in: Mapping[str, Problem]) -> None:
        self.bank = Bank(store.database, built_in)
        self.accounts = Accounts(store)
        self.admission = Admission(store)
        super().__init__(store, worker, AvailableProblems(store, self.bank))
        self.unaided = UnaidedWork(store, self.bank, self)
        self._histories = Histories(store, self.bank)
        worker.recall = self._histories.prior_to

    def access(self, teacher: Teacher) -> TeacherAccess:
        return TeacherAccess(self.store, self.bank, teacher)

    def register(self, teacher: Teacher) -> Register:
        return Register(self.store, self.access(teacher))

    def controls(self, teacher: Teacher) -> Controls:
        return Controls(self.store, self.access(teacher), self.worker.wake)

    def markbook(self, teacher: Teacher) -> Markbook:
        return Markbook(self.store, self.access(teacher), self._histories)

    def pilots(self, teacher: Teacher) -> PilotControls:
        return PilotControls(self.store, self.access(teacher))

    def visit(self, name: str, problem: Problem) -> tuple[Student, str]:
        """A student outside any class, as in the terminal, and the lesson that they are to open."""
        with self.store.database.writing():
            student = self.store.students.add(name, joined_at=time.time())
            return student, self._add_lesson(student, problem)

    def visited(self, student: Student, lesson_id: str, scored: bool = False) -> Lesson:
        """A visitor's lesson, once it has its replies and, if asked for, their scores.

        It holds the key, so a student of a class gets only `view`.
        """
        if student.class_id is not None:
            raise NotFound("You have no such lesson.")
        self.worker.replies.wait(lesson_id)
        if scored:
            self.worker.scores.wait(lesson_id)
        return self._own(student, lesson_id)

    def only_class(self) -> SchoolClass | None:
        """The school's class, if it has just one."""
        classes = self.store.classes.all()
        return classes[0] if len(classes) == 1 else None

    def trial(self, teacher: Teacher, problem: Problem) -> str:
        """The path at which the teacher can take a lesson on `problem`. Their last trial ends."""
        with self.store.database.writing():
            self.store.students.delete_trial(teacher.id)
            student = self.store.students.add(teacher.name, trial_of=teacher.id)
            lesson_id = self._add_lesson(student, problem)
            self.store.replies.add_message(lesson_id, OPENING, "")
            token = self.admission.admit(student)
        self.worker.wake(lesson_id)
        return f"/teacher/try/{token}"

    def picture(self, student: Student, lesson_id: str, closing: bool = False) -> bytes:
        """As WebP. It is reached through a lesson, so only by a student who has that problem."""
        lesson = self._own(student, lesson_id)
        problem = lesson.dialogue.problem
        if closing:
            problem = (
                lesson.closing.problem if lesson.closing and lesson.dialogue.finished else None
            )
        if uri := problem and self.bank.picture(problem):
            return pictures.from_uri(uri)
        raise NotFound("That problem has no picture.")

    def safety_text(self, language: str) -> str:
        return safety.safety_text(self.store, language)

    def set_safety_text(self, language: str, text: str) -> None:
        safety.set_safety_text(self.store, language, text)

    def catch_up(self) -> None:
        """Finishes whatever was pending when Meno last stopped."""
        self.worker.catch_up()

    def notice_idle(self, now: float | None = None) -> None:
        """No message brings this alert, so the server calls for it every few seconds."""
        now = now or time.time()
        self.store.alerts.clear_idle(now)
        self.store.alerts.add_idle(now - PRESENT_SECONDS, now - IDLE_SECONDS, now)

    def save_unsaved(self) -> None:
        """Stores what memory has held through a full disk. The server calls it regularly."""
        with suppress(StorageError):
            safety.save_unsaved(self.store)
            delete_ended_sessions(self.store.database)
            self.store.unread.strike_off()

    def status(self) -> Status:
        queue = self.store.replies.queue()
        longest = time.time() - queue[0][1] if queue else 0.0
        worker, screening = self.worker, self.worker.screening
        unread = screening.overdue if screening else 0
        tutor = worker.tutor
        return Status(
            tutor.model,
            len(queue),
            longest,
            worker.trouble,
            worker.trouble_with,
            unread,
            tutor.withheld,
        )

    def disk(self) -> Disk:
        return Disk(self.store.database.trouble, self.store.database.is_nearly_full())

    @property
    def meter(self) -> Meter | None:
        return self.worker.meter

    def revision(self) -> int:
        """Changes with every write, so that a page need not read again before it does."""
        return self.store.database.revision()

    def page_versions(self, student_ids: Collection[int]) -> dict[int, int]:
        """Each rises whenever that student's page has something new to show."""
        return self.store.students.versions(student_ids)

    def _add_lesson(self, student: Student, problem: Problem) -> str:
        dialogue = Dialogue(id=secrets.token_hex(8), problem=problem)
        self.store.lessons.add(student.id, dialogue, self.worker.tutor.method)
        return dialogue.id
