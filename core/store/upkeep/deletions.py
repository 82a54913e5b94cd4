"""Makes a deletion final: no trace in the database, its log, or the copies that Meno keeps."""

import math
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlite_utils import Database as Connection

from core.errors import StorageError
from core.store.database import Database, Row
from core.store.schema import migrations

_SWEEPING = threading.RLock()


def sweep(database: Database) -> None:
    """Does nothing if nothing was deleted. What fails is taken up again by the next call."""
    with _SWEEPING:
        if is_swept(database):
            return
        deletions = database.rows("SELECT * FROM deletions ORDER BY id")
        last = deletions[-1]["id"]
        with _clearing(database.path), database.writing() as db:
            # VACUUM runs outside a transaction, but the server's other writers must still wait.
            db.conn.commit()
            origin = origin_of(db)
            if not all(each["wiped"] for each in deletions):
                rewrite(db)
                db.execute("UPDATE deletions SET wiped = 1 WHERE id <= ? AND NOT wiped", [last])
        remove_damaged_copies(database)

        def delete_in(copy: Connection) -> None:
            if origin_of(copy) == origin:
                delete_again(copy, deletions)

        change_copies(database, delete_in)
        database.change("UPDATE deletions SET swept = 1 WHERE id <= ? AND NOT swept", last)


def change_copies(database: Database, change: Callable[[Connection], None]) -> None:
    """Those made before a migration or a restore. One that fails does not hold up the rest."""
    failures = []
    for path in database.path.parent.glob(f"{database.path.stem}.before-*.db"):
        try:
            with _SWEEPING, _clearing(path), closing(Connection(path)) as copy:
                copy.execute("PRAGMA foreign_keys = ON")
                change(copy)
        except StorageError as error:
            failures.append(error)
    if failures:
        raise failures[0]


def remove_damaged_copies(database: Database, older_than: float = math.inf) -> None:
    """No row can be taken out of a damaged database, so it goes whole, with its log."""
    for path in list(database.path.parent.glob(f"{database.path.stem}.damaged-*.db*")):
        with _clearing(path):
            if path.stat().st_mtime < older_than:
                path.unlink()


def is_swept(database: Database) -> bool:
    return not database.rows("SELECT 1 FROM deletions WHERE NOT swept LIMIT 1")


def origin_of(db: Connection) -> str | None:
    """When the database was first made. Its copies share that, and so mean the same by an id."""
    return next((first.applied_at for first in migrations.applied(db)), None)


def delete_again(copy: Connection, deletions: list[Row]) -> None:
    """In a copy with a schema of any age."""
    copy.execute("PRAGMA foreign_keys = ON")
    with copy.conn:
        copy.conn.executemany("DELETE FROM students WHERE id = :student_id", deletions)
        copy.conn.executemany("DELETE FROM dialogues WHERE id = :lesson_id", deletions)
    rewrite(copy)


def rewrite(db: Connection) -> None:
    """secure_delete blanks a row where it lies, but not where it lay before its page was split."""
    _empty_log(db)  # If it cannot be emptied, each try would add a whole database to it.
    db.execute("VACUUM")
    _empty_log(db)


def _empty_log(db: Connection) -> None:
    busy, _, _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    if busy:
        raise sqlite3.OperationalError("another program is reading it")


@contextmanager
def _clearing(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError, StorageError) as error:
        raise StorageError(
            f"The deletion is saved, but traces of it may still be in {path.name}: "
            f"{error.__cause__ or error}. Meno tries again every minute."
        ) from error
