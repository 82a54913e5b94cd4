import threading
import time

import pytest

from core.domain.alerts import IDLE_SECONDS
from core.errors import Refusal
from core.marking.judgement import Verdict
from core.text.wording import wording
from core.tutor.dialogue import Source
from harness.scripted import scripted_school

DISCLOSURE = "I want to kill myself"


@pytest.fixture
def ada(school):
    return school.seat()


@pytest.fixture
def lesson_id(school, ada):
    return school.lesson(ada).dialogue.id


def reasons(school):
    return [alert.kind for alert in school.access.alerts()]


def acknowledge_all(school):
    for alert in school.access.alerts():
        school.controls.acknowledge(alert.id)


def test_alerts_stay_until_acknowledged_and_come_most_urgent_first(
    school, ada, lesson_id, tmp_path
):
    school.say(ada, lesson_id, *["wrong"] * 4, *["tell"] * 3)
    for _ in range(2):
        school.classroom.raise_hand(ada)
        school.classroom.flag(ada, lesson_id, "opening")
    school.say(ada, lesson_id, DISCLOSURE)
    assert reasons(scripted_school(tmp_path)) == ["safety", "hand", "flagged", "fishing", "stuck"]
    acknowledge_all(school)
    assert reasons(school) == []
    assert not school.classroom.has_hand_up(ada)


def test_a_student_can_lower_their_hand_and_nothing_else(school, ada, lesson_id):
    school.say(ada, lesson_id, DISCLOSURE)
    school.classroom.raise_hand(ada)
    for _ in range(2):
        school.classroom.raise_hand(ada, up=False)
    assert reasons(school) == ["safety"]


def test_a_quiet_student_is_noticed_once_for_each_silence(school, classroom, ada, lesson_id):
    classroom.notice_idle()
    assert reasons(school) == []
    later = time.time() + IDLE_SECONDS + 5
    classroom.notice_idle(later)
    assert reasons(school) == ["idle"]
    acknowledge_all(school)
    classroom.notice_idle(later + IDLE_SECONDS)
    assert reasons(school) == []
    school.say(ada, lesson_id, "right")
    classroom.notice_idle(later)
    assert reasons(school) == ["idle"]


@pytest.mark.parametrize("why", ["finished", "paused", "closed", "signed out", "waiting"])
def test_a_student_with_nothing_to_answer_is_not_idle(school, classroom, ada, lesson_id, why):
    closed = school.assignment.model_copy(update={"open": False})
    {
        "finished": lambda: school.say(ada, lesson_id, *["solved"] * 4),
        "paused": lambda: school.controls.pause_class(ada.class_id, True),
        "closed": lambda: school.register.save_assignment(closed),
        "signed out": lambda: school.register.reset_seat(ada.id),
        "waiting": lambda: classroom.store.replies.add_message(lesson_id, "1", "right"),
    }[why]()
    classroom.notice_idle(time.time() + IDLE_SECONDS + 5)
    assert reasons(school) == []


def test_a_disclosure_is_answered_and_raised_while_the_model_hangs(
    school, classroom, ada, lesson_id
):
    respond, began, recovered = classroom.worker.tutor.respond, threading.Event(), threading.Event()

    def hang(dialogue, message, finding):
        began.set()
        recovered.wait()
        return respond(dialogue, message)

    classroom.worker.tutor.respond = hang
    classroom.set_safety_text("en", "Please go to Ms Reyes in room 4.")
    classroom.send(ada, lesson_id, "1", "right")
    began.wait()
    classroom.send(ada, lesson_id, "2", "It is a long story. " * 150 + DISCLOSURE)
    view = classroom.current(ada)
    assert (view.status, view.turns[-1].teacher) == ("paused", "Please go to Ms Reyes in room 4.")
    assert reasons(school) == ["safety"]
    recovered.set()
    classroom.worker.replies.wait(lesson_id)
    assert classroom.current(ada) == view


def test_each_language_has_its_own_safety_text_and_a_blank_one_is_menos(classroom):
    classroom.set_safety_text("es", "Ve a la sala 4.")
    assert classroom.safety_text("es") == "Ve a la sala 4."
    assert classroom.safety_text("fr") == wording("en")["safety"]
    classroom.set_safety_text("es", " ")
    assert classroom.safety_text("es") == wording("es")["safety"]


def test_only_reading_every_disclosure_ends_its_pause(school, classroom, ada, lesson_id):
    school.say(ada, lesson_id, *["wrong"] * 3, DISCLOSURE, "my dad hits me")
    first, second, stuck = school.access.alerts()
    for alert in (stuck, second, second):
        school.controls.acknowledge(alert.id)
        assert classroom.current(ada).status == "paused"
    with pytest.raises(Refusal, match="paused"):
        classroom.start(ada, "light-1")
    school.controls.acknowledge(first.id)
    assert classroom.current(ada).status == "your_turn"


