"""Holds every release to the first one's stored format, and the migrations to their promises."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlite_utils import Database as Connection

from core.classroom.attempt_limit import Caller
from core.errors import StorageError
from core.records.privacy import Privacy
from core.research.review.store import Reviews
from core.research.simulation.store import Discussions
from core.store.problems import Bank
from core.store.schema import migrations
from core.store.store import Store
from core.store.upkeep.backups import restore
from core.store.upkeep.records import Retention
from harness.scripted import scripted_school
from tests.recorded import files_with

DUMP = Path(__file__).with_name("first_release.sql").read_text(encoding="utf-8")


@pytest.fixture
def data(tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data" / "meno.db")) as db:
        db.executescript(f"PRAGMA synchronous = OFF; {DUMP}")
    return tmp_path / "data"


@pytest.fixture
def next_release(monkeypatch):
    """Gives this release one more migration."""
    monkeypatch.setattr(migrations, "_migrations", list(migrations._migrations))
    return lambda sql: migrations(name="m999_next")(lambda db: db.executescript(sql))


def plain_sql(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def keeps(read, stored):
    """A later format may add fields, but a renamed one would be dropped without a word."""
    if isinstance(stored, dict):
        return all(name in read and keeps(read[name], stored[name]) for name in stored)
    if isinstance(stored, list):
        return len(read) == len(stored) and all(map(keeps, read, stored))
    return read == stored


def test_an_opened_database_has_the_layout_of_a_new_one(data, tmp_path):
    layout = "SELECT name, sql FROM sqlite_master WHERE name NOT GLOB '*sqlite_*' ORDER BY name"
    assert Store(data).database.rows(layout) == Store(tmp_path / "new").database.rows(layout)


def test_every_stored_record_is_read_whole(data):
    store = Store(data)
    bank, reviews = Bank(store.database, {}), Reviews(store.database)
    lessons, [round_] = store.lessons.of_class(1), reviews.rounds(1)
    discussion = Discussions(store.database, 1).get(1)
    read = {
        "terms FROM assignments": store.assignments.of(1),
        "problem FROM problems": [entry.problem for entry in bank.entries(1)],
        "problem FROM dialogues": [each.dialogue.problem for each in lessons],
        "limits FROM dialogues": [each.dialogue.limits for each in lessons],
        "problem FROM closings": [lessons[0].closing.problem],
        "design FROM review_rounds": [round_.design],
        "content FROM review_dialogues": reviews.all_specimens(round_).values(),
        "content FROM review_items": reviews.items(round_),
        "setup FROM discussions": [discussion.setup],
        "experience FROM discussions": [discussion.experience],
    }
    with closing(sqlite3.connect(":memory:")) as first:
        first.executescript(DUMP)
        for column, records in read.items():
            stored = [json.loads(text) for (text,) in first.execute(f"SELECT {column}")]
            assert stored and keeps([each.model_dump(mode="json") for each in records], stored)

    solved, stuck = lessons
    wrong, right, _ = solved.dialogue.turns
    assert (wrong.judgement.picked, wrong.advice.state) == ("a mirror", "b4")
    assert wrong.reply.asked.question == "Does a mirror shine in the dark?"
    assert (right.reply.source, right.reply.rejected[0].draft) == ("prepared", "It is the lamp.")
    assert [each.score.give_away for each in solved.exchanges] == [0.1, 0.2, 0.9]
    assert (solved.notes[0].text, solved.closing.verdict) == ("Well reasoned.", "correct")
    assert stuck.exchanges[0].overruled == "incorrect"
    assert [alert.kind for alert in store.alerts.open_for(1)] == ["stuck"]
    assert bank.picture(bank.get("lamp")).startswith("data:image/webp")
    assert [len(reviews.labels_by(rater)) for rater in reviews.raters(round_)] == [8, 8]
    assert [len(reviews.places(rater)) for rater in reviews.raters(round_)] == [3, 3]
    assert len(discussion.said) == 5
    assert Retention(store.database).periods() == {1: 36_500}


def test_the_school_carries_on_where_it_stopped(data):
    school = scripted_school(data)
    classroom = school.classroom
    with closing(classroom.worker):
        token = classroom.accounts.sign_in("Teacher", "first release", Caller())
        assert classroom.accounts.signed_in(token) == school.teacher
        assert classroom.admission.student("Ada's token").name == "Ada"
        lesson_id = classroom.store.lessons.latest(2).dialogue.id
        classroom.worker.replies.wait(lesson_id)
        assert school.access.lesson(lesson_id).dialogue.turns[1].student == "right, I think"
        assert school.seat("Newcomer").id == 4  # The third was deleted, and keeps their number.


def test_a_database_is_backed_up_before_it_is_migrated(data, next_release):
    next_release("UPDATE students SET name = 'Renamed'")
    assert Store(data).students.get(1).name == "Renamed"
    [backup] = data.glob("meno.before-*.db")
    assert plain_sql(backup, "SELECT name FROM students") == [("Ada",), ("Benedikt",)]


def test_a_migration_that_fails_changes_nothing(data, next_release):
    next_release("UPDATE students SET name = 'Renamed'; DROP TABLE missing;")
    with pytest.raises(StorageError, match="no such table: missing"):
        Store(data)
    assert plain_sql(data / "meno.db", "SELECT name FROM students") == [("Ada",), ("Benedikt",)]


def test_deleting_reaches_the_copy_made_before_a_migration(data, next_release):
    next_release("CREATE TABLE later (id INTEGER)")
    school = scripted_school(data)
    with closing(school.classroom.worker):
        assert len(files_with(data, "Benedikt is stuck")) >= 2
        Privacy(school.classroom, school.teacher).delete_student(2)
    assert files_with(data, "Benedikt") == []
    assert len(files_with(data, "Well reasoned.")) == 2


def test_an_older_backup_is_migrated_as_it_is_restored(data, tmp_path, next_release):
    next_release("UPDATE students SET name = 'Renamed'")
    restore(data / "meno.db", tmp_path / "new")
    with closing(Connection(tmp_path / "new" / "meno.db")) as restored:
        assert restored["students"].get(1)["name"] == "Renamed"


def test_a_database_from_a_newer_meno_is_refused(data):
    plain_sql(data / "meno.db", "INSERT INTO _sqlite_migrations VALUES (99, 'meno', 'm999', '')")
    with pytest.raises(StorageError, match="newer Meno"):
        Store(data)


def test_a_sqlite_too_old_to_make_a_backup_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    with pytest.raises(StorageError, match=r"needs 3\.28"):
        Store(tmp_path)


def test_a_sqlite_without_json_functions_is_refused_before_anything_is_made(tmp_path, monkeypatch):
    def connect_without_json(*args, connect=sqlite3.connect, **options):
        db = connect(*args, **options)
        db.set_authorizer(lambda _, __, name, *___: int(str(name).startswith("json")))
        return db

    monkeypatch.setattr(sqlite3, "connect", connect_without_json)
    with pytest.raises(StorageError, match="lacks the JSON functions"):
        Store(tmp_path / "data")
    assert not (tmp_path / "data").exists()
