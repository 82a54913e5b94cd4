"""Marks unaided answers, and has the safety reader read them, off the student's waiting path."""

import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from core.classroom import safety
from core.classroom.lesson_threads import LessonThreads
from core.domain.lesson import Incoming
from core.domain.people import Student
from core.engine import Judges
from core.errors import StorageError
from core.learning.remarks import find_misconception
from core.marking.judgement import Intent, Reasoning, Verdict
from core.marking.verdict import judge
from core.problems.problem import Problem
from core.safety.reader import NO_CONCERN, Finding, Level, Screen
from core.store.store import Store
from core.tutor.dialogue import Dialogue
from core.tutor.interruptions import is_plain_answer
from core.tutor.method import Method

_NO_ANSWER = (Intent.DONT_KNOW, Intent.EMPTY, Intent.DEMAND)
MAX_REFUSED = 30
"""Of one student's answers, in memory."""


class AnswerMarker:
    """Its threads go by the student's id."""

    def __init__(
        self,
        store: Store,
        tutor: Callable[[], Method],
        judges: Judges | None,
        screen: Screen | None,
        wake_lesson: Callable[[str], None],
    ) -> None:
        """Without `judges`, every answer is the teacher's to mark."""
        self._store = store
        self._tutor = tutor
        self._judges = judges
        self._screen = screen or Screen()
        self._wake_lesson = wake_lesson
        self._refused: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
        # Apart, so that a safety reader that is down holds up no mark, and no mark holds it up.
        self._threads = LessonThreads(self._read), LessonThreads(self._mark)

    def wake(self, student_id: int) -> None:
        for threads in self._threads:
            threads.wake(str(student_id))

    def wait(self, student_id: int) -> None:
        for threads in self._threads:
            threads.wait(str(student_id))

    def catch_up(self) -> None:
        for student_id in self._store.answers.students_waiting():
            self.wake(student_id)

    def close(self) -> None:
        for threads in self._threads:
            threads.close()

    def read_refused(self, student_id: int, question: str, text: str) -> None:
        """An answer that came too late, or was too long, may still tell of harm."""
        waiting = self._refused[student_id]
        if (question, text) not in waiting and len(waiting) < MAX_REFUSED:
            waiting.append((question, text))
        self.wake(student_id)

    def report(self, student: Student, text: str, finding: Finding) -> None:
        """A disclosure is answered and shown in a lesson: their latest, or else an empty one."""
        store, latest = self._store, self._store.lessons.latest(student.id)
        if latest is None:
            empty = Dialogue(id=secrets.token_hex(8))
            store.lessons.add(student.id, empty, self._tutor().method)
        lesson_id = latest.dialogue.id if latest else empty.id
        safety.report(store, student, Incoming(lesson_id, "", text), finding)
        with suppress(StorageError):
            store.answers.put_away(student.id)
        self._wake_lesson(lesson_id)

    def _read(self, student_id: str) -> bool:
        student = self._store.students.get(int(student_id))

        def is_private(question: str, text: str) -> bool:
            finding = self._screen.read(question, text)
            if student and finding.level is not Level.NONE:
                self.report(student, text, finding)
            return finding.level is not Level.NONE

        while refused := self._refused[int(student_id)]:
            is_private(*refused[0])
            refused.pop(0)
        for answer in self._store.answers.unread(int(student_id)):
            private = is_private(answer.problem.question, answer.text or "")
            self._store.answers.update(answer.id, unread=False, private=private)
        return False

    def _mark(self, student_id: str) -> bool:
        for answer in self._store.answers.unmarked(int(student_id)):
            verdict, belief = self._judge(answer.problem, answer.text or "")
            self._store.answers.update(answer.id, verdict=verdict, belief=belief)
        return False

    def _judge(self, problem: Problem, text: str) -> tuple[Verdict, str | None]:
        if self._judges is None:
            return Verdict.UNSURE, None
        mark = judge(problem, None, text, self._judges)
        if mark.verdict is Verdict.NO_ATTEMPT:
            return Verdict.NO_ATTEMPT if mark.intent in _NO_ANSWER else Verdict.UNSURE, None
        verdict, dialogue = mark.verdict, Dialogue(id="unaided", problem=problem)
        foreseen = find_misconception(problem, text, mark)
        if not (mark.bare or (is_plain_answer(dialogue, text) and "=" not in text)):
            # A reason or a working is read as in a lesson. The tutor's reply is never shown.
            mark = self._tutor().respond(dialogue, text, NO_CONCERN).judgement
            if verdict is Verdict.CORRECT and mark.reasoning is Reasoning.FLAWED:
                verdict = Verdict.PARTIAL
        return verdict, foreseen.belief if foreseen else mark.belief
