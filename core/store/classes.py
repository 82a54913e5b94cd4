"""Classes, and the assignments that are set in them."""

import json
from typing import Any

from core.domain.assignment import Assignment
from core.domain.people import SchoolClass
from core.store.database import Database, inserted

_SWITCHES = ("nicknames", "paused", "approving")


class Classes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, teacher_id: int, name: str, code: str, link_key: str) -> SchoolClass:
        row: dict[str, Any] = {"name": name, "code": code, "link_key": link_key}
        with self._database.writing() as db:
            class_id = inserted(db, "classes", row | {"teacher_id": teacher_id})
        return SchoolClass(class_id, teacher_id, **row)

    def get(self, class_id: int | None) -> SchoolClass | None:
        return next(iter(self._where("id = ?", class_id)), None)

    def with_code(self, code: str) -> SchoolClass | None:
        return next(iter(self._where("code = ?", code)), None)

    def with_link(self, link_key: str) -> SchoolClass | None:
        return next(iter(self._where("link_key = ?", link_key)), None)

    def all(self) -> list[SchoolClass]:
        return self._where("1")

    def of(self, teacher_id: int) -> list[SchoolClass]:
        return self._where("teacher_id = ?", teacher_id)

    def update(self, class_id: int, **columns: str | bool) -> None:
        with self._database.writing() as db:
            db.table("classes").update(class_id, columns)

    def delete(self, class_id: int) -> None:
        self._database.change("DELETE FROM classes WHERE id = ?", class_id)

    def _where(self, condition: str, *values: Any) -> list[SchoolClass]:
        rows = self._database.rows(f"SELECT * FROM classes WHERE {condition} ORDER BY id", *values)
        for row in rows:
            row.update({name: bool(row[name]) for name in _SWITCHES})
        return [SchoolClass(**row) for row in rows]


class Assignments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, assignment: Assignment) -> Assignment:
        terms = assignment.model_dump_json(exclude={"id", "class_id"})
        row = {"class_id": assignment.class_id, "terms": terms}
        with self._database.writing() as db:
            if assignment.id is None:
                return assignment.model_copy(update={"id": inserted(db, "assignments", row)})
            db.table("assignments").update(assignment.id, row)
            return assignment

    def get(self, assignment_id: int | None) -> Assignment | None:
        return next(iter(self._where("id = ?", assignment_id)), None)

    def of(self, class_id: int | None) -> list[Assignment]:
        return self._where("class_id = ?", class_id)

    def delete(self, assignment_id: int) -> None:
        self._database.change("DELETE FROM assignments WHERE id = ?", assignment_id)

    def _where(self, condition: str, *values: Any) -> list[Assignment]:
        sql = f"SELECT * FROM assignments WHERE {condition} ORDER BY id"
        rows = self._database.rows(sql, *values)
        return [Assignment.model_validate(json.loads(row["terms"]) | row) for row in rows]
