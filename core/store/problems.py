"""The school's bank: teachers' own problems, beside the ones that Meno comes with."""

import json
import threading
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from sqlite_utils import Database as Connection

from core.errors import NotFound
from core.problems import pictures
from core.problems.entry import Entry, PlanStatus, identity
from core.problems.problem import Problem
from core.store.database import Database, Row

_VISIBLE = "(owner IS NULL OR owner = ?)"
_PICTURE_AT_HAND = f"ifnull(json_extract(problem, '$.image') LIKE '{pictures.STORED}%', 1)"
"""True also of a problem that has no picture."""


class Bank:
    """`teacher` is a teacher's id. None is the school, whose problems all teachers share."""

    def __init__(self, database: Database, built_in: Mapping[str, Problem]) -> None:
        self._database = database
        self._built_in = {name: Entry(name, each, built_in=True) for name, each in built_in.items()}
        self._outlining = threading.Lock()

    def get(self, problem_id: str) -> Problem | None:
        """Whoever owns it, and even if it was removed: for an id that an assignment holds."""
        if problem_id in self._built_in:
            return self._built_in[problem_id].problem
        found = self._select("id = ?", problem_id)
        return found[0].problem if found else None

    def ready(self, teacher: int | None) -> dict[str, Problem]:
        """What the teacher can set."""
        return {entry.id: entry.problem for entry in self.entries(teacher) if entry.ready}

    def outlines(self, fields: tuple[str, ...], ids: Collection[str]) -> dict[str, Problem]:
        """As `get`, for thousands at once. A stored problem has only the `fields` named."""
        named = "id IN (SELECT value FROM json_each(?))"
        known = self._outlines(fields, named, json.dumps(list(ids)))
        known = known | {name: entry.problem for name, entry in self._built_in.items()}
        return {name: known[name] for name in ids if name in known}

    def ready_outlines(self, fields: tuple[str, ...], teacher: int | None) -> dict[str, Problem]:
        """As `ready`, with only the `fields` of a stored problem."""
        stored = self._outlines(
            fields, f"{_VISIBLE} AND NOT removed AND {_PICTURE_AT_HAND}", teacher
        )
        return stored | {name: each.problem for name, each in self._built_in.items() if each.ready}

    def is_built_in(self, problem_id: str | None) -> bool:
        return problem_id in self._built_in

    def entries(self, teacher: int | None) -> list[Entry]:
        """Their own and the school's in the order that they came, then Meno's."""
        stored = self._select(f"{_VISIBLE} AND NOT removed ORDER BY rowid", teacher)
        return [*stored, *self._built_in.values()]

    def entry(self, teacher: int | None, problem_id: str) -> Entry:
        if problem_id in self._built_in:
            return self._built_in[problem_id]
        if found := self._select(f"id = ? AND {_VISIBLE} AND NOT removed", problem_id, teacher):
            return found[0]
        raise NotFound(f'You have no problem called "{problem_id}".')

    def picture(self, problem: Problem) -> str | None:
        """The problem's picture as a `data:` address, for an `img` element."""
        image = problem.image or ""
        if pictures.is_embedded(image):
            return image
        rows = self._database.rows("SELECT webp FROM pictures WHERE name = ?", image)
        return pictures.as_uri(rows[0]["webp"]) if rows else None

    def identities(self, teacher: int | None) -> set[str]:
        """Of every problem that the teacher has already."""
        sql = f"SELECT identity FROM problems WHERE {_VISIBLE} AND NOT removed"
        stored = {row["identity"] for row in self._database.rows(sql, teacher)}
        return stored | {identity(entry.problem) for entry in self._built_in.values()}

    def add(
        self, teacher: int | None, problems: Iterable[Problem], source: str | None = None
    ) -> list[str]:
        """Stores, all or none, those that the teacher does not have yet. Returns their ids."""
        added = []
        with self._database.writing() as db:
            known = self.identities(teacher)
            for problem in problems:
                if (same := identity(problem)) not in known:
                    known.add(same)
                    added.append(self._insert(db, teacher, problem, source))
        return added

    def save(self, teacher: int | None, problem: Problem) -> str:
        """Returns its id. A new problem, or a change to one of Meno's, becomes the teacher's."""
        with self._database.writing() as db:
            if problem.id is None or self.entry(teacher, problem.id).built_in:
                return self._insert(db, teacher, problem, None)
            _update(db, problem.id, problem)
            return problem.id

    def approve(self, teacher: int | None, seen: Iterable[Problem]) -> int:
        """The teacher stands behind these keys and plans. One that has changed since they saw it
        stays a draft. Returns how many were approved."""
        approved = 0
        with self._database.writing() as db:
            drafts = {e.id: e.problem for e in self.entries(teacher) if not e.built_in}
            for problem in seen:
                if (
                    problem.id
                    and problem.plan
                    and problem.answer
                    and drafts.get(problem.id) == problem
                ):
                    plan = problem.plan.model_copy(update={"drafted_by": None})
                    _update(
                        db, problem.id, problem.model_copy(update={"plan": plan, "key_by": None})
                    )
                    approved += 1
        return approved

    def remove(self, teacher: int | None, problem_ids: Collection[str]) -> None:
        with self._database.writing() as db:
            for problem_id in problem_ids:
                sql = f"UPDATE problems SET removed = 1 WHERE id = ? AND {_VISIBLE}"
                db.execute(sql, [problem_id, teacher])

    def next_to_draft(self) -> Problem | None:
        """The oldest problem with no plan, of those that a plan can be drafted for."""
        found = self._select(
            f"""status = 'waiting' AND NOT removed AND trouble IS NULL AND {_PICTURE_AT_HAND}
            ORDER BY rowid LIMIT 1"""
        )
        return found[0].problem if found else None

    def add_draft(self, problem: Problem, drafted: Problem, trouble: str | None = None) -> None:
        """Keeps the draft, unless a teacher changed the problem while the model was writing."""
        with self._database.writing() as db:
            if problem.id and self.get(problem.id) == problem:
                _update(db, problem.id, drafted, trouble)

    def _select(self, condition: str, *values: object) -> list[Entry]:
        rows = self._database.rows(f"SELECT * FROM problems WHERE {condition}", *values)
        return [_entry(row) for row in rows]

    def _outlines(
        self, fields: tuple[str, ...], condition: str, *values: object
    ) -> dict[str, Problem]:
        """A whole class asks at once, and all but the first find the answer already parsed. It is
        read as one row, because sqlite3 waits for Python's lock at each."""
        paths = ", ".join(f"'$.{name}'" for name in ("id", *fields))
        sql = f"""SELECT group_concat(outline, char(10)) AS lines FROM (
            SELECT json_extract(problem, {paths}) AS outline FROM problems
            WHERE {condition} ORDER BY rowid)"""
        with self._outlining:
            [row] = self._database.rows(sql, *values)
            return _parsed_outlines(("id", *fields), row["lines"] or "")

    def _insert(
        self, db: Connection, teacher: int | None, problem: Problem, source: str | None
    ) -> str:
        (rowid,) = db.execute("SELECT ifnull(max(rowid), 0) + 1 FROM problems").fetchone()
        name = problem.id or f"problem-{rowid}"
        while name in self._built_in or db.table("problems").count_where("id = ?", [name]):
            name = f"{name}-{rowid}"
        db.execute(
            "INSERT INTO problems (id, owner, source, identity, problem, status) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            [name, teacher, source, identity(problem), *_columns(db, name, problem)],
        )
        return name


