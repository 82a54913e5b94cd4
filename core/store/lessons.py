"""Lessons: beginning one, what a teacher changes in it, and finding them again."""

import time
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from core.domain.lesson import OPENING, Lesson
from core.marking.judgement import Verdict
from core.problems.problem import Problem
from core.store.database import Database
from core.store.lesson_rows import read_lesson
from core.tutor.dialogue import Dialogue

CACHED_LESSONS = 2048
"""Pages ask for the same lessons every second or two, and few of them have changed."""

LATEST = """ifnull(
    (SELECT rowid FROM dialogues WHERE student_id = s.id AND reopened_at IS NOT NULL),
    (SELECT max(rowid) FROM dialogues WHERE student_id = s.id))"""
"""The rowid of the lesson that student `s` opened last, which is the one that takes messages."""
_FINISHED = """EXISTS (SELECT 1 FROM messages m JOIN replies r ON r.message_id = m.id
    WHERE m.dialogue_id = d.id AND r.status = 'sent' AND r.state LIKE 'e%')"""
_HELD = (
    "SELECT dialogue_id FROM replies CROSS JOIN messages ON id = message_id WHERE status = 'held'"
)
_OF_CLASS = """SELECT d.id FROM students s JOIN dialogues d ON d.student_id = s.id
    WHERE s.class_id = ?1 AND (?2 IS NULL OR d.assignment_id = ?2)"""


