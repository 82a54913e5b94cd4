"""Puts a child's learning history together from what is stored."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from core.classroom.teacher.overview import is_private
from core.domain.lesson import Lesson
from core.domain.people import Student
from core.learning.history import LearningHistory
from core.learning.observing import observe_answer, observe_lesson
from core.learning.remarks import Amendment, ChildRemark, find_in_answer, find_in_lesson
from core.problems.problem import Problem
from core.store.problems import Bank
from core.store.store import Store
from core.tutor.dialogue import PriorLearning

SkillFinder = Callable[[Problem], tuple[str, ...]]


class Histories:
    def __init__(self, store: Store, bank: Bank) -> None:
        self._store = store
        self._bank = bank

    def of(self, student: Student) -> LearningHistory:
        return self._read(student, self._skill_finder())

    def of_class(self, class_id: int) -> list[LearningHistory]:
        skills_of = self._skill_finder()
        return [self._read(each, skills_of) for each in self._store.students.of(class_id)]

    def prior_to(self, lesson: Lesson) -> PriorLearning:
        """From everything but the lesson itself, so that it holds steady through the lesson."""
        problem, skills_of = lesson.dialogue.problem, self._skill_finder()
        if problem is None or not (skills := skills_of(problem)):
            return PriorLearning()
        history = self._read(lesson.student, skills_of, but_for=lesson.dialogue.id)
        return history.prior_to(problem, skills)

    def _read(self, student: Student, skills_of: SkillFinder, but_for: str = "") -> LearningHistory:
        store = self._store
        observations, answers = store.corrections.rulings(student.id), store.answers.of(student.id)
        remarks: list[ChildRemark] = []
        for lesson in store.lessons.of_student(student.id):
            if (problem := lesson.dialogue.problem) and lesson.dialogue.id != but_for:
                observations += observe_lesson(lesson, skills_of(problem))
                if not is_private(lesson):
                    remarks += find_in_lesson(lesson, skills_of(problem))
        for answer in answers:
            observations += observe_answer(answer, skills_of(answer.problem))
            remarks += find_in_answer(answer, skills_of(answer.problem))
        amendments = store.corrections.amendments(student.id)
        remarks = [_amend(each, amendments.get(each.key)) for each in remarks]
        return LearningHistory(student, observations, sorted(remarks, key=lambda r: r.at), answers)

    def _skill_finder(self) -> SkillFinder:
        """The bank has the last word, so naming a skill today also counts last month's work."""
        in_bank = cache(self._bank.get)

        def skills_of(problem: Problem) -> tuple[str, ...]:
            now = in_bank(problem.id) if problem.id else None
            return (now and now.skills) or problem.skills

        return skills_of


def _amend(remark: ChildRemark, amendment: Amendment | None) -> ChildRemark:
    if amendment is None:
        return remark
    if amendment.wording:  # The plan's counter-case was for the belief that Meno supposed.
        remark = replace(remark, belief=amendment.wording, counter=None)
    return replace(remark, struck=amendment.struck)
