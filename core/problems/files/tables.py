"""Reads CSV, TSV and xlsx as people save them: any separator, titles above, empty rows."""

import csv
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, zip_longest

from core.errors import MenoError
from core.problems.files import MAX_LINE, decoded, within_limit, workbooks
from core.problems.files.archives import is_archive

MAX_ROWS = 100_000
HEADER_WITHIN = 50
"""Rows that are not empty."""
SEPARATORS = ",;\t|"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"

Names = Sequence[str | None]
Line = tuple[int, list[str]]


@dataclass(frozen=True)
class Row:
    place: str
    cells: dict[str, list[str]]
    """By the caller's names for the columns. Several columns may share one."""
    overflows: bool = False
    """It has more cells than the header, as when a text with a comma has no quotes round it."""
    spare: dict[str, str] = field(default_factory=dict)
    """The filled cells of the columns that have no name, by their headings."""
    headings: dict[str, list[str]] = field(default_factory=dict)
    """Of `cells`, as the file writes them."""

    def __getitem__(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [cell for cell in self.cells.get(name, ()) if cell]


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: list[Row]
    sheet: str | None = None


def read_tables(
    name: str,
    data: bytes,
    column_of: Callable[[str], str | None],
    required: Collection[str],
    unheaded: Callable[[list[str]], Names | None] = lambda cells: None,
    revise: Callable[[Names, list[str]], Names] = lambda names, headings: names,
    passed_over: Callable[[str], None] = lambda part: None,
) -> list[Table]:
    """A table for each sheet that has a header with the `required` columns.

    `column_of` names the column under a heading, which it gets as `plain_heading` writes it.
    `unheaded` names the columns of a layout that it knows from a row of data alone.
    `revise` renames columns in the light of the whole header.
    `passed_over` is told of each part of a workbook that holds something and is not read.
    """
    header = _Header(column_of, required, unheaded, revise)
    if within_limit(name, data).startswith(_OLD_OFFICE):
        raise MenoError(f"{name} is an old Office file, or has a password. Save it as .xlsx.")
    if is_archive(data):
        found = []
        for title, rows in workbooks.sheets(name, data, passed_over):
            filled = _filled(rows)
            if first := next(filled, None):
                found.append(header.table(name, chain([first], filled), title))
                if not found[-1]:
                    passed_over(f'the sheet "{title}", which has no header row')
    else:
        lines = re.findall(r".*\n|.+", decoded(name, data))
        if max(map(len, lines), default=0) > MAX_LINE:
            raise MenoError(f"{name} has a line of over {MAX_LINE:,} characters.")
        separator = max(SEPARATORS, key=lambda each: header.fit(_records(name, lines, each)))
        found = [header.table(name, _filled(_records(name, lines, separator)), None)]
    if tables := [table for table in found if table]:
        return tables
    wanted = " and ".join(f'"{column}"' for column in required)
    raise MenoError(f"{name} has no header row. Add a row that names the columns, with {wanted}.")


def plain_heading(text: str) -> str:
    """In lower case, without accents or punctuation. "#" is the word "number"."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare.casefold().replace("#", " number ")))


@dataclass(frozen=True)
class _Header:
    column_of: Callable[[str], str | None]
    required: Collection[str]
    unheaded: Callable[[list[str]], Names | None]
    revise: Callable[[Names, list[str]], Names]

    def fit(self, rows: Iterator[list[str]]) -> int:
        """How many columns are known, when a text is cut into these rows."""
        top: list[Line] = []
        with suppress(MenoError):  # The wrong separator makes nonsense of quotes.
            top.extend(islice(_filled(rows), HEADER_WITHIN))
        return _known(self._find(top)[0])

    def table(self, name: str, lines: Iterator[Line], sheet: str | None) -> Table | None:
        top = list(islice(lines, HEADER_WITHIN))
        names, start = self._find(top)
        if not names:
            return None
        headings = top[start - 1][1] if start else None
        labels = [_label(at, headings or []) for at in range(workbooks.MAX_COLUMNS)]
        rows: list[Row] = []
        named_labels = _named(names, labels)
        for number, cells in chain(top[start:], lines):
            if len(rows) == MAX_ROWS:
                raise MenoError(f"{name} has over {MAX_ROWS:,} rows. Split it into smaller files.")
            if cells != headings:  # It comes again where two tables were pasted together.
                place = f"row {number}" if sheet is None else f'sheet "{sheet}", row {number}'
                overflows = sheet is None and any(cells[len(names) :])
                spare = {
                    labels[at]: cell
                    for at, (column, cell) in enumerate(zip_longest(names, cells))
                    if cell and not column
                }
                rows.append(Row(place, _named(names, cells), overflows, spare, named_labels))
        return Table([each for each in names if each], rows, sheet)

    def _find(self, top: list[Line]) -> tuple[Names, int]:
        """The columns' names, and where the data starts. A title may hold a heading's word, so
        the header is the row that names the most columns."""
        best: tuple[Names, int] = ((), 0)
        for index, (_, cells) in enumerate(top):
            own = [self.column_of(plain_heading(cell[:200])) if cell else None for cell in cells]
            names = self.revise(own, cells)
            if set(self.required) <= set(names) and _known(names) > _known(best[0]):
                best = (names, index + 1)
        layouts = ((self.unheaded(cells), index) for index, (_, cells) in enumerate(top))
        return best if best[0] else next(((names, at) for names, at in layouts if names), best)


def _known(names: Names) -> int:
    return len(set(names) - {None})


def _label(at: int, headings: list[str]) -> str:
    """A column's heading, and its number where that does not tell it from the others."""
    heading = " ".join(headings[at].split())[:60] if at < len(headings) else ""
    if heading and headings.index(headings[at]) == at:
        return heading
    return f"{heading or 'no heading'} (column {at + 1})"


def _named(names: Names, cells: list[str]) -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    for name, cell in zip_longest(names, cells, fillvalue=""):
        if name:
            named.setdefault(name, []).append(cell)
    return named


def _filled(rows: Iterator[list[str]]) -> Iterator[Line]:
    for number, row in enumerate(rows, start=1):
        if not any(row):
            continue
        cells = [cell if isinstance(cell, workbooks.Garbled) else cell.strip() for cell in row]
        if any(cells):
            yield number, cells


def _records(name: str, lines: list[str], separator: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                # A quote that is never closed would swallow the rows below it, unseen.
                spanned = lines[start : reader.line_num]
                next(csv.reader(spanned, reader.dialect, strict=True))
            start = reader.line_num
            yield record[: workbooks.MAX_COLUMNS]
    except csv.Error as error:
        raise MenoError(
            f'{name}, line {start + 1}: a quotation mark (") opens a cell and is not closed, '
            f"or the cell is over {csv.field_size_limit():,} characters long."
        ) from error
