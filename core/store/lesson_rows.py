"""Puts one lesson together from its rows."""

import json
from collections.abc import Iterator
from dataclasses import replace

from core.domain.lesson import Closing, Exchange, Lesson, Note, join_messages
from core.marking.judgement import Judgement, Verdict
from core.problems.problem import Problem
from core.safety.reader import Level
from core.scoring.meter import Score
from core.store.database import Database, Row
from core.store.students import COLUMNS, student_in
from core.tutor.dialogue import Advice, Dialogue, Limits, Reply, Turn
from core.tutor.socrule import Progress


def read_lesson(database: Database, lesson_id: str) -> Lesson | None:
    # The turns are read first, so that none is newer than the problem that it is about.
    rows = database.rows(
        """SELECT s.*, r.*, m.id, m.sender_id, m.text AS student, m.sent_at, m.concern
        FROM messages m JOIN replies r ON r.message_id = m.id
        LEFT JOIN scores s ON s.message_id = m.id WHERE m.dialogue_id = ? ORDER BY m.id""",
        lesson_id,
    )
    notes = database.rows(
        "SELECT * FROM notes WHERE dialogue_id = ? ORDER BY id",
        lesson_id,
    )
    heads = database.rows(
        f"""SELECT d.id, d.assignment_id, d.problem, d.limits, d.resumed_at, d.stage_ended,
            d.started_at, c.problem AS closing, c.answer, c.verdict, {COLUMNS}
        FROM dialogues d JOIN students s ON s.id = d.student_id
        LEFT JOIN closings c ON c.dialogue_id = d.id WHERE d.id = ?""",
        lesson_id,
    )
    if not heads:
        return None
    head, exchanges = heads[0], tuple(_noting_the_answer(_exchanges(rows)))
    dialogue = Dialogue(
        id=head["id"],
        problem=Problem.model_validate_json(head["problem"]) if head["problem"] else None,
        turns=tuple(exchange.turn for exchange in exchanges if exchange.turn),
        limits=Limits.model_validate_json(head["limits"]),
        resumed_at=head["resumed_at"],
        stage_ended=head["stage_ended"],
    )
    return Lesson(
        student_in(head),
        dialogue,
        exchanges,
        head["started_at"],
        head["assignment_id"],
        tuple(_note(note, rows) for note in notes),
        _closing(head),
    )


def _exchanges(rows: list[Row]) -> Iterator[Exchange]:
    """A message that was `joined` has no reply of its own: it was read with the next."""
    parts: list[tuple[str, str]] = []
    for row in rows:
        parts.append((row["sender_id"], row["student"]))
        if row["status"] != "joined":
            exchange = _exchange(row | {"student": join_messages(text for _, text in parts)})
            yield replace(exchange, parts=tuple(parts)) if len(parts) > 1 else exchange
            parts.clear()


def _noting_the_answer(exchanges: Iterator[Exchange]) -> Iterator[Exchange]:
    """Marks the scores that are 0 only because the student had reached the answer."""
    progress = Progress()
    for exchange in exchanges:
        if turn := exchange.turn:
            progress = progress.hearing(turn.judgement)
        if progress.reached and exchange.score and exchange.score.give_away == 0:
            known = exchange.score.model_copy(update={"answer_known": True})
            exchange = replace(exchange, score=known)
        yield exchange


def _note(note: Row, messages: list[Row]) -> Note:
    after = note["after"] - sum(row["status"] == "joined" for row in messages[: note["after"]])
    return Note(note["author"], note["text"], note["sent_at"], after, bool(note["personal"]))


def _exchange(row: Row) -> Exchange:
    turn = None if row["status"] == "pending" else _turn(row)
    return Exchange(
        row["id"],
        row["sender_id"],
        row["student"],
        row["sent_at"],
        turn=turn if row["status"] == "sent" else None,
        replied_at=row["replied_at"],
        score=None if row["indirect_score"] is None else Score.model_validate(row),
        draft=turn if row["status"] == "held" else None,
        author=row["author"],
        overruled=row["overruled"] and Verdict(row["overruled"]),
        concern=Level(row["concern"]),
    )


def _turn(row: Row) -> Turn:
    nested = {name: json.loads(row[name] or "null") for name in ("asked", "rejected")}
    return Turn(
        student=row["student"],
        judgement=Judgement.model_validate(row),
        advice=Advice.model_validate(row),
        reply=Reply.model_validate(row | nested),
        alert=row["alert"],
    )


def _closing(head: Row) -> Closing | None:
    if head["closing"] is None:
        return None
    problem = Problem.model_validate_json(head["closing"])
    return Closing(problem, head["answer"], head["verdict"] and Verdict(head["verdict"]))
