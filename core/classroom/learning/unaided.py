"""What a student does alone: a pilot's checks, and the questions of an adaptive assignment."""

import re
import time
from collections.abc import Callable, Sequence
from datetime import date

from core.classroom.learning.histories import Histories
from core.classroom.learning.tutor_access import find_open_places, has_tutor, is_open_to
from core.classroom.learning.view import NextStep, PracticeView, QuestionStatus, QuestionView
from core.classroom.student.actions import MAX_SCREENED, StudentActions
from core.classroom.student.view import Halt, Mark, ProblemView
from core.classroom.text_checks import checked_message, mended
from core.domain.assignment import Assignment
from core.domain.people import Student
from core.errors import NotFound, Refusal, StorageError
from core.learning.answers import Occasion, UnaidedAnswer
from core.learning.history import LearningHistory
from core.learning.pilot import Pilot
from core.learning.practice import choose_question, list_skills
from core.marking.judgement import Verdict
from core.problems import pictures
from core.problems.problem import Problem
from core.safety.phrases import screen
from core.safety.reader import Finding, Level
from core.store.problems import Bank
from core.store.store import Store
from core.tutor.dialogue import Dialogue
from core.tutor.interruptions import is_plain_answer

_IN_CHECK = re.compile(r"(before|after|later)-([0-9]{1,15})-([0-9]{1,4})")
_IN_PRACTICE = re.compile(r"practice-([0-9]{1,15})")
_MARKS: dict[Verdict | None, Mark] = {
    Verdict.CORRECT: "right",
    Verdict.PARTIAL: "nearly",
    Verdict.INCORRECT: "not_yet",
    Verdict.NO_ATTEMPT: "not_yet",
}
_HALTED = {
    "paused": "Your lesson is paused. Wait for your teacher.",
    "closed": "Your teacher has closed this assignment.",
}