class Lessons:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._at = lru_cache(CACHED_LESSONS)(lambda name, _version: read_lesson(database, name))

    def add(
        self,
        student_id: int,
        dialogue: Dialogue,
        method: str,
        assignment_id: int | None = None,
        closing: Problem | None = None,
    ) -> None:
        with self._database.writing() as db:
            self._leave_reopened(student_id)
            db.table("dialogues").insert(
                {
                    "id": dialogue.id,
                    "student_id": student_id,
                    "assignment_id": assignment_id,
                    "method": method,
                    "problem": _json(dialogue.problem),
                    "limits": dialogue.limits.model_dump_json(),
                    "resumed_at": dialogue.resumed_at,
                    "started_at": time.time(),
                }
            )
            if closing:
                db.table("closings").insert({"dialogue_id": dialogue.id, "problem": _json(closing)})

    def reopen(self, lesson: Lesson) -> None:
        with self._database.writing() as db:
            self._leave_reopened(lesson.student.id)
            db.table("dialogues").update(lesson.dialogue.id, {"reopened_at": time.time()})

    def backdate(self, lesson_id: str, moment: float) -> None:
        """For a simulated lesson, which is made now and stands for one on an earlier day."""
        with self._database.writing() as db:
            values = [moment, lesson_id]
            db.execute("UPDATE dialogues SET started_at = ? WHERE id = ?", values)
            db.execute("UPDATE messages SET sent_at = ? WHERE dialogue_id = ?", values)
            its = "SELECT id FROM messages WHERE dialogue_id = ?"
            db.execute(f"UPDATE replies SET replied_at = ? WHERE message_id IN ({its})", values)

    def set_problem(self, lesson_id: str, problem: Problem) -> None:
        sql = "UPDATE dialogues SET problem = ? WHERE id = ?"
        self._database.change(sql, _json(problem), lesson_id)

    def set_resumed(self, lesson_id: str, turns: int) -> None:
        self._database.change("UPDATE dialogues SET resumed_at = ? WHERE id = ?", turns, lesson_id)

    def end_stage(self, lesson_id: str, stage: str) -> None:
        self._database.change("UPDATE dialogues SET stage_ended = ? WHERE id = ?", stage, lesson_id)

    def add_note(self, lesson_id: str, author: str, text: str, personal: bool = False) -> None:
        self._database.change(
            """INSERT INTO notes (dialogue_id, author, text, sent_at, personal, after)
            SELECT ?, ?, ?, ?, ?, count(*) FROM messages WHERE dialogue_id = ?""",
            *(lesson_id, author, text, time.time(), personal, lesson_id),
        )

    def answer_closing(self, lesson_id: str, answer: str) -> None:
        sql = "UPDATE closings SET answer = ? WHERE dialogue_id = ?"
        self._database.change(sql, answer, lesson_id)

    def withdraw_closing(self, lesson_id: str) -> None:
        """The student has their one try again."""
        sql = "UPDATE closings SET answer = NULL, verdict = NULL WHERE dialogue_id = ?"
        self._database.change(sql, lesson_id)

    def mark_closing(self, lesson_id: str, verdict: Verdict) -> None:
        sql = "UPDATE closings SET verdict = ? WHERE dialogue_id = ? AND answer IS NOT NULL"
        self._database.change(sql, verdict, lesson_id)

    def drafted(self, problem: Problem, model: str) -> Problem | None:
        """`problem` with the key and plan that `model` drafted for it earlier."""
        sql = "SELECT problem FROM drafted_problems WHERE fingerprint = ? AND model = ?"
        rows = self._database.rows(sql, problem.fingerprint, model)
        return Problem.model_validate_json(rows[0]["problem"]) if rows else None

    def add_drafted(self, problem: Problem, model: str, drafted: Problem) -> None:
        sql = "REPLACE INTO drafted_problems (fingerprint, model, problem) VALUES (?, ?, ?)"
        self._database.change(sql, problem.fingerprint, model, _json(drafted))

    def get(self, lesson_id: str) -> Lesson | None:
        return next(iter(self.where("?", lesson_id)), None)

    def latest(self, student_id: int) -> Lesson | None:
        latest = (
            f"SELECT d.id FROM students s JOIN dialogues d ON d.rowid = {LATEST} WHERE s.id = ?"
        )
        return next(iter(self.where(latest, student_id)), None)

    def of_student(self, student_id: int) -> list[Lesson]:
        return self.where("SELECT id FROM dialogues WHERE student_id = ?", student_id)

    def of_class(self, class_id: int, assignment_id: int | None = None) -> list[Lesson]:
        return self.where(_OF_CLASS, class_id, assignment_id)

    def each_of_class(self, class_id: int, assignment_id: int | None = None) -> Iterator[Lesson]:
        """Oldest first, and past the cache: a year's lessons would crowd out those under way."""
        rows = self._database.rows(f"{_OF_CLASS} ORDER BY d.rowid", class_id, assignment_id)
        return filter(None, (read_lesson(self._database, row["id"]) for row in rows))

    def held(self, class_id: int) -> list[Lesson]:
        return self._in_class(class_id, _HELD)

    def since(self, class_id: int, moment: float) -> list[Lesson]:
        """Those begun or written in since `moment`, and any that wait for the teacher."""
        ids = f"""SELECT dialogue_id FROM messages WHERE sent_at >= ?
            UNION ALL SELECT id FROM dialogues WHERE started_at >= ?
            UNION ALL SELECT dialogue_id FROM alerts INDEXED BY alerts_open
            WHERE acknowledged_at IS NULL UNION ALL {_HELD}"""
        return self._in_class(class_id, ids, moment, moment)

    def begun_since(self, student_id: int, moment: float) -> int:
        sql = "SELECT count(*) AS n FROM dialogues WHERE student_id = ? AND started_at >= ?"
        return self._database.rows(sql, student_id, moment)[0]["n"]

    def finished_by(self, student_id: int) -> set[tuple[int, str]]:
        """The assignment and the problem of each lesson that has reached stage e."""
        sql = f"""SELECT assignment_id, json_extract(problem, '$.id') AS problem_id FROM dialogues d
            WHERE student_id = ? AND {_FINISHED}"""
        rows = self._database.rows(sql, student_id)
        return {(row["assignment_id"], row["problem_id"]) for row in rows}

    def in_progress(self, student_id: int) -> dict[tuple[int | None, str | None], str]:
        """By assignment and problem, the last lesson that they wrote in, if it is unfinished."""
        sql = f"""SELECT id, assignment_id, json_extract(problem, '$.id') AS problem_id,
            {_FINISHED} AS finished FROM dialogues d WHERE student_id = ?
            AND EXISTS (SELECT 1 FROM messages WHERE dialogue_id = d.id AND sender_id != ?)
            ORDER BY rowid"""
        rows = self._database.rows(sql, student_id, OPENING)
        last = {(row["assignment_id"], row["problem_id"]): row for row in rows}
        return {pair: row["id"] for pair, row in last.items() if pair[1] and not row["finished"]}

    def forget(self) -> None:
        """Empties the cache, so that a deleted lesson leaves memory too."""
        self._at.cache_clear()

    def where(self, ids: str, *values: Any) -> list[Lesson]:
        """The lessons whose ids the subquery `ids` gives, oldest first."""
        return self._matching(f"id IN ({ids})", *values)

    def _leave_reopened(self, student_id: int) -> None:
        sql = """UPDATE dialogues SET reopened_at = NULL
            WHERE student_id = ? AND reopened_at IS NOT NULL"""
        self._database.change(sql, student_id)

    def _in_class(self, class_id: int, ids: str, *values: Any) -> list[Lesson]:
        # Asked of each lesson found, since starting from the class would read its whole history.
        its_class = "(SELECT class_id FROM students WHERE id = student_id)"
        return self._matching(f"id IN ({ids}) AND {its_class} = ?", *values, class_id)

    def _matching(self, condition: str, *values: Any) -> list[Lesson]:
        sql = f"SELECT id, version FROM dialogues WHERE {condition} ORDER BY rowid"
        found = (self._at(row["id"], row["version"]) for row in self._database.rows(sql, *values))
        return [lesson for lesson in found if lesson]


def _json(problem: Problem | None) -> str | None:
    return problem.model_dump_json(exclude_defaults=True) if problem else None
