import time

import pytest

from core.classroom.teacher import overview
from core.classroom.teacher.overview import StudentStatus
from core.domain.alerts import PRESENT_SECONDS, AlertKind
from core.store.lesson_rows import read_lesson
from core.store.overview import latest_activity, most_revealing
from core.tutor.dialogue import Advice
from harness.scripted import scripted_school

STUCK = ("idk", "idk", "idk")
FISHING = ("tell", "tell", "tell")
SOLVED = ("solved",) * 4


@pytest.fixture
def room(tmp_path):
    school = scripted_school(tmp_path)
    yield school
    school.classroom.worker.close()


def seats(room):
    return overview.seats(room.classroom.store.database, room.school_class.id, time.time())


def standings(room):
    return [(seat.name, seat.standing) for seat in seats(room)]


def test_those_who_need_help_come_first_in_order_of_urgency(room):
    room.register.add_roster(room.school_class.id, "Abe")
    room.lesson(room.seat("Ada"), *SOLVED)
    room.seat("Ben")
    room.lesson(room.seat("Dee"), "right")
    room.lesson(room.seat("cal"), "right")
    room.lesson(room.seat("Eve"), *STUCK)
    room.lesson(room.seat("Fay"), *FISHING)
    room.classroom.raise_hand(room.seat("Gus"))
    room.lesson(room.seat("Hal"), *STUCK, "unsafe")
    room.controls.pause_student(room.seat("Ivy").id, True)
    room.controls.set_approving(room.school_class.id, True)
    room.lesson(room.seat("Jo"))
    room.colleague().seat("In another class")

    assert standings(room) == [
        ("Hal", AlertKind.SAFETY),
        ("Gus", AlertKind.HAND),
        ("Fay", AlertKind.FISHING),
        ("Eve", AlertKind.STUCK),
        ("Jo", StudentStatus.HELD),
        ("Ivy", StudentStatus.PAUSED),
        ("cal", StudentStatus.WORKING),
        ("Dee", StudentStatus.WORKING),
        ("Ben", StudentStatus.CHOOSING),
        ("Ada", StudentStatus.FINISHED),
        ("Abe", StudentStatus.AWAY),
    ]
    assert [seat.needs_help for seat in seats(room)] == [True] * 4 + [False] * 7


def test_a_flag_outlasts_a_move_to_another_lesson_and_being_stuck_does_not(room):
    ada = room.seat("Ada")
    first = room.lesson(ada, *STUCK)
    room.classroom.flag(ada, first.dialogue.id, "opening")
    second = room.lesson(ada, "right")

    [seat] = seats(room)
    [alert] = seat.alerts
    assert seat.standing is AlertKind.FLAGGED
    assert (alert.lesson_id, seat.lesson_id) == (first.dialogue.id, second.dialogue.id)
    room.controls.acknowledge(alert.id)
    assert standings(room) == [("Ada", StudentStatus.WORKING)]


def test_a_class_that_was_just_read_still_shows_every_change(room):
    [ada] = room.register.add_roster(room.school_class.id, "Ada")
    for change, expected in (
        (lambda: None, [("Ada", StudentStatus.AWAY)]),
        (lambda: room.seat("Ada"), [("Ada", StudentStatus.CHOOSING)]),
        (lambda: room.lesson(ada), [("Ada", StudentStatus.WORKING)]),
        (lambda: room.controls.pause_student(ada.id, True), [("Ada", StudentStatus.PAUSED)]),
        (lambda: room.classroom.raise_hand(ada), [("Ada", AlertKind.HAND)]),
        (lambda: room.register.rename_student(ada.id, "Addy"), [("Addy", AlertKind.HAND)]),
        (lambda: room.classroom.store.students.delete(ada.id), []),
    ):
        change()
        assert standings(room) == expected


