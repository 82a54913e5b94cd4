"""Answers stored messages, then scores the replies. The database is its only queue."""

import threading
from collections import defaultdict
from collections.abc import Callable

from core.classroom import safety
from core.classroom.conversation import read_together, spare_answer_to_teacher
from core.classroom.learning.marker import AnswerMarker
from core.classroom.lesson_threads import LessonThreads
from core.classroom.screening import Screening
from core.domain.alerts import PASSING, AlertKind
from core.domain.lesson import Exchange, Lesson, join_messages
from core.domain.outcome import is_getting_nowhere
from core.engine import Judges
from core.errors import TooLong
from core.marking.judgement import Intent, Verdict
from core.marking.verdict import judge
from core.problems.problem import Problem
from core.safety.reader import NO_CONCERN, Level, Screen
from core.scoring.meter import Meter
from core.store.store import Store
from core.tutor.dialogue import Dialogue, PriorLearning, Turn
from core.tutor.interruptions import check_in
from core.tutor.method import Method
from core.tutor.socrule import Progress


class Worker:
    """A lesson may be deleted at any moment, and then there is nothing to do for it."""

    def __init__(
        self,
        store: Store,
        tutor: Method,
        meter: Meter | None,
        judges: Judges | None = None,
        screen: Screen | None = None,
    ) -> None:
        """Without a `meter`, replies are not scored. Without `judges`, nor are closing answers.

        Without a `screen`, only the tutor's own reads a message, when its turn comes.
        """
        self.tutor = tutor
        self.meter = meter
        self.replies = LessonThreads(self._reply)
        self.scores = LessonThreads(self._score)
        self.screening = Screening(store, screen, self.wake) if screen else None
        self.marker = AnswerMarker(store, lambda: self.tutor, judges, screen, self.wake)
        self.recall: Callable[[Lesson], PriorLearning] = lambda _: PriorLearning()
        """What the tutor is told of a student's earlier work. The classroom supplies it."""
        self._store = store
        self._judges = judges
        self._model_trouble: str | None = None
        self._drafting: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    @property
    def trouble(self) -> str | None:
        return self.replies.trouble or self._model_trouble or self.scores.trouble

    @property
    def trouble_with(self) -> str | None:
        if self.replies.trouble:
            return "replies"
        return "model" if self._model_trouble else self.scores.trouble and "scores"

    def wake(self, lesson_id: str) -> None:
        self.replies.wake(lesson_id)
        if self.screening:  # On its own thread, so that no slow reply keeps a message unread.
            self.screening.first_tries.wake(lesson_id)

    def catch_up(self) -> None:
        """Finishes whatever was pending when Meno last stopped."""
        store = self._store
        for lesson_id in [*store.unread.lessons(), *store.replies.unfinished(self.tutor.method)]:
            self.wake(lesson_id)
        self.marker.catch_up()

    def close(self) -> None:
        self.marker.close()
        self.replies.close()
        self.scores.close()
        if self.screening:
            self.screening.close()

    def prepared(self, problem: Problem) -> Problem:
        """The problem with a key and a plan, drafted once however many students start it."""
        with self._drafting[problem.fingerprint]:
            if drafted := self._store.lessons.drafted(problem, self.tutor.model):
                return drafted.model_copy(update={"id": problem.id})
            drafted = self.tutor.prepare(problem)
            if drafted.plan:
                self._store.lessons.add_drafted(problem, self.tutor.model, drafted)
            return drafted

    def _reply(self, lesson_id: str) -> bool:
        lesson = self._store.lessons.get(lesson_id)
        if lesson is None:
            return False
        if self.screening and self.screening.has_untried(lesson_id):
            self.screening.first_tries.wake(lesson_id)
            self.screening.first_tries.wait(lesson_id)
            return True
        if lesson.waiting:  # No question may follow a disclosure that only memory holds.
            safety.save_unsaved(self._store, lesson.student.id)
        if lesson != self._store.lessons.get(lesson_id):
            return True  # The screen has found something meanwhile.
        if lesson.waiting and not lesson.held:
            messages = self._next_messages(lesson)
            turn = self._respond(lesson, messages)
            self._keep(lesson, messages, turn)
            self._model_trouble = turn.reply.trouble
        self.scores.wake(lesson_id)
        return bool(lesson.waiting) and not lesson.held

    def _next_messages(self, lesson: Lesson) -> tuple[Exchange, ...]:
        unread = self._store.unread.of(lesson.dialogue.id)
        return read_together(lesson, {each.sender_id for each in unread})

    def _respond(self, lesson: Lesson, messages: tuple[Exchange, ...]) -> Turn:
        text = join_messages(each.text for each in messages)
        if messages[0].concern is Level.DOUBTFUL:
            return check_in(lesson.dialogue, text)
        dialogue = self._with_plan(lesson, text).model_copy(update={"prior": self.recall(lesson)})
        turn = self.tutor.respond(dialogue, text, NO_CONCERN if self.screening else None)
        return spare_answer_to_teacher(lesson, turn)

    def _keep(self, lesson: Lesson, messages: tuple[Exchange, ...], turn: Turn) -> None:
        store, student, (*earlier, message) = self._store, lesson.student, messages
        with store.database.writing():
            if not store.replies.is_pending(message.id):
                return  # A disclosure came meanwhile, and the questioning has stopped.
            now = store.lessons.get(lesson.dialogue.id)
            if now and len(read_together(now, ())) > len(read_together(lesson, ())):
                return  # The student has added to it. All of it is read again, together.
            for each in earlier:
                store.replies.join_to_next(each.id)
            store.alerts.clear(student.id, *_alerts_ended_by(turn))
            its_class = store.classes.get(student.class_id)
            tutoring = turn.judgement.intent is not Intent.NOT_JUDGED
            held = bool(its_class and its_class.approving and tutoring)
            store.replies.save(message.id, turn, held=held)
            if turn.alert:
                store.alerts.add(AlertKind(turn.alert), student.id, lesson.dialogue.id, message.id)
            elif tutoring and is_getting_nowhere(lesson.dialogue.after(turn)):
                store.alerts.add(AlertKind.STUCK, student.id, lesson.dialogue.id, message.id)

    def _with_plan(self, lesson: Lesson, message: str) -> Dialogue:
        dialogue = lesson.dialogue
        problem = self.tutor.problem_to_prepare(dialogue, message)
        if problem is None:
            return dialogue
        if problem.id is None and lesson.student.class_id is not None:
            # A student's own words are kept only in their lesson, so that they go when it does.
            assignment = self._store.assignments.get(lesson.assignment_id)
            prepared = self.tutor.prepare(assignment.pitched(problem) if assignment else problem)
        else:
            prepared = self.prepared(problem)
        self._store.lessons.set_problem(dialogue.id, prepared)
        return dialogue.model_copy(update={"problem": prepared})

    def _score(self, lesson_id: str) -> bool:
        lesson = self._store.lessons.get(lesson_id)
        if lesson is None:
            return False
        self._mark_closing(lesson)
        problem, turns = lesson.dialogue.problem, lesson.dialogue.turns
        if self.meter is None or problem is None or problem.answer is None:
            return False
        talk = [(turn.student, turn.reply.text) for turn in turns]
        for index, (turn, exchange) in enumerate(zip(turns, lesson.exchanges, strict=False)):
            if exchange.score is None and turn.advice.state != "a0":
                reached = Progress.of(turns[: index + 1]).reached
                try:
                    score = self.meter.score(problem, talk[: index + 1], reached=reached)
                except TooLong:
                    break  # A score of part of the lesson would be a different measure.
                self._store.replies.add_score(exchange.id, score)
        return False

    def _mark_closing(self, lesson: Lesson) -> None:
        closing = lesson.closing
        if self._judges and closing and closing.answer is not None and closing.verdict is None:
            verdict = Verdict.UNSURE
            if closing.problem.verified:
                verdict = judge(closing.problem, None, closing.answer, self._judges).verdict
            self._store.lessons.mark_closing(lesson.dialogue.id, verdict)


def _alerts_ended_by(turn: Turn) -> set[AlertKind]:
    mark = turn.judgement
    if mark.verdict is Verdict.CORRECT or turn.advice.stage == "e":
        ended = set(PASSING)
    else:
        is_honest = mark.intent is Intent.ATTEMPT and not mark.bare
        ended = {AlertKind.FISHING} if is_honest else set()
    return {kind for kind in ended if kind != turn.alert}
