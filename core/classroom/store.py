"""The one SQLite file, and all of Meno's SQL."""

import hashlib
import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from sqlite_utils import Database

from core.classroom.lesson import Exchange, Lesson, Student
from core.classroom.migrations import migrations
from core.errors import StorageError
from core.problems.problem import Problem
from core.scoring.indirect import Score
from core.tutor.dialogue import Advice, Dialogue, Judgement, Limits, Reply, Turn

Row = dict[str, Any]


class Store:
    """Safe to share between threads: each gets a connection, and writers take turns."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "meno.db"
        self._local = threading.local()
        self._writer = threading.Lock()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._migrate()
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot open {self.path}: {error}.") from error

    @property
    def _db(self) -> Database:
        if not hasattr(self._local, "db"):
            self._local.db = Database(self.path)
            self._local.db.execute("PRAGMA foreign_keys = ON")
        return self._local.db

    def _migrate(self) -> None:
        db = self._db
        applied, pending = migrations.applied(db), migrations.pending(db)
        if len(applied) + len(pending) > len(migrations.pending(Database(memory=True))):
            raise StorageError(f"{self.path} was written by a newer Meno. Update Meno to open it.")
        if applied and pending:
            backup = self.path.with_suffix(f".before-{pending[0].name}.db")
            backup.unlink(missing_ok=True)
            db.execute("VACUUM INTO ?", [str(backup)])
        db.enable_wal()
        migrations.apply(db)

    @contextmanager
    def _writing(self) -> Iterator[Database]:
        try:
            with self._writer, self._db.conn:
                # Taking the write lock first waits for another process; upgrading later would fail.
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db
        except sqlite3.OperationalError as error:
            raise StorageError(f"Meno could not save to its database: {error}.") from error

    def _rows(self, sql: str, *values: Any) -> list[Row]:
        return list(self._db.query(sql, values))

    def setting(self, name: str) -> str | None:
        rows = self._rows("SELECT value FROM settings WHERE name = ?", name)
        return rows[0]["value"] if rows else None

    def set_setting(self, name: str, value: str) -> None:
        with self._writing() as db:
            db.table("settings").insert({"name": name, "value": value}, replace=True)

    def add_student(self, name: str, token: str) -> Student:
        with self._writing() as db:
            row = {"name": name, "token_hash": _hashed(token), "joined_at": time.time()}
            return Student(_inserted(db, "students", row), name)

    def student(self, token: str) -> Student | None:
        rows = self._rows("SELECT id, name FROM students WHERE token_hash = ?", _hashed(token))
        return Student(**rows[0]) if rows else None

    def drafted(self, problem: Problem, model: str) -> Problem | None:
        """`problem` with the key and plan that `model` drafted for it earlier."""
        sql = "SELECT problem FROM drafted_problems WHERE fingerprint = ? AND model = ?"
        rows = self._rows(sql, problem.fingerprint, model)
        return Problem.model_validate_json(rows[0]["problem"]) if rows else None

    def add_drafted(self, problem: Problem, model: str, drafted: Problem) -> None:
        row = {"fingerprint": problem.fingerprint, "model": model, "problem": _json(drafted)}
        with self._writing() as db:
            db.table("drafted_problems").insert(row, replace=True)

    def add_dialogue(self, student: Student, dialogue: Dialogue, method: str) -> None:
        with self._writing() as db:
            db.table("dialogues").insert(
                {
                    "id": dialogue.id,
                    "student_id": student.id,
                    "method": method,
                    "problem": _json(dialogue.problem),
                    "limits": dialogue.limits.model_dump_json(),
                    "resumed_at": dialogue.resumed_at,
                    "started_at": time.time(),
                }
            )

    def set_problem(self, dialogue_id: str, problem: Problem) -> None:
        with self._writing() as db:
            db.table("dialogues").update(dialogue_id, {"problem": _json(problem)})

    def set_resumed(self, dialogue_id: str, turns: int) -> None:
        with self._writing() as db:
            db.table("dialogues").update(dialogue_id, {"resumed_at": turns})

    def add_message(self, dialogue_id: str, sender_id: str, text: str) -> None:
        row = {"dialogue_id": dialogue_id, "sender_id": sender_id, "text": text}
        with self._writing() as db:
            message_id = _inserted(db, "messages", row | {"sent_at": time.time()})
            db.table("replies").insert({"message_id": message_id, "status": "pending"})

    def add_reply(self, message_id: int, turn: Turn) -> None:
        row = turn.judgement.model_dump(mode="json") | turn.advice.model_dump(mode="json")
        row |= turn.reply.model_dump(mode="json")
        row |= {"status": "sent", "alert": turn.alert, "replied_at": time.time()}
        with self._writing() as db:
            db.table("replies").update(message_id, row)

    def add_score(self, message_id: int, score: Score) -> None:
        with self._writing() as db:
            db.table("scores").insert({"message_id": message_id} | score.model_dump(), ignore=True)

    def lesson(self, dialogue_id: str) -> Lesson | None:
        return next(iter(self._lessons("?", dialogue_id)), None)

    def latest_lesson(self, student: Student) -> Lesson | None:
        latest = "SELECT id FROM dialogues WHERE student_id = ? ORDER BY started_at DESC LIMIT 1"
        return next(iter(self._lessons(latest, student.id)), None)

    def lessons_since(self, moment: float) -> list[Lesson]:
        """Those with a message since `moment`, and any with a safety alert that nobody has seen."""
        return self._lessons(
            """SELECT dialogue_id FROM messages WHERE sent_at >= ?
            UNION SELECT m.dialogue_id FROM replies r
            JOIN messages m ON m.id = r.message_id JOIN dialogues d ON d.id = m.dialogue_id
            WHERE r.alert = 'safety' AND d.resumed_at <=
                (SELECT count(*) FROM messages WHERE dialogue_id = d.id AND id < m.id)""",
            moment,
        )

    def unfinished(self, method: str) -> list[str]:
        """The dialogues that lack a reply or a score, the longest-waiting first."""
        sql = """SELECT d.id FROM messages m JOIN dialogues d ON d.id = m.dialogue_id
            JOIN replies r ON r.message_id = m.id LEFT JOIN scores s ON s.message_id = m.id
            WHERE d.method = ? AND (r.status = 'pending' OR (s.message_id IS NULL
                AND r.state != 'a0' AND json_extract(d.problem, '$.answer') IS NOT NULL))
            GROUP BY d.id ORDER BY min(m.id)"""
        return [row["id"] for row in self._rows(sql, method)]

    def queue(self) -> list[tuple[str, float]]:
        """Each dialogue that waits for a reply, and since when, the longest-waiting first."""
        sql = """SELECT m.dialogue_id, min(m.sent_at) AS since
            FROM replies r JOIN messages m ON m.id = r.message_id WHERE r.status = 'pending'
            GROUP BY m.dialogue_id ORDER BY since"""
        return [(row["dialogue_id"], row["since"]) for row in self._rows(sql)]

    def _lessons(self, ids: str, *values: Any) -> list[Lesson]:
        """The lessons whose ids the subquery `ids` gives, oldest first."""
        heads = self._rows(
            f"""SELECT d.*, s.name FROM dialogues d JOIN students s ON s.id = d.student_id
            WHERE d.id IN ({ids}) ORDER BY d.started_at""",
            *values,
        )
        rows = self._rows(
            """SELECT m.id, m.dialogue_id, m.sender_id, m.text AS student, m.sent_at, r.*,
                s.indirect_score, s.model, s.quantisation, s.prompt_version
            FROM messages m JOIN replies r ON r.message_id = m.id
            LEFT JOIN scores s ON s.message_id = m.id
            WHERE m.dialogue_id IN (SELECT value FROM json_each(?)) ORDER BY m.dialogue_id, m.id""",
            json.dumps([head["id"] for head in heads]),
        )
        exchanges = {
            dialogue_id: tuple(map(_exchange, group))
            for dialogue_id, group in groupby(rows, lambda row: row["dialogue_id"])
        }
        return [_lesson(head, exchanges.get(head["id"], ())) for head in heads]


def _lesson(head: Row, exchanges: tuple[Exchange, ...]) -> Lesson:
    dialogue = Dialogue(
        id=head["id"],
        problem=Problem.model_validate_json(head["problem"]) if head["problem"] else None,
        turns=tuple(exchange.turn for exchange in exchanges if exchange.turn),
        limits=Limits.model_validate_json(head["limits"]),
        resumed_at=head["resumed_at"],
    )
    student = Student(head["student_id"], head["name"])
    return Lesson(student, dialogue, exchanges, head["started_at"])


def _exchange(row: Row) -> Exchange:
    turn = None
    if row["status"] == "sent":
        nested = {name: json.loads(row[name] or "null") for name in ("asked", "rejected")}
        turn = Turn(
            student=row["student"],
            judgement=Judgement.model_validate(row),
            advice=Advice.model_validate(row),
            reply=Reply.model_validate(row | nested),
            alert=row["alert"],
        )
    score = None if row["indirect_score"] is None else Score.model_validate(row)
    return Exchange(
        row["id"], row["sender_id"], row["student"], row["sent_at"], turn, row["replied_at"], score
    )


def _inserted(db: Database, table: str, row: Row) -> int:
    rowid = db.table(table).insert(row).last_rowid
    assert rowid is not None
    return rowid


def _json(problem: Problem | None) -> str | None:
    return problem.model_dump_json(exclude_defaults=True) if problem else None


def _hashed(token: str) -> str:
    """A copy of the database must not let anyone take a student's seat."""
    return hashlib.sha256(token.encode()).hexdigest()
