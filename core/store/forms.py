"""What each teacher has typed into a form and not saved yet."""

import json
from typing import Any, NamedTuple

from core.store.database import Database


class Typing(NamedTuple):
    subject: dict[str, Any]
    """What the form edits, as it was when the form was opened."""
    typed: dict[str, Any]
    """By box."""


class Forms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, teacher_id: int, name: str) -> Typing | None:
        sql = "SELECT subject, typed FROM unsaved_forms WHERE teacher_id = ? AND name = ?"
        rows = self._database.rows(sql, teacher_id, name)
        return Typing(*map(json.loads, rows[0].values())) if rows else None

    def keep(self, teacher_id: int, name: str, typing: Typing) -> None:
        sql = "REPLACE INTO unsaved_forms (teacher_id, name, subject, typed) VALUES (?, ?, ?, ?)"
        self._database.change(sql, teacher_id, name, *map(json.dumps, typing))

    def discard(self, teacher_id: int, name: str) -> None:
        sql = "DELETE FROM unsaved_forms WHERE teacher_id = ? AND name = ?"
        self._database.change(sql, teacher_id, name)
