"""How a browser's secret is kept, and how it stops working."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress

from core.errors import StorageError
from core.store.database import Database


def hashed(token: str) -> str:
    """A copy of the database must not hold a cookie that works."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def end_sessions(database: Database, token_hashes: Iterable[str]) -> None:
    """They stop working at once, even if the disk is full."""
    database.unsaved.ended_sessions.update(token_hashes)
    with suppress(StorageError):
        delete_ended_sessions(database)


def delete_ended_sessions(database: Database) -> None:
    if ended := database.unsaved.ended_sessions.copy():
        with database.writing() as db:
            for table in ("student_sessions", "teacher_sessions"):
                db.conn.executemany(f"DELETE FROM {table} WHERE token_hash = ?", zip(ended))
        database.unsaved.ended_sessions -= ended
