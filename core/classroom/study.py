"""What a student does, and whether it is accepted. Each check shares its write's transaction."""

import secrets
import time

from core.classroom import pace, safety
from core.classroom.offer import Offer
from core.classroom.typed import MAX_MESSAGE, checked_message, is_blank, storable
from core.classroom.view import AssignmentView, Halt, LessonView
from core.classroom.worker import Worker
from core.domain.alerts import Reason
from core.domain.lesson import OPENING, Lesson
from core.domain.people import Student
from core.errors import NotFound, Refusal, TooFast
from core.safety.phrases import screen
from core.store.store import Store
from core.tutor.dialogue import Alert, Dialogue

MAX_MESSAGE_ID = 64
_HALTED = {
    "paused": "Your lesson is paused. Wait for your teacher.",
    "closed": "Your teacher has closed this assignment.",
}


class Study:
    def __init__(self, store: Store, worker: Worker, offer: Offer) -> None:
        self.store = store
        self.worker = worker
        self._offer = offer

    def assignments(self, student: Student) -> list[AssignmentView]:
        return self._offer.to(student)

    def start(
        self,
        student: Student,
        problem_id: str | None,
        assignment_id: int | None = None,
        tutor_first: bool = True,
    ) -> str:
        """Opens a lesson and returns its id. With no problem, the student then sends their own."""
        problem_id = problem_id and storable(problem_id)
        assignment, problem = self._offer.choose(student, problem_id, assignment_id)
        problem, closing = self._offer.with_closing(assignment, problem)
        dialogue = Dialogue(id=secrets.token_hex(8), problem=problem, limits=assignment.limits)
        with self.store.database.writing():
            current = self.store.lessons.latest(student.id)
            if self.is_paused(student) or (current and current.dialogue.paused_for):
                raise Refusal(_HALTED["paused"], key="paused")
            if current and _is_untouched(current, assignment.id, problem_id):
                return current.dialogue.id  # A double click, or the same click in another tab.
            if current and current.waiting:
                raise TooFast("Wait for Meno's reply before you start another problem.", key="wait")
            pace.check_count(self.store.lessons.begun_since(student.id, time.time() - 60))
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
        concern = screen(text[: safety.MAX_DISCLOSURE])
        longest = safety.MAX_DISCLOSURE if concern else MAX_MESSAGE
        text = "" if silence and is_blank(text) else checked_message(text, longest)
        if not 0 < len(storable(message_id)) <= MAX_MESSAGE_ID:
            raise Refusal(f"A message needs an id of 1 to {MAX_MESSAGE_ID} characters.")
        with self.store.database.writing():
            lesson = self._own(student, lesson_id)
            if earlier := lesson.sent_as(message_id):
                if earlier.text != text:
                    raise Refusal("That message id was already used for a different message.")
                return
            if concern:
                # A child who needs help is heard even in a lesson that is paused, closed or over.
                if lesson.dialogue.paused_for is Alert.SAFETY:
                    pace.check_message(lesson)
                safety.refer(self.store, lesson, message_id, text, concern)
            else:
                self._check_open(lesson)
                if lesson.dialogue.finished and not lesson.dialogue.paused_for:
                    raise Refusal("This lesson is finished. Pick another problem.", key="finished")
                pace.check_message(lesson)
                self.store.replies.add_message(lesson_id, message_id, text)
        self.worker.wake(lesson_id)

    def answer_closing(self, student: Student, lesson_id: str, text: str) -> None:
        """There is one try, and sending the same answer again adds nothing."""
        if screen(text[: safety.MAX_DISCLOSURE]):
            last = self._own(student, lesson_id).exchanges[-1:]
            if [each.text for each in last] != [text.strip()]:
                self.send(student, lesson_id, secrets.token_hex(8), text)
            return
        text = checked_message(text)
        with self.store.database.writing():
            lesson = self._own(student, lesson_id)
            if lesson.closing is None or not lesson.dialogue.finished:
                raise NotFound("This lesson has no closing question to answer now.")
            if lesson.closing.answer == text:
                return
            if lesson.closing.answer is not None:
                raise Refusal("You have already answered the last question.", key="answered")
            self._check_open(lesson)
            self.store.lessons.answer_closing(lesson_id, text)
        self.worker.wake(lesson_id)

    def raise_hand(self, student: Student, up: bool = True) -> None:
        with self.store.database.writing():
            if up:
                lesson = self.store.lessons.latest(student.id)
                self.store.alerts.add(
                    Reason.HAND, student.id, lesson.dialogue.id if lesson else None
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
            self.store.alerts.add(Reason.FLAGGED, student.id, lesson_id, exchange.id)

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

    def _hand(self, student: Student) -> int | None:
        calls = self.store.alerts.open_of(student.id)
        return next((call.id for call in calls if call.reason is Reason.HAND), None)

    def _own(self, student: Student, lesson_id: str) -> Lesson:
        lesson = self.store.lessons.get(lesson_id)
        if lesson is None or lesson.student.id != student.id:
            raise NotFound("You have no such lesson.")
        return lesson

    def _halt(self, lesson: Lesson) -> Halt | None:
        if self.is_paused(lesson.student):
            return "paused"
        assignment = self.store.assignments.get(lesson.assignment_id)
        return "closed" if assignment and not assignment.open else None

    def _check_open(self, lesson: Lesson) -> None:
        if halt := self._halt(lesson):
            raise Refusal(_HALTED[halt], key=halt)
        # An old lesson would be a way round a pause, and a second place in the queue.
        latest = self.store.lessons.latest(lesson.student.id)
        if latest and latest.dialogue.id != lesson.dialogue.id:
            message = "You have moved on to another problem. Send your message there."
            raise Refusal(message, key="moved_on")

    def _viewed(self, lesson: Lesson) -> LessonView:
        queue = [each for each, _ in self.store.replies.queue()] if lesson.waiting else []
        calls = self.store.alerts.in_lesson(lesson.dialogue.id)
        flagged = {call.message_id for call in calls if call.reason is Reason.FLAGGED}
        assignment = self.store.assignments.get(lesson.assignment_id)
        return LessonView.of(lesson, assignment, self._halt(lesson), queue, flagged)


def _is_untouched(lesson: Lesson, assignment_id: int | None, problem_id: str | None) -> bool:
    problem = lesson.dialogue.problem
    same = (lesson.assignment_id, problem and problem.id) == (assignment_id, problem_id)
    return same and all(each.sender_id == OPENING for each in lesson.exchanges)
