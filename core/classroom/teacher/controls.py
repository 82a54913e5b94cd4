"""What a teacher does during a lesson."""

from collections.abc import Callable
from typing import Any

from core.classroom import safety
from core.classroom.teacher.access import TeacherAccess
from core.classroom.text_checks import checked_message
from core.domain.alerts import AlertKind
from core.domain.lesson import Exchange, Lesson
from core.errors import NotFound, Refusal
from core.marking.judgement import Intent, Judgement, Verdict
from core.problems.plan import Step
from core.problems.problem import Problem
from core.store.store import Store
from core.text.wording import wording
from core.text.words import normalised, sentences
from core.tutor.dialogue import Rejection, Reply, Source
from core.tutor.guard.form import question_count

_QUOTED = 60
"""Characters of a student's message that are enough to say which one is meant."""


class Controls:
    """Whatever is changed is first fetched through `TeacherAccess`, which knows whose it is."""

    def __init__(self, store: Store, access: TeacherAccess, wake: Callable[[str], None]) -> None:
        self._store = store
        self._access = access
        self._wake = wake

    def acknowledge(self, alert_id: int) -> None:
        """The lesson goes on, unless another alert pauses it. A concern is dismissed."""
        safety.acknowledge(self._store, self._access.alert(alert_id), self._access.teacher.name)

    def raise_concern(self, alert_id: int) -> None:
        """Treats a doubtful message as a disclosure."""
        alert = self._access.alert(alert_id)
        if alert.kind is not AlertKind.CONCERN or alert.lesson_id is None:
            raise Refusal("Only a message that Meno asked you to read can be raised.")
        safety.raise_concern(self._store, self._access.lesson(alert.lesson_id), alert)

    def pause_class(self, class_id: int, paused: bool) -> None:
        self._store.classes.update(self._access.school_class(class_id).id, paused=paused)

    def pause_student(self, student_id: int, paused: bool) -> None:
        self._store.students.update(self._access.student(student_id).id, paused=paused)

    def write(self, lesson_id: str, text: str) -> None:
        """The student sees it under the teacher's name. They may answer it, or the tutor."""
        text = checked_message(text)
        with self._store.database.writing():
            self._access.lesson(lesson_id)
            self._store.lessons.add_note(lesson_id, self._access.teacher.name, text, personal=True)

    def overrule(
        self, lesson_id: str, exchange_id: int, verdict: Verdict, solves: bool = False
    ) -> None:
        """The lesson counts it from now on, and the student is told.

        `solves` is for the problem's own answer, given when Meno had asked something else.
        """
        with self._store.database.writing():
            lesson = self._access.lesson(lesson_id)
            exchange = _exchange(lesson, exchange_id)
            turn = exchange.turn or exchange.draft
            if turn is None or turn.judgement.intent in (Intent.NOT_JUDGED, Intent.EMPTY):
                raise Refusal("Meno has not judged that message, so there is nothing to overrule.")
            if verdict == turn.judgement.verdict and (turn.judgement.solved or not solves):
                return
            earlier = lesson.dialogue.turns[: lesson.exchanges.index(exchange)]
            problem, asked = lesson.dialogue.problem, earlier[-1].reply.asked if earlier else None
            on_the_problem = solves or asked is None or _has_same_answer(asked, problem)
            ruled = _ruled(turn.judgement, Verdict(verdict), on_the_problem)
            self._store.replies.overrule(exchange_id, ruled)
            if verdict == Verdict.CORRECT and exchange is lesson.exchanges[-1]:
                self._store.alerts.clear(lesson.student.id, AlertKind.STUCK, AlertKind.FISHING)
            told = _words_for(lesson)["overruled"].get(verdict)
            if told and exchange.turn:
                said = exchange.text[:_QUOTED] + "…" * (len(exchange.text) > _QUOTED)
                self._store.lessons.add_note(
                    lesson_id, self._access.teacher.name, told.format(said=said)
                )

    def overrule_closing(self, lesson_id: str, verdict: Verdict) -> None:
        closing = self._access.lesson(lesson_id).closing
        if closing is None or closing.answer is None:
            raise Refusal("The student has not answered a closing question.")
        self._store.lessons.mark_closing(lesson_id, Verdict(verdict))

    def move_on(self, lesson_id: str) -> None:
        """The student is told now, and the next reply is in the next stage. Twice is as once."""
        lesson = self._access.lesson(lesson_id)
        dialogue = lesson.dialogue
        if dialogue.finished:
            raise Refusal("That lesson is finished.")
        if not dialogue.turns or dialogue.turns[-1].advice.state == "a0":
            raise Refusal("That lesson has no problem to work on yet.")
        if dialogue.stage_ended != (stage := dialogue.turns[-1].advice.stage):
            with self._store.database.writing():
                self._store.lessons.end_stage(lesson_id, stage)
                told = _words_for(lesson)["moved_on"]
                self._store.lessons.add_note(lesson_id, self._access.teacher.name, told)

    def set_approving(self, class_id: int, approving: bool) -> None:
        """Switching it off sends whatever is held."""
        with self._store.database.writing():
            released = [] if approving else self._access.held(class_id)
            self._store.classes.update(self._access.school_class(class_id).id, approving=approving)
            for lesson in released:
                assert lesson.held and lesson.held.draft
                self._store.replies.save(lesson.held.id, lesson.held.draft)
        for lesson in released:
            self._wake(lesson.dialogue.id)

    def approve(self, lesson_id: str, exchange_id: int, text: str | None = None) -> None:
        """Sends a held reply, in the teacher's own words if `text` differs from it."""
        with self._store.database.writing():
            exchange = _exchange(self._access.lesson(lesson_id), exchange_id)
            turn, author = exchange.turn or exchange.draft, None
            if turn is None:
                raise Refusal("Meno has not written that reply yet.")
            if text is not None and text.split() != turn.reply.text.split():
                if exchange.turn:
                    raise Refusal("That reply has already been sent. Write a message instead.")
                author = self._access.teacher.name
                turn = turn.model_copy(update={"reply": _edited(turn.reply, checked_message(text))})
            if exchange.draft:
                self._store.replies.save(exchange_id, turn, author=author)
        self._wake(lesson_id)


