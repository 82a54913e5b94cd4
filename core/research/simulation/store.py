"""One teacher's simulated discussions."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from core.classroom.classroom import Classroom
from core.domain.people import Teacher
from core.errors import NotFound
from core.research.simulation.discussion import Setup
from core.research.simulation.experience import Experience, MoveTally
from core.research.simulation.lesson import CodedLesson, Utterance
from core.spreadsheet import csv_bytes
from core.store.database import Database, inserted
from core.tutor.dialogue import Source


@dataclass(frozen=True)
class StoredDiscussion:
    id: int
    setup: Setup
    experience: Experience
    model: str
    said: tuple[Utterance, ...]

    @property
    def lesson(self) -> CodedLesson:
        name = f"simulated-discussion-{self.id}"
        return CodedLesson(id=name, group=name, utterances=self.said)

    @property
    def tally(self) -> MoveTally:
        return MoveTally.of(self.experience.scheme, [self.lesson])

    @property
    def is_over(self) -> bool:
        return len(self.said) >= self.setup.turns

    @property
    def rehearsed(self) -> dict[int, Utterance]:
        """The lines that the teacher typed, by their place."""
        return {place: line for place, line in enumerate(self.said) if line.source == Source.HUMAN}

    @property
    def awaits_answer(self) -> bool:
        return len(self.said) - 1 in self.rehearsed

    def as_csv(self) -> bytes:
        """In columns that `--fit` reads."""
        scheme, modules, name = self.experience.scheme, self.setup.content.modules, self.lesson.id
        header = ["lesson", "role", "speaker", "text", "code", "code name", "module", "source"]
        rows = (
            [
                name,
                u.role,
                u.speaker,
                u.text,
                u.code,
                scheme[u.code or ""].name,
                modules[u.module or 0],
                u.source,
            ]
            for u in self.said
        )
        return csv_bytes([header, *rows])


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
