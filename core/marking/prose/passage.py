"""A text made ready for reading: spelled plainly, in digits, and cut into words and clauses."""

import re
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from core.marking.match import Outcome
from core.text.arithmetic import in_signs
from core.text.maths.latex import without_latex
from core.text.spelled_numbers import in_digits
from core.text.spelling import respelled
from core.text.units import with_unit_names
from core.text.words import (
    HAN,
    chinese_stop_words,
    cue,
    normalised,
    rewritten,
    sentences,
    stem,
    stop_words,
    word_lists,
)

_WORD = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+|[<>=+*/^%√π]|-(?=\d)|(?<=\d )-")
_LIST_MARK = re.compile(r"^[ \t]*(?:(?:step|paso) \d\d?[:.)]?|\d\d?[.)]|[-*•]) (?=\S)", re.I | re.M)


class Word(NamedTuple):
    text: str
    stem: str
    start: int
    end: int
    clause: int
    content: bool
    """It is neither a stop word nor chatter such as "I think"."""


class Mention(NamedTuple):
    """A possible answer at `start:end` of a passage."""

    start: int
    end: int
    answer: str
    """The key's own wording of it, where the key knows it."""
    number: bool = False
    given: bool = False
    """The question holds it too, so it may only be repeated on the way."""
    outcome: Outcome | None = None
    """How it compares with the key, where there is more to that than being its answer or not."""
    result: bool = False
    """It is where a line of working arrives."""


@dataclass(frozen=True)
class Passage:
    text: str
    """One sentence to a line."""
    language: str
    chatty: bool = True
    """A student's. In a teacher's text no word is chatter: "total" may be the key."""

    @cached_property
    def words(self) -> list[Word]:
        breaks = [found.start() for found in cue("clause_break", self.language).finditer(self.text)]
        chatter = [cue("chatter", self.language)] if self.chatty else []
        idle = {
            position
            for pattern in (*chatter, chinese_stop_words())
            for found in pattern.finditer(self.text)
            for position in range(*found.span())
        }
        return [
            Word(
                found[0],
                stem(found[0], self.language),
                *found.span(),
                clause=bisect_right(breaks, found.start()),
                content=found.start() not in idle and found[0] not in stop_words(self.language),
            )
            for found in _WORD.finditer(self.text)
        ]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(word.stem for word in self.words if word.content)

    @property
    def size(self) -> float:
        """How many content words it has. A Chinese word is about two characters."""
        return sum(0.5 if re.match(f"[{HAN}]", stem) else 1 for stem in self.stems)

    @property
    def last_thought(self) -> "Passage":
        """What follows the student's last "no wait", if anything does."""
        *_, last = cue("second_thoughts", self.language).split(self.text)
        rest = Passage(last.strip(" ,.!\n"), self.language)
        return rest if rest.stems else self

    def has(self, name: str) -> bool:
        """Whether it holds a phrase of the word list."""
        return cue(name, self.language).search(self.text) is not None


def plainly(text: str, language: str, expected: Collection[str] | None = None) -> str:
    """Normalised, one sentence to a line, with no apostrophes or texting shorthand. Given the
    words to expect, it puts the spelling right too."""
    text = with_unit_names(without_latex(text))
    if len(_LIST_MARK.findall(text)) > 1:
        text = _LIST_MARK.sub("", text)
    lines = "\n".join(normalised(sentence) for sentence in sentences(text))
    lines = re.sub(r"(?<=[a-z])'(?=[a-z])", "", lines)
    # A wall of punctuation means no more than a little of it, and is slow to match against.
    lines = re.sub(r"(\W{6})\W+(\W{6})", r"\1\2", lines)
    lines = rewritten(lines, word_lists(language)["contractions"])
    if expected is None:
        return lines
    lines = rewritten(lines, word_lists(language)["shorthand"])
    return respelled(lines, expected, language)


def passage_of(plain: str, language: str) -> Passage:
    lines = [in_signs(in_digits(line, language), language) for line in plain.split("\n")]
    return Passage("\n".join(lines), language)


@lru_cache(maxsize=4096)
def written(text: str, language: str) -> Passage:
    """A teacher's text, whose spelling needs no help."""
    return Passage(passage_of(plainly(text, language), language).text, language, chatty=False)
