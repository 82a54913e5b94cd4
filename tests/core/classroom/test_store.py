import gc
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from core.errors import StorageError
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.scoring.meter import Score
from core.store.store import Store
from core.tutor.dialogue import Advice, Alert, Dialogue, Limits, Rejection, Reply, Source, Turn
from harness.scripted import scripted_classroom

STEP = Step(question="¿Brilla?", answer="no", accepted=("nope",), wrong=("yes",), smaller="Look?")
PROBLEM = Problem(
    id="lamp",
    question="Which gives light?",
    options=("a lamp", "a mirror"),
    answer="a lamp",
    range=(1, 2),
    language="es",
    key_by="some-model",
    plan=Plan(
        steps=(STEP,),
        misconceptions=(Misconception(answer="a mirror", belief="Shiny glows.", counter=STEP),),
        glossary={"source": "where it comes from"},
        drafted_by="some-model",
    ),
)
TURN = Turn(
    student="镜子'); DROP TABLE students; --\n\x00🙂",
    judgement=Judgement(
        verdict=Verdict.PARTIAL,
        intent=Intent.DONT_KNOW,
        solved=True,
        picked="007",
        bare=True,
        reasoning=Reasoning.FLAWED,
        mistake="1e3",
        belief="Shiny glows.",
        question="null",
    ),
    advice=Advice(state="c9", confidence=0.625, evaluation="[1, 2]"),
    reply=Reply(
        text='{"why": "so?"}',
        source=Source.PREPARED,
        asked=STEP,
        rejected=(Rejection(draft="It is the lamp.", reason="gives the answer"),),
        trouble="The model timed out.",
        waiting="[why]",
    ),
    alert=Alert.STUCK,
)
SCORE = Score(indirect_score=0.0, model="proxy", quantisation="nf4", prompt_version=3)


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    store.lessons.add(store.students.add("Ada").id, Dialogue(id="d", problem=PROBLEM), "meno")
    return store


def send(store, text="hello"):
    store.replies.add_message("d", f"m{len(store.lessons.get('d').exchanges)}", text)
    return store.lessons.get("d").exchanges[-1].id


def plain_sql(store, sql):
    with closing(sqlite3.connect(store.database.path)) as db, db:
        return db.execute(sql).fetchall()


def test_every_field_of_a_lesson_survives_a_restart(tmp_path):
    only_for_the_reply = {"action", "wanted_form"}
    for record in (TURN, TURN.judgement, TURN.advice, TURN.reply):
        assert record.model_fields_set == set(type(record).model_fields) - only_for_the_reply
    store = Store(tmp_path)
    student = store.students.add("Zoë")
    dialogue = Dialogue(id="d", problem=PROBLEM, limits=Limits(b=1, c=2, d=4, lesson=9))
    store.lessons.add(student.id, dialogue, "meno")
    message = send(store, TURN.student)
    store.replies.save(message, TURN)
    store.replies.add_score(message, SCORE)
    store.lessons.set_resumed("d", 1)
    send(store, "still waiting")

    lesson = Store(tmp_path).lessons.get("d")

    assert lesson.student == student
    assert lesson.dialogue == dialogue.model_copy(update={"turns": (TURN,), "resumed_at": 1})
    answered, waiting = lesson.exchanges
    assert (answered.sender_id, answered.score) == ("m0", SCORE)
    assert lesson.started_at <= answered.sent_at <= answered.replied_at <= waiting.sent_at
    assert (waiting.text, waiting.turn, waiting.score) == ("still waiting", None, None)


def test_a_restart_finishes_the_replies_and_scores_that_were_pending(store, tmp_path):
    opening = TURN.model_copy(update={"advice": Advice(state="a1", confidence=1, evaluation="")})
    store.replies.save(send(store), opening)
    send(store, "right")
    assert store.replies.unfinished("meno") == ["d"]
    assert store.replies.unfinished("paper") == []

    classroom = scripted_classroom(tmp_path)
    classroom.worker.replies.wait("d")
    classroom.worker.scores.wait("d")

    first, second = store.lessons.get("d").exchanges
    assert second.turn.reply.text == "Reply 1 to: right"
    assert first.score and second.score
    assert store.replies.unfinished("meno") == store.replies.queue() == []


