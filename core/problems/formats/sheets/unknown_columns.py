"""Looks under the headings that Meno does not know, for options or for another layout."""

import re
from collections import defaultdict
from dataclasses import replace

from core import assets
from core.errors import MenoError
from core.problems.files.tables import Row, Table, plain_heading
from core.problems.formats.sheets.headings import KEY_COLUMNS, is_bookkeeping, name_heading
from core.problems.formats.sheets.keys import Cell

MOSTLY = 0.8
_IN_SERIES = re.compile(r"(.*?) ?(\d{1,2}|\b[a-h])")


def refuse_downward_layout(name: str, table: Table) -> None:
    """Where each field has a row, there is no key, and one column is full of the fields' names."""
    if {*KEY_COLUMNS, "option 2", "options"} & set(table.columns):
        return
    words = assets.load("words/import")["field_rows"]
    columns: dict[str, list[bool]] = defaultdict(list)
    for row in table.rows[:200]:
        for column, cell in ({each: row[each] for each in row.cells} | row.spare).items():
            if label := plain_heading(cell[:40]):
                # Elsewhere, a lone letter or "true" may be a key under an unknown heading.
                is_key = column != "question" and re.fullmatch(r".|true|false", label)
                is_field = re.fullmatch(words, label) or name_heading(label)
                columns[column].append(bool(is_field and not is_key))
    if any(sum(labels) * 2 > len(labels) > 1 for labels in columns.values()):
        raise MenoError(
            f"{name} gives each part of a question a row of its own, as Brightspace's files do. "
            "Meno reads a sheet with one question to a row, under the headings Question, "
            "Option A, Option B and Answer."
        )


def adopt_options(rows: list[Row]) -> list[Row]:
    """Columns such as "Alt 1" and "Alt 2" are options if the answers name them."""
    series: dict[str, dict[int, str]] = defaultdict(dict)
    for heading in dict.fromkeys(heading for row in rows for heading in _candidates(row)):
        if found := _IN_SERIES.fullmatch(plain_heading(heading)):
            at = int(found[2]) if found[2].isdigit() else ord(found[2]) - ord("a") + 1
            series[found[1]][at] = heading
    for numbered in series.values():
        if len(numbered) < 2 or sorted(numbered) != list(range(1, len(numbered) + 1)):
            continue
        headings = [numbered[at] for at in sorted(numbered)]
        cells = [Cell(_answer(row), [row.spare.get(h, "") for h in headings]) for row in rows]
        if _mostly_name_options([cell for cell in cells if cell.text and any(cell.options)]):
            return [_with_options(row, headings) for row in rows]
    return rows


def find_hidden_options(rows: list[Row]) -> dict[str, list[str]]:
    """For each row that seems to have options under unknown headings, those headings."""
    spare = {row.place: _candidates(row) for row in rows}
    cells = {row.place: Cell(_answer(row), _listed(spare[row.place])) for row in rows}
    cells = {place: cell for place, cell in cells.items() if len(cell.options) > 1 and cell.text}
    is_habit = _mostly_name_options([*cells.values()])
    offers = assets.load("words/import")["offers_options"]
    return {
        row.place: [*spare[row.place]]
        for row in rows
        if row.place in cells
        and (
            re.search(offers, row["question"], re.IGNORECASE)
            or (is_habit and _names_option(cells[row.place]))
        )
    }


def _candidates(row: Row) -> dict[str, str]:
    """A first column with no heading numbers the rows."""
    return {
        heading: cell
        for heading, cell in row.spare.items()
        if not is_bookkeeping(heading) and heading != "no heading (column 1)"
    }


def _listed(cells: dict[str, str]) -> list[str]:
    return [part.strip() for cell in cells.values() for part in re.split(r"[|;\n]|, ", cell[:2000])]


def _answer(row: Row) -> str:
    return next((row[name] for name in KEY_COLUMNS if name in row.cells), "")


def _names_option(cell: Cell) -> bool:
    readings = (cell.by_text, cell.by_position(), cell.by_position(0))
    return bool(cell.parts) or any(each is not None for each in readings)


def _mostly_name_options(cells: list[Cell]) -> bool:
    return bool(cells) and sum(map(_names_option, cells)) >= MOSTLY * len(cells)


def _with_options(row: Row, headings: list[str]) -> Row:
    options = {f"option {at}": [row.spare.get(h, "")] for at, h in enumerate(headings, start=1)}
    spare = {heading: cell for heading, cell in row.spare.items() if heading not in headings}
    return replace(row, cells=row.cells | options, spare=spare)
