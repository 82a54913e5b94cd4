"""What retention and exports ask of the database."""

import hmac
import secrets
from collections.abc import Callable
from typing import NamedTuple

from sqlite_utils import Database as Connection

from core.domain.people import Student
from core.store.database import Database
from core.store.students import COLUMNS, student_in
from core.store.upkeep.deletions import change_copies, origin_of, remove_damaged_copies, rewrite

_THEIRS = """SELECT s.id FROM classes c JOIN students s ON s.class_id = c.id WHERE c.teacher_id = ?1
    UNION ALL SELECT id FROM students WHERE ?1 IS NULL AND class_id IS NULL AND trial_of IS NULL"""
"""With no teacher, those who took a lesson in the terminal."""
_UNREAD = "reason IN ('safety', 'concern') AND acknowledged_at IS NULL"
_OLD_LESSONS = f"""SELECT id FROM dialogues d WHERE student_id IN ({_THEIRS}) AND started_at < ?2
    AND NOT EXISTS (SELECT 1 FROM messages WHERE dialogue_id = d.id AND sent_at >= ?2)
    AND NOT EXISTS (SELECT 1 FROM alerts WHERE ?3 AND dialogue_id = d.id AND {_UNREAD})"""
"""?3 says whether an unread disclosure keeps its lesson: only where a teacher can read it."""
_OLD_STUDENTS = f"""SELECT id FROM students s WHERE id IN ({_THEIRS}) AND joined_at < ?2
    AND NOT EXISTS (
        SELECT 1 FROM dialogues WHERE student_id = s.id AND id NOT IN ({_OLD_LESSONS}))"""
_OLD_ROWS = f"WHERE student_id IN ({_THEIRS}) AND at < ?2"
"""In a table of unaided answers, or of a teacher's rulings."""


class Expired(NamedTuple):
    lessons: int
    students: int
    answers: int = 0
    """Unaided ones, and the teacher's rulings on skills."""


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

    def count_before(self, teacher_id: int | None, moment: float) -> Expired:
        sql = f"""SELECT (SELECT count(*) FROM ({_OLD_LESSONS})) AS lessons,
            (SELECT count(*) FROM ({_OLD_STUDENTS})) AS students,
            (SELECT count(*) FROM unaided_answers {_OLD_ROWS})
            + (SELECT count(*) FROM skill_rulings {_OLD_ROWS}) AS answers"""
        return Expired(**self._database.rows(sql, teacher_id, moment, teacher_id is not None)[0])

    def delete_before(self, teacher_id: int | None, moment: float) -> None:
        """Lessons not written in since `moment`, and students who have not been back since.

        A disclosure that its teacher has not read yet stays, and so does its student.
        """
        with self._database.writing() as db:
            _delete_before(db, teacher_id, moment, sparing=teacher_id is not None)

    def apply(self, oldest_kept: Callable[[int], float]) -> None:
        """`oldest_kept` gives the moment before which a period of so many days keeps nothing."""
        for teacher_id, days in _with_terminal(self.periods()):
            if any(self.count_before(teacher_id, oldest_kept(days))):
                self.delete_before(teacher_id, oldest_kept(days))

    def apply_to_copies(self, oldest_kept: Callable[[int], float]) -> None:
        """A restore leaves lessons, and even teachers, that only the replaced database has."""
        periods = self.periods()
        teachers = {row["id"] for row in self._database.rows("SELECT id FROM teachers")}
        with self._database.writing() as db:
            origin = origin_of(db)

        def expire(copy: Connection) -> None:
            its_own = dict(copy.execute("SELECT teacher_id, days FROM retention").fetchall())
            if origin_of(copy) == origin:
                its_own = {each: its_own[each] for each in its_own.keys() - teachers} | periods
            copy.execute("PRAGMA secure_delete = ON")  # In case the rewrite finds no room.
            with copy.conn:
                for teacher_id, days in _with_terminal(its_own):
                    _delete_before(copy, teacher_id, oldest_kept(days), sparing=False)
            if copy.conn.total_changes:
                rewrite(copy)

        if periods:
            remove_damaged_copies(self._database, oldest_kept(min(periods.values())))
        change_copies(self._database, expire)


def _with_terminal(periods: dict[int, int]) -> list[tuple[int | None, int]]:
    """A lesson in the terminal is no teacher's, so it gets the shortest of their periods."""
    return [*periods.items(), (None, min(periods.values()))] if periods else []


def _delete_before(db: Connection, teacher_id: int | None, moment: float, sparing: bool) -> None:
    values = [teacher_id, moment, sparing]
    db.execute(f"DELETE FROM students WHERE id IN ({_OLD_STUDENTS})", values)
    db.execute(f"DELETE FROM dialogues WHERE id IN ({_OLD_LESSONS})", values)
    # A copy from before their migration has neither table.
    for table in {"unaided_answers", "skill_rulings"} & set(db.table_names()):
        db.execute(f"DELETE FROM {table} {_OLD_ROWS}", values[:2])


def real_students(database: Database) -> list[Student]:
    """The whole school's, class by class: nobody simulated, and no teacher trying a problem."""
    sql = f"""SELECT {COLUMNS} FROM students s WHERE trial_of IS NULL AND NOT simulated
        ORDER BY class_id, id"""
    return [student_in(row) for row in database.rows(sql)]


def pseudonym(key: bytes, kind: str, number: int) -> str:
    """Not the number itself, which follows the roster's alphabetical order."""
    return f"{kind}-{hmac.digest(key, f'{kind} {number}'.encode(), 'sha256')[:5].hex()}"


def pseudonym_key(database: Database) -> bytes:
    """Made once and never exported, so a child has one pseudonym that only the school can trace."""
    sql = "INSERT OR IGNORE INTO settings (name, value) VALUES ('pseudonym_key', ?)"
    database.change(sql, secrets.token_hex(16))
    return str(database.setting("pseudonym_key")).encode()
