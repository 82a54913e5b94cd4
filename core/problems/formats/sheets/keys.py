"""Which option a sheet's answer cell means. Where it could mean two, neither is picked."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from string import ascii_uppercase

from core.problems.formats.question import Unusable, clean, is_number, number

_LABEL = r"(?:(?:option|choice|answer|opci[oó]n|respuesta)[ _]?)?\(?([a-z]|\d{1,2})(?:[.,]0+)?"
_ONE = re.compile(rf"{_LABEL}[.):]?", re.IGNORECASE)
_WITH_TEXT = re.compile(rf"{_LABEL} ?[-.):] *(?P<text>.+)", re.IGNORECASE | re.DOTALL)
_SEVERAL = re.compile(r"(?i:[a-h1-9](?:(?:[,;.&/+| ]|and)+[a-h1-9])+,?)|[A-H]{2,6}")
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
        for form in (clean, _folded, _value):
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
        if found := _WITH_TEXT.fullmatch(text):
            named = dict(enumerate(self.options)).get(_index(found[1].upper(), 1), "")
            if _folded(named) == _folded(found["text"]):
                return found[1].upper()
        return ""

    def by_position(self, first: int = 1) -> int | None:
        index = _index(self.label, first) if self.label else -1
        return index if 0 <= index < len(self.options) and self.options[index] else None


class Column:
    """A table's answer cells. Other rows can cast doubt on a reading, but never settle one."""

    def __init__(self, cells: Sequence[Cell], told: Answers, positions: bool) -> None:
        """`positions`: the header asks for them, as quiz sites' templates do."""
        texts = sum(c.by_text is not None and c.by_position() is None for c in cells)
        numbered = [c for c in cells if c.by_text is None and c.label.isdigit()]
        self._mostly_text = texts > len(numbered)
        self._has_zero = any(int(cell.label) == 0 for cell in numbered)
        self._told = Answers.POSITION if told is Answers.AUTO and positions and not texts else told

    def option(self, cell: Cell) -> int:
        by_text = cell.by_text
        by_position = cell.by_position(0 if self._told is Answers.FROM_ZERO else 1)
        if self._told is Answers.TEXT:
            by_position = None
        elif self._told in (Answers.POSITION, Answers.FROM_ZERO):
            by_text = None if cell.label or _SEVERAL.fullmatch(cell.text) else by_text
        elif by_position is not None:
            self._check_position(cell, by_position)
        if (found := by_position if by_text is None else by_text) is not None:
            return found
        if _SEVERAL.fullmatch(cell.text) and self._told is not Answers.TEXT:
            raise Unusable(f'the answer "{cell.text}" marks several options, and Meno needs one')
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
        elif kind == "number" and self._has_zero and not self._mostly_text:
            raise Ambiguous(
                f'the answer "{cell.text}" is ambiguous: another row has the answer 0, '
                "so the options may be counted from 0 or from 1"
            )


class Ambiguous(Unusable):
    """Telling Meno what the answer column holds would settle it."""


def _index(label: str, first: int) -> int:
    return int(label) - first if label.isdigit() else ord(label) - ord("A")


def _folded(text: str) -> str:
    return " ".join(clean(text).casefold().split()).rstrip(".")


def _value(text: str) -> object:
    """The same for 2.50 and 2.5, and for T and True."""
    with suppress(Unusable):
        return number(text)
    return _TRUTHS.get(_folded(text), _folded(text))
