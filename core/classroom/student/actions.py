"""What a student does, and whether it is accepted. Each check shares its write's transaction."""

import secrets
import time
from collections.abc import Callable

from core.classroom import safety
from core.classroom.learning.tutor_access import has_tutor, is_open_to
from core.classroom.student import pace
from core.classroom.student.available import AvailableProblems
from core.classroom.student.view import AssignmentView, Halt, LessonView
from core.classroom.text_checks import checked_message, is_blank, mended, storable
from core.classroom.worker import Worker
from core.domain.alerts import PASSING, AlertKind
from core.domain.assignment import Assignment
from core.domain.lesson import OPENING, Incoming, Lesson
from core.domain.people import Student
from core.errors import NotFound, Refusal, StorageError, TooFast
from core.problems.problem import Problem
from core.safety.phrases import screen
from core.safety.reader import Finding, Level
from core.store.store import Store
from core.tutor.dialogue import Alert, Dialogue
from core.tutor.interruptions import is_plain_answer, subject_of

MAX_MESSAGE_ID = 64
MAX_SCREENED = 64 * 1024
"""Characters: all that a request can carry. A disclosure is never sent back to be shortened."""
MAX_UNREAD = 30
"""Messages in one lesson's queue for the reader, past which a refused one does not join it."""
_HALTED = {
    "paused": "Your lesson is paused. Wait for your teacher.",
    "closed": "Your teacher has closed this assignment.",
}


