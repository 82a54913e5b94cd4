"""What a teacher sees of the class's skills, and puts right."""

from collections.abc import Collection, Iterable
from typing import Any

from core.classroom.learning.histories import Histories
from core.classroom.teacher.access import TeacherAccess
from core.classroom.teacher.register import Register
from core.classroom.text_checks import MAX_TITLE, checked_name, is_blank
from core.domain.assignment import Assignment
from core.errors import NotFound, Refusal
from core.learning.answers import UnaidedAnswer
from core.learning.checks import MOST_PROBLEMS, find_problems
from core.learning.history import LearningHistory
from core.learning.remarks import Amendment, ChildRemark, RemarkKind
from core.marking.judgement import Verdict
from core.store.store import Store

MAX_BELIEF = 200


class Markbook:
    """Whatever is changed is first fetched through `TeacherAccess`, which knows whose it is."""

    def __init__(self, store: Store, access: TeacherAccess, histories: Histories) -> None:
        self._store = store
        self._access = access
        self._histories = histories

    def histories(self, class_id: int) -> list[LearningHistory]:
        return self._histories.of_class(self._access.school_class(class_id).id)

    def history(self, student_id: int) -> LearningHistory:
        return self._histories.of(self._access.student(student_id))

    def rule(self, student_id: int, skill: str, secure: bool | None) -> None:
        """Later answers move the estimate on from here. None takes the ruling back."""
        with self._store.database.writing():
            self._store.corrections.rule(self._access.student(student_id).id, skill, secure)

    def strike(self, remarks: Iterable[ChildRemark], struck: bool = True) -> None:
        """For a belief that is retaught or was never held, and a question that is answered."""
        self._amend(remarks, struck=struck)

    def reword(self, remarks: Collection[ChildRemark], wording: str) -> None:
        if any(each.key.kind is not RemarkKind.BELIEF for each in remarks):
            raise Refusal("A question stays in the child's own words.")
        if is_blank(wording) or len(wording) > MAX_BELIEF:
            raise Refusal(f"Say what they believe in 1 to {MAX_BELIEF} characters.")
        self._amend(remarks, wording=checked_name(wording, MAX_BELIEF))

    def to_mark(self, class_ids: Collection[int]) -> list[UnaidedAnswer]:
        """By question and wording, which says nothing of whose they are, or of which group."""
        students = [each for class_id in class_ids for each in self._access.students(class_id)]
        answers = [each for student in students for each in self._store.answers.of(student.id)]
        waiting = [each for each in answers if each.is_for_the_teacher]
        return sorted(waiting, key=lambda each: (each.problem.statement, each.text))

    def mark(self, answer_id: int, right: bool) -> None:
        answer = self._store.answers.get(answer_id)
        if answer is None or answer.text is None:
            raise NotFound("You have no such answer.")
        self._access.student(answer.student_id)
        verdict = Verdict.CORRECT if right else Verdict.INCORRECT
        self._store.answers.update(answer_id, teachers_verdict=verdict)

    def set_practice(self, class_id: int, skill: str, student_ids: Collection[int]) -> Assignment:
        """An adaptive assignment on one skill, for a group."""
        if not student_ids:
            raise Refusal("Choose at least one student.")
        ids = [str(each.id) for each in find_problems(self._access.problems().values(), [skill])]
        if not ids:
            raise Refusal(f'You have no problem with the skill "{skill}" and a checked key.')
        assignment = Assignment(
            class_id=class_id,
            title=skill[:MAX_TITLE],
            problem_ids=tuple(ids[:MOST_PROBLEMS]),
            adaptive=True,
            student_ids=tuple(student_ids),
        )
        return Register(self._store, self._access).save_assignment(assignment)

    def _amend(self, remarks: Iterable[ChildRemark], **changes: Any) -> None:
        remarks, corrections = list(remarks), self._store.corrections
        with self._store.database.writing():
            for student_id in {each.student_id for each in remarks}:
                theirs = {each.key for each in self.history(student_id).remarks}
                before = corrections.amendments(student_id)
                for key in theirs & {each.key for each in remarks}:
                    amended = before.get(key, Amendment())._replace(**changes)
                    corrections.amend(student_id, key, amended)
