"""Lists of options or words: all that apply, or in order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Self

from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match
from core.marking.prose.passage import Passage, plainly
from core.problems.problem import Kind
from core.text.spelled_numbers import in_digits
from core.text.spelling import is_word
from core.text.words import HAN, cue, normalised, stem, stop_words, word_lists

_PIECE = re.compile(rf"(?<![\w)])-?\d+(?:[./]\d+)?|\d+|[{HAN}]|[^\W\d_{HAN}]+|[<>=≤≥+^√,;&)]")
_LABEL = re.compile(r"(?<!\S)\(?([A-Ha-h])[.):] ")


def items_of(text: str, language: str) -> list[str]:
    """The text cut at its commas, arrows and "and"."""
    parts = cue("item_link", language).split(normalised(text).strip(" .?{}"))
    return [part.strip() for part in parts if part.strip()]


@dataclass(frozen=True)
class Choices:
    """What a list may hold: the problem's options, or what its question and its key name."""

    language: str
    offered: list[str]
    printed: dict[str, str]
    """By letter."""
    names: dict[tuple[str, ...], str]
    """By the stems of its words."""
    right: list[str]

    @classmethod
    def of(cls, wanted: Wanted) -> Self:
        language = wanted.language
        options = wanted.options or _printed_options(wanted.question)
        printed = dict(zip(ascii_lowercase, options, strict=False))
        known = wanted.listed or [printed.get(i, i) for i in items_of(wanted.text, language)]
        offered = items_of(re.split("[:：?]", wanted.question.rstrip("?"))[-1], language)
        choices = [*options, *known, *(offered if len(offered) > 2 and not options else ())]
        names = {_stems(choice, language): choice for choice in choices}
        right = [names[_stems(item, language)] for item in known]
        listed = [names.get(_stems(item, language), item) for item in options or offered]
        return cls(language, listed, printed, names, right)

    def named_in(self, text: str) -> tuple[list[str], str]:
        """The items that a normalised text names, in order, and its other words."""
        return _named(self._with_letters(text), self.names, self.printed, self.language)

    def _with_letters(self, text: str) -> str:
        """With "1 and 3" and "the first and third" as "a and c", where no option has a number."""
        if any(re.search(r"\d", in_digits(item, self.language)) for item in self.names.values()):
            return text
        figures = re.sub(r"\bsecond\b", "2", in_digits(text, self.language))
        places = re.findall(r"(\d+)(?:st|nd|rd|th)?", figures)
        rest = Passage(re.sub(r"\d+(?:st|nd|rd|th)?|\b(?:then|and)\b", " ", figures), self.language)
        letters = dict(enumerate(self.printed, start=1))
        if rest.stems or not places or not all(len(p) < 3 and int(p) in letters for p in places):
            return text
        return ", ".join(letters[int(place)] for place in places)


def find(text: str, wanted: Wanted) -> Iterator[Found]:
    language, choices = wanted.language, Choices.of(wanted)
    expected = {w for item in choices.names.values() for w in _PIECE.findall(normalised(item))}
    plain = Passage(plainly(text, language, expected), language).last_thought.text
    answer = cue("reason", language).split(plain)[0]
    answer, *denied = cue("leaving_out", language).split(answer)
    said, rest = choices.named_in(answer)
    if not said:
        return
    others = Passage(cue("item_link", language).sub(" ", rest), language)
    unknown = {word for word in others.stems if word.isalpha()} - set(
        _stems(wanted.question, language)
    )
    in_doubt = others.has("negation") or others.has("either") or others.has("wondering")
    if in_doubt or set(said) & set(choices.named_in(" ".join(denied))[0]):
        outcome = Match.UNCLEAR
    elif said == choices.offered != choices.right and set(said) == set(choices.right):
        outcome = Match.TYPED_BACK
    else:
        outcome = _compare(said, choices.right, wanted.kind)
    # A word that is not known may be one more item, or another name for one.
    is_open = unknown and (outcome is not Match.WRONG or len(unknown) > 1)
    yield Found(0, len(text), Match.UNCLEAR if is_open else outcome)


def _printed_options(question: str) -> tuple[str, ...]:
    """Those that the question itself lists, as in "A) whale B) shark"."""
    _, *parts = _LABEL.split(question)
    letters = "".join(parts[::2]).lower()
    is_a_list = len(letters) > 1 and ascii_lowercase.startswith(letters)
    return tuple(part.strip(" ,;.?\n") for part in parts[1::2]) if is_a_list else ()


def _stems(text: str, language: str) -> tuple[str, ...]:
    words = [word for word in _PIECE.findall(in_digits(text, language)) if word not in ",;&)"]
    kept = [word for word in words if word not in word_lists(language)["articles"]] or words
    return tuple(stem(word, language) for word in kept)


def _named(
    text: str, names: dict[tuple[str, ...], str], printed: dict[str, str], language: str
) -> tuple[list[str], str]:
    words = _PIECE.findall(in_digits(text, language))
    stems = [stem(word, language) for word in words]
    said: list[str] = []
    rest, at = [], 0
    while at < len(words):
        word, whole = (
            words[at],
            [name for name in names if name and name == (*stems[at : at + len(name)],)],
        )
        # Among options, a word that only one of them has is enough.
        holders = [item for name, item in names.items() if stems[at] in name and printed]
        after = "".join(words[at + 1 : at + 2])
        is_article = (
            word in ("a", "i")
            and len(after) > 1
            and not cue("item_link", language).fullmatch(after)
        )
        if whole and not is_article:
            found, at = [names[max(whole, key=len)]], at + max(map(len, whole)) - 1
        elif (
            set(word) <= printed.keys()
            and len(set(word)) == len(word)
            and not is_article
            and (len(word) == 1 or len(words) == 1 or not is_word(word, language))
        ):
            found = [printed[letter] for letter in word]
        elif len(holders) == 1 and word.isalpha() and word not in stop_words(language):
            found = holders
        else:
            found = []
            rest.append(word)
        said += [item for item in found if [item] != said[-1:]]
        at += 1
    return said, " ".join(rest)


def _compare(said: list[str], right: list[str], kind: Kind) -> Match:
    rest = iter(right)
    if not all(item in (rest if kind is Kind.ORDERED_LIST else right) for item in said):
        return Match.WRONG
    return Match.RIGHT if set(said) == set(right) else Match.INCOMPLETE
