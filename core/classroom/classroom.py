"""The classroom's front desk: who is asking, and whether their message is accepted."""

import secrets
import threading
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

from core.classroom.lesson import Lesson, Student
from core.classroom.store import Store
from core.classroom.view import LessonView, ProblemView
from core.classroom.worker import Worker
from core.errors import NotFound, Refusal, TooFast
from core.problems.problem import Problem
from core.tutor.dialogue import Dialogue
from core.tutor.screen import screen

MAX_NAME = 40
MAX_MESSAGE = 2_000
MAX_MESSAGE_ID = 64
MAX_WAITING = 3
"""Unanswered messages in one lesson."""
MAX_PER_MINUTE = 30
"""Messages in one lesson."""
OPENING = "opening"
"""The id of the empty message that lets the tutor speak first."""


@dataclass(frozen=True)
class Status:
    """How the tutor is keeping up, for the dashboard."""

    model: str
    waiting: int
    longest_wait: float
    trouble: str | None
    """What went wrong on the latest attempt to reply or to score; None once both work again."""


class Classroom:
    """Every page, route and command reaches a lesson through here."""

    def __init__(self, store: Store, worker: Worker, bank: Mapping[str, Problem]) -> None:
        self.store = store
        self.worker = worker
        self._bank = bank
        self._accepting = threading.Lock()

    def join(self, name: str) -> str:
        """Seats a student, and returns the secret token that identifies them from then on."""
        name = " ".join(_typed(name).split())
        if _is_blank(name):
            raise Refusal("Type your name to begin.")
        if len(name) > MAX_NAME:
            raise Refusal(f"That name is too long. Use at most {MAX_NAME} letters.")
        token = secrets.token_urlsafe(24)
        self.store.add_student(name, token)
        return token

    def student(self, token: str | None) -> Student | None:
        return self.store.student(token) if token else None

    def problems(self) -> list[ProblemView]:
        return [ProblemView.of(problem) for problem in self._bank.values()]

    def start(self, student: Student, problem_id: str | None, tutor_first: bool = True) -> str:
        """Opens a lesson and returns its id. With no problem, the student then sends their own."""
        if problem_id is not None and _typed(problem_id) not in self._bank:
            raise NotFound(f'There is no problem called "{problem_id}".')
        problem = None if problem_id is None else self._bank[problem_id]
        dialogue = Dialogue(id=secrets.token_hex(8), problem=problem)
        with self._accepting:
            current = self.store.latest_lesson(student)
            if current and current.waiting:
                raise TooFast("Wait for Meno's reply before you start another problem.")
            if current and current.dialogue.paused_for:
                raise Refusal("Your lesson is paused until your teacher comes over.")
            self.store.add_dialogue(student, dialogue, self.worker.tutor.method)
            if problem and tutor_first:
                self.store.add_message(dialogue.id, OPENING, "")
        self.worker.wake(dialogue.id)
        return dialogue.id

    def send(
        self, student: Student, lesson_id: str, message_id: str, text: str, silence: bool = False
    ) -> None:
        """Returns once the message is on disk. Sending the same `message_id` again adds nothing.

        An empty message is refused, unless `silence` makes it a turn.
        """
        text = _typed(text).strip()
        if _is_blank(text) and not silence:
            raise Refusal('Type something first. "I don\'t know" is fine too.')
        if len(text) > MAX_MESSAGE:
            raise Refusal(
                f"That message has {len(text):,} characters, and the most is {MAX_MESSAGE:,}. "
                "Shorten it and send it again."
            )
        if not 0 < len(_typed(message_id)) <= MAX_MESSAGE_ID:
            raise Refusal(f"A message needs an id of 1 to {MAX_MESSAGE_ID} characters.")
        with self._accepting:
            lesson = self._own(student, lesson_id)
            if earlier := next((e for e in lesson.exchanges if e.sender_id == message_id), None):
                if earlier.text != text:
                    raise Refusal("That message id was already used for a different message.")
                return
            # A child who needs help is heard even in a lesson that is over or going too fast.
            if not (screen(text) and not _has_disclosed(lesson)):
                self._check_current(student, lesson)
                _check_pace(lesson)
            self.store.add_message(lesson_id, message_id, text)
        self.worker.wake(lesson_id)

    def view(self, student: Student, lesson_id: str) -> LessonView:
        return self._viewed(self._own(student, lesson_id))

    def current(self, student: Student) -> LessonView | None:
        """The student's latest lesson, which is what a reloaded page shows."""
        lesson = self.store.latest_lesson(student)
        return self._viewed(lesson) if lesson else None

    def resume(self, lesson_id: str, turns_seen: int) -> None:
        """The class teacher has read the first `turns_seen` turns and clears their alerts."""
        with self._accepting:
            lesson = self.store.lesson(lesson_id)
            if lesson is None:
                raise NotFound("There is no such lesson.")
            # A stale page must not bring old alerts back, nor anything clear one yet to come.
            seen = min(turns_seen, len(lesson.dialogue.turns))
            self.store.set_resumed(lesson_id, max(seen, lesson.dialogue.resumed_at))

    def status(self) -> Status:
        queue = self.store.queue()
        longest = time.time() - queue[0][1] if queue else 0.0
        return Status(self.worker.tutor.model, len(queue), longest, self.worker.trouble)

    def _own(self, student: Student, lesson_id: str) -> Lesson:
        lesson = self.store.lesson(lesson_id)
        if lesson is None or lesson.student.id != student.id:
            raise NotFound("You have no such lesson.")
        return lesson

    def _check_current(self, student: Student, lesson: Lesson) -> None:
        """An old lesson would be a way round a pause, and a second place in the queue."""
        latest = self.store.latest_lesson(student)
        if latest and latest.dialogue.id != lesson.dialogue.id:
            raise Refusal("You have moved on to another problem. Send your message there.")

    def _viewed(self, lesson: Lesson) -> LessonView:
        queue = [each for each, _ in self.store.queue()] if lesson.waiting else []
        return LessonView.of(lesson, queue)


def _check_pace(lesson: Lesson) -> None:
    if lesson.dialogue.finished and not lesson.dialogue.paused_for:
        raise Refusal("This lesson is finished. Pick another problem to go on.")
    if len(lesson.waiting) >= MAX_WAITING:
        raise TooFast("Meno is still reading your last messages. Wait for the reply.")
    sent = [each.sent_at for each in lesson.exchanges if each.sender_id != OPENING]
    if sum(moment > time.time() - 60 for moment in sent) >= MAX_PER_MINUTE:
        raise TooFast(f"That is more than {MAX_PER_MINUTE} messages in a minute. Take a breath.")


def _has_disclosed(lesson: Lesson) -> bool:
    return any(screen(each.text) for each in lesson.exchanges[lesson.dialogue.resumed_at :])


def _is_blank(text: str) -> bool:
    """Zero-width characters show as nothing, too."""
    return all(letter.isspace() or unicodedata.category(letter) in ("Cc", "Cf") for letter in text)


def _typed(text: str) -> str:
    """JSON can carry half of a surrogate pair, which SQLite cannot store."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Refusal("That text has a broken character in it. Type it again.") from None
    return text