class StudentActions:
    def __init__(self, store: Store, worker: Worker, available: AvailableProblems) -> None:
        self.store = store
        self.worker = worker
        self._available = available

    def assignments(self, student: Student) -> list[AssignmentView]:
        return self._available.to(student)

    def start(
        self,
        student: Student,
        problem_id: str | None,
        assignment_id: int | None = None,
        tutor_first: bool = True,
        resume: bool = False,
    ) -> str:
        """Opens a lesson and returns its id. With no problem, the student then sends their own.

        With `resume`, it is the lesson that they left unfinished on that problem, if there is one.
        """
        problem_id = problem_id and storable(problem_id)
        assignment, problem = self._available.choose(student, problem_id, assignment_id)
        return self.start_on(student, assignment, problem, tutor_first, resume)

    def start_on(
        self,
        student: Student,
        assignment: Assignment,
        problem: Problem | None,
        tutor_first: bool = True,
        resume: bool = False,
    ) -> str:
        """As `start`, once the problem is known to be open to the student."""
        problem, closing = self._available.with_closing(assignment, problem)
        dialogue = Dialogue(id=secrets.token_hex(8), problem=problem, limits=assignment.limits)
        safety.save_unsaved(self.store, student.id)
        with self.store.database.writing():
            current = self.store.lessons.latest(student.id)
            if self.is_paused(student) or (current and current.dialogue.paused_for):
                raise Refusal(_HALTED["paused"], key="paused")
            self.store.answers.put_away(student.id)
            if current and _is_untouched(current, assignment.id, problem):
                return current.dialogue.id  # A double click, or the same click in another tab.
            left = self._left_unfinished(student, assignment.id, problem) if resume else None
            if current and left and left.dialogue.id == current.dialogue.id:
                return current.dialogue.id
            if current and current.waiting:
                raise TooFast("Wait for Meno's reply before you start another problem.", key="wait")
            pace.check_count(self.store.lessons.begun_since(student.id, time.time() - 60))
            self.store.alerts.clear(student.id, *PASSING)
            if left:
                self.store.lessons.reopen(left)
                return left.dialogue.id
            method = self.worker.tutor.method
            self.store.lessons.add(student.id, dialogue, method, assignment.id, closing)
            if problem and tutor_first:
                self.store.replies.add_message(dialogue.id, OPENING, "")
        self.worker.wake(dialogue.id)
        return dialogue.id

    def send(
        self, student: Student, lesson_id: str, message_id: str, text: str, silence: bool = False
    ) -> None:
        """Returns once the message is on disk. Sending the same `message_id` again adds nothing.

        An empty message is refused, unless `silence` makes it a turn.
        """
        is_id = 0 < len(message_id) <= MAX_MESSAGE_ID

        def accept(lesson: Lesson) -> bool:
            checked = "" if silence and is_blank(text) else checked_message(text)
            if not (storable(message_id) and is_id):
                raise Refusal(f"A message needs an id of 1 to {MAX_MESSAGE_ID} characters.")
            if earlier := lesson.sent_as(message_id):
                if earlier.text != checked:
                    raise Refusal("That message id was already used for a different message.")
                return False
            self._check_open(lesson)
            if lesson.dialogue.finished and not lesson.dialogue.paused_for:
                raise Refusal("This lesson is finished. Pick another problem.", key="finished")
            pace.check_message(lesson)
            self.store.replies.add_message(lesson_id, message_id, checked)
            self.store.alerts.clear(student.id, AlertKind.IDLE)
            return True

        lesson, sender_id = self._own(student, lesson_id), mended(message_id) if is_id else ""
        self._receive(lesson, sender_id, text, subject_of(lesson.dialogue), accept)

    def answer_closing(self, student: Student, lesson_id: str, text: str) -> None:
        """There is one try, and sending the same answer again adds nothing."""

        def accept(lesson: Lesson) -> bool:
            answer = checked_message(text)
            if lesson.closing is None or not lesson.dialogue.finished:
                raise NotFound("This lesson has no closing question to answer now.")
            disclosed = lesson.dialogue.paused_for and answer in lesson.private_texts
            if lesson.closing.answer == answer or disclosed:
                return False
            if lesson.closing.answer is not None:
                raise Refusal("You have already answered the last question.", key="answered")
            self._check_open(lesson)
            self.store.lessons.answer_closing(lesson_id, answer)
            return True

        lesson = self._own(student, lesson_id)
        question = lesson.closing.problem.question if lesson.closing else ""
        # It comes with no id. If it turns out to be a disclosure, a repeat must find it.
        again = [each.sender_id for each in lesson.exchanges[-1:] if each.text == mended(text)]
        sender_id = again[0] if again else f"closing-{len(lesson.exchanges)}"
        self._receive(lesson, sender_id, text, question, accept)

    def raise_hand(self, student: Student, up: bool = True) -> None:
        with self.store.database.writing():
            if up:
                lesson = self.store.lessons.latest(student.id)
                self.store.alerts.clear(student.id, AlertKind.IDLE)
                self.store.alerts.add(
                    AlertKind.HAND, student.id, lesson.dialogue.id if lesson else None
                )
            elif hand := self._hand(student):
                self.store.alerts.acknowledge(hand)

    def has_hand_up(self, student: Student) -> bool:
        return self._hand(student) is not None

    def flag(self, student: Student, lesson_id: str, message_id: str) -> None:
        """Asks the teacher to read the reply to that message."""
        with self.store.database.writing():
            exchange = self._own(student, lesson_id).sent_as(message_id)
            if exchange is None or exchange.turn is None:
                raise NotFound("There is no such reply.")
            self.store.alerts.add(AlertKind.FLAGGED, student.id, lesson_id, exchange.id)

    def view(self, student: Student, lesson_id: str) -> LessonView:
        return self._viewed(self._own(student, lesson_id))

    def current(self, student: Student) -> LessonView | None:
        """The student's latest lesson, which is what a reloaded page shows."""
        lesson = self.store.lessons.latest(student.id)
        return self._viewed(lesson) if lesson else None

    def is_paused(self, student: Student) -> bool:
        """By the teacher, alone or with the whole class."""
        now = self.store.students.get(student.id)
        if now is None:
            raise NotFound("Your seat is no longer in this class.")
        its_class = self.store.classes.get(now.class_id)
        return now.paused or bool(its_class and its_class.paused)

    def _receive(
        self,
        lesson: Lesson,
        sender_id: str,
        text: str,
        question: str,
        accept: Callable[[Lesson], bool],
    ) -> None:
        """Screens a message, whether or not `accept` stores it. That says whether it is new."""
        store, student, screening = self.store, lesson.student, self.worker.screening
        message = Incoming(lesson.dialogue.id, sender_id, mended(text[:MAX_SCREENED]), question)
        if concern := screen(message.text):
            if lesson.dialogue.paused_for is Alert.SAFETY and not lesson.sent_as(sender_id):
                pace.check_message(lesson)
            safety.report(store, student, message, Finding(Level.CLEAR, concern))
            self.worker.wake(message.lesson_id)
            return
        if any(each.message == message for each in store.database.unsaved.disclosures(student.id)):
            return
        to_read = screening is not None and not is_plain_answer(lesson.dialogue, message.text)
        try:
            safety.save_unsaved(store, student.id)
            with store.database.writing():
                if accept(self._own(student, message.lesson_id)) and to_read:
                    store.unread.add(message)
        except (Refusal, StorageError):
            if to_read and len(store.unread.of(message.lesson_id)) < MAX_UNREAD:
                store.unread.add(message)
                self.worker.wake(message.lesson_id)
            raise
        self.worker.wake(message.lesson_id)

    def _left_unfinished(
        self, student: Student, assignment_id: int | None, problem: Problem | None
    ) -> Lesson | None:
        """None also if the teacher has since changed the question, or corrected its key."""
        begun = self.store.lessons.in_progress(student.id)
        lesson_id = problem and begun.get((assignment_id, problem.id))
        lesson = self.store.lessons.get(lesson_id) if lesson_id else None
        if not (problem and lesson and (then := lesson.dialogue.problem)):
            return None
        same_key = not problem.verified or problem.answer == then.answer
        return lesson if same_key and problem.statement == then.statement else None

    def _hand(self, student: Student) -> int | None:
        alerts = self.store.alerts.open_of(student.id)
        return next((alert.id for alert in alerts if alert.kind is AlertKind.HAND), None)

    def _own(self, student: Student, lesson_id: str) -> Lesson:
        lesson = self.store.lessons.get(lesson_id)
        if lesson is None or lesson.student.id != student.id:
            raise NotFound("You have no such lesson.")
        return lesson

    def _halt(self, lesson: Lesson) -> Halt | None:
        if self.is_paused(lesson.student):
            return "paused"
        assignment = self.store.assignments.get(lesson.assignment_id)
        is_open = assignment is None or is_open_to(assignment, lesson.student)
        return None if is_open and has_tutor(self.store, lesson.student) else "closed"

    def _check_open(self, lesson: Lesson) -> None:
        if halt := self._halt(lesson):
            raise Refusal(_HALTED[halt], key=halt)
        # An old lesson would be a way round a pause, and a second place in the queue.
        latest = self.store.lessons.latest(lesson.student.id)
        if latest and latest.dialogue.id != lesson.dialogue.id:
            message = "You have moved on to another problem. Send your message there."
            raise Refusal(message, key="moved_on")

    def _viewed(self, lesson: Lesson) -> LessonView:
        lesson = safety.with_unsaved(self.store, lesson)
        queue = [each for each, _ in self.store.replies.queue()] if lesson.waiting else []
        alerts = self.store.alerts.in_lesson(lesson.dialogue.id)
        assignment = self.store.assignments.get(lesson.assignment_id)
        return LessonView.of(lesson, assignment, self._halt(lesson), queue, alerts)


def _is_untouched(lesson: Lesson, assignment_id: int | None, problem: Problem | None) -> bool:
    # Variants share their problem's id.
    then, now = (each and (each.id, each.statement) for each in (lesson.dialogue.problem, problem))
    same = (lesson.assignment_id, then) == (assignment_id, now)
    return same and all(each.sender_id == OPENING for each in lesson.exchanges)
