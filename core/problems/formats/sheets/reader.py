"""A question to a row: a teacher's own sheet, or Kahoot's, Quizizz's, Blooket's or Gimkit's."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from core import assets
from core.problems.files.tables import Row, plain_heading, read_tables
from core.problems.formats import lists, numeric_keys, question
from core.problems.formats.question import (
    BLANK,
    FileItem,
    ImportedKey,
    Question,
    Rich,
    Unusable,
    is_type,
)
from core.problems.formats.sheets import headings, unknown_columns
from core.problems.formats.sheets.cells import check_cells, without_html
from core.problems.formats.sheets.headings import KEY_COLUMNS
from core.problems.formats.sheets.keys import Ambiguous, Answers, Cell, KeyColumn, read_several
from core.problems.problem import Form, Kind

NOTES = ("id", "title", "subject", "hint", "knowledge_point", "solution", "code", "language")
_WORDS = assets.load("words/import")
_GRADE = r"[^\d#]*(\d{1,2})(?:[.,]0+)?(?:e\+?0+)?\D*"
_MARGINS = ("tolerance", "lowest", "highest", "range")
_JUDGED = re.compile(r"(?i)(?:^|[,;|\n]) *(right|correct|wrong|incorrect) ?: *")


def read(
    name: str, data: bytes, answers: Answers, passed_over: Callable[[str], None]
) -> Iterator[FileItem]:
    tables = read_tables(
        name,
        data,
        headings.column_of,
        ["question"],
        headings.name_blooket_columns,
        headings.revise_names,
        passed_over,
    )
    for table in tables:
        unknown_columns.refuse_downward_layout(name, table)
        rows = [*filter(_is_question, map(_without_numbering, table.rows))]
        sheet = Sheet(rows, answers)
        for row in sheet.rows:
            place = row.place if len(tables) > 1 else row.place.rpartition(", ")[2]
            yield FileItem(place, row["question"], partial(sheet.question, row), list_unused(row))


def list_unused(row: Row) -> tuple[str, ...]:
    """The headings over the row's filled cells that are no part of its problem."""
    key_column = _key_column(row)
    idle = {"time", "timing", *(name for name in KEY_COLUMNS[:3] if name != key_column)}
    if key_column != "answer" and len(row.cells.get("answer", ())) > 1:
        idle.remove("answer")
    if row["solution"] and key_column != "solution or answer":
        idle.add("solution or answer")
    if "gap" in row.cells:
        idle.add("grade")
    if not _unit(row):
        idle.add("unit")
    if _has_options(row):
        idle.update(_MARGINS, ["unit"])
    if row["form"] and not _choice_of(Form, row["form"]):
        idle.add("form")
    unused = [*row.spare]
    for name, labels in row.headings.items():
        filled = [label for label, cell in zip(labels, row.cells[name], strict=False) if cell]
        unused += filled if name in idle else filled[1:] if name in NOTES else []
    return tuple(f'"{label}"' for label in unused)


