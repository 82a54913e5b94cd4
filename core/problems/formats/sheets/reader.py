"""A question to a row: a teacher's own sheet, or Kahoot's, Quizizz's, Blooket's or Gimkit's."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from core import assets
from core.problems.files.tables import Row, Table, plain_heading, read_tables
from core.problems.files.workbooks import Garbled
from core.problems.formats import question
from core.problems.formats.question import Item, Key, Question, Rich, Span, Unusable
from core.problems.formats.sheets.keys import Answers, Cell, Column

_WORDS = assets.load("words/import")
_BLOOKET = (None, "question", *(f"option {n}" for n in "1234"), "time", "correct")
_KEY_COLUMNS = ("position", "correct", "answer", "solution or answer")
_TRUE_OR_FALSE = ("tf", "truefalse", "trueorfalse")
_GRADE = r"[^\d#]*(\d{1,2})(?:[.,]0+)?(?:e\+?0+)?\D*"
_NOTES = ("id", "title", "subject", "hint", "knowledge_point", "solution", "code", "language")


def read(name: str, data: bytes, answers: Answers) -> Iterator[Item]:
    tables = read_tables(name, data, _column_of, ["question"], _blooket_without_headings)
    for table in tables:
        sheet = _Sheet(table, answers)
        for row in map(_without_numbering, table.rows):
            is_blank = not (row["question"] or any(sheet.options(row)) or sheet.answer(row))
            if not is_blank and not re.match(
                _WORDS["instructions"], plain_heading(row["question"])
            ):
                place = row.place if len(tables) > 1 else row.place.rpartition(", ")[2]
                yield Item(place, row["question"], partial(sheet.question, row))


def _column_of(heading: str) -> str | None:
    heading = re.sub(_WORDS["heading_asides"], "", heading)
    if found := re.fullmatch(_WORDS["option_heading"], heading):
        label = found[1] or found[2]
        return f"option {int(label) if label.isdigit() else ord(label) - ord('a') + 1}"
    names = (name for name, words in _WORDS["headings"].items() if re.fullmatch(words, heading))
    return next(names, None)


def _without_numbering(row: Row) -> Row:
    """A column of the questions' numbers may be headed "Question" too."""
    if len(cells := row.cells.get("question", [])) < 2:
        return row
    texts = [cell for cell in cells if not re.fullmatch(r"[Qq]?\d+\.?", cell)]
    return replace(row, cells=row.cells | {"question": texts})


def _blooket_without_headings(cells: list[str]) -> tuple[str | None, ...] | None:
    """Blooket goes by position, so its users' tools leave the headings blank."""
    shape = (r"\d+(\.0)?", ".+", ".+", ".+", ".*", ".*", r"\d+(\.0)?", r"[1-4](\.0)?(, ?[1-4])*")
    pairs = zip(shape, cells, strict=False)
    fits = len(cells) >= len(shape) and all(re.fullmatch(*pair, re.DOTALL) for pair in pairs)
    return _BLOOKET if fits else None


