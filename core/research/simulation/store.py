"""One teacher's simulated discussions."""

import time
from typing import NamedTuple

from core.classroom.classroom import Classroom
from core.domain.people import Teacher
from core.errors import NotFound
from core.research.simulation.discussion import Setup
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import Utterance
from core.research.simulation.stored import StoredDiscussion
from core.store.database import Database, inserted

_OWN = "id = ? AND teacher_id = ?"
_LINES = "(SELECT count(*) FROM discussion_lines WHERE discussion_id = id)"


class Listed(NamedTuple):
    id: int
    setup: Setup
    lines: int
    started_at: float


class Discussions:
    def __init__(self, database: Database, teacher_id: int) -> None:
        self._database = database
        self._teacher = teacher_id

    @classmethod
    def of(cls, classroom: Classroom, teacher: Teacher) -> "Discussions":
        return cls(classroom.store.database, teacher.id)

    def add(self, setup: Setup, experience: Experience, model: str) -> int:
        row = {
            "teacher_id": self._teacher,
            "setup": setup.model_dump_json(),
            "experience": experience.model_dump_json(),
            "model": model,
            "started_at": time.time(),
        }
        with self._database.writing() as db:
            return inserted(db, "discussions", row)

    def listed(self) -> list[Listed]:
        """The latest first."""
        rows = self._database.rows(
            f"""SELECT id, setup, started_at, {_LINES} AS lines
            FROM discussions WHERE teacher_id = ? ORDER BY id DESC""",
            self._teacher,
        )
        return [
            Listed(
                row["id"], Setup.model_validate_json(row["setup"]), row["lines"], row["started_at"]
            )
            for row in rows
        ]

    def get(self, discussion_id: int) -> StoredDiscussion:
        rows = self._database.rows
        found = rows(f"SELECT * FROM discussions WHERE {_OWN}", discussion_id, self._teacher)
        if not found:
            raise NotFound("You have no such discussion.")
        sql = "SELECT * FROM discussion_lines WHERE discussion_id = ? ORDER BY place"
        return StoredDiscussion(
            discussion_id,
            Setup.model_validate_json(found[0]["setup"]),
            Experience.model_validate_json(found[0]["experience"]),
            found[0]["model"],
            tuple(Utterance(**row) for row in rows(sql, discussion_id)),
        )

    def append(self, discussion_id: int, line: Utterance, after: int | None = None) -> None:
        """A line written `after` so many others is dropped if someone has spoken meanwhile."""
        with self._database.writing() as db:
            db.execute(
                f"""INSERT OR IGNORE INTO discussion_lines
                SELECT id, coalesce(:after, {_LINES}),
                    :role, :speaker, :text, :code, :module, :source
                FROM discussions WHERE id = :id AND teacher_id = :teacher""",
                line.model_dump() | {"id": discussion_id, "teacher": self._teacher, "after": after},
            )

    def recode(self, discussion_id: int, place: int, code: str) -> None:
        with self._database.writing() as db:
            db.execute(
                f"""UPDATE discussion_lines SET code = ?
                WHERE place = ? AND discussion_id = (SELECT id FROM discussions WHERE {_OWN})""",
                [code, place, discussion_id, self._teacher],
            )

    def delete(self, discussion_id: int) -> None:
        with self._database.writing() as db:
            db.execute(f"DELETE FROM discussions WHERE {_OWN}", [discussion_id, self._teacher])
