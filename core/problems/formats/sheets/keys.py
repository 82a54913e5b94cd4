"""Which option a sheet's answer cell means. Where it could mean two, neither is picked."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase

from core import assets
from core.problems.formats import lists, question
from core.problems.formats.numeric_keys import is_number, number
from core.problems.formats.question import ImportedKey, Question, Rich, Unusable, clean
from core.problems.problem import MAX_TEXT

_LABEL = (
    r"(?:(?:option|choice|answer|opci[oó]n|respuesta)[ _]?)?"
    r"\(?([a-z]|\d{1,2})(?:[.,]0+)?(?:(?<=\d)e\+?0+)?"
)
_ONE = re.compile(rf"{_LABEL}[.):]?", re.IGNORECASE)
_WITH_TEXT = re.compile(rf"{_LABEL} ?[-.):] *(?P<text>.+)", re.IGNORECASE | re.DOTALL)
_BETWEEN = r"(?i)(?:[,;&|\n>→]|->|\band\b|(?<=[a-h])[ /+-](?=[a-h]\b))"
_TRUTHS = {"t": "true", "f": "false", "v": "verdadero", "y": "yes", "n": "no"}


class Answers(StrEnum):
    """What a sheet's answer column holds."""

    AUTO = "auto"
    TEXT = "text"
    POSITION = "position"
    FROM_ZERO = "from-zero"
    FIRST = "first"
    """There is no such column, and the first option is always the right one."""


@dataclass(frozen=True)
class Cell:
    """An answer cell, and its row's options. An empty option keeps its position."""

    text: str
    options: Sequence[str]

    @cached_property
    def by_text(self) -> int | None:
        for form in (clean, _folded, _value, _unspaced):
            forms = [form(option) if option else None for option in self.options]
            if forms.count(form(self.text)):
                return forms.index(form(self.text))
        return None

    @cached_property
    def label(self) -> str:
        """The option's letter or number that the cell is, if it is one."""
        text = unicodedata.normalize("NFKC", self.text)
        if found := _ONE.fullmatch(text):
            return found[1].upper()
        if not is_number(text) and (found := _WITH_TEXT.fullmatch(text)):
            named = dict(enumerate(self.options)).get(_index(found[1].upper(), 1), "")
            if _folded(named) == _folded(found["text"]):
                return found[1].upper()
        return ""

    @cached_property
    def parts(self) -> list["Cell"]:
        """The cells that it lists, if it names several options: "A, C", "AC" or "iron; tin"."""
        if self.by_text is not None or self.label or len(self.text) > MAX_TEXT:
            return []
        if re.fullmatch(r"\([^()]*\)|\d+,\d{3}", self.text):  # A point, or a large number.
            return []
        labels = re.split(_BETWEEN, self.text.strip("[]"))
        if re.fullmatch("[A-H]{2,8}", self.text):
            labels = list(self.text)
        for texts in (labels, lists.split_cell(self.text), self.text.split(",")):
            parts = [Cell(text.strip(), self.options) for text in texts if text.strip()]
            if len(parts) > 1 and all(part.label or part.by_text is not None for part in parts):
                return parts
        return []

    def by_position(self, first: int = 1) -> int | None:
        index = _index(self.label, first) if self.label else -1
        return index if 0 <= index < len(self.options) and self.options[index] else None