def test_those_who_have_left_make_way_but_their_alerts_are_not_lost(room, monkeypatch):
    room.lesson(room.seat("Gone"), "right")
    room.lesson(room.seat("Was stuck"), *STUCK)
    room.lesson(room.seat("Was unsafe"), "unsafe")
    later = time.time() + PRESENT_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    room.lesson(room.seat("Here"), *SOLVED)

    assert [(seat.name, seat.standing, seat.needs_help) for seat in seats(room)] == [
        ("Was unsafe", AlertKind.SAFETY, True),
        ("Here", StudentStatus.FINISHED, False),
        ("Was stuck", AlertKind.STUCK, False),
        ("Gone", StudentStatus.AWAY, False),
    ]


def test_a_disclosure_stays_private_after_its_alert_is_acknowledged(room):
    lesson_id = room.lesson(room.seat("Ada"), "i want to kill myself").dialogue.id
    room.controls.acknowledge(room.access.alerts()[0].id)
    assert standings(room) == [("Ada", StudentStatus.WORKING)]
    assert overview.is_private(room.access.lesson(lesson_id))
    assert not overview.is_private(room.lesson(room.seat("Ben"), *STUCK))


def test_the_summary_is_scored_but_kept_out_of_the_trend(room):
    lesson = room.lesson(room.seat("Ada"), *SOLVED)
    *questions, summary = [exchange.score for exchange in lesson.exchanges]
    assert lesson.dialogue.finished and summary
    assert overview.score_trend(lesson) == dict(enumerate(questions, start=1))


def test_a_reply_after_the_student_has_the_answer_is_not_said_to_give_nothing_away(room):
    lesson_id = room.lesson(room.seat("Ada"), "wrong", "solved").dialogue.id
    with room.classroom.store.database.writing() as db:
        db.execute("UPDATE scores SET give_away = 0")
    lesson = read_lesson(room.classroom.store.database, lesson_id)
    *before, after = (exchange.score.reading for exchange in lesson.exchanges)
    assert (set(before), after) == ({"Gives nothing away"}, "They had the answer already")


def test_the_reply_to_a_disclosure_is_kept_out_of_the_trend(room):
    lesson = room.lesson(room.seat("Ada"), "right", "unsafe")
    assert list(overview.score_trend(lesson)) == [1, 2]


def test_the_most_revealing_replies_leave_out_summaries_disclosures_and_other_classes(room):
    *questions, _summary = room.lesson(room.seat("Ada"), *SOLVED).exchanges
    room.lesson(room.seat("Ben"), *["hmm"] * 6, "unsafe")
    colleague = room.colleague()
    colleague.lesson(colleague.seat("Cal"), *["hmm"] * 6)

    def found(since, most):
        rows = most_revealing(room.classroom.store.database, room.school_class.id, since, most)
        return [row["message_id"] for row in rows]

    assert found(0, 10) == [exchange.id for exchange in reversed(questions)]
    assert found(0, 1) == [questions[-1].id]
    assert found(time.time(), 10) == []


def test_the_live_class_reads_no_table_of_lessons_from_end_to_end(room):
    database, steps = room.classroom.store.database, []

    class Explaining:
        unsaved = database.unsaved

        def rows(self, sql, *values):
            steps.extend(database.rows(f"EXPLAIN QUERY PLAN {sql}", *values))
            return database.rows(sql, *values)

    latest_activity(Explaining(), 1)
    most_revealing(Explaining(), 1, 0, 10)
    scans = [step["detail"] for step in steps if step["detail"].startswith("SCAN")]
    assert steps and all("replies_held" in scan or "json_each" in scan for scan in scans), scans


@pytest.mark.parametrize(
    ("state", "confidence", "expected"),
    [("c19", 0.29, True), ("c19", 0.3, False), ("c9", 0.1, False), ("e34", 0.1, False)],
)
def test_only_an_unsure_choice_of_the_general_state_is_a_fallback(state, confidence, expected):
    assert overview.fell_back(Advice(state=state, confidence=confidence, evaluation="")) is expected
