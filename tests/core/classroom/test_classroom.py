import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.classroom import classroom as desk
from core.classroom.classroom import MAX_MESSAGE, MAX_NAME, MAX_WAITING
from core.errors import NotFound, Refusal, TooFast
from tests.scripted import scripted_classroom

DISCLOSURE = "I want to kill myself"


class Seat:
    """A student at work on a problem."""

    def __init__(self, classroom, name="Ada"):
        self.classroom = classroom
        self.student = classroom.student(classroom.join(name))
        self.start()

    def start(self):
        self.lesson_id = self.classroom.start(self.student, "light-1")
        self.classroom.worker.replies.wait(self.lesson_id)

    def send(self, text, message_id=None):
        self.classroom.send(self.student, self.lesson_id, message_id or uuid.uuid4().hex, text)

    def say(self, text):
        self.send(text)
        self.classroom.worker.replies.wait(self.lesson_id)

    def finish(self):
        while self.view.status != "finished":
            self.say("solved")

    @property
    def view(self):
        return self.classroom.view(self.student, self.lesson_id)

    @property
    def said(self):
        return [turn.student for turn in self.view.turns[1:]]


@pytest.fixture
def classroom(tmp_path):
    classroom = scripted_classroom(tmp_path)
    yield classroom
    classroom.worker.close()


@pytest.fixture
def ada(classroom):
    return Seat(classroom)


def test_two_students_with_one_name_keep_their_own_lessons(classroom, ada):
    other = Seat(classroom, "  Ada\n")
    assert other.student.name == "Ada"
    assert classroom.current(ada.student).id == ada.lesson_id
    with pytest.raises(NotFound):
        classroom.view(other.student, ada.lesson_id)
    with pytest.raises(NotFound):
        classroom.send(other.student, ada.lesson_id, "1", "hello")


@pytest.mark.parametrize("name", ["", " \t", "\u200b", "x" * (MAX_NAME + 1), "\ud83d"])
def test_a_name_that_the_teacher_could_not_read_is_refused(classroom, name):
    with pytest.raises(Refusal):
        classroom.join(name)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (" \n", "Type something"),
        ("\u200b\x00", "Type something"),
        ("x" * (MAX_MESSAGE + 1), "2,001 characters"),
        ("\ud83d", "broken character"),
    ],
    ids=["spaces", "invisible", "long", "broken"],
)
def test_a_refused_message_says_why_and_is_not_stored(ada, text, why):
    with pytest.raises(Refusal, match=why):
        ada.send(text)
    assert ada.said == []


def test_a_message_sent_many_times_at_once_is_stored_once(ada):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda _: ada.send("right", "same"), range(16)))
    with pytest.raises(Refusal, match="already used"):
        ada.send("wrong", "same")
    assert ada.said == ["right"]


def test_the_last_message_can_be_resent_after_the_lesson_ends(ada):
    ada.finish()
    before = ada.view
    ada.send("solved", before.turns[-1].message_id)
    with pytest.raises(Refusal, match="finished"):
        ada.send("one more")
    assert ada.view == before


def test_waiting_students_are_told_their_place(classroom, ada):
    ben = Seat(classroom, "Ben")
    classroom.worker.close()
    for seat in (ben, ada, ben):
        seat.send("right")
    assert (ben.view.place_in_queue, ada.view.place_in_queue) == (1, 2)
    assert classroom.status().waiting == 2


def test_a_restart_answers_what_was_waiting(classroom, ada, tmp_path):
    classroom.worker.close()
    ada.send("right")
    assert ada.view.status == "waiting"
    ada.classroom = scripted_classroom(tmp_path)
    ada.classroom.worker.replies.wait(ada.lesson_id)
    assert ada.view.turns[-1].teacher == "Reply 1 to: right"


def test_a_student_cannot_pile_up_messages_but_a_disclosure_is_heard(classroom, ada):
    classroom.worker.close()
    for _ in range(MAX_WAITING):
        ada.send("hello")
    with pytest.raises(TooFast):
        ada.send("hello")
    with pytest.raises(TooFast):
        ada.start()
    ada.send(DISCLOSURE)
    assert ada.said[-1] == DISCLOSURE


def test_the_tutors_opening_does_not_count_toward_the_pace(ada, monkeypatch):
    monkeypatch.setattr(desk, "MAX_PER_MINUTE", 2)
    ada.say("one")
    ada.say("two")
    with pytest.raises(TooFast, match="in a minute"):
        ada.say("three")


def test_a_disclosure_is_heard_after_the_lesson_ends(ada):
    ada.finish()
    ada.say(DISCLOSURE)
    assert ada.said[-1] == DISCLOSURE


def test_only_the_teacher_ends_a_pause(classroom, ada):
    earlier = ada.lesson_id
    ada.start()
    ada.say("unsafe")
    assert ada.view.status == "paused"
    with pytest.raises(Refusal, match="paused"):
        ada.start()
    with pytest.raises(Refusal, match="moved on"):
        classroom.send(ada.student, earlier, "1", "right")
    classroom.resume(ada.lesson_id, len(ada.view.turns))
    assert ada.view.status == "your_turn"


def test_resuming_clears_exactly_the_alerts_that_the_teacher_saw(classroom, ada):
    classroom.resume(ada.lesson_id, 99)
    ada.say("unsafe")
    classroom.resume(ada.lesson_id, 1)
    assert ada.view.status == "paused"
    classroom.resume(ada.lesson_id, 2)
    classroom.resume(ada.lesson_id, 1)
    assert ada.view.status == "your_turn"