class UnaidedWork:
    def __init__(self, store: Store, bank: Bank, lessons: StudentActions) -> None:
        self._store = store
        self._bank = bank
        self._lessons = lessons
        self._histories = Histories(store, bank)

    def check(self, student: Student) -> QuestionView | None:
        """Their next question in the check that is open, or word that they have done it."""
        pilot = self._store.pilots.running(student.class_id)
        if pilot is None or (check := pilot.open_check) is None:
            return None
        questions = pilot.questions(student.id, check)
        if not (places := find_open_places(self._store, pilot, student)):
            language = questions[-1].language
            return QuestionView(id=check, status="check_done", problem=None, language=language)
        question = questions[places[0]]
        return QuestionView(
            id=f"{check}-{pilot.id}-{places[0]}",
            status="paused" if self._is_paused(student) else "your_turn",
            # A title, such as "Sharing in a ratio", would be a hint.
            problem=ProblemView.of(question.model_copy(update={"title": None})),
            language=question.language,
            number=places[0] + 1,
            out_of=len(questions),
        )

    def current(self, student: Student) -> QuestionView | None:
        """An unfinished check comes first, and then a practice question that they have open."""
        check = self.check(student)
        if check and check.problem:
            return check
        asked = self._store.answers.on_screen(student.id)
        if asked is None:
            return None
        return self._viewed(student, asked) if asked.occasion is Occasion.PRACTICE else check

    def practices(self, student: Student) -> list[PracticeView]:
        """Their open adaptive assignments, the newest first."""
        everything = self._store.assignments.of(student.class_id)[::-1]
        adaptive = [each for each in everything if each.adaptive and is_open_to(each, student)]
        history = self._histories.of(student) if adaptive else LearningHistory(student)
        return [
            PracticeView(
                id=each.id or 0,
                title=each.title,
                language=each.language,
                skills=tuple(skills),
                secure=tuple(skill for skill in skills if history.mastery(skill).is_secure),
                then=self._find_next(history, each)[0],
            )
            for each in adaptive
            for skills in [list_skills(self._problems(each))]
        ]

    def go_on(self, student: Student, assignment_id: int) -> NextStep:
        """Opens what comes next: a question, or the tutor's lesson on one that they have missed."""
        assignment = self._store.assignments.get(assignment_id)
        if not (assignment and assignment.adaptive and is_open_to(assignment, student)):
            raise NotFound("Your teacher has not set that practice.", key="not_set")
        self._check_free(student, assignment)
        history = self._histories.of(student)
        step, problem = self._find_next(history, assignment)
        if step == "lesson":
            self._lessons.start_on(student, assignment, problem, resume=True)
            return step
        answers = self._store.answers
        with self._store.database.writing():
            answers.put_away(student.id)
            now = _last_in(assignment, answers.of(student.id))
            if now and (now.mark is None or now != _last_in(assignment, history.answers)):
                answers.update(now.id, on_screen=True)  # Or a second click would skip it.
            elif problem:
                pilot = self._store.pilots.running(student.class_id)
                about = {"assignment_id": assignment_id, "pilot_id": pilot and pilot.id}
                answers.add(student.id, Occasion.PRACTICE, problem, on_screen=True, **about)
        return step

    def answer(self, student: Student, question_id: str, text: str) -> None:
        """There is one try, and sending the same answer again adds nothing."""
        marker, whole = self._lessons.worker.marker, mended(text[:MAX_SCREENED])
        problem, save = self._find(student, question_id)
        if concern := screen(whole):  # It is no answer, so they keep their try.
            marker.report(student, whole, Finding(Level.CLEAR, concern))
            return
        to_read = not is_plain_answer(Dialogue(id="", problem=problem), whole)
        try:
            with self._store.database.writing():
                save(checked_message(text), to_read)
        except (Refusal, StorageError):
            if to_read:
                marker.read_refused(student.id, problem.question, whole)
            raise
        marker.wake(student.id)

    def picture(self, student: Student, question_id: str) -> bytes:
        if uri := self._bank.picture(self._find(student, question_id)[0]):
            return pictures.from_uri(uri)
        raise NotFound("That problem has no picture.")

    def _find(
        self, student: Student, question_id: str
    ) -> tuple[Problem, Callable[[str, bool], None]]:
        """The question, if it has been put to this student, and the way to store its answer."""
        if found := _IN_PRACTICE.fullmatch(question_id):
            asked = self._store.answers.get(int(found[1]))
            if asked and asked.student_id == student.id and asked.occasion is Occasion.PRACTICE:
                return asked.problem, lambda *said: self._save_practice(student, asked.id, *said)
        elif found := _IN_CHECK.fullmatch(question_id):
            check, place = Occasion(found[1]), int(found[3])
            pilot = self._store.pilots.get(int(found[2]))
            is_theirs = pilot and student.class_id in pilot.class_ids and check in pilot.began
            if pilot and is_theirs and place < len(pilot.items):
                problem = pilot.questions(student.id, check)[place]
                return problem, lambda *said: self._save_check(student, pilot, check, place, *said)
        raise NotFound("You have no such question.")

    def _save_practice(self, student: Student, answer_id: int, text: str, unread: bool) -> None:
        asked = self._store.answers.get(answer_id)
        if asked and _is_new(asked.text, text):
            self._check_free(student, self._store.assignments.get(asked.assignment_id))
            self._store.answers.update(answer_id, text=text, unread=unread, at=time.time())

    def _save_check(
        self, student: Student, pilot: Pilot, check: Occasion, place: int, text: str, unread: bool
    ) -> None:
        answers = self._store.answers
        if not _is_new(answers.in_check(student.id, pilot.id, check).get(place), text):
            return
        now = self._store.pilots.get(pilot.id)
        if self._is_paused(student):
            raise Refusal(_HALTED["paused"], key="paused")
        if now is None or now.open_check is not check:
            raise Refusal("Your teacher has closed this check.", key="closed")
        answers.put_away(student.id)
        about = {"pilot_id": pilot.id, "place": place, "on_screen": True}
        problem = pilot.questions(student.id, check)[place]
        answers.add(student.id, check, problem, text=text, unread=unread, **about)

    def _find_next(
        self, history: LearningHistory, assignment: Assignment
    ) -> tuple[NextStep, Problem | None]:
        student, last = history.student, _last_in(assignment, history.answers)
        if last and last.mark is None:
            return "question", last.problem
        if last and self._wants_lesson(student, last):
            return "lesson", last.problem
        pilot = self._store.pilots.running(student.class_id)
        reserved = pilot.reserved if pilot else ()
        question = choose_question(self._problems(assignment), history, reserved, date.today())
        return ("question", assignment.pitched(question)) if question else ("rest", None)

    def _wants_lesson(self, student: Student, last: UnaidedAnswer) -> bool:
        is_missed = not (last.is_right or last.is_for_the_teacher)
        if not (is_missed and date.fromtimestamp(last.at) == date.today()):
            return False
        return has_tutor(self._store, student) and not any(
            each.dialogue.finished and each.exchanges[-1].sent_at >= last.at
            for each in self._store.lessons.of_student(student.id)
            if each.dialogue.problem and each.dialogue.problem.statement == last.problem.statement
        )

    def _problems(self, assignment: Assignment) -> list[Problem]:
        found = map(self._bank.get, assignment.problem_ids)
        return [each for each in found if each and each.verified]

    def _viewed(self, student: Student, asked: UnaidedAnswer) -> QuestionView:
        assignment = self._store.assignments.get(asked.assignment_id)
        status: QuestionStatus = self._halt(student, assignment) or (
            "your_turn" if asked.text is None else "answered" if asked.mark else "waiting"
        )
        then = None
        if assignment and status == "answered":
            then, _ = self._find_next(self._histories.of(student), assignment)
        return QuestionView(
            id=f"practice-{asked.id}",
            status=status,
            problem=ProblemView.of(asked.problem),
            language=asked.problem.language,
            assignment_id=asked.assignment_id,
            answer=None if asked.private else asked.text,
            mark=_MARKS.get(asked.mark),
            then=then,
        )

    def _is_paused(self, student: Student) -> bool:
        latest = self._store.lessons.latest(student.id)
        return self._lessons.is_paused(student) or bool(latest and latest.dialogue.paused_for)

    def _halt(self, student: Student, assignment: Assignment | None) -> Halt | None:
        if self._is_paused(student):
            return "paused"
        is_open = assignment and assignment.adaptive and is_open_to(assignment, student)
        pilot = self._store.pilots.running(student.class_id)
        return None if is_open and not find_open_places(self._store, pilot, student) else "closed"

    def _check_free(self, student: Student, assignment: Assignment | None) -> None:
        if halt := self._halt(student, assignment):
            raise Refusal(_HALTED[halt], key=halt)


def _last_in(assignment: Assignment, answers: Sequence[UnaidedAnswer]) -> UnaidedAnswer | None:
    return next((each for each in answers[::-1] if each.assignment_id == assignment.id), None)


def _is_new(earlier: str | None, text: str) -> bool:
    if earlier not in (None, text):
        raise Refusal("You have already answered that question.", key="answered")
    return earlier is None