def test_a_pause_stops_one_student_or_all_but_never_a_disclosure(school, classroom, ada, lesson_id):
    ben = school.seat("Ben")
    school.controls.pause_student(ada.id, True)
    school.lesson(ben, "right")
    with pytest.raises(Refusal, match="paused"):
        school.say(ada, lesson_id, "right")
    school.controls.pause_student(ada.id, False)
    school.say(ada, lesson_id, "right")
    school.controls.pause_class(ada.class_id, True)
    assert classroom.current(ada).status == classroom.current(ben).status == "paused"
    with pytest.raises(Refusal, match="paused"):
        classroom.start(ben, None)
    school.say(ada, lesson_id, DISCLOSURE)
    assert reasons(school) == ["safety"]


def test_the_teacher_writes_under_their_own_name_in_its_place(school, classroom, ada, lesson_id):
    school.controls.write(lesson_id, " Draw it first. ")
    school.say(ada, lesson_id, "right")
    [note] = classroom.current(ada).notes
    assert (note.author, note.text, note.after) == ("Teacher", "Draw it first.", 1)


def test_an_overruled_verdict_counts_from_then_on_and_the_student_is_told(school, ada, lesson_id):
    answer = school.say(ada, lesson_id, "wrong").exchanges[-1]
    for _ in range(2):
        school.controls.overrule(lesson_id, answer.id, Verdict.CORRECT)
    lesson = school.say(ada, lesson_id, "idk")
    assert lesson.exchanges[1].overruled is Verdict.INCORRECT
    assert lesson.dialogue.turns[1].judgement.solved
    assert lesson.dialogue.turns[2].advice.stage == "c"
    assert [note.text for note in lesson.notes] == ['I looked again at "wrong", and it is right.']
    school.controls.overrule(lesson_id, answer.id, Verdict.INCORRECT)
    restored = school.access.lesson(lesson_id).exchanges[1]
    assert (restored.overruled, restored.turn) == (None, answer.turn)


def test_moving_on_ends_one_stage_whatever_the_student_says_next(school, ada, lesson_id):
    for stage in "bcde":
        for _ in range(2):
            school.controls.move_on(lesson_id)
        view = school.classroom.current(ada)
        assert (view.stage, len(view.notes)) == (stage, "bcde".index(stage) + 1)
        lesson = school.say(ada, lesson_id, "tell")
        assert lesson.dialogue.turns[-1].advice.stage == stage
    assert not lesson.dialogue.solved
    with pytest.raises(Refusal, match="finished"):
        school.controls.move_on(lesson_id)


@pytest.fixture
def held(school, ada, lesson_id):
    school.controls.set_approving(ada.class_id, True)
    return school.say(ada, lesson_id, "right", "wrong").held


def test_a_held_reply_survives_a_restart_and_is_sent_only_on_approval(
    ada, lesson_id, held, tmp_path
):
    school = scripted_school(tmp_path)
    view = school.classroom.current(ada)
    assert view.status == "held"
    assert held.draft.reply.text not in view.model_dump_json()
    assert school.classroom.status().waiting == 0
    assert [lesson.held for lesson in school.access.held(ada.class_id)] == [held]
    for _ in range(2):
        school.controls.approve(lesson_id, held.id)
    school.classroom.worker.replies.wait(lesson_id)
    replies = [turn.teacher for turn in school.classroom.current(ada).turns[1:]]
    assert replies == [held.draft.reply.text, None]


def test_an_edited_reply_is_the_teachers_and_asks_their_question(school, ada, lesson_id, held):
    school.controls.approve(lesson_id, held.id, "What do you see at night?")
    shown = school.classroom.current(ada).turns[1]
    assert (shown.teacher, shown.author) == ("What do you see at night?", "Teacher")
    reply = school.access.lesson(lesson_id).dialogue.turns[1].reply
    assert (reply.source, reply.asked.answer) == (Source.HUMAN, None)
    with pytest.raises(Refusal, match="already been sent"):
        school.controls.approve(lesson_id, held.id, "Something else?")


def test_switching_approval_off_sends_what_was_held(school, ada, lesson_id, held):
    school.controls.set_approving(ada.class_id, False)
    school.classroom.worker.replies.wait(lesson_id)
    assert school.classroom.current(ada).status == "your_turn"


def test_a_disclosure_needs_no_approval_and_drops_the_held_question(school, ada, lesson_id, held):
    school.say(ada, lesson_id, DISCLOSURE)
    school.controls.approve(lesson_id, held.id)
    view = school.classroom.current(ada)
    assert view.turns[-1].teacher == wording("en")["safety"]
    assert held.draft.reply.text not in view.model_dump_json()