class KeyColumn:
    """A table's answer cells. Other rows can cast doubt on a reading, but never settle one,
    except that they show whether a program counted from 0."""

    def __init__(
        self, cells: Sequence[Cell], told: Answers, positions: bool, counts_from_one: bool
    ) -> None:
        """`positions`: the header asks for them, as quiz sites' templates do.
        `counts_from_one`: people do, and a program may not."""
        cells = [part for cell in cells for part in cell.parts or [cell]]
        texts = sum(c.by_text is not None and c.by_position() is None for c in cells)
        numbered = [c for c in cells if c.by_text is None and c.label.isdigit()]
        self._mostly_text = texts > len(numbered)
        self._has_zero = any(int(cell.label) == 0 for cell in numbered)
        reaches_last = any(int(cell.label) == len(cell.options) for cell in numbered)
        self._base_is_open = not counts_from_one and self._has_zero == reaches_last
        if told is Answers.AUTO and not counts_from_one and self._has_zero and not reaches_last:
            told = told if texts else Answers.FROM_ZERO
        if told is Answers.AUTO and positions and not texts:
            told = told if self._has_zero or self._base_is_open else Answers.POSITION
        self._counts_from_one = counts_from_one
        self.told = told
        self.possible = [Answers.TEXT, Answers.POSITION]
        """What a row in doubt may hold."""
        if self._has_zero or self._base_is_open:
            self.possible.append(Answers.FROM_ZERO)

    def option(self, cell: Cell, told: Answers) -> int:
        """`told` settles a cell that has two readings. A sheet may mix letters and texts, so a
        cell that has only the other reading keeps it."""
        by_text = cell.by_text
        by_position = cell.by_position(0 if told is Answers.FROM_ZERO else 1)
        if by_position is not None:
            if told in (Answers.POSITION, Answers.FROM_ZERO):
                return by_position
            if told is not Answers.TEXT:
                self._check_position(cell, by_position)
            elif cell.label.isdigit() and is_number(cell.options[by_position]):
                by_position = None  # Among numbers, it is as likely a slip.
        if (found := by_position if by_text is None else by_text) is not None:
            return found
        if cell.label.isdigit() and int(cell.label) == 0 and told is Answers.AUTO:
            if not self._counts_from_one and not is_number(cell.options[0]):
                return 0
            raise Ambiguous('the answer "0" names an option only if they are counted from 0')
        filled = [index for index, option in enumerate(cell.options) if option]
        last = filled[-1]
        span = f"1 to {last + 1}" if cell.label.isdigit() else f"A to {ascii_uppercase[last % 26]}"
        raise Unusable(
            f'the answer "{cell.text[:80]}" is not one of the {len(filled)} options ({span})'
        )

    def _check_position(self, cell: Cell, index: int) -> None:
        meant, kind = cell.options[index], "number" if cell.label.isdigit() else "letter"
        if cell.by_text is not None:
            if cell.options[cell.by_text] != meant:
                raise Ambiguous(
                    f'the answer "{cell.text}" is ambiguous: it could be an option\'s {kind} '
                    f'(which gives "{meant}") or an option\'s text'
                )
        elif kind == "number" and self._mostly_text and is_number(meant):
            raise Ambiguous(
                f"the answer \"{cell.text}\" is no option's text, as the other rows' answers are, "
                f'but could be the number of the option "{meant}"'
            )
        elif kind == "number" and (self._base_is_open or self._has_zero):
            raise Ambiguous(
                f'the answer "{cell.text}" is ambiguous: the options may be counted from 0 or 1'
            )


class Ambiguous(Unusable):
    """Telling Meno what the answer column holds would settle it."""

    def __init__(self, reason: str, readings: dict[Answers, Question] | None = None) -> None:
        super().__init__(reason)
        self.readings = readings or {}


def read_several(
    options: Sequence[str], right: Sequence[int], stem: str, kind: str = "", any_of: bool = False
) -> ImportedKey:
    """A key that names several options: all to tick, their order, or with `any_of` each right."""
    words, rich = assets.load("words/import"), [*map(Rich, options)]
    if question.is_type(kind, "select all"):
        return question.select_all(rich, right)
    names_each = len(right) == sum(map(bool, options))
    asks_order = re.search(words["asks_for_order"], stem, re.IGNORECASE)
    if question.is_type(kind, "ordering") or (names_each and asks_order and not any_of):
        return question.ordered(rich, right)
    if re.search(words["asks_for_several"], stem, re.IGNORECASE):
        return question.select_all(rich, right)
    if any_of:
        key = question.choice(rich, right)
        return replace(key, note="It has several right options, and any one of them will count.")
    if names_each and list(right) != sorted(right):
        return replace(question.ordered(rich, right), note="Its answer is taken as an order.")
    note = "It has several right options, and a student has to pick them all."
    return replace(question.select_all(rich, right), note=note)


def _index(label: str, first: int) -> int:
    return int(label) - first if label.isdigit() else ord(label) - ord("A")


def _folded(text: str) -> str:
    return " ".join(clean(text).casefold().split()).rstrip(".")


def _unspaced(text: str) -> str:
    """Between digits a space counts: 1 1/2 is not 11/2."""
    return re.sub(r"(?<!\w) | (?!\w)", "", _folded(text))


def _value(text: str) -> object:
    """The same for 2.50 and 2.5, and for T and True."""
    with suppress(Unusable):
        return number(text)
    return _TRUTHS.get(_folded(text), _folded(text))