class Sheet:
    """The rows of one table, which are read in the light of each other."""

    def __init__(self, rows: list[Row], answers: Answers, counts_from_one: bool = True) -> None:
        """Without `counts_from_one`, as in JSON, a number may as well count from 0."""
        if not any(map(_has_options, rows)):
            rows = unknown_columns.adopt_options(rows)
        self.rows = rows
        self._hidden = unknown_columns.find_hidden_options([r for r in rows if not _has_options(r)])
        self._first_is_right = answers is Answers.FIRST
        names = {name for row in rows for name in row.cells}
        is_timed = "time" in names or {"timing", "type"} <= names
        self._is_template = is_timed and {"option 1", "correct"} <= names
        cells = [Cell(_answer(row), _options_if_clear(row)) for row in rows if _answer(row)]
        self._only_letters = len(cells) > 1 and all(re.fullmatch("[A-Ea-e]", c.text) for c in cells)
        cells = [cell for cell in cells if any(cell.options)]
        positions = self._is_template or "position" in names
        self._column = KeyColumn(cells, answers, positions, counts_from_one)
        self._lack_passage = {
            row.place for above, row in pairwise(rows) if above["passage"] and not row["passage"]
        }

    def question(self, row: Row) -> Question:
        check_cells(row)
        for name in filter(None, ("question", _key_column(row))):
            if len(set(row.all(name))) > 1:
                raise Unusable(f'two columns are headed "{name}", and they differ')
        row = _with_own_options(without_html(row))
        try:
            return self._read(row, self._column.told)
        except Ambiguous as doubt:
            readings: dict[Answers, Question] = {}
            for told in self._column.possible:
                with suppress(Unusable):
                    readings[told] = self._read(row, told)
            raise Ambiguous(str(doubt), readings) from None

    def _read(self, row: Row, told: Answers) -> Question:
        fields: dict[str, Any] = {name: row[name] for name in NOTES if row[name]}
        if _key_column(row) != "solution or answer" and row["solution or answer"]:
            fields.setdefault("solution", row["solution or answer"])
        if language := fields.get("language"):
            fields["language"] = _WORDS["languages"].get(plain_heading(language), language)
        if skills := _listed(row, "skills"):
            fields["skills"] = skills
        key, note = self._key(row, told), None
        if row.place in self._lack_passage:
            note = "It has no passage. If it shares the one above, copy that into its row."
        if "gap" not in row.cells:  # That layout's Grade is the marks.
            if grade := re.fullmatch(_GRADE, row["grade"], re.I):
                fields["grade"] = int(grade[1])
            elif row["grade"]:
                note = note or f'The grade "{row["grade"][:20]}" is not a school year.'
        accepted = _listed(row, "accepted")
        key = replace(key, accepted=(*key.accepted, *(_with_unit(a, row) for a in accepted)))
        if row["answer kind"] and not key.options:
            key = replace(key, kind=_choice_of(Kind, row["answer kind"]))
        if form := _choice_of(Form, row["form"]):
            fields["form"] = form
        gap = f"{row['before gap']} {BLANK} {row['after gap']}".strip() if row["gap"] else ""
        text = "\n".join(filter(None, [*row.all("passage"), row["question"], gap]))
        stem = Rich(text if row["question"] or gap else "", tuple(row.all("image")), note)
        return Question(stem, key, fields)

    def _key(self, row: Row, told: Answers) -> ImportedKey:
        answer, options, kind = _answer(row), _options(row), row["type"] or row["answer kind"]
        if reason := question.why_untaught(kind):
            raise Unusable(reason)
        if row["gap"]:
            return question.typed(lists.split_cell(row["gap"]))
        if answer and (wrong := _listed(row, "wrong")):
            return question.choice([*map(Rich, [answer, *wrong])], [0])
        if not any(options):
            return self._without_options(row, answer, kind)
        if not answer:
            return self._without_answer(row, options, kind)
        if sum(map(bool, options)) < 2:
            raise Unusable("it has fewer than two different options")
        cell = Cell(answer, options)
        if self._is_template and re.fullmatch(r"[1-4]\.[1-4]", answer):
            cell = Cell(answer.replace(".", ","), options)  # 1,2 was taken for a decimal.
        right = [self._column.option(part, told) for part in cell.parts or [cell]]
        if len(right) > 1 or is_type(kind, "select all") or is_type(kind, "ordering"):
            return read_several(options, right, row["question"], kind, self._is_template)
        return question.choice([*map(Rich, options)], right)

    def _without_answer(self, row: Row, options: list[str], kind: str) -> ImportedKey:
        if is_type(kind, "typed"):
            return question.typed(options)
        if is_type(kind, "ordering"):
            return question.ordered([*map(Rich, options)], [i for i, o in enumerate(options) if o])
        bare, ticked = lists.find_ticked(options)
        if 0 < len(ticked) < sum(map(bool, options)):
            if len(ticked) > 1:
                return read_several(bare, ticked, row["question"], kind)
            return question.choice([*map(Rich, bare)], ticked)
        if _key_column(row):
            raise Unusable("its answer is empty")
        return question.choice([*map(Rich, options)], [0] if self._first_is_right else None)

    def _without_options(self, row: Row, answer: str, kind: str) -> ImportedKey:
        if row["range"] or row["lowest"] or row["highest"]:
            ends = numeric_keys.split_range(row["range"]) if row["range"] else ()
            low, high = (_with_unit(end, row) for end in ends or (row["lowest"], row["highest"]))
            return numeric_keys.within_ends(_with_unit(answer, row), low, high)
        if not answer:
            if _key_column(row):
                raise Unusable("its answer is empty")
            return ImportedKey()
        if row["answer"] not in ("", answer):
            raise Unusable(f'its answer could be "{row["answer"][:40]}" or "{answer[:40]}"')
        if judged := _read_judged(answer, row["question"], kind):
            return judged
        word, is_either = answer.lower(), is_type(kind, "true or false")
        if word in ("true", "false") or (word in ("t", "f") and is_either):
            return question.true_or_false(word.startswith("t"))
        if word in ("0", "1") and question.plain_type(kind) == "boolean":
            return question.true_or_false(word == "1")
        if hidden := self._hidden.get(row.place):
            names = ", ".join(f'"{heading}"' for heading in hidden[:6])
            raise Unusable(
                f"its options seem to be under {names}, which Meno does not know: "
                'head them "Option A", "Option B" and so on, or delete them'
            )
        is_position = is_either and re.fullmatch(r"[ab012]", word)
        is_pick = any(is_type(kind, each) for each in ("choice", "select all"))
        if self._only_letters or is_position or is_pick:
            raise Unusable(
                f'the answer "{answer[:40]}" has no options to pick from: '
                'head their columns "Option A", "Option B" and so on'
            )
        if re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|#{3,}", answer):
            raise Unusable(f'its answer is the spreadsheet error "{answer}"')
        if not re.fullmatch(r"(?i)[-–0]?|n/?a|none|exact", row["tolerance"]):
            return numeric_keys.within_tolerance(_with_unit(answer, row), row["tolerance"])
        key = numeric_keys.with_own_margin(answer) or question.typed([answer])
        return replace(key, answer=_with_unit(key.answer or "", row))


