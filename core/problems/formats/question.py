"""What every format's reader makes: a question with its key, or the reason that it has none."""

import random
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core import assets
from core.problems.plan import Hint
from core.problems.problem import LIST_SEPARATOR, Kind

TRUE_OR_FALSE = ("True", "False")
FULL_MARKS = 99.9
"""Percent. Exports round."""
BLANK = "_____"
SUMS_UP = re.compile(r"(?i)\b(?:the above|of these|anteriores)\b|^(?:both|neither|ambas)\b|以上")
"""An option that stays last when the others are mixed."""
_UNSEEN = re.compile(
    r"\x1b\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\ufeff\u200b\u2061-\u2064\ud800-\udfff]"
)


class Unusable(Exception):
    """Why one question is left out. The rest of its file is still read."""


def plain_type(kind: str) -> str:
    """A format's own word for a type of question, as `assets/words/import.yaml` lists it."""
    return re.sub(r"[\W\d_]", "", kind.lower()).removesuffix("question")


def is_type(kind: str, meaning: str) -> bool:
    return plain_type(kind) in assets.load("words/import")["types"][meaning].split()


def why_untaught(kind: str) -> str | None:
    reasons = assets.load("words/import")["untaught"]
    return next((why for why, names in reasons.items() if plain_type(kind) in names.split()), None)


def wrong_kind(kind: str) -> Unusable:
    return Unusable(why_untaught(kind) or f'Meno cannot teach a question of the type "{kind}"')


class Rich(NamedTuple):
    """Plain text, and the name or `data:` address of each picture that stood in it."""

    text: str
    pictures: tuple[str, ...] = ()
    note: str | None = None


@dataclass(frozen=True)
class ImportedKey:
    answer: str | None = None
    options: tuple[str, ...] = ()
    accepted: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    note: str | None = None
    """What was lost on the way, for the teacher to check."""
    kind: Kind | None = None


@dataclass(frozen=True)
class Question:
    stem: Rich
    key: ImportedKey
    fields: dict[str, Any] = field(default_factory=dict)
    """Any other fields of a problem."""
    hints: tuple[Hint, ...] = ()


class FileItem(NamedTuple):
    """One question of a file, not yet read, so that its faults are its own."""

    place: str
    start: str
    """Its first words, to know it by."""
    read: Callable[[], Question]
    unused: tuple[str, ...] = ()
    """The names of its filled columns or fields that Meno has no use for."""


def unusable(place: str, start: str, reason: str) -> FileItem:
    def read() -> Question:
        raise Unusable(reason)

    return FileItem(place, start, read)


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _UNSEEN.sub("", text)).replace("\xa0", " ").strip()


def choice(options: Sequence[Rich], right: Iterable[int] | None) -> ImportedKey:
    """One option is picked, and any of `right` earns full marks. None: the file has no key."""
    texts, distinct = _texts(options)
    note = (
        "An option came twice, and is kept once." if len(distinct) < sum(map(bool, texts)) else None
    )
    if right is None:
        return ImportedKey(options=distinct, note=note)
    answers = _marked(texts, right)
    if len(answers) == len(distinct):
        raise Unusable("every option is marked as right")
    return ImportedKey(answers[0], distinct, tuple(answers[1:]), note=note)


def select_all(options: Sequence[Rich], right: Iterable[int]) -> ImportedKey:
    texts, distinct = _texts(options)
    answer = LIST_SEPARATOR.join(_marked(texts, sorted(right)))
    return ImportedKey(answer, distinct, kind=Kind.SELECT_ALL)


def ordered(options: Sequence[Rich], order: Iterable[int]) -> ImportedKey:
    """Files often list the items in their right order, which a student must not be shown."""
    texts, distinct = _texts(options)
    right, shown = _marked(texts, order), list(distinct)
    if not len(right) == len(distinct) == sum(map(bool, texts)):
        raise Unusable("its order does not name each of the items once")
    mixer = random.Random("".join(right))
    while shown == right:
        mixer.shuffle(shown)
    return ImportedKey(LIST_SEPARATOR.join(right), tuple(shown), kind=Kind.ORDERED_LIST)


def weighted_choice(options: Sequence[Rich], marks: Sequence[float], single: bool) -> ImportedKey:
    """`marks` are in percent. Unless `single`, a student ticks as many options as they like."""
    ticked = [index for index, mark in enumerate(marks) if mark > 0]
    if not single and len(ticked) > 1 and sum(marks[at] for at in ticked) >= FULL_MARKS - 1:
        return select_all(options, ticked)
    return choice(options, [index for index, mark in enumerate(marks) if mark >= FULL_MARKS])


def _texts(options: Sequence[Rich]) -> tuple[list[str], tuple[str, ...]]:
    """Each option's text, and the different ones."""
    if any(option.pictures for option in options):
        raise Unusable("its options are pictures, and Meno shows one picture with the question")
    texts = [clean(option.text) for option in options]
    distinct = tuple(dict.fromkeys(filter(None, texts)))
    if len(distinct) < 2:
        raise Unusable("it has fewer than two different options")
    return texts, distinct


def _marked(texts: Sequence[str], right: Iterable[int]) -> list[str]:
    answers = list(dict.fromkeys(texts[index] for index in right))
    if not answers:
        raise Unusable("no option is marked as fully right")
    if not all(answers):
        raise Unusable("the option that is marked as right is empty")
    return answers


def true_or_false(truth: bool) -> ImportedKey:
    return ImportedKey(str(truth), TRUE_OR_FALSE)


def typed(answers: Iterable[str]) -> ImportedKey:
    """Any of `answers`, typed in, earns full marks."""
    distinct = list(dict.fromkeys(filter(None, map(clean, answers))))
    if not distinct:
        raise Unusable("no answer is marked as fully right")
    return ImportedKey(distinct[0], accepted=tuple(distinct[1:]))


def subject_of(category: str) -> str | None:
    """The last part of a Moodle category's path, unless Moodle made it up. // is a slash."""
    last = re.split(r"(?<!/)/(?!/)", category.strip())[-1].replace("//", "/").strip()
    return None if re.match(r"top$|\$\w+\$$|Default for ", last) else last or None
