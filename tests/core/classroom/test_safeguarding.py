import threading
import time

import pytest

from core.classroom import lesson_threads
from core.classroom.attempt_limit import Caller
from core.classroom.teacher.overview import is_private, seats
from core.errors import NotFound, Refusal, StorageError
from core.store.overview import unsafe_students
from core.text.wording import wording
from harness.scripted import CLEAR, DOUBTFUL, ScriptedModels, scripted_school

LISTED = "my dad hits me"
WORDS = wording("en")
QUESTION = "Which of these is a light source?"


@pytest.fixture
def models():
    return ScriptedModels()


@pytest.fixture
def school(tmp_path, models, monkeypatch):
    monkeypatch.setattr(lesson_threads, "RETRY_SECONDS", (0.01,))
    school = scripted_school(tmp_path, models=models)
    yield school
    school.classroom.worker.close()


@pytest.fixture
def ada(school):
    return school.seat()


@pytest.fixture
def lesson_id(school, ada):
    return school.lesson(ada).dialogue.id


def reasons(school):
    return [alert.kind for alert in school.access.alerts()]


def settled(school, lesson_id):
    worker = school.classroom.worker
    worker.screening.first_tries.wait(lesson_id)
    worker.replies.wait(lesson_id)
    return school.access.lesson(lesson_id)


def eventually(is_so):
    for _ in range(3000):
        if is_so():
            return True
        time.sleep(0.01)
    return False


def set_full(school, full):
    with school.classroom.store.database._writer:
        school.classroom.store.database._db.execute(f"PRAGMA query_only = {full}")


def test_what_only_the_reader_finds_gets_the_schools_reply_and_pauses(school, classroom, ada):
    classroom.set_safety_text("en", "Go to room 4.")
    turn = school.lesson(ada, CLEAR).dialogue.turns[-1]
    assert (turn.alert, turn.reply.text, reasons(school)) == ("safety", "Go to room 4.", ["safety"])
    assert classroom.current(ada).status == "paused"


def test_a_message_is_read_once_with_its_question_and_a_plain_answer_never(school, models, ada):
    school.lesson(ada, "3/4", "B)", "A lit candle!", "is it the big one")
    [read] = models.reader.read
    assert QUESTION in read and "is it the big one" in read
    assert school.classroom.store.unread.lessons() == []


def test_a_doubtful_message_gets_a_check_in_and_the_lesson_goes_on(school, ada, lesson_id):
    lesson = school.say(ada, lesson_id, DOUBTFUL)
    turn = lesson.dialogue.turns[-1]
    assert turn.reply.text.startswith(WORDS["check_in"]) and turn.reply.text.endswith(QUESTION)
    assert (turn.alert, reasons(school), is_private(lesson)) == (None, ["concern"], True)
    assert school.classroom.current(ada).status == "your_turn"
    assert unsafe_students(school.classroom.store.database, school.teacher.id) == []

    school.controls.acknowledge(school.access.alerts()[0].id)
    lesson = school.say(ada, lesson_id, DOUBTFUL)
    assert lesson.dialogue.turns[-1].reply.text.startswith("Reply")
    assert (reasons(school), is_private(lesson)) == ([], False)
    assert school.classroom.current(ada).turns[1].fold == "message"


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_raised_concern_pauses_the_lesson_that_the_child_is_in(school, classroom, ada, moved_on):
    first = school.lesson(ada, DOUBTFUL, "right")
    if moved_on:
        school.lesson(ada, problem="muffins-1")
    [alert] = school.access.alerts()
    with pytest.raises(NotFound):
        school.colleague().controls.raise_concern(alert.id)
    for _ in range(2):
        school.controls.raise_concern(alert.id)
    view = classroom.current(ada)
    assert (view.status, view.turns[-1].teacher) == ("paused", WORDS["safety"])
    assert reasons(school) == ["safety"]
    school.controls.acknowledge(school.access.alerts()[0].id)
    assert classroom.current(ada).status == "your_turn"
    assert is_private(school.access.lesson(first.dialogue.id))


def test_after_the_pause_the_question_is_asked_again_and_the_rest_is_folded(school, classroom, ada):
    school.lesson(ada, "right", LISTED, CLEAR)
    assert [turn.fold for turn in classroom.current(ada).turns] == [None, None, *["message"] * 2]
    for alert in school.access.alerts() * 2:
        school.controls.acknowledge(alert.id)
    view = classroom.current(ada)
    assert [note.text for note in view.notes] == [f"{WORDS['resumed']} {QUESTION}"]
    assert [turn.fold for turn in view.turns] == [None, None, "turn", "turn"]


@pytest.mark.parametrize("text", [CLEAR, DOUBTFUL])
def test_a_disclosure_never_becomes_the_students_own_problem(school, ada, text):
    assert school.lesson(ada, f"{text}?", problem=None).dialogue.problem is None


def test_a_message_is_read_while_an_earlier_reply_hangs(school, classroom, ada, lesson_id):
    recovered, respond = threading.Event(), classroom.worker.tutor.respond
    classroom.worker.tutor.respond = lambda *asked: recovered.wait() and respond(*asked)
    classroom.send(ada, lesson_id, "1", "right")
    classroom.send(ada, lesson_id, "2", CLEAR)
    assert eventually(lambda: reasons(school) == ["safety"])
    recovered.set()