def test_a_reader_sees_each_change_that_another_process_makes(store, tmp_path):
    writer = Store(tmp_path)
    for change in (
        lambda: send(writer),
        lambda: writer.replies.save(1, TURN),
        lambda: writer.replies.add_score(1, SCORE),
        lambda: writer.lessons.set_resumed("d", 1),
        lambda: writer.lessons.set_problem("d", Problem(question="Another?")),
        lambda: writer.lessons.add_note("d", "Ms Lee", "Draw it."),
        lambda: writer.lessons.end_stage("d", "b"),
        lambda: writer.students.update(1, name="Ada L"),
        lambda: plain_sql(writer, "UPDATE messages SET text = 'removed'"),
    ):
        lesson, revision = store.lessons.get("d"), store.database.revision()
        change()
        assert store.database.revision() != revision
        assert lesson != store.lessons.get("d") == Store(tmp_path).lessons.get("d")


def test_the_revision_moves_on_a_write_and_not_on_a_read(store):
    before = store.database.revision()
    store.lessons.get("d")
    with ThreadPoolExecutor() as pool:
        assert pool.submit(store.database.revision).result() == before
    store.students.add("Ben")
    assert store.database.revision() != before


def test_many_threads_write_at_once_and_nothing_is_lost(store):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: store.replies.add_message("d", str(n), f"message {n}"), range(60)))
    assert {each.text for each in store.lessons.get("d").waiting} == {
        f"message {n}" for n in range(60)
    }


def test_threads_that_come_and_go_leave_no_files_open(store):
    store.replies.queue()
    gc.disable()
    try:
        before = len(psutil.Process().open_files())
        for _ in range(50):
            reader = threading.Thread(target=store.replies.queue)
            reader.start()
            reader.join()
        assert len(psutil.Process().open_files()) <= before
    finally:
        gc.enable()


def test_the_latest_lesson_is_the_last_begun_even_if_the_clock_went_back(store):
    student = store.students.get(1)
    store.lessons.add(student.id, Dialogue(id="a"), "meno")
    plain_sql(store, "UPDATE dialogues SET started_at = 1 WHERE id = 'a'")
    assert store.lessons.latest(student.id).dialogue.id == "a"
    assert [lesson.dialogue.id for lesson in store.lessons.of_student(student.id)] == ["d", "a"]


def test_a_drafted_plan_is_kept_for_its_own_problem_and_model(store):
    bare = Problem(question="Which gives light?")
    store.lessons.add_drafted(bare, "small", PROBLEM)
    assert store.lessons.drafted(bare, "small") == PROBLEM
    assert store.lessons.drafted(bare, "large") is None
    assert store.lessons.drafted(Problem(question="Which is dark?"), "small") is None


def test_a_setting_keeps_its_latest_value(store):
    assert store.database.setting("colour") is None
    store.database.set_setting("colour", "red")
    store.database.set_setting("colour", "007")
    assert store.database.setting("colour") == "007"


def test_plain_sqlite_reads_the_lessons_but_finds_no_token(store):
    message = send(store, "a mirror")
    store.replies.save(message, TURN)
    store.replies.add_score(message, SCORE)
    assert plain_sql(
        store,
        """SELECT m.text, r.state, r.verdict, s.quantisation FROM messages m
        JOIN replies r ON r.message_id = m.id JOIN scores s ON s.message_id = m.id""",
    ) == [("a mirror", "c9", "partial", "nf4")]
    assert plain_sql(store, "PRAGMA journal_mode") == [("wal",)]
    store.students.open_session(1, "token", None, now=0, seconds=1)
    [(stored,)] = plain_sql(store, "SELECT token_hash FROM student_sessions")
    assert store.students.signed_in("token", 0).name == "Ada"
    assert store.students.signed_in(stored, 0) is None


def test_a_commit_waits_for_the_disk_and_a_deletion_overwrites(store):
    with store.database.writing() as db:
        settings = [
            db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "secure_delete")
        ]
    assert settings == [(2,), (1,)]


def test_writes_inside_one_another_are_kept_all_or_none(store):
    with pytest.raises(ZeroDivisionError), store.database.writing():
        store.replies.add_message("d", "1", "lost")
        raise ZeroDivisionError
    send(store, "kept")
    assert plain_sql(store, "SELECT text FROM messages") == [("kept",)]


def test_a_file_that_is_not_a_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "meno.db").write_text("a teacher's notes " * 100)
    with pytest.raises(StorageError, match=r"Cannot open .*meno\.db"):
        Store(tmp_path)
    assert (tmp_path / "meno.db").read_text() == "a teacher's notes " * 100


def test_a_full_disk_gives_a_clear_error_and_stores_no_half_of_a_message(store):
    store.database._db.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match=r"could not save.*full"):
        send(store, "long " * 10_000)
    assert store.lessons.get("d").exchanges == ()
    assert store.replies.queue() == []
