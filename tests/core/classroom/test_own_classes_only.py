"""Every method of a teacher's handles is found by name, so a new one cannot be left out."""

import inspect
import sqlite3
from contextlib import closing

import pytest

from core.classroom.teacher.access import TeacherAccess
from core.classroom.teacher.controls import Controls
from core.classroom.teacher.register import Register
from core.errors import NotFound, Refusal
from core.marking.judgement import Verdict
from core.problems.bank import starter_bank
from core.problems.problem import Problem

NAMING_NOTHING = {"classes", "problems", "add_class", "last_class_id", "unsafe_students"}
NAMING_NOTHING |= {"unsaved_form", "keep_form", "discard_form"}


def dump(school):
    with closing(sqlite3.connect(school.classroom.store.database.path)) as db:
        return list(db.iterdump())


def test_no_method_reads_or_changes_another_teachers_class(school):
    ada = school.seat()
    lesson = school.lesson(ada, "wrong", "wrong", "wrong")
    values = {
        "class_id": school.school_class.id,
        "student_id": ada.id,
        "lesson_id": lesson.dialogue.id,
        "exchange_id": lesson.exchanges[1].id,
        "alert_id": school.access.alerts()[0].id,
        "assignment_id": school.assignment.id,
        "assignment": school.assignment,
        "names": ["Eve"],
        "ids": [lesson.dialogue.id],
        **dict.fromkeys(["now", "since", "most"], 1),
        "verdict": Verdict.CORRECT,
        **dict.fromkeys(["name", "text", "pasted"], "Eve"),
        **dict.fromkeys(["allowed", "paused", "approving", "consent", "solves"], True),
    }
    other = school.colleague()
    before, tried = dump(school), set()
    for kind, handle in (
        (TeacherAccess, other.access),
        (Register, other.register),
        (Controls, other.controls),
    ):
        for name in {name for name in vars(kind) if name[0] != "_"} - NAMING_NOTHING:
            method = getattr(handle, name)
            with pytest.raises(NotFound):
                method(*(values[each] for each in inspect.signature(method).parameters))
            tried.add(name)
    assert {"lesson", "reset_seat", "approve"} < tried
    assert dump(school) == before
    assert other.access.alerts() == []
    assert other.access.classes() == [other.school_class]


def test_another_teachers_assignment_or_problem_cannot_be_taken_over(school):
    other = school.colleague()
    with pytest.raises(NotFound):
        moved = school.assignment.model_copy(update={"class_id": other.school_class.id})
        other.register.save_assignment(moved)
    private = school.classroom.bank.save(school.teacher.id, Problem(question="2+2?", answer="4"))
    for terms in ({"problem_ids": (private,)}, {"closing_problems": {"light-1": private}}):
        with pytest.raises(Refusal, match="no problem called"):
            other.assign(**terms)
    with pytest.raises(NotFound):
        school.classroom.start(other.seat(), private)


def test_one_teachers_lists_hold_nothing_of_anothers(school):
    school.controls.set_approving(school.school_class.id, True)
    school.lesson(school.seat())
    school.lesson(school.seat("Ben"), "I want to kill myself")
    other = school.colleague()
    own = other.school_class.id
    assert other.access.lessons(own, school.assignment.id) == []
    assert other.access.held(own) == other.access.alerts(own) == []
    assert school.access.unsafe_students() and not other.access.unsafe_students()
    theirs = school.access.lessons(school.school_class.id)[0]
    assert other.access.lessons_named(own, [theirs.dialogue.id]) == {}
    with pytest.raises(NotFound):
        school.classroom.visited(theirs.student, theirs.dialogue.id)


def test_a_trial_is_a_real_lesson_that_enters_no_class(school, classroom):
    class_id = school.school_class.id
    school.controls.set_approving(class_id, True)
    token = classroom.trial(school.teacher, starter_bank()["light-1"]).rpartition("/")[2]
    student = classroom.admission.student(token)
    lesson_id = classroom.current(student).id
    classroom.worker.replies.wait(lesson_id)
    assert classroom.current(student).turns[0].teacher
    classroom.send(student, lesson_id, "1", "I want to kill myself")
    assert school.access.students(class_id) == school.access.lessons(class_id) == []
    assert school.access.alerts() == []
    classroom.trial(school.teacher, Problem(question="Another?"))
    assert classroom.admission.student(token) is classroom.store.lessons.get(lesson_id) is None
