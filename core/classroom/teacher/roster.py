"""A class list as a teacher pastes it, and a name as a child types it."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence

from core.classroom.text_checks import MAX_NAME, checked_name, is_blank, same_name
from core.domain.people import Student
from core.errors import Refusal

MAX_SEATS = 500
MAX_PASTE = 100_000

_SEPARATOR = re.compile(r"[\t,;，；、]")
_UNSEEN = re.compile("[\ufeff\u200b]")
_BULLET = re.compile(r"^\s*(?:\d+\s*[.)、]|\d+\s+(?=\D)|[-*•])\s*")
_RULE = re.compile(r"[\s`~=_*|+-]+")
_ADDRESS = re.compile(r"(?<![^\s,;])[^\s,;@]*@[^\s,;]*")
_OWNER = r"(?:(?:legal|student|pupil|child|learner)(?:'?s)? ?)*"
_GIVEN = r"(?:first|given|fore|christian) ?(?:name)?(?: ?s)?|nombres?|名"
_FAMILY = r"(?:last|family) ?(?:name)?|surnames?|(?:primer )?apellidos?|姓"
_HEADINGS = {
    "preferred": rf"(?:preferred|chosen) ?(?:name|{_GIVEN})|nick ?names?|known as",
    "given": _GIVEN,
    "family": _FAMILY,
    "given first": rf"(?:name )?(?:{_GIVEN}) (?:and |y )?(?:{_FAMILY})",
    "whole": rf"(?:(?:full|sortable) ?)?names?|students?|pupils?|alumn[oa]s?|estudiantes?|姓名|学生"
    rf"|学生姓名|nombre completo|(?:name )?(?:{_FAMILY}) (?:and |y )?(?:{_GIVEN})",
    "role": r"roles?|user ?type",
    "status": r"status|enabled ?user",
}
_NOT_IN_CLASS = re.compile(
    r"(?i)(?:non-editing )?teacher|instructor|aide|ta|admin\w*|staff|parent|guardian|relative"
    r"|proctor|observer|designer|manager|tobedeleted|inactive|withdrawn|false"
)
_NO_CHILD = re.compile(r"(?i)points possible|test student")
"""Rows of a Canvas gradebook."""
_SURNAME_FIRST = re.compile(r'"?([^\d,;\t"@]+), +(?![JS]r\b|I{2,3}\b)([^\d,;\t"@]+)"?')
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
        parts = re.split(r"[;\t]", lines[0][1])
        if len(parts) > 1 and all(_SURNAME_FIRST.fullmatch(part.strip()) for part in parts):
            lines = [(lines[0][0], _given_first(part)) for part in parts]
        else:
            lines = [(lines[0][0], part) for part in _SEPARATOR.split(lines[0][1])]
    else:
        lines = [(n, _given_first(_BULLET.sub("", line) or line)) for n, line in lines]
    names: dict[str, str] = {}
    for number, line in lines:
        cells = (cell.strip(' "') for cell in _SEPARATOR.split(_ADDRESS.sub("", line)))
        words = " ".join(cell for cell in cells if not cell.isdigit())
        if is_blank(words) and "@" in line:
            raise Refusal(f"Line {number} has only an e-mail address. Meno needs a name instead.")
        if is_blank(words) and not line.strip().isdigit():
            continue
        name = " ".join(_BULLET.sub("", words.strip() or line).split())
        if _NO_CHILD.fullmatch(name):
            continue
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
        unquoted = re.sub(r'"[^"]*"', "", line[:2000])
        separator = next((sign for sign in "\t;,；，、" if sign in unquoted), "\t")
        headings = next(csv.reader([line[:2000]], delimiter=separator))
        columns = {_name_column(each): at for at, each in reversed([*enumerate(headings)])}
        if set(columns) - {"", "role", "status"}:
            return [
                (number, _read_name(_rejoined(row, columns, len(headings)), columns))
                for number, row in _rows(lines[place + 1 :], separator)
            ]
    return None


def _name_column(heading: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+(?:'s)?", heading[:60].casefold().replace("’", "'")))
    fitting = (n for n, each in _HEADINGS.items() if re.fullmatch(f"{_OWNER}(?:{each})", words))
    return next(fitting, "")


def _rejoined(row: list[str], columns: dict[str, int], width: int) -> list[str]:
    """A "Patel, Priya" with no quotation marks round it has been cut in two."""
    at = columns.get("whole", width)
    if len(row) == width + 1 and at < width and row[at + 1].startswith(" "):
        return [*row[:at], f"{row[at]},{row[at + 1]}", *row[at + 2 :]]
    return row


def _read_name(row: list[str], columns: dict[str, int]) -> str:
    """Empty for a teacher, or for a child who has left."""
    cell = defaultdict(
        str, {name: row[at].strip() for name, at in columns.items() if at < len(row)}
    )
    if _NOT_IN_CLASS.fullmatch(cell["role"]) or _NOT_IN_CLASS.fullmatch(cell["status"]):
        return ""
    whole = cell["given first"] or _given_first(cell["whole"])
    has_family = cell["family"] in (whole if cell["given"] else whole.split())
    if whole and (has_family or not cell["family"]):
        return whole
    return f"{cell['preferred'] or cell['given'] or whole} {cell['family']}"


def _given_first(name: str) -> str:
    """Turns "Patel, Priya" into Priya Patel. What follows a tab stays where it is."""
    first, tab, rest = name.strip().partition("\t")
    found = _SURNAME_FIRST.fullmatch(_ADDRESS.sub("", first[:200]).strip(" ,"))
    return f"{found[2].strip()} {found[1]}{tab}{rest}" if found else name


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
