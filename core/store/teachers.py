"""Teachers' accounts, the browsers that are signed in to them, and their unsaved forms."""

import json

from core.domain.people import Teacher, UnsavedForm
from core.errors import StorageError
from core.store.database import Database, inserted
from core.store.tokens import end_sessions, hashed


class Teachers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Teacher]:
        rows = self._database.rows("SELECT id, name FROM teachers ORDER BY id")
        return [Teacher(**row) for row in rows]

    def add(self, name: str, password_hash: str) -> Teacher:
        with self._database.writing() as db:
            row = {"name": name, "password_hash": password_hash}
            return Teacher(inserted(db, "teachers", row), name)

    def last_class_id(self, teacher_id: int) -> int | None:
        return int(self._database.setting(f"class_shown_to_{teacher_id}") or 0) or None

    def set_last_class_id(self, teacher_id: int, class_id: int) -> None:
        self._database.set_setting(f"class_shown_to_{teacher_id}", str(class_id))

    def rename(self, teacher_id: int, name: str) -> None:
        self._database.change("UPDATE teachers SET name = ? WHERE id = ?", name, teacher_id)

    def password_hash(self, teacher_id: int) -> str:
        [row] = self._database.rows("SELECT password_hash FROM teachers WHERE id = ?", teacher_id)
        return row["password_hash"]

    def set_password_hash(self, teacher_id: int, password_hash: str) -> None:
        """Whoever had the old password is signed out, and their devices are forgotten."""
        with self._database.writing() as db:
            db.table("teachers").update(teacher_id, {"password_hash": password_hash})
            for table in ("teacher_sessions", "teacher_devices"):
                db.execute(f"DELETE FROM {table} WHERE teacher_id = ?", [teacher_id])

    def open_session(self, teacher_id: int, token: str, device: str | None, ends_at: float) -> None:
        """On a full disk it is kept in memory, since the teacher must still see alerts."""
        try:
            with self._database.writing() as db:
                sql = "INSERT INTO teacher_sessions VALUES (?, ?, ?)"
                db.execute(sql, [hashed(token), teacher_id, ends_at])
                if device:
                    sql = "INSERT OR IGNORE INTO teacher_devices VALUES (?, ?)"
                    db.execute(sql, [teacher_id, hashed(device)])
        except StorageError:
            session = (teacher_id, self.password_hash(teacher_id), ends_at)
            self._database.unsaved.teacher_sessions[hashed(token)] = session

    def signed_in(self, token: str, now: float) -> Teacher | None:
        unsaved = self._database.unsaved
        if hashed(token) in unsaved.ended_sessions:
            return None
        if session := unsaved.teacher_sessions.get(hashed(token)):
            sql = "SELECT id, name FROM teachers WHERE id = ? AND password_hash = ? AND ? > ?"
            rows = self._database.rows(sql, *session, now)
        else:
            sql = """SELECT t.id, t.name FROM teacher_sessions s
                JOIN teachers t ON t.id = s.teacher_id WHERE s.token_hash = ? AND s.ends_at > ?"""
            rows = self._database.rows(sql, hashed(token), now)
        return next((Teacher(**row) for row in rows), None)

    def end_session(self, token: str, now: float) -> None:
        self._database.unsaved.teacher_sessions.pop(hashed(token), None)
        sql = "SELECT token_hash FROM teacher_sessions WHERE token_hash = ? OR ends_at <= ?"
        rows = self._database.rows(sql, hashed(token), now)
        end_sessions(self._database, [row["token_hash"] for row in rows])

    def has_used(self, teacher_id: int, device: str) -> bool:
        sql = "SELECT 1 FROM teacher_devices WHERE teacher_id = ? AND device_hash = ?"
        return bool(self._database.rows(sql, teacher_id, hashed(device)))


class Forms:
    """What each teacher has typed into a form and not saved yet."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, teacher_id: int, name: str) -> UnsavedForm | None:
        sql = "SELECT subject, typed FROM unsaved_forms WHERE teacher_id = ? AND name = ?"
        rows = self._database.rows(sql, teacher_id, name)
        return UnsavedForm(*map(json.loads, rows[0].values())) if rows else None

    def keep(self, teacher_id: int, name: str, typing: UnsavedForm) -> None:
        sql = "REPLACE INTO unsaved_forms (teacher_id, name, subject, typed) VALUES (?, ?, ?, ?)"
        self._database.change(sql, teacher_id, name, *map(json.dumps, typing))

    def discard(self, teacher_id: int, name: str) -> None:
        sql = "DELETE FROM unsaved_forms WHERE teacher_id = ? AND name = ?"
        self._database.change(sql, teacher_id, name)
