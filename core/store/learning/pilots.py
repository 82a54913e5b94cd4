"""Pilots, and which group each child is in."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from core.learning.pilot import Arm, Pilot, PilotPhase
from core.store.database import Database, inserted

_COLUMNS = {"class_id", "other_class_id", "phase"}


class Pilots:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, pilot: Pilot) -> Pilot:
        terms = pilot.model_dump_json(exclude={"id", *_COLUMNS}, exclude_defaults=True)
        row = pilot.model_dump(mode="json", include=_COLUMNS) | {"terms": terms}
        with self._database.writing() as db:
            if not pilot.id:
                return pilot.model_copy(update={"id": inserted(db, "pilots", row)})
            db.table("pilots").update(pilot.id, row)
            return pilot

    def get(self, pilot_id: int) -> Pilot | None:
        return next(iter(self._where("id = ?", pilot_id)), None)

    def of(self, class_id: int | None) -> list[Pilot]:
        """Those that the class takes part in, the newest first."""
        return self._where("? IN (class_id, other_class_id)", class_id)

    def running(self, class_id: int | None) -> Pilot | None:
        condition = "? IN (class_id, other_class_id) AND phase != ?"
        return next(iter(self._where(condition, class_id, PilotPhase.ENDED)), None)

    def delete(self, pilot_id: int) -> None:
        self._database.change("DELETE FROM pilots WHERE id = ?", pilot_id)

    def add_members(self, pilot_id: int, arms: Mapping[int, Arm]) -> None:
        rows = [(pilot_id, student_id, arm) for student_id, arm in arms.items()]
        with self._database.writing() as db:
            db.conn.executemany("INSERT INTO pilot_members VALUES (?, ?, ?)", rows)

    def arm(self, pilot_id: int, student_id: int) -> Arm | None:
        sql = "SELECT arm FROM pilot_members WHERE pilot_id = ? AND student_id = ?"
        rows = self._database.rows(sql, pilot_id, student_id)
        return Arm(rows[0]["arm"]) if rows else None

    def _where(self, condition: str, *values: Any) -> list[Pilot]:
        sql = f"SELECT * FROM pilots WHERE {condition} ORDER BY id DESC"
        return [_read(**row) for row in self._database.rows(sql, *values)]


@lru_cache(maxsize=64)
def _read(terms: str, **columns: Any) -> Pilot:
    """Every student's page asks for it at every change, and it holds dozens of problems."""
    return Pilot.model_validate(json.loads(terms) | columns)
