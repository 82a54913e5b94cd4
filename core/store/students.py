"""Students, their seat codes, and the devices on which they are signed in."""

import json
from collections.abc import Collection
from typing import Any

from core.domain.people import Student
from core.store.database import Database, Row, inserted
from core.store.tokens import end_sessions, hashed

COLUMNS = "s.id AS student_id, s.name, s.class_id, s.consent, s.simulated, s.paused"
"""What `student_in` needs of a query that joins `students s`."""


def student_in(row: Row) -> Student:
    switches = (bool(row[name]) for name in ("consent", "simulated", "paused"))
    return Student(row["student_id"], row["name"], row["class_id"], *switches)


class Students:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self, name: str, class_id: int | None = None, *, simulated: bool = False, **columns: Any
    ) -> Student:
        row = {"name": name, "class_id": class_id, "simulated": simulated} | columns
        with self._database.writing() as db:
            return Student(inserted(db, "students", row), name, class_id, simulated=simulated)

    def get(self, student_id: int) -> Student | None:
        return next(iter(self._where("id = ?", student_id)), None)

    def of(self, class_id: int) -> list[Student]:
        return self._where("class_id = ?", class_id)

    def update(self, student_id: int, **columns: str | float) -> None:
        with self._database.writing() as db:
            db.table("students").update(student_id, columns)

    def delete(self, student_id: int) -> None:
        """Their lessons, alerts and sessions go too."""
        self._database.change("DELETE FROM students WHERE id = ?", student_id)

    def delete_trial(self, teacher_id: int) -> None:
        self._database.change("DELETE FROM students WHERE trial_of = ?", teacher_id)

    def seat_codes(self, class_id: int | None) -> dict[int, str]:
        sql = "SELECT id, seat_code FROM students WHERE class_id = ?"
        return {row["id"]: row["seat_code"] for row in self._database.rows(sql, class_id)}

    def seat_code(self, student_id: int) -> str | None:
        rows = self._database.rows("SELECT seat_code FROM students WHERE id = ?", student_id)
        return rows[0]["seat_code"] if rows else None

    def has_joined(self, student_id: int) -> bool:
        return bool(self._where("id = ? AND joined_at IS NOT NULL", student_id))

    def joined(self, class_id: int) -> set[int]:
        sql = "SELECT id FROM students WHERE class_id = ? AND joined_at IS NOT NULL"
        return {row["id"] for row in self._database.rows(sql, class_id)}

    def versions(self, student_ids: Collection[int]) -> dict[int, int]:
        """Each rises whenever that student's page has something new to show."""
        sql = "SELECT id, version FROM students WHERE id IN (SELECT value FROM json_each(?))"
        rows = self._database.rows(sql, json.dumps(list(student_ids)))
        return {row["id"]: row["version"] + self._database.unsaved.revision for row in rows}

    def open_session(
        self, student_id: int, token: str, device: str | None, now: float, seconds: float
    ) -> None:
        with self._database.writing() as db:
            sql = "DELETE FROM student_sessions WHERE student_id = ? AND ends_at <= ?"
            db.execute(sql, [student_id, now])
            row = [hashed(token), student_id, hashed(device) if device else None, now + seconds]
            db.execute("INSERT INTO student_sessions VALUES (?, ?, ?, ?)", row)
            db.execute("UPDATE students SET joined_at = ? WHERE id = ?", [now, student_id])

    def signed_in(self, token: str, now: float) -> Student | None:
        if hashed(token) in self._database.unsaved.ended_sessions:
            return None
        session = "SELECT student_id FROM student_sessions WHERE token_hash = ? AND ends_at > ?"
        return next(iter(self._where(f"id = ({session})", hashed(token), now)), None)

    def is_signed_in_on(self, student_id: int, device: str, now: float) -> bool:
        sql = """SELECT token_hash FROM student_sessions
            WHERE student_id = ? AND device_hash = ? AND ends_at > ?"""
        rows = self._database.rows(sql, student_id, hashed(device), now)
        return any(row["token_hash"] not in self._database.unsaved.ended_sessions for row in rows)

    def end_session(self, token: str) -> None:
        """And any other on the same device, which would let the next child in by name."""
        rows = self._database.rows(
            """SELECT token_hash FROM student_sessions WHERE token_hash = ?
            OR device_hash = (SELECT device_hash FROM student_sessions WHERE token_hash = ?)""",
            *[hashed(token)] * 2,
        )
        end_sessions(self._database, [row["token_hash"] for row in rows])

    def end_sessions(self, student_id: int) -> None:
        self._database.change("DELETE FROM student_sessions WHERE student_id = ?", student_id)

    def _where(self, condition: str, *values: Any) -> list[Student]:
        sql = f"SELECT {COLUMNS} FROM students s WHERE {condition} ORDER BY id"
        return [student_in(row) for row in self._database.rows(sql, *values)]
