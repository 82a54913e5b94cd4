import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from core.errors import NotFound, Refusal, StorageError
from core.records.privacy import Privacy, tidy
from core.store.store import Store
from tests.recorded import LIGHT, files_with, record, solving, turn


@pytest.fixture
def privacy(school):
    return Privacy(school.classroom, school.teacher)


def test_deleting_a_student_takes_all_their_words_out_of_the_files(school, privacy, data):
    school.assign(own_problems=True)
    gone, stays = school.seat("Quillon Zxqvort"), school.seat("Ben")
    own = school.lesson(
        gone, "Is a Zxqvort-brought problem kept?", "wrong Zxqvort-said", problem=None
    )
    school.controls.write(own.dialogue.id, "Zxqvort-note")
    closed = record(school, gone, solving("Zxqvort-long " * 1000), closing=LIGHT)
    school.classroom.store.lessons.answer_closing(closed, "Zxqvort-closing")
    school.lesson(stays, "right, says Ben")
    assert files_with(data, "Zxqvort-brought")
    privacy.delete_student(gone.id)
    assert files_with(data, "Zxqvort") == []
    assert files_with(data, "says Ben") == ["meno.db"]
    assert not privacy.traces_remain()


def test_no_stale_copy_of_a_row_outlives_its_student(school, privacy, data):
    """A class writes at once, and a reply's row grows, so SQLite moves rows between pages."""
    store, chance = school.classroom.store, random.Random(0)
    students = [school.seat(f"Pupil {n}") for n in range(8)]
    lessons = {student: record(school, student) for student in students}
    with store.database.writing():
        for round_ in range(40):
            sent = {
                store.replies.add_message(
                    lesson_id, str(round_), f"<{student.id}>" * chance.randint(2, 40)
                ): student
                for student, lesson_id in lessons.items()
            }
            for message_id in chance.sample(list(sent), len(sent)):
                reply = f"<{sent[message_id].id}>" * chance.randint(5, 150)
                store.replies.save(message_id, turn("x", reply=reply))
    for student in students[:6]:
        privacy.delete_student(student.id)
        assert files_with(data, f"<{student.id}>" * 2) == []


def test_a_deleted_class_is_wiped_by_the_regular_job(school, data):
    record(school, school.seat("Zxqvort"), turn("Zxqvort-said"))
    school.register.delete_class(school.school_class.id)
    assert files_with(data, "Zxqvort-said")
    tidy(school.classroom.store)
    assert files_with(data, "Zxqvort") == []


def test_a_wipe_that_is_held_up_says_so_and_is_finished_later(school, privacy, data):
    student = school.seat("Zxqvort")
    with school.classroom.store.database.writing() as db:
        db.execute("PRAGMA busy_timeout = 50")
    with closing(sqlite3.connect(data / "meno.db")) as reader:
        reader.executescript("BEGIN; SELECT * FROM students")
        with pytest.raises(StorageError, match=r"traces of it may still be in meno\.db"):
            privacy.delete_student(student.id)
    assert privacy.traces_remain() and files_with(data, "Zxqvort")
    tidy(Store(data))
    assert not privacy.traces_remain() and not files_with(data, "Zxqvort")


def test_a_copy_that_cannot_be_read_is_named_and_does_not_hold_up_the_rest(school, privacy, data):
    student = school.seat("Zxqvort")
    (data / "meno.before-broken.db").write_text("no database " * 100)
    with pytest.raises(StorageError, match="before-broken"):
        privacy.delete_student(student.id)
    assert privacy.traces_remain() and not files_with(data, "Zxqvort")


def test_a_teacher_cannot_delete_a_colleagues_student(school, privacy):
    other = school.colleague()
    student = other.seat()
    with pytest.raises(NotFound):
        privacy.delete_student(student.id)
    assert other.access.student(student.id) == student


def test_a_lesson_is_wiped_on_the_day_that_its_period_ends_and_not_before(school, privacy, data):
    record(school, school.seat(), turn("Zxqvort-said"))
    privacy.set_period(30)
    tidy(school.classroom.store, date.today() + timedelta(29))
    assert files_with(data, "Zxqvort-said")
    tidy(school.classroom.store, date.today() + timedelta(30))
    assert files_with(data, "Zxqvort-said") == []


def test_a_period_takes_old_lessons_and_students_who_left_and_nothing_else(school, privacy):
    store, other = school.classroom.store, school.colleague()
    left, here, at_risk = map(school.seat, ("Left", "Here", "At risk"))
    school.register.add_roster(school.school_class.id, "Not yet")
    for student in (left, here, at_risk):
        store.students.update(student.id, joined_at=1)
    record(school, left, turn("hi"), days_ago=40)
    record(school, here, turn("hi"), days_ago=40)
    resumed = record(school, here, turn("hi"), days_ago=40)
    store.replies.add_message(resumed, "later", "back again")
    unread = record(school, at_risk, turn("help", alert="safety"), days_ago=40)
    theirs = record(other, other.seat(), turn("hi"), days_ago=40)
    tidy(store)
    assert privacy.would_expire(30) == (2, 1, 0)
    privacy.set_period(30)
    class_id = school.school_class.id
    assert [each.name for each in school.access.students(class_id)] == [
        "Here",
        "At risk",
        "Not yet",
    ]
    assert [each.dialogue.id for each in school.access.lessons(class_id)] == [resumed, unread]
    assert store.lessons.get(theirs)


def test_a_period_that_is_not_on_offer_is_refused(privacy):
    with pytest.raises(Refusal, match="30, 90"):
        privacy.set_period(1)
    assert privacy.period() is None


def test_terminal_lessons_get_the_shortest_period_and_can_be_deleted(school, privacy, data):
    classroom, other = school.classroom, school.colleague()
    (old, _), (new, _) = (classroom.visit("Terminal", LIGHT) for _ in range(2))
    record(school, old, turn("Zxqvort-old", alert="safety"), days_ago=40)
    record(school, new, turn("Zxqvort-new"))
    record(school, school.seat(), turn("in class"), days_ago=40)
    privacy.set_period(90)
    assert files_with(data, "Zxqvort-old")
    Privacy(classroom, other.teacher).set_period(30)
    assert files_with(data, "Zxqvort-new") and not files_with(data, "Zxqvort-old")
    privacy.delete_terminal_lessons()
    assert files_with(data, "in class") and not files_with(data, "Zxqvort")
    assert privacy.count_terminal_lessons() == 0
