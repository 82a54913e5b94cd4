"""Each message with its reply and score, and the queue of those that have none yet."""

import time

from core.marking.judgement import Judgement
from core.safety.reader import Level
from core.scoring.meter import Score
from core.store.database import Database, inserted
from core.tutor.dialogue import Turn


class Replies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_message(self, lesson_id: str, sender_id: str, text: str) -> int:
        """Returns the message's id. Its reply is pending."""
        row = {"dialogue_id": lesson_id, "sender_id": sender_id, "text": text}
        with self._database.writing() as db:
            message_id = inserted(db, "messages", row | {"sent_at": time.time()})
            db.execute(
                "INSERT INTO replies (message_id, status) VALUES (?, 'pending')", [message_id]
            )
            return message_id

    def save(
        self, message_id: int, turn: Turn, *, held: bool = False, author: str | None = None
    ) -> None:
        row = turn.judgement.model_dump(mode="json") | turn.reply.model_dump(mode="json")
        row |= turn.advice.model_dump(mode="json", exclude={"action"})
        row |= {"alert": turn.alert, "author": author, "status": "held" if held else "sent"}
        with self._database.writing() as db:
            db.table("replies").update(
                message_id, row | {"replied_at": None if held else time.time()}
            )

    def join_to_next(self, message_id: int) -> None:
        self._database.change(
            "UPDATE replies SET status = 'joined' WHERE message_id = ?", message_id
        )

    def set_concern(self, message_id: int, level: Level) -> None:
        self._database.change("UPDATE messages SET concern = ? WHERE id = ?", level, message_id)

    def is_pending(self, message_id: int) -> bool:
        sql = "SELECT 1 FROM replies WHERE message_id = ? AND status = 'pending'"
        return bool(self._database.rows(sql, message_id))

    def overrule(self, message_id: int, judgement: Judgement) -> None:
        """Meno's own verdict is kept, however often the teacher changes theirs."""
        with self._database.writing() as db:
            db.execute(
                "UPDATE replies SET overruled = nullif(ifnull(overruled, verdict), ?) "
                "WHERE message_id = ?",
                [judgement.verdict, message_id],
            )
            db.table("replies").update(message_id, judgement.model_dump(mode="json"))

    def add_score(self, message_id: int, score: Score) -> None:
        """The student may have been deleted while the score was worked out."""
        with self._database.writing() as db:
            if db.table("replies").count_where("message_id = ?", [message_id]):
                row = {"message_id": message_id} | score.model_dump()
                db.table("scores").insert(row, ignore=True)

    def unfinished(self, method: str) -> list[str]:
        """The lessons that lack a reply, a score or a closing verdict, the oldest first."""
        sql = """SELECT d.id FROM messages m JOIN dialogues d ON d.id = m.dialogue_id
            JOIN replies r ON r.message_id = m.id LEFT JOIN scores s ON s.message_id = m.id
            LEFT JOIN closings c ON c.dialogue_id = d.id
            WHERE d.method = ? AND (r.status = 'pending'
                OR (c.answer IS NOT NULL AND c.verdict IS NULL)
                OR (r.status = 'sent' AND s.message_id IS NULL AND r.state != 'a0'
                    AND json_extract(d.problem, '$.answer') IS NOT NULL))
            GROUP BY d.id ORDER BY min(m.id)"""
        return [row["id"] for row in self._database.rows(sql, method)]

    def queue(self) -> list[tuple[str, float]]:
        """Each lesson that waits for the tutor, and since when, the longest-waiting first."""
        sql = """SELECT m.dialogue_id, min(m.sent_at) AS since
            FROM replies r CROSS JOIN messages m ON m.id = r.message_id
            WHERE r.status = 'pending' AND m.dialogue_id NOT IN (
                SELECT dialogue_id FROM replies CROSS JOIN messages ON id = message_id
                WHERE status = 'held')
            GROUP BY m.dialogue_id ORDER BY since"""
        return [(row["dialogue_id"], row["since"]) for row in self._database.rows(sql)]
