"""What a teacher has put right in Meno's memory of a child."""

import time

from core.learning.mastery import Help, Observation
from core.learning.remarks import Amendment, RemarkKey, RemarkKind
from core.store.database import Database


class Corrections:
    def __init__(self, database: Database) -> None:
        self._database = database

    def rule(self, student_id: int, skill: str, secure: bool | None) -> None:
        """None takes the ruling back."""
        with self._database.writing() as db:
            sql = "DELETE FROM skill_rulings WHERE student_id = ? AND skill = ?"
            db.execute(sql, [student_id, skill])
            if secure is not None:
                row = [student_id, skill, secure, time.time()]
                db.execute("INSERT INTO skill_rulings VALUES (?, ?, ?, ?)", row)

    def rulings(self, student_id: int) -> list[Observation]:
        rows = self._database.rows("SELECT * FROM skill_rulings WHERE student_id = ?", student_id)
        return [Observation(r["skill"], r["at"], bool(r["secure"]), Help.RULING) for r in rows]

    def amend(self, student_id: int, key: RemarkKey, amendment: Amendment) -> None:
        sql = "REPLACE INTO amendments VALUES (?, ?, ?, ?, ?, ?)"
        self._database.change(sql, student_id, *key, *amendment)

    def amendments(self, student_id: int) -> dict[RemarkKey, Amendment]:
        rows = self._database.rows("SELECT * FROM amendments WHERE student_id = ?", student_id)
        return {
            RemarkKey(RemarkKind(row["kind"]), row["message_id"], row["answer_id"]): Amendment(
                bool(row["struck"]), row["wording"]
            )
            for row in rows
        }
