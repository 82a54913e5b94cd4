"""A class list as a teacher pastes it, and a name as a child types it."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence

from core.classroom.typed import MAX_NAME, checked_name, is_blank, same_name
from core.domain.people import Student
from core.errors import Refusal

MAX_SEATS = 500
MAX_PASTE = 100_000

_SEPARATOR = re.compile(r"[\t,;，；、]")
_UNSEEN = re.compile("[\ufeff\u200b]")
_BULLET = re.compile(r"^\s*(?:\d+\s*[.)、]|\d+\s+(?=\D)|[-*•])\s*")
_RULE = re.compile(r"[\s`~=_*|+-]+")
_ADDRESS = re.compile(r"(?<![^\s,;])[^\s,;@]*@[^\s,;]*")
_HEADING = re.compile(
    r"(?:first|last|students?|pupils?|(?:(?:full|given|family|sur|nick) ?)?names?|nombres?"
    r"|apellidos?|alumn[oa]s?|estudiantes?|姓名|学生|[\W_])+(?<=\w)\W*",
    re.IGNORECASE,
)
_SURNAME = re.compile("last|family|sur|apellido", re.IGNORECASE)
_LINES_ABOVE = 6
"""How far down the heading may be, under a title."""


def read_roster(pasted: str) -> list[str]:
    """One name a line, or all on one line with commas. Numbers and e-mail addresses are dropped."""
    if len(pasted) > MAX_PASTE:
        raise Refusal(f"That list has more than {MAX_PASTE:,} characters. Paste only the names.")
    lines = [
        (n, line)
        for n, line in enumerate(_UNSEEN.sub("", pasted).splitlines(), 1)
        if not is_blank(line) and not _RULE.fullmatch(line)
    ]
    if (rows := _under_heading(lines)) is not None:
        lines = rows
    elif len(lines) == 1:
        lines = [(lines[0][0], part) for part in _SEPARATOR.split(lines[0][1])]
    names: dict[str, str] = {}
    for number, line in lines:
        cells = (cell.strip(' "') for cell in _SEPARATOR.split(_ADDRESS.sub("", line)))
        words = " ".join(cell for cell in cells if not cell.isdigit())
        if is_blank(words) and "@" in line:
            raise Refusal(f"Line {number} has only an e-mail address. Meno needs a name instead.")
        if is_blank(words) and not line.strip().isdigit():
            continue
        name = " ".join(_BULLET.sub("", words.strip() or line).split())
        if len(name) > MAX_NAME:
            raise Refusal(f"Line {number} is longer than a name can be ({MAX_NAME} letters).")
        if same_name(name) in names:
            raise Refusal(f'"{name}" is in the list twice. Add an initial to tell them apart.')
        names[same_name(name)] = checked_name(name)
    if not names:
        raise Refusal("Paste the students' names, one on each line.")
    return list(names.values())


def _under_heading(lines: list[tuple[int, str]]) -> list[tuple[int, str]] | None:
    """Only the columns of names, given names first. None if there is no heading."""
    for place, (_, line) in enumerate(lines[:_LINES_ABOVE]):
        separator = found[0] if (found := _SEPARATOR.search(line)) else "\t"
        headings = line[:500].split(separator)
        columns = [n for n, each in enumerate(headings) if _HEADING.fullmatch(each[:30])]
        columns.sort(key=lambda n: bool(_SURNAME.search(headings[n])))
        if columns:
            return [
                (number, " ".join(row[c] for c in columns if c < len(row)))
                for number, row in _rows(lines[place + 1 :], separator)
            ]
    return None


def _rows(lines: list[tuple[int, str]], separator: str) -> Iterator[tuple[int, list[str]]]:
    """A quoted cell, such as an address, may run over several lines."""
    rows = csv.reader((f"{line.rstrip()}\n" for _, line in lines), delimiter=separator, strict=True)
    start = 0
    try:
        for row in rows:
            yield lines[start][0], row
            start = rows.line_num
    except csv.Error:
        raise Refusal(f"Line {lines[start][0]} has a quotation mark out of place.") from None


def find_name(name: str, students: Sequence[Student], in_part: bool) -> Student | None:
    """The one student meant, whatever the accents or the order. `in_part`: a first name will do."""
    wanted = _words(name)
    for fits in (
        lambda student: same_name(student.name) == same_name(name),
        lambda student: bool(wanted) and _words(student.name) == wanted,
        lambda student: bool(wanted) and in_part and _words(student.name) > wanted,
    ):
        if len(found := list(filter(fits, students))) == 1:
            return found[0]
    return None


def _words(name: str) -> set[str]:
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name).casefold())
    return set(re.split(r"[\s.,-]+", plain)) - {""}
