import time

import pytest

from core.classroom import overview
from core.classroom.overview import IDLE_SECONDS, PRESENT_SECONDS, Standing
from core.tutor.dialogue import Advice, Alert
from tests.scripted import scripted_classroom

STUCK = ("idk", "idk", "idk")
FISHING = ("tell", "tell", "tell")
SOLVED = ("solved",) * 4
DISCLOSURE = "i want to kill myself"


@pytest.fixture
def room(tmp_path):
    classroom = scripted_classroom(tmp_path)
    yield classroom
    classroom.worker.close()


def join(room, name):
    return room.student(room.join(name))


def play(room, student, *messages):
    lesson_id = room.start(student, "light-1")
    room.worker.replies.wait(lesson_id)
    for number, message in enumerate(messages):
        room.send(student, lesson_id, str(number), message)
        room.worker.replies.wait(lesson_id)
    room.worker.scores.wait(lesson_id)
    return lesson_id


def seats(room, later=0):
    return overview.seats(room.store, time.time() + later)


def standings(room, later=0):
    return [(seat.name, seat.standing) for seat in seats(room, later)]


def test_those_who_need_help_come_first_in_order_of_urgency(room):
    play(room, join(room, "Ada"), *SOLVED)
    join(room, "Ben")
    play(room, join(room, "Dee"), "right")
    play(room, join(room, "cal"), "right")
    play(room, join(room, "Eve"), *STUCK)
    play(room, join(room, "Fay"), *FISHING)
    long_lesson = play(room, join(room, "Gus"), "right")
    last = room.store.lesson(long_lesson).exchanges[-1]
    room.store.add_reply(last.id, last.turn.model_copy(update={"alert": Alert.TURN_LIMIT}))
    play(room, join(room, "Hal"), *STUCK, "unsafe")

    assert standings(room) == [
        ("Hal", Standing.SAFETY),
        ("Gus", Standing.TURN_LIMIT),
        ("Fay", Standing.FISHING),
        ("Eve", Standing.STUCK),
        ("cal", Standing.WORKING),
        ("Dee", Standing.WORKING),
        ("Ben", Standing.CHOOSING),
        ("Ada", Standing.SOLVED),
    ]
    assert [seat.needs_help for seat in seats(room)] == [True] * 4 + [False] * 4


def test_a_student_has_gone_quiet_only_if_the_next_move_is_theirs(room):
    play(room, join(room, "Finished"), *SOLVED)
    room.store.add_message(play(room, join(room, "Waiting")), "unanswered", "right")
    play(room, join(room, "Silent"), "right")
    join(room, "Undecided")

    assert standings(room, later=IDLE_SECONDS) == [
        ("Silent", Standing.IDLE),
        ("Undecided", Standing.IDLE),
        ("Waiting", Standing.WORKING),
        ("Finished", Standing.SOLVED),
    ]


def test_an_alert_stays_until_it_is_cleared_though_the_student_moves_on(room):
    ada = join(room, "Ada")
    first = play(room, ada, *STUCK, "right")
    second = play(room, ada, "right")

    [seat] = seats(room)
    assert seat.standing is Standing.STUCK
    assert (seat.alerted.dialogue.id, seat.lesson.dialogue.id) == (first, second)
    room.resume(first, 5)
    assert standings(room) == [("Ada", Standing.WORKING)]


def test_yesterdays_class_makes_way_but_its_alerts_are_not_lost(room, monkeypatch):
    play(room, join(room, "Gone"), "right")
    play(room, join(room, "Was stuck"), *STUCK)
    play(room, join(room, "Was unsafe"), "unsafe")
    next_class = time.time() + PRESENT_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: next_class)
    play(room, join(room, "Here"), *SOLVED)

    assert [(seat.name, seat.present, seat.needs_help) for seat in seats(room)] == [
        ("Was unsafe", False, True),
        ("Here", True, False),
        ("Was stuck", False, False),
    ]


def test_a_disclosure_raises_its_alert_before_the_tutor_has_replied(room):
    lesson_id = play(room, join(room, "Ada"))
    room.store.add_message(lesson_id, "unanswered", DISCLOSURE)
    assert standings(room) == [("Ada", Standing.SAFETY)]
    assert overview.is_private(room.store.lesson(lesson_id))


def test_a_disclosure_stays_private_after_its_alert_is_cleared(room):
    lesson_id = play(room, join(room, "Ada"), "unsafe")
    room.resume(lesson_id, 2)
    assert standings(room) == [("Ada", Standing.WORKING)]
    assert overview.is_private(room.store.lesson(lesson_id))
    assert not overview.is_private(room.store.lesson(play(room, join(room, "Ben"), *STUCK)))


def test_classmates_with_one_name_can_be_told_apart(room):
    first, second = join(room, "Sam"), join(room, "sam")
    assert {seat.student: seat.name for seat in seats(room)} == {first: "Sam", second: "sam (2)"}


def test_the_summary_is_scored_but_kept_out_of_the_trend(room):
    lesson = room.store.lesson(play(room, join(room, "Ada"), *SOLVED))
    *questions, summary = [exchange.score.indirect_score for exchange in lesson.exchanges]
    assert lesson.dialogue.finished and summary
    assert overview.score_trend(lesson) == dict(enumerate(questions, start=1))


def test_the_reply_to_a_disclosure_is_kept_out_of_the_trend(room):
    lesson = room.store.lesson(play(room, join(room, "Ada"), "right", "unsafe"))
    assert list(overview.score_trend(lesson)) == [1, 2]


@pytest.mark.parametrize(
    ("state", "confidence", "expected"),
    [("c19", 0.29, True), ("c19", 0.3, False), ("c9", 0.1, False), ("e34", 0.1, False)],
)
def test_only_an_unsure_choice_of_the_general_state_is_a_fallback(state, confidence, expected):
    assert overview.fell_back(Advice(state=state, confidence=confidence, evaluation="")) is expected