def _update(db: Connection, name: str, problem: Problem, trouble: str | None = None) -> None:
    db.execute(
        "UPDATE problems SET problem = ?, status = ?, trouble = ? WHERE id = ?",
        [*_columns(db, name, problem), trouble, name],
    )


def _columns(db: Connection, name: str, problem: Problem) -> tuple[str, str]:
    """Each lesson keeps a copy of its problem, so the picture is stored apart, once."""
    image = problem.image
    if image and pictures.is_embedded(image):
        webp = pictures.from_uri(image)
        image = pictures.stored_name(webp)
        db.execute("INSERT OR IGNORE INTO pictures VALUES (?, ?)", [image, webp])
    stored = problem.model_copy(update={"id": name, "image": image})
    return stored.model_dump_json(exclude_defaults=True), PlanStatus.of(problem).value


def _entry(row: Row) -> Entry:
    problem = _parsed(row["problem"])
    return Entry(row["id"], problem, row["owner"], row["source"], trouble=row["trouble"])


@lru_cache(maxsize=50_000)
def _parsed(text: str) -> Problem:
    return Problem.model_validate_json(text)


@lru_cache(maxsize=16)
def _parsed_outlines(fields: tuple[str, ...], lines: str) -> dict[str, Problem]:
    rows = (json.loads(line) for line in lines.split("\n") if line)
    return {row[0]: Problem.model_validate(dict(zip(fields, row, strict=True))) for row in rows}
