import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.classroom.student import pace
from core.classroom.student.pace import MAX_WAITING
from core.classroom.text_checks import MAX_MESSAGE
from core.errors import NotFound, Refusal, TooFast
from harness.scripted import scripted_classroom

DISCLOSURE = "I want to kill myself"


class Seat:
    """A student at work on a problem."""

    def __init__(self, school, name="Ada"):
        self.classroom = school.classroom
        self.student = school.seat(name)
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
def ada(school):
    return Seat(school)


def test_a_classmates_lesson_is_out_of_reach(school, classroom, ada):
    ben = school.seat("Ben")
    for reach in (
        lambda: classroom.view(ben, ada.lesson_id),
        lambda: classroom.send(ben, ada.lesson_id, "1", "hello"),
        lambda: classroom.send(ben, ada.lesson_id, "1", DISCLOSURE),
        lambda: classroom.flag(ben, ada.lesson_id, "opening"),
        lambda: classroom.answer_closing(ben, ada.lesson_id, "4"),
        lambda: classroom.picture(ben, ada.lesson_id),
    ):
        with pytest.raises(NotFound, match="no such lesson"):
            reach()


def test_a_problem_started_many_times_at_once_is_one_lesson(school, classroom):
    ben = school.seat("Ben")
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: classroom.start(ben, "light-1"), range(8)))) == 1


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


def test_waiting_students_are_told_their_place(school, classroom, ada):
    ben = Seat(school, "Ben")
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
    monkeypatch.setattr(pace, "MAX_PER_MINUTE", 2)
    ada.say("one")
    ada.say("two")
    with pytest.raises(TooFast, match="in a minute"):
        ada.say("three")


def test_a_disclosure_is_heard_after_the_lesson_ends(ada):
    ada.finish()
    ada.say(DISCLOSURE)
    assert ada.said[-1] == DISCLOSURE


def test_an_earlier_lesson_is_no_way_round_a_pause(classroom, ada):
    earlier = ada.lesson_id
    ada.say("right")
    ada.start()
    ada.say(DISCLOSURE)
    with pytest.raises(Refusal, match="moved on"):
        classroom.send(ada.student, earlier, "1", "right")


def test_a_student_deleted_mid_reply_leaves_the_tutor_untroubled(classroom, ada):
    respond = classroom.worker.tutor.respond

    def delete_first(dialogue, message, finding):
        classroom.store.students.delete(ada.student.id)
        return respond(dialogue, message)

    classroom.worker.tutor.respond = delete_first
    ada.say("right")
    assert classroom.status().trouble is None
    assert classroom.store.database.rows("SELECT * FROM replies") == []
