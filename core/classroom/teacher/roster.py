"""A class list as a teacher pastes it, and a name as a child types it."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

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
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ŧ": "t", "ı": "i", "ə": "e", "ŋ": "n"}
    | {"æ": "ae", "œ": "oe", "þ": "th"}
)
"""Those that Unicode does not take apart into a letter and an accent."""


class RosterLine(NamedTuple):
    number: int
    pasted: str
    name: str
    """Empty for a line that names no student, such as a teacher's."""
    fault: str | None = None
    """Why it cannot be given a seat."""


class Roster(NamedTuple):
    columns: list[str]
    """The headings, or else the first line's cells. Empty for a list with one column."""
    lines: list[RosterLine]

    @property
    def names(self) -> list[str]:
        return [line.name for line in self.lines if line.name and not line.fault]


class _Table(NamedTuple):
    columns: list[str]
    rows: list[tuple[int, list[str]]]
    known: dict[str, int]
    """Where the columns are whose headings are understood."""


def read_roster(pasted: str) -> list[str]:
    """The names of a list that has no fault in it."""
    roster = preview_roster(pasted)
    if fault := next((line.fault for line in roster.lines if line.fault), None):
        raise Refusal(fault)
    if not roster.names:
        raise Refusal("Paste the students' names, one on each line.")
    return roster.names


def preview_roster(pasted: str, chosen: Sequence[int] = ()) -> Roster:
    """One name a line, or all on one line with commas. Numbers and e-mail addresses are dropped.

    `chosen` are the columns that make up a name, in its order. With none, Meno finds them.
    """
    if len(pasted) > MAX_PASTE:
        raise Refusal(f"That list has more than {MAX_PASTE:,} characters. Paste only the names.")
    lines = {
        n: line
        for n, line in enumerate(_UNSEEN.sub("", pasted).splitlines(), 1)
        if not is_blank(line) and not _RULE.fullmatch(line)
    }
    table = _find_table([*lines.items()])
    if table and chosen:
        texts = [(n, _join_columns(row, chosen, table.known)) for n, row in table.rows]
    elif table and table.known:
        texts = [(n, _read_name(row, table.known)) for n, row in table.rows]
    elif len(lines) == 1:
        [(number, line)] = lines.items()
        parts = _split_line(line)
        return Roster([], [*_checked((number, part, _given_first(part)) for part in parts)])
    else:
        texts = [(n, _given_first(_BULLET.sub("", line) or line)) for n, line in lines.items()]
    read = _checked((number, lines[number], text) for number, text in texts)
    return Roster(table.columns if table and len(table.columns) > 1 else [], [*read])


def _split_line(line: str) -> list[str]:
    """A lone "Patel, Priya" is one child, and "Ada Li, Ben Roy" two."""
    parts = re.split(r"[;\t]", line)
    found = [_SURNAME_FIRST.fullmatch(part.strip()) for part in parts]
    only = found[0] if len(parts) == 1 else None
    if all(found) and not (only and all(len(half.split()) > 1 for half in only.groups())):
        return parts
    return [part for part in _SEPARATOR.split(line) if not is_blank(part)]


def _checked(texts: Iterable[tuple[int, str, str]]) -> Iterator[RosterLine]:
    seen: set[str] = set()
    for number, pasted, text in texts:
        cells = (cell.strip(' "') for cell in _SEPARATOR.split(_ADDRESS.sub("", text)))
        words = " ".join(cell for cell in cells if not cell.isdigit())
        name, fault = " ".join(_BULLET.sub("", words.strip() or text).split()), None
        if is_blank(words) and "@" in text:
            fault = f"Line {number} has only an e-mail address. Meno needs a name instead."
        elif (is_blank(words) and not text.strip().isdigit()) or _NO_CHILD.fullmatch(name):
            name = ""
        elif len(name) > MAX_NAME:
            fault = f"Line {number} is longer than a name can be ({MAX_NAME} letters)."
        elif same_name(name) in seen:
            fault = f'"{name}" is in the list twice. Add an initial to tell them apart.'
        else:
            seen.add(same_name(name))
            name = checked_name(name)
        yield RosterLine(number, pasted.strip(), name, fault)


def _find_table(lines: list[tuple[int, str]]) -> _Table | None:
    """None for a list that has neither a heading nor columns."""
    for place, (_, line) in enumerate(lines[:_LINES_ABOVE]):
        headings, separator = _split_cells(line)
        known = {_name_column(each): at for at, each in reversed([*enumerate(headings)])}
        if set(known) - {"", "role", "status"}:
            rows = _rows(lines[place + 1 :], separator)
            rejoined = [(n, _rejoined(row, known, len(headings))) for n, row in rows]
            return _Table(headings, rejoined, known)
    cells = [(number, _split_cells(line)[0]) for number, line in lines]
    widest = max((row for _, row in cells), key=len, default=[])
    return _Table(widest, cells, {}) if len(lines) > 1 and len(widest) > 1 else None


def _split_cells(line: str) -> tuple[list[str], str]:
    unquoted = re.sub(r'"[^"]*"', "", line[:2000])
    separator = next((sign for sign in "\t;,；，、" if sign in unquoted), "\t")
    return next(csv.reader([line[:2000]], delimiter=separator)), separator


def _join_columns(row: list[str], chosen: Sequence[int], known: dict[str, int]) -> str:
    if _is_not_in_class(row, known):
        return ""
    return " ".join(_given_first(row[at]).strip() for at in chosen if at < len(row))


def _is_not_in_class(row: list[str], known: dict[str, int]) -> bool:
    """A teacher, or a child who has left."""
    places = (known.get(name, len(row)) for name in ("role", "status"))
    return any(_NOT_IN_CLASS.fullmatch(row[at].strip()) for at in places if at < len(row))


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
    if _is_not_in_class(row, columns):
        return ""
    cell = defaultdict(
        str, {name: row[at].strip() for name, at in columns.items() if at < len(row)}
    )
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


def match_name(name: str, students: Sequence[Student], in_part: bool) -> list[Student]:
    """Those who fit it best, whatever the accents or the order.

    With `in_part`, a first name will do, with or without an initial.
    """
    wanted = _words(name)
    for fits in (
        lambda student: same_name(student.name) == same_name(name),
        lambda student: bool(wanted) and _words(student.name) == wanted,
        lambda student: in_part and _is_part_of(wanted, _words(student.name)),
    ):
        if found := list(filter(fits, students)):
            return found
    return []


def _is_part_of(typed: set[str], whole: set[str]) -> bool:
    initials = {word[0] for word in whole - typed if word.isascii()}
    return bool(typed & whole) and typed - whole <= initials


def _words(name: str) -> set[str]:
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name).casefold())
    return set(re.split(r"[\s.,-]+", plain.translate(_PLAIN_LETTERS))) - {""}
