"""Review rounds in the database. A student's words are read only while they have consent."""

import json
import secrets
import time

from core.classroom.classroom import Classroom
from core.errors import NotFound, Refusal
from core.research.review.planning import RoundPlan
from core.research.review.round import Design, Item, ItemPlace, Label, Rater, Role, Round
from core.research.review.specimen import Specimen
from core.store.database import Database, Row, inserted

_PLACES = """SELECT place.*, item.id, item.content FROM review_places place
    JOIN consented_review_items item ON item.id = item_id WHERE rater_id = ?"""


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    @classmethod
    def of(cls, classroom: Classroom) -> "Reviews":
        return cls(classroom.store.database)

    def add(self, teacher_id: int, title: str, plan: RoundPlan) -> Round:
        row = {"title": title, "design": plan.design.model_dump_json(), "made_at": time.time()}
        with self._database.writing() as db:
            round_id = inserted(db, "review_rounds", row | {"teacher_id": teacher_id})
            for number, specimen in plan.specimens.items():
                lesson = specimen.lesson_id
                if lesson and not list(db.query("SELECT 1 FROM dialogues WHERE id = ?", [lesson])):
                    raise Refusal("One of these lessons has just been deleted. Try again.")
                db.execute(
                    "INSERT INTO review_dialogues VALUES (?, ?, ?, ?)",
                    [round_id, number, lesson, specimen.model_dump_json(exclude_defaults=True)],
                )
            ids = {
                item.id: db.execute(
                    "INSERT INTO review_items VALUES (NULL, ?, ?, ?, ?)",
                    [round_id, item.dialogue, item.other, item.model_dump_json(exclude={"id"})],
                ).lastrowid
                for item in plan.items
            }
            for name, queue in plan.queues.items():
                rater = {"round_id": round_id, "name": name, "token": _token()}
                rater_id = inserted(db, "review_raters", rater)
                db.conn.executemany(
                    "INSERT INTO review_places VALUES (?, ?, ?, ?, 0)",
                    [(rater_id, at.number, ids[at.item.id], json.dumps(at.sides)) for at in queue],
                )
        return self.round(teacher_id, round_id)

    def methods(self, class_id: int) -> dict[str, str]:
        """Which method taught each of a class's lessons."""
        sql = """SELECT dialogues.id, method FROM dialogues
            JOIN students ON students.id = student_id WHERE class_id = ?"""
        return {row["id"]: row["method"] for row in self._database.rows(sql, class_id)}

    def rounds(self, teacher_id: int) -> list[Round]:
        sql = "SELECT * FROM review_rounds WHERE teacher_id = ? ORDER BY id DESC"
        return [_round(row) for row in self._database.rows(sql, teacher_id)]

    def round(self, teacher_id: int, round_id: int) -> Round:
        """A teacher's only way to a `Round`, so holding one shows that it is theirs."""
        for each in self.rounds(teacher_id):
            if each.id == round_id:
                return each
        raise NotFound("There is no such round.")

    def round_of(self, rater: Rater) -> Round:
        for row in self._database.rows("SELECT * FROM review_rounds WHERE id = ?", rater.round_id):
            return _round(row)
        raise NotFound("There is no such round.")

    def set_closed(self, round_: Round, closed: bool) -> None:
        self._database.change("UPDATE review_rounds SET closed = ? WHERE id = ?", closed, round_.id)

    def delete(self, round_: Round) -> None:
        self._database.change("DELETE FROM review_rounds WHERE id = ?", round_.id)

    def raters(self, round_: Round) -> list[Rater]:
        sql = "SELECT * FROM review_raters WHERE round_id = ? ORDER BY id"
        return [Rater(**row) for row in self._database.rows(sql, round_.id)]

    def rater(self, token: str) -> Rater | None:
        """Whose link this is, while their round is open."""
        sql = """SELECT review_raters.* FROM review_raters
            JOIN review_rounds ON review_rounds.id = round_id WHERE token = ? AND NOT closed"""
        return next((Rater(**row) for row in self._database.rows(sql, token)), None)

    def renew_link(self, round_: Round, rater_id: int) -> None:
        sql = "UPDATE review_raters SET token = ? WHERE round_id = ? AND id = ?"
        self._database.change(sql, _token(), round_.id, rater_id)

    def specimens(self, round_id: int, item: Item) -> list[Specimen]:
        """The item's dialogue, and in a comparison the other one."""
        sql = """SELECT content FROM consented_review_dialogues
            WHERE round_id = ? AND number IN (?, ?) ORDER BY number = ? DESC"""
        rows = self._database.rows(sql, round_id, item.dialogue, item.other, item.dialogue)
        if len(rows) < (1 if item.other is None else 2):
            raise NotFound("This dialogue has been withdrawn from the round.")
        return [Specimen.model_validate_json(row["content"]) for row in rows]

    def all_specimens(self, round_: Round) -> dict[int, Specimen]:
        sql = "SELECT number, content FROM consented_review_dialogues WHERE round_id = ?"
        rows = self._database.rows(sql, round_.id)
        return {row["number"]: Specimen.model_validate_json(row["content"]) for row in rows}

    def items(self, round_: Round) -> list[Item]:
        sql = "SELECT id, content FROM consented_review_items WHERE round_id = ? ORDER BY id"
        return [_item(row) for row in self._database.rows(sql, round_.id)]

    def places(self, rater: Rater) -> list[ItemPlace]:
        return [_place(row) for row in self._database.rows(f"{_PLACES} ORDER BY number", rater.id)]

    def place(self, rater: Rater, number: int) -> ItemPlace:
        for row in self._database.rows(f"{_PLACES} AND number = ?", rater.id, number):
            return _place(row)
        raise NotFound("This item is not in your queue, or has been withdrawn from it.")

    def skip(self, rater: Rater, place: ItemPlace) -> None:
        sql = "UPDATE review_places SET skipped = 1 WHERE rater_id = ? AND number = ?"
        self._database.change(sql, rater.id, place.number)

    def labels(self, round_id: int) -> list[Label]:
        return self._labels("round_id = ?", round_id)

    def labels_by(self, rater: Rater, item: Item | None = None) -> list[Label]:
        scope, value = ("item_id", item.id) if item else ("round_id", rater.round_id)
        return self._labels(f"{scope} = ? AND role = 'annotator' AND rater = ?", value, rater.name)

    def _labels(self, condition: str, *values: object) -> list[Label]:
        sql = f"""SELECT label.* FROM review_labels label
            JOIN consented_review_items item ON item.id = item_id
            WHERE {condition} ORDER BY item_id, label.rowid"""
        return [_label(row) for row in self._database.rows(sql, *values)]

    def save(self, label: Label) -> None:
        """Replaces the same rater's earlier answer. It is dropped if the item has been deleted."""
        self._database.change(
            "REPLACE INTO review_labels SELECT id, ?, ?, ?, ?, ?, ? FROM review_items WHERE id = ?",
            *(label.question, label.role, label.rater, label.role.given_by),
            *(json.dumps(label.value), label.given_at, label.item),
        )

    def withdraw_decision(self, item: Item, question: str) -> None:
        sql = "DELETE FROM review_labels WHERE item_id = ? AND question = ? AND role = ?"
        self._database.change(sql, item.id, question, Role.ADJUDICATOR)


def _token() -> str:
    return secrets.token_urlsafe(18)


def _round(row: Row) -> Round:
    design = Design.model_validate_json(row["design"])
    return Round(row["id"], row["title"], design, row["made_at"], bool(row["closed"]))


def _item(row: Row) -> Item:
    return Item.model_validate(json.loads(row["content"]) | {"id": row["id"]})


def _place(row: Row) -> ItemPlace:
    return ItemPlace(row["number"], _item(row), json.loads(row["sides"]), bool(row["skipped"]))


def _label(row: Row) -> Label:
    role, value = Role(row["role"]), json.loads(row["value"])
    return Label(row["item_id"], row["question"], role, row["rater"], value, row["given_at"])
