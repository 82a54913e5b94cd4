"""Copies the database while it is in use, and puts a copy back in its place."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from sqlite_utils import Database as Connection

from core.errors import StorageError
from core.store.database import FILE
from core.store.schema import is_from_a_newer_meno, migrations
from core.store.upkeep.deletions import delete_again, origin_of

_IN_USE = "Meno is running from {folder}. Stop it, and restore again. Nothing was changed."
_SCRATCH = ".meno-unfinished-"
_SCRATCH_LOCK = "lock"


class Contents(NamedTuple):
    students: int
    lessons: int
    messages: int


class Restored(NamedTuple):
    contents: Contents
    replaced: Path | None
    """Where the database that was there before now is."""
    damaged: bool
    """It could not be read, so what was deleted since the backup has come back."""


def stamp() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S")


def back_up(folder: Path, target: Path) -> Contents:
    """One moment's state, in one file. `target` appears only once it is whole and checked."""
    if target.exists():
        raise StorageError(f"{target} is already there. Give another name, or only its folder.")
    with _explained(f"Cannot back up to {target}"), _copy_of(folder / FILE, target.parent) as copy:
        with closing(Connection(copy)) as db:
            contents = _contents(db)
        _put(copy, target)
    return contents


def restore(backup: Path, folder: Path) -> Restored:
    """The backup is only read, and the database that it replaces is set aside."""
    live = folder / FILE
    with _explained(f"Cannot restore {backup}"):
        if backup.resolve() == live.resolve():
            raise StorageError(f"{backup} is the database itself. Give a file from `meno backup`.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _alone(folder), _copy_of(backup, folder) as copy:
            damaged = live.exists() and not _settled(live)
            with closing(Connection(copy)) as db:
                _bring_up_to_date(db, backup)
                if live.exists() and not damaged:
                    _keep_promises(db, live)
                contents = _contents(db)
            replaced = _set_aside(live, "damaged" if damaged else "before-restore")
            _put(copy, live)
    return Restored(contents, replaced, damaged)


def clear_unfinished_copies(folder: Path) -> None:
    """A backup or restore that was killed leaves part of a database, and its lock goes with it."""
    for copy in list(folder.glob(f"{_SCRATCH}*/{FILE}")):
        with suppress(OSError):  # Which includes the lock's Timeout: that copy is being made now.
            with FileLock(copy.with_name(_SCRATCH_LOCK), blocking=False):
                copy.unlink()
            shutil.rmtree(copy.parent)


@contextmanager
def _scratch_file(folder: Path) -> Iterator[Path]:
    clear_unfinished_copies(folder)
    with (
        tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=folder) as scratch,
        FileLock(Path(scratch, _SCRATCH_LOCK)),
    ):
        Path(scratch, FILE).touch(0o600)
        yield Path(scratch, FILE)


@contextmanager
def _copy_of(source: Path, near: Path) -> Iterator[Path]:
    """On the same disk as `near`, so that a rename can put it in place."""
    if not source.is_file():
        raise StorageError(f"There is no file called {source}.")
    reader = sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)
    with closing(Connection(reader)) as db, _scratch_file(near) as copy:
        if fault := _fault_in(db):
            raise StorageError(f"{source} {fault}. Nothing was changed.")
        db.execute("VACUUM INTO ?", [str(copy)])
        yield copy


def _fault_in(db: Connection) -> str | None:
    try:
        if origin_of(db) is None:
            return "is not a Meno database"
        [verdict] = db.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise
        return f"is damaged, or is not a Meno database ({error})"
    return None if verdict == "ok" else f"is damaged ({verdict.splitlines()[-1]})"


def _settled(live: Path) -> bool:
    """Folds the log into the file, and says whether that is sound."""
    with closing(Connection(live)) as db:
        try:
            # SQLite refuses this while anything else, such as `meno chat`, has the file open.
            db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StorageError(_IN_USE.format(folder=live.parent)) from error
        return _fault_in(db) is None


def _bring_up_to_date(db: Connection, backup: Path) -> None:
    if is_from_a_newer_meno(db):
        raise StorageError(f"{backup} was written by a newer Meno. Update Meno to restore it.")
    db.execute("PRAGMA foreign_keys = ON")
    migrations.apply(db)
    # Somebody may have signed out, or been put out, since.
    db.executescript("DELETE FROM student_sessions; DELETE FROM teacher_sessions")


def _keep_promises(db: Connection, live: Path) -> None:
    """A restore must not bring back a deleted child, or a consent that was withdrawn."""
    with closing(Connection(live)) as now:
        if origin_of(now) != origin_of(db):
            return
    db.attach("live", live)
    db.executescript(
        """INSERT OR IGNORE INTO deletions (student_id, lesson_id)
            SELECT student_id, lesson_id FROM live.deletions;
        UPDATE students SET consent = 0
            WHERE id IN (SELECT id FROM live.students WHERE NOT consent);
        DELETE FROM retention WHERE teacher_id IN (SELECT id FROM live.teachers);
        INSERT INTO retention SELECT * FROM live.retention
            WHERE teacher_id IN (SELECT id FROM main.teachers);
        -- No id is given twice, or a deletion would one day fall on another child.
        CREATE TEMP TABLE given AS SELECT name, max(seq) FROM (
            SELECT * FROM main.sqlite_sequence UNION ALL SELECT * FROM live.sqlite_sequence
        ) GROUP BY name;
        DELETE FROM main.sqlite_sequence;
        INSERT INTO main.sqlite_sequence SELECT * FROM given;
        DETACH live"""
    )
    delete_again(db, list(db.query("SELECT * FROM deletions")))


def _set_aside(live: Path, why: str) -> Path | None:
    while (aside := live.with_suffix(f".{why}-{stamp()}.db")).exists():
        time.sleep(0.2)
    # A log that stayed behind would be played into the restored file.
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            Path(f"{live}{suffix}").rename(f"{aside}{suffix}")
    return aside if aside.exists() else None


def _put(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file)
    copy.replace(target)


def _contents(db: Connection) -> Contents:
    return Contents(*(db.table(name).count for name in ("students", "dialogues", "messages")))


@contextmanager
def _alone(folder: Path) -> Iterator[None]:
    """The server's own lock, which it takes before it loads a model or opens the database."""
    try:
        with FileLock((folder / FILE).with_suffix(".lock"), blocking=False):
            yield
    except Timeout:
        raise StorageError(_IN_USE.format(folder=folder)) from None


@contextmanager
def _explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{what}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise StorageError(f"{what}: {error}.") from error
