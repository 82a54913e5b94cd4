"""Opens, migrates and shares the database. Each feature's queries are in a module beside this."""

import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from sqlite_utils import Database as Connection

from core.errors import StorageError
from core.store.schema import is_from_a_newer_meno, migrations
from core.store.unsaved import Unsaved

Row = dict[str, Any]

FILE = "meno.db"
OLDEST_SQLITE = (3, 28)
"""A backup needs its VACUUM INTO from a database that is only being read."""
LOW_DISK = 100_000_000
"""Bytes free, below which teachers are warned."""


class Database:
    """Safe to share between threads: readers borrow a connection, and writers take turns."""

    def __init__(self, folder: Path) -> None:
        _check_sqlite()
        self.path = folder / FILE
        self.unsaved = Unsaved()
        self.trouble: str | None = None
        """Why the latest try at saving failed. None once something is saved."""
        self._readers: SimpleQueue[Connection] = SimpleQueue()
        self._writer = threading.RLock()
        self._in_transaction = False
        self._watching = threading.Lock()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = self._connect()
            self._migrate()
            self._watcher = self._connect()
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open {self.path}: {error}.") from error

    def _connect(self) -> Connection:
        # Not one for each thread: the dashboard starts a thread a second, and each one's files
        # would stay open until the garbage collector came by.
        db = Connection(sqlite3.connect(self.path, check_same_thread=False))
        db.execute("PRAGMA foreign_keys = ON")
        # Builds of SQLite differ in their defaults. A commit must outlast a power cut, which on
        # macOS takes fullfsync, and a deleted child's words must not linger in free pages.
        for pragma in ("synchronous = FULL", "fullfsync = ON", "secure_delete = ON"):
            db.execute(f"PRAGMA {pragma}")
        return db

    def _migrate(self) -> None:
        db = self._db
        if is_from_a_newer_meno(db):
            raise StorageError(f"{self.path} was written by a newer Meno. Update Meno to open it.")
        if migrations.applied(db) and (pending := migrations.pending(db)):
            backup = self.path.with_suffix(f".before-{pending[0].name}.db")
            backup.unlink(missing_ok=True)
            db.execute("VACUUM INTO ?", [str(backup)])
        db.enable_wal()
        migrations.apply(db)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which any `writing` inside it joins. `rows` sees it once it ends."""
        with self._writer:
            if self._in_transaction:
                yield self._db
                return
            self._in_transaction = True
            changes = self._db.conn.total_changes
            try:
                with self._db.conn:
                    # Locking first waits for another process, where upgrading later would fail.
                    self._db.execute("BEGIN IMMEDIATE")
                    yield self._db
                if self._db.conn.total_changes != changes:
                    self.trouble = None
            except sqlite3.OperationalError as error:
                self.trouble = str(error)
                raise StorageError(f"Meno could not save to its database: {error}.") from error
            finally:
                self._in_transaction = False

    def change(self, sql: str, *values: Any) -> None:
        with self.writing() as db:
            db.execute(sql, values)

    def rows(self, sql: str, *values: Any) -> list[Row]:
        try:
            db = self._readers.get_nowait()
        except Empty:
            db = self._connect()
        try:
            return list(db.query(sql, values))
        finally:
            self._readers.put(db)

    def revision(self) -> int:
        """Changes whenever any thread or process saves anything. It reads no table."""
        with self._watching:
            saved = self._watcher.execute("PRAGMA data_version").fetchone()[0]
        return saved + self.unsaved.revision

    def is_nearly_full(self) -> bool:
        return shutil.disk_usage(self.path.parent).free < LOW_DISK

    def setting(self, name: str) -> str | None:
        rows = self.rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0]["value"] if rows else None

    def set_setting(self, name: str, value: str) -> None:
        with self.writing() as db:
            db.table("settings").insert({"name": name, "value": value}, replace=True)


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Meno needs "
            f"{'.'.join(map(str, OLDEST_SQLITE))} or later. Install another build of Python."
        )
    # Before 3.38 these were built in only on request, and they can still be left out.
    uses_json = """SELECT json_group_array(json_extract(value, '$')),
        json_group_object('key', json_array(json(value))) FROM json_each('[1]')"""
    try:
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute(uses_json)
    except sqlite3.OperationalError as error:
        raise StorageError(
            f"This Python's SQLite {sqlite3.sqlite_version} lacks the JSON functions that Meno "
            f"needs ({error}). Install another build of Python."
        ) from error


def inserted(db: Connection, table: str, row: Row) -> int:
    rowid = db.table(table).insert(row).last_rowid
    assert rowid is not None
    return rowid