class _Sheet:
    def __init__(self, table: Table, answers: Answers) -> None:
        columns = table.columns
        numbered = {int(name.split()[1]) for name in columns if re.fullmatch(r"option \d+", name)}
        first = 0 if 0 in numbered else 1
        self._option_columns = [f"option {n}" for n in range(first, max(numbered, default=0) + 1)]
        self._key_column = next((name for name in _KEY_COLUMNS if name in columns), None)
        self._first_is_right = answers is Answers.FIRST
        is_template = "time" in columns and bool(numbered) and self._key_column == "correct"
        positions = is_template or self._key_column == "position"
        cells = [Cell(self.answer(row), self.options(row)) for row in table.rows]
        cells = [cell for cell in cells if cell.text]
        self._column = Column([cell for cell in cells if any(cell.options)], answers, positions)
        self._only_letters = len(cells) > 1 and all(re.fullmatch("[A-Ea-e]", c.text) for c in cells)

    def answer(self, row: Row) -> str:
        return row[self._key_column] if self._key_column else ""

    def options(self, row: Row) -> list[str]:
        listed = row.all("options")
        if self._key_column != "answer" and len(row.cells.get("answer", ())) > 1:
            listed = row.cells["answer"]  # Each option is headed "Answer".
        if self._option_columns:
            return [row[name] for name in self._option_columns]
        return _split(listed[0], ",") if len(listed) == 1 else row.cells.get("options", listed)

    def question(self, row: Row) -> Question:
        if row.overflows:
            raise Unusable("it has more cells than the header: put quotes round a text with commas")
        for cell in (cell for cells in row.cells.values() for cell in cells):
            if isinstance(cell, Garbled):
                raise Unusable(
                    f'the spreadsheet has turned a cell into "{cell}": format the cell as text, '
                    "and type it again"
                )
        for name in filter(None, ("question", self._key_column)):
            if len(set(row.all(name))) > 1:
                raise Unusable(f'two columns are headed "{name}", and they differ')
        fields: dict[str, object] = {name: row[name] for name in _NOTES if row[name]}
        if self._key_column != "solution or answer" and row["solution or answer"]:
            fields.setdefault("solution", row["solution or answer"])
        if language := fields.get("language"):
            fields["language"] = _WORDS["languages"].get(plain_heading(str(language)), language)
        key = self._key(row)
        if grade := re.fullmatch(_GRADE, row["grade"], re.I):
            fields["grade"] = int(grade[1])
        elif row["grade"] and not key.note:
            key = replace(key, note=f'The grade "{row["grade"][:20]}" is not a school year.')
        if accepted := _split(row["accepted"]):
            key = replace(key, accepted=(*key.accepted, *accepted))
        return Question(Rich(row["question"], tuple(row.all("image"))), key, fields)

    def _key(self, row: Row) -> Key:
        answer, options = self.answer(row), self.options(row)
        kind = plain_heading(row["type"]).replace(" ", "")
        if any(kind in names.split() for names in _WORDS["kinds"].values()):
            raise question.wrong_kind(kind)
        if kind.startswith("fillin") and not answer:
            return question.typed(options)
        if self._key_column is None:
            if not any(options):
                return Key()
            return question.choice([*map(Rich, options)], [0] if self._first_is_right else None)
        if not answer:
            raise Unusable("its answer is empty")
        if wrong := row.all("wrong"):
            wrong = _split(wrong[0]) if len(row.cells["wrong"]) == 1 else wrong
            return question.choice([*map(Rich, [answer, *wrong])], [0])
        if any(options):
            return question.choice(
                [*map(Rich, options)], [self._column.option(Cell(answer, options))]
            )
        if row["answer"] not in ("", answer):
            raise Unusable(f'its answer could be "{row["answer"][:40]}" or "{answer[:40]}"')
        return self._without_options(answer, kind, row["tolerance"])

    def _without_options(self, answer: str, kind: str, tolerance: str) -> Key:
        word = answer.lower()
        if word in ("true", "false") or (word in ("t", "f") and kind in _TRUE_OR_FALSE):
            return question.true_or_false(word.startswith("t"))
        is_position = kind in _TRUE_OR_FALSE and re.fullmatch(r"[ab012]", word)
        if self._only_letters or is_position or kind in ("multiplechoice", "mc", "mcq"):
            raise Unusable(
                f'the answer "{answer[:40]}" has no options to pick from: '
                'head their columns "Option A", "Option B" and so on'
            )
        if re.fullmatch(r"#[A-Z/0]+[!?]|#N/A", answer):
            raise Unusable(f'its answer is the spreadsheet error "{answer}"')
        if tolerance:
            return question.numeric([Span.around(answer, tolerance)])
        if re.fullmatch(r"-?\d(\.\d+)?[eE][-+]\d\d?", answer):  # A narrow column, saved as CSV.
            return question.numeric([Span.around(answer)])
        return question.typed([answer])


def _split(text: str, last_resort: str = "") -> list[str]:
    """Several texts in one cell: a JSON list, or parted by line ends, | or ;."""
    with suppress(ValueError, RecursionError):
        if isinstance(listed := json.loads(text), list):
            return [str(each) for each in listed]
    separator = next((sign for sign in f"\n|;{last_resort}" if sign in text), None)
    parts = [part.strip() for part in text.split(separator)] if separator else [text]
    parts = [part for part in parts if part]
    labels = [re.match(rf"(?i)\(?{chr(97 + at % 26)}[.)] +", part) for at, part in enumerate(parts)]
    if len(parts) > 1 and all(labels):
        return [part.split(maxsplit=1)[1] for part in parts]
    return parts
