"""A row's cells as the teacher meant them: without HTML, and not as a spreadsheet's guesses."""

import html
import re
from dataclasses import replace

from core import assets
from core.problems.files.tables import Row
from core.problems.files.workbooks import Garbled
from core.problems.formats.markup import feedback, plain
from core.problems.formats.question import Rich, Unusable

_FORMATTED = re.compile(
    r"</(?:p|div|span|b|i|u|em|strong|su[bp]|li|td|math|pre|code|font)>|<br ?/?>"
    r"|<img\s[^<>]*src=[\"']|«math",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:#\d+|#x[\da-fA-F]+|[a-zA-Z]{2,8}\d{0,2});")
_VERBATIM = ("code", "image", "id")
_ANSWERS = re.compile(r"answer|correct|wrong|accepted|option.*|solution or answer")
_WAS_FRACTION = re.compile(
    r"(?:\d\d?-{0}|{0}-\d\d)".format("(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")
)
_WAS_RATIO = re.compile(r"0\d:\d\d(?::\d\d)?|\d+:0\d(?::\d\d)?|\d+:\d\d:0\d")


def check_cells(row: Row) -> None:
    """A spreadsheet takes 1/2 for a date and 2:3 for a time, and saves them so even in a CSV."""
    if row.overflows:
        raise Unusable("it has more cells than the header: put quotes round a text with commas")
    words = assets.load("words/import")
    asks_date = re.search(words["asks_for_date"], row["question"], re.IGNORECASE)
    asks_ratio = re.search(words["asks_for_ratio"], row["question"], re.IGNORECASE)
    for name, cells in row.cells.items():
        for cell in cells:
            is_changed = isinstance(cell, Garbled) and name not in ("time", "timing")
            if _ANSWERS.fullmatch(name) and _WAS_FRACTION.fullmatch(cell):
                is_changed = not asks_date
            elif _ANSWERS.fullmatch(name) and _WAS_RATIO.fullmatch(cell):
                is_changed = bool(asks_ratio)
            if is_changed:
                raise Unusable(
                    f'the spreadsheet has turned a cell into "{cell}": format the cell as text, '
                    "and type it again"
                )


def has_html(text: str) -> bool:
    return bool(_FORMATTED.search(text) or _ENTITY.search(text))


def without_html(row: Row) -> Row:
    """The pictures in its question join the row's own. A question about HTML stays as typed."""
    if not any(re.search("[<&«]", cell) for cells in row.cells.values() for cell in cells):
        return row
    words = re.sub(r"<[^<>]*>", "", f"{row['question']} {row['subject']}")
    if re.search(assets.load("words/import")["about_html"], words, re.IGNORECASE):
        return row
    pictures = row.all("image")

    def convert(name: str, cell: str) -> str:
        if name in ("solution", "hint"):
            return feedback(lambda: _read_html(cell))
        shown = Rich(cell) if name in _VERBATIM else _read_html(cell)
        if shown.pictures and _ANSWERS.fullmatch(name):
            raise Unusable("its options are pictures, and Meno shows one picture with the question")
        pictures.extend(shown.pictures)
        return shown.text

    cells = {name: [convert(name, cell) for cell in cells] for name, cells in row.cells.items()}
    return replace(row, cells=cells | {"image": pictures})


def _read_html(cell: str) -> Rich:
    if _FORMATTED.search(cell):
        return plain(cell, "moodle")
    return Rich(_ENTITY.sub(lambda found: html.unescape(found[0]), cell))
