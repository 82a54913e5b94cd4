"""The demo's class: simulated students who work through their lessons as real ones would."""

import threading
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from core.classroom.classroom import Classroom
from core.classroom.first_run import open_class
from core.domain.people import SchoolClass, Student
from core.errors import Refusal
from core.research.demo.recording import CastMember
from core.research.demo.replay import Replay
from core.research.demo.term import add_simulated_term

PRESENTER = "You"


class DemoSeat(NamedTuple):
    part: CastMember
    student: Student
    lesson_id: str


class DemoClass:
    def __init__(self, classroom: Classroom, replay: Replay) -> None:
        self.classroom = classroom
        self.replay = replay
        self.teacher, _ = classroom.accounts.add("Demo teacher")
        self.playing = True
        self._seats: deque[DemoSeat] = deque()
        self._changing = threading.RLock()
        self._adding_term = threading.Lock()
        self._has_term = False
        self.school_class = self._opened()

    def add_term(self) -> None:
        """A second class, with a term behind it. It takes seconds, so the demo opens without it."""
        with self._adding_term:
            if not self._has_term:
                self._has_term = True
                add_simulated_term(self.classroom, self.teacher)

    def tick(self) -> None:
        """The next student who can says something."""
        with self._changing:
            for _ in range(len(self._seats) if self.playing else 0):
                self._seats.rotate(-1)
                if self._speak(self._seats[-1]):
                    return

    def step(self) -> None:
        """Pauses, and lets each student take one turn."""
        with self._changing:
            self.playing = False
            for seat in self._seats:
                self._speak(seat)

    def reset(self) -> None:
        """Starts again for a new audience: visitors and their chats go, and their link stays."""
        with self._changing, self._adding_term:
            self._has_term = False
            for each in self.classroom.access(self.teacher).classes():
                self.classroom.register(self.teacher).delete_class(each.id)
            self._opened()
            kept = {"code": self.school_class.code, "link_key": self.school_class.link_key}
            classes = self.classroom.store.classes
            classes.update(self._only_class().id, **kept)
            self.school_class = self._only_class()

    @property
    def finished(self) -> bool:
        lessons = [self.classroom.store.lessons.get(seat.lesson_id) for seat in list(self._seats)]
        return all(lesson is None or lesson.dialogue.finished for lesson in lessons)

    def presenter_token(self) -> str:
        """Signs the chat beside the dashboard in."""
        with self._changing:
            if not self.classroom.store.students.get(self._presenter.id):
                self.reset()  # The presenter has tried out deleting the class.
            return self.classroom.admission.admit(self._presenter)

    def _only_class(self) -> SchoolClass:
        return self.classroom.access(self.teacher).classes()[0]

    def _opened(self) -> SchoolClass:
        classroom, register = self.classroom, self.classroom.register(self.teacher)
        class_id = open_class(classroom, self.teacher, "Demo class").class_id
        [self._presenter] = register.add_roster(class_id, PRESENTER)
        seats = []
        for part in self.replay.parts:
            student = register.add_simulated(class_id, part.name)
            lesson_id = classroom.start(student, part.problem.id, tutor_first=False)
            self.replay.assign(lesson_id, part)
            seats.append(DemoSeat(part, student, lesson_id))
            for _ in part.turns[: part.opens_at]:
                self._speak(seats[-1])
                classroom.worker.replies.wait(lesson_id)
        self._seats = deque(seats)
        return self._only_class()

    def _speak(self, seat: DemoSeat) -> bool:
        lesson = self.classroom.store.lessons.get(seat.lesson_id)
        if lesson is None or lesson.waiting:
            return False
        dialogue = lesson.dialogue
        if dialogue.finished or dialogue.paused_for:
            return False
        recorded = self.replay.next_turn(dialogue)
        text = recorded.student if recorded else seat.part.improvise(dialogue)
        with suppress(Refusal):  # The teacher has paused them, or closed the assignment.
            message_id = str(len(lesson.exchanges))
            self.classroom.send(seat.student, seat.lesson_id, message_id, text, silence=True)
            return True
        return False