def _is_question(row: Row) -> bool:
    is_blank = not (row["question"] or _has_options(row) or _answer(row) or row["gap"])
    is_footer = re.fullmatch(_WORDS["footer"], row["question"], re.IGNORECASE)
    if is_blank or (is_footer and not row["passage"] and not _has_options(row)):
        return False
    return not re.match(_WORDS["instructions"], plain_heading(row["question"][:50]))


def _without_numbering(row: Row) -> Row:
    """A column of the questions' numbers may be headed "Question" too."""
    if len(cells := row.cells.get("question", [])) < 2:
        return row
    texts = [cell for cell in cells if not re.fullmatch(r"[Qq]?\d+\.?", cell)]
    return replace(row, cells=row.cells | {"question": texts})


def _with_own_options(row: Row) -> Row:
    """The options may end the question's cell, if the answer is one of their letters."""
    if _has_options(row) or not re.fullmatch(r"\(?[A-Ha-h][.)]?", _answer(row)):
        return row
    stem, options = lists.take_options(row["question"])
    return replace(row, cells=row.cells | {"question": [stem], "options": options})


def _key_column(row: Row) -> str | None:
    return next((name for name in KEY_COLUMNS if name in row.cells), None)


def _answer(row: Row) -> str:
    return row[_key_column(row) or ""]


def _option_cells(row: Row) -> list[str]:
    """An empty option keeps its position."""
    if numbered := [int(name[7:]) for name in row.cells if name.startswith("option ")]:
        return [row[f"option {n}"] for n in range(min(*numbered, 1), max(numbered) + 1)]
    if _key_column(row) != "answer" and len(row.cells.get("answer", ())) > 1:
        return row.cells["answer"]  # Each option is headed "Answer".
    return row.cells.get("options", [])


def _has_options(row: Row) -> bool:
    return any(_option_cells(row)) or bool(row["wrong"])


def _options(row: Row) -> list[str]:
    cells = _option_cells(row)
    return lists.split_cell(cells[0], commas=True) if len(cells) == 1 else cells


def _listed(row: Row, name: str) -> list[str]:
    """A lone column may hold several texts in each cell."""
    return lists.split_cell(row[name]) if len(row.cells.get(name, ())) == 1 else row.all(name)


def _options_if_clear(row: Row) -> list[str]:
    with suppress(Unusable):
        return _options(row)
    return []


def _read_judged(answer: str, stem: str, kind: str) -> ImportedKey | None:
    """The options in the answer's cell, as in "Right:8,Wrong:6"."""
    first, *rest = _JUDGED.split(answer)
    if first or len(rest) < 4:
        return None
    options = [text.strip('" ') for text in rest[1::2]]
    right = [at for at, word in enumerate(rest[::2]) if word.lower() in ("right", "correct")]
    if len(right) > 1:
        return read_several(options, right, stem, kind)
    return question.choice([*map(Rich, options)], right)


def _unit(row: Row) -> str:
    """A column headed "Unit" may as well name a unit of the course."""
    unit = row["unit"]
    is_topic = re.search(_WORDS["unit_of_a_course"], unit)
    return "" if is_topic and not re.search(_WORDS["unit_names"], unit, re.IGNORECASE) else unit


def _with_unit(answer: str, row: Row) -> str:
    if _has_options(row) or not numeric_keys.is_bare_amount(answer):
        return answer
    unit = _unit(row)
    return numeric_keys.with_unit(answer, unit, first=unit in tuple("$£€¥"))


def _choice_of(choices: type[Kind] | type[Form], cell: str) -> Any:
    return {each.value: each for each in choices}.get(plain_heading(cell).replace(" ", "_"))
