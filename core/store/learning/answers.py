"""Unaided answers: asking, answering and marking them."""

import time
from functools import lru_cache
from typing import Any

from core.learning.answers import Occasion, UnaidedAnswer
from core.marking.judgement import Verdict
from core.problems.problem import Problem
from core.store.database import Database, Row

_UNMARKED = "text IS NOT NULL AND verdict IS NULL"
_FIELDS = ", ".join(UnaidedAnswer.__dataclass_fields__)


class UnaidedAnswers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, student_id: int, occasion: Occasion, problem: Problem, **columns: Any) -> int:
        written = problem.model_dump_json(exclude_defaults=True)
        row = {"student_id": student_id, "occasion": occasion, "problem": written}
        row |= {"at": time.time()} | columns
        sql = f"INSERT INTO unaided_answers ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        with self._database.writing() as db:
            return int(db.execute(sql, list(row.values())).lastrowid or 0)

    def update(self, answer_id: int, **columns: Any) -> None:
        """One that has been deleted meanwhile is left so."""
        sql = f"UPDATE unaided_answers SET {', '.join(f'{c} = ?' for c in columns)} WHERE id = ?"
        self._database.change(sql, *columns.values(), answer_id)

    def put_away(self, student_id: int) -> None:
        """The student's page goes back to showing their lesson."""
        sql = "UPDATE unaided_answers SET on_screen = 0 WHERE student_id = ? AND on_screen"
        self._database.change(sql, student_id)

    def get(self, answer_id: int) -> UnaidedAnswer | None:
        return next(iter(self._where("id = ?", answer_id)), None)

    def on_screen(self, student_id: int) -> UnaidedAnswer | None:
        return next(iter(self._where("student_id = ? AND on_screen", student_id)), None)

    def of(self, student_id: int) -> list[UnaidedAnswer]:
        return self._where("student_id = ?", student_id)

    def in_check(self, student_id: int, pilot_id: int, check: Occasion) -> dict[int, str]:
        """What the student has answered, by its place."""
        sql = """SELECT place, text FROM unaided_answers
            WHERE student_id = ? AND pilot_id = ? AND occasion = ?"""
        rows = self._database.rows(sql, student_id, pilot_id, check)
        return {row["place"]: row["text"] for row in rows}

    def unmarked(self, student_id: int) -> list[UnaidedAnswer]:
        return self._where(f"student_id = ? AND {_UNMARKED}", student_id)

    def unread(self, student_id: int) -> list[UnaidedAnswer]:
        return self._where("student_id = ? AND unread", student_id)

    def students_waiting(self) -> list[int]:
        sql = f"SELECT DISTINCT student_id FROM unaided_answers WHERE unread OR ({_UNMARKED})"
        return [row["student_id"] for row in self._database.rows(sql)]

    def _where(self, condition: str, *values: Any) -> list[UnaidedAnswer]:
        sql = f"SELECT {_FIELDS} FROM unaided_answers WHERE {condition} ORDER BY id"
        return [_read(row) for row in self._database.rows(sql, *values)]


def _read(row: Row) -> UnaidedAnswer:
    row |= {name: row[name] and Verdict(row[name]) for name in ("verdict", "teachers_verdict")}
    row |= {"occasion": Occasion(row["occasion"]), "private": bool(row["private"])}
    row["problem"] = _read_problem(row["problem"])
    return UnaidedAnswer(**row)


@lru_cache(maxsize=2048)
def _read_problem(written: str) -> Problem:
    """A class answers the same few questions."""
    return Problem.model_validate_json(written)
