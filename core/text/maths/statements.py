"""Finds the stretches of maths in a text: an expression, or several joined by = or <."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.text.maths.grammar import Node, letters_in, parse
from core.text.maths.scanning import ENDS_A_VALUE, STARTS_A_VALUE, MathsToken, TokenRole, scan
from core.text.units import is_a_unit

MOST_STATEMENTS = 40
"""Of more than these in one text, none is worked out."""
LONGEST_TEXT = 4000
_NOT_UNKNOWNS = ("pi", "st", "nd", "rd", "th", "and", "or", "the", "is", "so")


@dataclass(frozen=True)
class Statement:
    tokens: tuple[MathsToken, ...]
    """With their places in the whole text."""

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @cached_property
    def relations(self) -> list[str]:
        return [token.text for token in self.tokens if token.role is TokenRole.RELATION]

    @cached_property
    def parts(self) -> list["Statement"]:
        """Its sides. One is empty in "= 12"."""
        sides: list[list[MathsToken]] = [[]]
        for token in self.tokens:
            if token.role is TokenRole.RELATION:
                sides.append([])
            else:
                sides[-1].append(token)
        return [Statement(tuple(side)) for side in sides]

    @cached_property
    def sides(self) -> list[Node]:
        """Empty unless every side can be parsed."""
        trees = [tree for part in self.parts if (tree := parse(part.tokens))]
        return trees if len(trees) == len(self.parts) else []

    @cached_property
    def letters(self) -> set[str]:
        named = "".join(token.text for token in self.tokens if token.role is TokenRole.LETTERS)
        return set(named) - {"π"}

    @property
    def spelling(self) -> str:
        """The same for two that differ only in spacing, or in how a sign is written."""
        signs = "".join(token.text for token in self.tokens).replace("÷", "/").replace("°", "")
        signs = re.sub(r"\(([\d.]+|[^\W\d])\)", r"\1", signs)
        return re.sub(r"\*(?!\d)", "", signs)

    def subject(self) -> tuple[str, "Statement"] | None:
        """The unknown and its value, in "x = 4", "4 = x" and "x = 12/3 = 4"."""
        if not self.relations or set(self.relations) - {"=", "≈"} or not self.sides:
            return None
        for alone, other in ((0, -1), (-1, -2)):
            name = letters_in(self.sides[alone])
            if self.sides[alone].data == "letter" and not name & self.parts[other].letters:
                return name.pop(), self.parts[other]
        return None


@lru_cache(maxsize=1024)
def find_statements(
    text: str, language: str = "en", letters: str = "", listing: bool = False
) -> tuple[Statement, ...]:
    """In order. `letters` are the unknowns to expect, and settle their case: X is x."""
    found, offset = [], 0
    for line in text[:LONGEST_TEXT].splitlines(keepends=True):
        tokens = [
            _cased(token, letters)._replace(start=token.start + offset, end=token.end + offset)
            for token in _with_abs(scan(line, language, letters, listing))
        ]
        found += [Statement(tuple(run)) for run in map(_trimmed, _runs(tokens, listing)) if run]
        offset += len(line)
    return tuple(found)


def unknowns_in(*texts: str, language: str = "en") -> str:
    """The letters that the texts' maths uses. In a teacher's "d = vt", vt is two of them."""
    letters: set[str] = set()
    for text in texts:
        beside = r"(?<=[\d=^)])|(?<=[-+*/=] )|(?<=[\w)][+*/])"
        products = re.findall(rf"(?:{beside})[A-Za-z]{{2,3}}(?![a-z'’])(?! [a-z]{{2}})", text)
        products += re.findall(r"\b[A-Za-z]{2,3}(?=[\^²³]| ?[+=])", text)
        expected = "".join(
            word
            for word in products
            if word not in _NOT_UNKNOWNS
            and not (is_a_unit(word) and re.search(rf"[\dπ)/] ?{word}", text))
        )
        letters = letters.union(*(s.letters for s in find_statements(text, language, expected)))
    return "".join(sorted(letters))


def _cased(token: MathsToken, letters: str) -> MathsToken:
    if token.role is not TokenRole.LETTERS:
        return token
    swapped = (
        c.swapcase() if c not in letters and c.swapcase() in letters else c for c in token.text
    )
    return token._replace(text="".join(swapped))


def _with_abs(tokens: Sequence[MathsToken]) -> Iterator[MathsToken]:
    paired, is_open = sum(token.text == "|" for token in tokens) % 2 == 0, False
    for token in tokens:
        if token.text != "|" or not paired:
            yield token
            continue
        is_open = not is_open
        if is_open:
            yield token._replace(role=TokenRole.FUNCTION, text="abs")
        yield token._replace(
            role=TokenRole.OPEN if is_open else TokenRole.CLOSE, text=")("[is_open]
        )


def _runs(tokens: Sequence[MathsToken], listing: bool) -> Iterator[list[MathsToken]]:
    run: list[MathsToken] = []
    for at, token in enumerate(tokens):
        after = tokens[at + 1] if at + 1 < len(tokens) else token
        spaced = bool(run) and run[-1].role in ENDS_A_VALUE and run[-1].end < token.start
        # In a list, "3 -2" is two numbers.
        signed = listing and token.text == "-" and after.start == token.end
        is_prose = token.role in (TokenRole.WORD, TokenRole.MARK)
        # Two equations with only a space between them: "2x=34 x=17".
        is_next = token.role is TokenRole.LETTERS and after.role is TokenRole.RELATION
        is_next = is_next and any(each.role is TokenRole.RELATION for each in run)
        starts = token.role in (TokenRole.NUMBER, TokenRole.CURRENCY) or signed or is_next
        if is_prose or (spaced and starts):
            yield run
            run = []
        if not is_prose:
            run.append(token)
    yield run


def _trimmed(run: list[MathsToken]) -> list[MathsToken]:
    """Without the brackets and dashes that belong to the prose around it."""
    opened: list[int] = []
    start = 0
    for at, token in enumerate(run):
        if token.role is TokenRole.OPEN:
            opened.append(at)
        elif token.role is TokenRole.CLOSE and opened:
            opened.pop()
        elif token.role is TokenRole.CLOSE and at in (0, len(run) - 1):
            start, run = (1, run) if at == 0 else (start, run[:-1])
    run = run[start + (opened[:1] == [start]) :]
    while len(run) > 1 and run[-1].text in "(-" and run[-2].end < run[-1].start:
        run = run[:-1]
    if run and run[0].text == "=" and len(run) > 1:
        run = run[1:]
    has_a_value = any(token.role in STARTS_A_VALUE[:2] for token in run)
    return run if has_a_value and run[0].role is not TokenRole.SUFFIX else []
