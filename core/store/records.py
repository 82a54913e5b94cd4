"""What retention and exports ask of the database."""

import secrets
from typing import NamedTuple

from core.domain.people import Student
from core.store.database import Database
from core.store.students import COLUMNS, student_in

_THEIRS = """SELECT s.id FROM classes c JOIN students s ON s.class_id = c.id
    WHERE c.teacher_id = ?1"""
_UNREAD = "reason IN ('safety', 'concern') AND acknowledged_at IS NULL"
_OLD_LESSONS = f"""SELECT id FROM dialogues d WHERE student_id IN ({_THEIRS}) AND started_at < ?2
    AND NOT EXISTS (SELECT 1 FROM messages WHERE dialogue_id = d.id AND sent_at >= ?2)
    AND NOT EXISTS (SELECT 1 FROM alerts WHERE dialogue_id = d.id AND {_UNREAD})"""
_OLD_STUDENTS = f"""SELECT id FROM students s WHERE id IN ({_THEIRS}) AND joined_at < ?2
    AND NOT EXISTS (
        SELECT 1 FROM dialogues WHERE student_id = s.id AND id NOT IN ({_OLD_LESSONS}))"""


class Expired(NamedTuple):
    lessons: int
    students: int


class Retention:
    def __init__(self, database: Database) -> None:
        self._database = database

    def periods(self) -> dict[int, int]:
        """Days, by teacher. One who is not here keeps lessons until they delete them."""
        rows = self._database.rows("SELECT teacher_id, days FROM retention")
        return {row["teacher_id"]: row["days"] for row in rows}

    def set_period(self, teacher_id: int, days: int | None) -> None:
        if days is None:
            self._database.change("DELETE FROM retention WHERE teacher_id = ?", teacher_id)
        else:
            self._database.change("REPLACE INTO retention VALUES (?, ?)", teacher_id, days)

    def count_before(self, teacher_id: int, moment: float) -> Expired:
        sql = f"""SELECT (SELECT count(*) FROM ({_OLD_LESSONS})) AS lessons,
            (SELECT count(*) FROM ({_OLD_STUDENTS})) AS students"""
        return Expired(**self._database.rows(sql, teacher_id, moment)[0])

    def delete_before(self, teacher_id: int, moment: float) -> None:
        """Lessons not written in since `moment`, and students who have not been back since.

        A disclosure that no teacher has read yet stays, and so does its student.
        """
        with self._database.writing() as db:
            db.execute(f"DELETE FROM students WHERE id IN ({_OLD_STUDENTS})", [teacher_id, moment])
            db.execute(f"DELETE FROM dialogues WHERE id IN ({_OLD_LESSONS})", [teacher_id, moment])


def real_students(database: Database) -> list[Student]:
    """The whole school's, class by class: nobody simulated, and no teacher trying a problem."""
    sql = f"""SELECT {COLUMNS} FROM students s WHERE trial_of IS NULL AND NOT simulated
        ORDER BY class_id, id"""
    return [student_in(row) for row in database.rows(sql)]


def pseudonym_key(database: Database) -> bytes:
    """Made once and never exported, so a child has one pseudonym that only the school can trace."""
    sql = "INSERT OR IGNORE INTO settings (name, value) VALUES ('pseudonym_key', ?)"
    database.change(sql, secrets.token_hex(16))
    return str(database.setting("pseudonym_key")).encode()