def _exchange(lesson: Lesson, exchange_id: int) -> Exchange:
    if found := next((each for each in lesson.exchanges if each.id == exchange_id), None):
        return found
    raise NotFound("That lesson has no such message.")


def _words_for(lesson: Lesson) -> Any:
    problem = lesson.dialogue.problem
    return wording(problem.language if problem else "en")


def _has_same_answer(step: Step, problem: Problem | None) -> bool:
    answer = problem and problem.answer
    return bool(step.answer and answer and normalised(step.answer) == normalised(answer))


def _ruled(before: Judgement, verdict: Verdict, on_the_problem: bool) -> Judgement:
    if verdict is Verdict.NO_ATTEMPT:
        return Judgement(intent=Intent.OFF_TOPIC)
    if verdict is Verdict.CORRECT:
        return Judgement(verdict=verdict, solved=on_the_problem or before.solved)
    kept = (
        {"picked", "bare", "reasoning", "mistake", "belief"}
        if before.mistake
        else {"picked", "bare"}
    )
    return Judgement(verdict=verdict, question=before.question, **before.model_dump(include=kept))


def _edited(draft: Reply, text: str) -> Reply:
    """If the teacher asks something else, the answer is not held to the old question's key."""
    _, question, after_it = text.rpartition((sentences(draft.text) or [text])[-1])
    same_question = question and not question_count(after_it)
    return Reply(
        text=text,
        source=Source.HUMAN,
        asked=draft.asked if same_question else Step(question=text),
        rejected=(*draft.rejected, Rejection(draft=draft.text, reason="edited by the teacher")),
    )
