import gc
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from filelock import FileLock

from core.errors import StorageError
from core.records.privacy import Privacy, tidy
from core.store.store import Store
from core.store.upkeep.backups import back_up, restore
from core.store.upkeep.records import Retention
from harness.scripted import scripted_school
from tests.recorded import files_with, record, solving, turn


def visit(data, act):
    """Opens the school, and closes it again as a server does that stops."""
    result = act(scripted_school(data))
    gc.collect()
    return result


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return sorted(db.iterdump())


def seated(data):
    return visit(data, lambda school: {each.name: each for each in school.access.students(1)})


@pytest.fixture
def backup(data, tmp_path):
    """Of a school with Ada and Zxqvort, who have a lesson each, and consent."""

    def teach(school):
        for student in map(school.seat, ("Ada", "Zxqvort")):
            school.register.set_consent(student.id, True)
            school.register.reset_seat(student.id)
            record(school, student, turn(f"{student.name} said"), solving(), give_away=(0.5, 1))

    visit(data, teach)
    assert back_up(data, tmp_path / "backup.db") == (2, 2, 4)
    return tmp_path / "backup.db"


def test_a_backup_restored_on_a_new_machine_has_every_row(backup, data, tmp_path):
    assert restore(backup, tmp_path / "new").replaced is None
    assert dump(tmp_path / "new" / "meno.db") == dump(data / "meno.db")
    assert backup.stat().st_mode & 0o077 == 0


def test_a_backup_made_during_writes_holds_whole_lessons(school, data, tmp_path):
    student, stop = school.seat(), threading.Event()
    record(school, student, turn("one"), turn("two"))

    def write():
        while not stop.is_set():
            record(school, student, turn("one"), turn("two"))

    writer = threading.Thread(target=write)
    writer.start()
    try:
        copies = [back_up(data, tmp_path / f"{n}.db") for n in range(5)]
    finally:
        stop.set()
        writer.join()
    assert all(each.messages == 2 * each.lessons > 0 for each in copies)


PAUSED_BACKUP = """
import sys
from pathlib import Path
from core.store.upkeep import backups
backups._put = lambda *_: input("copied\\n")
backups.back_up(Path(sys.argv[1]), Path(sys.argv[2]))
"""


def test_the_next_backup_clears_what_a_killed_one_left_but_not_a_running_ones(
    school, data, tmp_path
):
    (folder := tmp_path / "backups").mkdir()
    command = [sys.executable, "-c", PAUSED_BACKUP, data, folder / "killed.db"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        assert other.stdout.readline().strip() == b"copied"
        back_up(data, folder / "first.db")
        assert len(list(folder.glob("*/meno.db"))) == 1
        other.kill()
    back_up(data, folder / "second.db")
    assert sorted(each.name for each in folder.iterdir()) == ["first.db", "second.db"]


def test_a_restore_keeps_the_database_that_it_replaces_and_can_be_undone(backup, data):
    visit(data, lambda school: school.seat("Later"))
    before = backup.read_bytes()
    replaced = restore(backup, data).replaced
    assert list(seated(data)) == ["Ada", "Zxqvort"]
    restore(replaced, data)
    assert list(seated(data)) == ["Ada", "Zxqvort", "Later"]
    assert backup.read_bytes() == before


def test_a_restore_undoes_no_deletion_withdrawal_or_retention_period(backup, data):
    def change(school):
        privacy = Privacy(school.classroom, school.teacher)
        school.register.set_consent(1, False)
        privacy.delete_student(2)
        privacy.set_period(90)

    visit(data, change)
    restore(backup, data)
    assert [(name, each.consent) for name, each in seated(data).items()] == [("Ada", False)]
    assert visit(data, lambda school: Privacy(school.classroom, school.teacher).period()) == 90
    assert files_with(data, "Zxqvort") == []


def test_a_later_deletion_reaches_the_replaced_database_but_no_other_child_in_it(backup, data):
    visit(data, lambda school: school.seat("Only in the old one"))
    replaced = restore(backup, data).replaced

    def delete(school):
        for student_id in (2, school.seat("Newcomer").id):
            Privacy(school.classroom, school.teacher).delete_student(student_id)

    visit(data, delete)
    assert files_with(data, "Zxqvort") == []
    assert files_with(data, "Only in the old one") == [replaced.name]


def test_one_schools_deletions_never_fall_on_anothers_students(backup, tmp_path):
    other = tmp_path / "other"
    visit(other, lambda school: school.classroom.store.students.delete(school.seat("Bo").id))
    restore(backup, other)
    tidy(Store(other))
    assert list(seated(other)) == ["Ada", "Zxqvort"]


def test_a_damaged_database_can_be_replaced_and_is_kept(backup, data):
    (data / "meno.db").write_bytes(b"overwritten " * 1000)
    restored = restore(backup, data)
    assert restored.damaged and restored.replaced.read_bytes().startswith(b"overwritten")
    assert list(seated(data)) == ["Ada", "Zxqvort"]


def run_sql(sql):
    def change(path):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(sql)

    return change


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "no file called"),
        (lambda path: path.write_bytes(b""), "not a Meno database"),
        (lambda path: path.write_text("name,answer\n" * 50), "not a Meno database"),
        (lambda path: path.write_bytes(path.read_bytes()[:-9000]), "damaged"),
        (run_sql("DROP TABLE _sqlite_migrations"), "not a Meno database"),
        (run_sql("UPDATE _sqlite_migrations SET name = 'm999' WHERE id = 1"), "newer Meno"),
    ],
)
def test_a_file_that_is_no_usable_backup_is_refused_and_changes_nothing(
    backup, data, spoil, message
):
    before = dump(data / "meno.db")
    spoil(backup)
    with pytest.raises(StorageError, match=message):
        restore(backup, data)
    assert dump(data / "meno.db") == before
    assert {path.name for path in data.iterdir()} <= {"meno.db", "meno.lock"}


def test_a_restore_is_refused_while_a_server_is_starting(backup, data):
    with FileLock(data / "meno.lock"), pytest.raises(StorageError, match="Stop it"):
        restore(backup, data)


def test_a_backup_overwrites_nothing(backup, data):
    with pytest.raises(StorageError, match="already there"):
        back_up(data, backup)


def test_a_period_reaches_lessons_that_only_the_replaced_database_has(backup, data):
    def teach(school):
        record(school, school.seat("Late"), turn("Late said"))
        record(school, school.seat("Brief"), turn("Brief said", alert="safety"), days_ago=40)
        other = school.colleague()
        record(other, other.seat(), turn("Theirs said"), days_ago=100)
        record(other, other.seat("Ben"), turn("Theirs lately"), days_ago=40)
        Retention(school.classroom.store.database).set_period(other.teacher.id, 90)

    visit(data, teach)
    aside = restore(backup, data).replaced.name
    visit(data, lambda school: Privacy(school.classroom, school.teacher).set_period(30))
    assert files_with(data, "Brief said") == files_with(data, "Theirs said") == []
    assert files_with(data, "Late said") == files_with(data, "Theirs lately") == [aside]


def test_a_damaged_database_goes_whole_with_the_first_deletion(backup, data):
    (data / "meno.db").write_bytes(b"Zxqvort said " * 1000)
    damaged = restore(backup, data).replaced
    visit(data, lambda school: tidy(school.classroom.store))
    assert damaged.exists()
    gone = seated(data)["Zxqvort"].id
    visit(data, lambda school: Privacy(school.classroom, school.teacher).delete_student(gone))
    assert files_with(data, "Zxqvort") == []
