from datetime import date, timedelta

import pytest

from core.errors import NotFound
from core.research.review.export import FILES, export
from core.research.review.questions import Task
from core.research.review.sources import stored
from tests.reviewing import Bench, careful, design, dialogue, specimens


@pytest.fixture
def class_id(school):
    """Each test begins with nobody in the class."""
    for student in school.access.students(school.school_class.id):
        school.classroom.store.students.delete(student.id)
    return school.school_class.id


def consenting(school, name):
    student = school.seat(name)
    school.register.set_consent(student.id, True)
    return student


def found(school, class_id, **dates):
    return stored(school.classroom, school.teacher, [class_id], **dates)


def test_only_lessons_with_consent_and_no_disclosure_can_enter_a_round(school, class_id):
    ada = consenting(school, "Ada")
    kept = school.lesson(ada, "right")
    school.lesson(school.seat("Ben"), "right")
    school.lesson(ada, "unsafe")
    school.classroom.trial(school.teacher, kept.dialogue.problem)
    dialogues, left_out = found(school, class_id)
    assert ([each.lesson_id for each in dialogues], left_out) == ([kept.dialogue.id], 2)
    assert found(school, class_id, since=date.today() + timedelta(2)) == ([], 0)


def test_a_colleagues_class_cannot_be_drawn_from(school, class_id):
    with pytest.raises(NotFound):
        found(school.colleague(), class_id)


def test_no_childs_name_is_copied_into_a_round(school, class_id):
    school.seat("Benedikt")
    school.assign(own_problems=True)
    student = consenting(school, "Adaeze Nwosu")
    school.lesson(student, "right, i'm adaeze and Benedikt helped")
    school.lesson(student, "Nwosu has 3 pens and buys 4. How many now?", "right", problem=None)
    dialogues, _ = found(school, class_id)
    copied = " ".join(each.model_dump_json() for each in dialogues).lower()
    assert "helped" in copied and "3 pens" in copied
    assert [name for name in ("adaeze", "nwosu", "benedikt") if name in copied] == []


@pytest.fixture
def rated(school, class_id):
    """Ada's lesson is rated alone, and side by side with another tutor's from a file."""
    ada = consenting(school, "Ada")
    school.lesson(ada, "wrong, my zebra says so")
    [lesson], _ = found(school, class_id)
    rival = dialogue(1, problem=lesson.problem)
    tasks = (Task.SCALES, Task.JUDGEMENTS, Task.STATE, Task.COMPARISON)
    bench = Bench(school, [lesson, *specimens(rival)], design(*tasks, raters=("Ines",)))

    def quoting(sheet, key):
        return str(sheet.lines) if key == "comment" else careful(sheet, key)

    bench.rate(rule=quoting)
    assert "zebra" in visible(bench)
    return ada, bench


def visible(bench):
    files = [export(bench.reviews, bench.round, name) for name in FILES if "tables" not in name]
    return str(files) + str(bench.sheets())


def test_a_students_words_leave_queues_and_exports_while_consent_is_withdrawn(school, rated):
    ada, bench = rated
    before = bench.sheets()
    school.register.set_consent(ada.id, False)
    assert "zebra" not in visible(bench) and "stuck on sum 1" in visible(bench)
    for number in before.keys() - bench.annotator().queue():
        with pytest.raises(NotFound):
            bench.annotator().sheet(number)
    school.register.set_consent(ada.id, True)
    assert bench.sheets() == before


def test_a_deleted_students_words_leave_the_database(school, rated):
    ada, bench = rated
    school.classroom.store.students.delete(ada.id)
    tables = ("review_dialogues", "review_items", "review_labels")
    rows = [school.classroom.store.database.rows(f"SELECT * FROM {table}") for table in tables]
    assert "zebra" not in str(rows)
    assert len(bench.sheets()) == 4