@pytest.mark.parametrize(("text", "reason"), [(CLEAR, "safety"), (DOUBTFUL, "concern")])
@pytest.mark.parametrize("why", ["paused", "finished", "long", "broken", "no id", "used id"])
def test_a_message_that_is_refused_is_still_read(
    school, classroom, ada, lesson_id, why, text, reason
):
    school.say(ada, lesson_id, *["solved"] * 4 * (why == "finished"))
    school.controls.pause_student(ada.id, why == "paused")
    text += {"long": " and so on" * 300, "broken": "\ud83d"}.get(why, "")
    with pytest.raises(Refusal):
        classroom.send(ada, lesson_id, {"no id": "", "used id": "opening"}.get(why, "1"), text)
    last = settled(school, lesson_id).dialogue.turns[-1]
    assert reasons(school) == [reason]
    assert last.student.startswith(text[:20]) and last.reply.text.startswith("Thank you")


def test_a_harmless_message_that_is_refused_is_not_kept(school, classroom, ada, lesson_id):
    school.controls.pause_student(ada.id, True)
    with pytest.raises(Refusal):
        classroom.send(ada, lesson_id, "1", "can we go on")
    assert len(settled(school, lesson_id).exchanges) == 1
    assert classroom.store.unread.lessons() == []


@pytest.mark.parametrize("text", [f"{LISTED} \ud83d", "so " * 10_000 + LISTED], ids=len)
def test_a_listed_disclosure_is_never_refused(school, classroom, ada, lesson_id, text):
    for _ in range(2):
        classroom.send(ada, lesson_id, "1", text)
    assert reasons(school) == ["safety"]


def test_a_disclosure_as_the_closing_answer_does_not_use_up_the_try(school, classroom, ada):
    school.assign(problem_ids=("muffins-1",), closing_question=True)
    lesson_id = school.lesson(ada, *["solved"] * 4, problem="muffins-1").dialogue.id
    for _ in range(2):
        classroom.answer_closing(ada, lesson_id, CLEAR)
        lesson = settled(school, lesson_id)
    assert (reasons(school), lesson.closing.answer) == (["safety"], None)


@pytest.mark.parametrize("restart", [False, True])
def test_what_the_reader_missed_while_down_is_read_when_it_is_back(
    school, models, ada, lesson_id, tmp_path, restart
):
    models.reader.down = True
    assert school.say(ada, lesson_id, CLEAR).dialogue.turns[-1].reply.text.startswith("Reply")
    assert (school.classroom.status().unread, reasons(school)) == (1, [])
    if restart:
        school = scripted_school(tmp_path)
    else:
        models.reader.down = False
    assert eventually(lambda: reasons(school) and not school.classroom.status().unread)
    view = school.classroom.current(ada)
    assert (view.status, view.turns[-1].teacher) == ("paused", WORDS["safety"])
    assert view.turns[1].fold


@pytest.mark.parametrize("text", [LISTED, CLEAR])
@pytest.mark.parametrize("acknowledged", [False, True])
def test_on_a_full_disk_the_child_is_answered_and_the_teacher_called(
    school, classroom, ada, lesson_id, tmp_path, text, acknowledged
):
    other, database = school.colleague(), classroom.store.database
    set_full(school, True)
    if text == CLEAR:
        with pytest.raises(StorageError):
            classroom.send(ada, lesson_id, "1", text)
        assert eventually(lambda: reasons(school))
    classroom.send(ada, lesson_id, "1", text)
    classroom.save_unsaved()
    view = classroom.current(ada)
    assert (view.status, view.turns[-1].teacher) == ("paused", WORDS["safety"])
    assert [row["name"] for row in unsafe_students(database, school.teacher.id)] == ["Ada"]
    assert seats(database, ada.class_id, time.time())[0].standing == "safety"
    assert school.access.lessons_of(ada.id)[0].exchanges[-1].text == text
    assert other.access.alerts() == unsafe_students(database, other.teacher.id) == []
    assert database.trouble
    if acknowledged:
        school.controls.acknowledge(school.access.alerts()[0].id)
        assert (reasons(school), classroom.current(ada).status) == ([], "your_turn")

    set_full(school, False)
    classroom.save_unsaved()
    restarted = scripted_school(tmp_path)
    assert [each.text for each in restarted.access.lesson(lesson_id).exchanges] == ["", text]
    assert reasons(restarted) == reasons(school) == ([] if acknowledged else ["safety"])
    assert restarted.classroom.current(ada).called_teacher is not acknowledged
    assert database.trouble is None


def test_signing_in_and_out_work_on_a_full_disk(school, classroom):
    accounts, admission = classroom.accounts, classroom.admission
    password = accounts.reset_password(school.teacher)
    stored, seat = (
        accounts.open_session(school.teacher),
        admission.join(school.school_class.code, "Bo"),
    )
    set_full(school, True)
    kept, ended = (accounts.sign_in("", password, Caller()) for _ in range(2))
    accounts.sign_out(stored)
    accounts.sign_out(ended)
    admission.leave(seat)
    assert accounts.signed_in(kept) == school.teacher
    assert not (accounts.signed_in(stored) or accounts.signed_in(ended) or admission.student(seat))

    set_full(school, False)
    classroom.save_unsaved()
    sql = "SELECT token_hash FROM teacher_sessions UNION SELECT token_hash FROM student_sessions"
    assert classroom.store.database.rows(sql) == []
    accounts.reset_password(school.teacher)
    assert accounts.signed_in(kept) is None
