"""Hides who wrote a reply. A name that is also a word, such as "Base", is hidden only where it
stands as a name, so that "base times height" is left alone."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from core import assets
from core.text.spelling import is_word

MASK = "[tutor]"

_WORDS = assets.load("rubrics/review")["masking"]
_START, _END = "(?<![A-Za-z0-9])", "(?![A-Za-z0-9])"
_GAP = "(?: |(?<![A-Za-z]))"  # Chinese has no spaces.
_INTRODUCTION = f"{_START}(?i:{'|'.join(_WORDS['introductions'])}){_GAP}"
_ADDRESS = f"{_START}(?i:{'|'.join(_WORDS['addresses'])})[,，]?{_GAP}"
_VERSION = r"(?:-?\d+(?:\.\d+)?[A-Za-z]*|-[A-Z]\w*)*"
_SURNAMES = r"(?:[- ](?:\d+(?:\.\d+)?[A-Za-z]*|[A-Z][A-Za-z]+))*"
_CLAUSE_END = r"(?= ?(?:[,.!?;:，。！？]|$))"
_SENTENCE = r"(?:^|(?<=[.!?] ))"
_SHORTEST = 3
"""Letters. "A1" and "x2" are far likelier to be maths than a name."""


class Rule(NamedTuple):
    pattern: re.Pattern[str]
    """Its group `name` is what is hidden."""
    tutor_only: bool = False


class Masker:
    def __init__(
        self,
        tutors: Iterable[str],
        problem: str,
        language: str = "en",
        hide: Collection[str] = (),
        keep: Collection[str] = (),
    ) -> None:
        """The coordinator's `hide` is masked wherever it stands, and their `keep` never."""
        self._problem = problem
        self._keep = {words.casefold() for words in keep}
        names = tuple(sorted({*tutors}))
        self._hidden = [_anywhere(re.escape(words)) for words in hide]
        self._anywhere, self._as_a_name = _rules(names, language)

    def __call__(self, text: str, by_tutor: bool = True) -> str:
        for start, end in reversed(self.spans(text, by_tutor)):
            text = text[:start] + MASK + text[end:]
        return text

    def spans(self, text: str, by_tutor: bool = True) -> list[tuple[int, int]]:
        """In order, and with none that overlap."""
        found = [
            *_matches(self._hidden, text, by_tutor),
            *_matches(self._as_a_name, text, by_tutor),
            # In a problem about Claude's apples, Claude is the boy.
            *(
                (start, end)
                for start, end in _matches(self._anywhere, text, by_tutor)
                if text[start:end].casefold() not in self._problem.casefold()
            ),
        ]
        spans: list[tuple[int, int]] = []
        for start, end in sorted(found):
            if spans and start <= spans[-1][1]:
                spans[-1] = spans[-1][0], max(end, spans[-1][1])
            else:
                spans.append((start, end))
        return [
            (start, end) for start, end in spans if text[start:end].casefold() not in self._keep
        ]


def _matches(rules: Iterable[Rule], text: str, by_tutor: bool) -> Iterator[tuple[int, int]]:
    for rule in rules:
        if by_tutor or not rule.tutor_only:
            yield from (match.span("name") for match in rule.pattern.finditer(text))


@lru_cache(256)
def _rules(tutors: tuple[str, ...], language: str) -> tuple[list[Rule], list[Rule]]:
    """Those for what can only be a name, and those for the tutors' names where they are used so."""
    own = [form for tutor in tutors for form in _forms(tutor)]
    plain = {*_WORDS["models"], *(form for form in own if _is_only_a_name(form, language))}
    names = _any_of({*own, *_WORDS["models"], *_WORDS["models_or_words"]})
    capital = rf"(?=[A-Z]){names}{_VERSION}{_END}"
    alone = rf"{names}{_VERSION}{_END}{_CLAUSE_END}"
    anywhere = [
        _anywhere(_any_of(plain) + f"(?-i:{_VERSION})"),
        Rule(re.compile(rf"{_INTRODUCTION}(?P<name>[A-Z][a-z]\w*{_SURNAMES})", re.A), True),
    ]
    places = [
        rf"{_INTRODUCTION}(?P<name>{capital}{_SURNAMES}|{alone})",
        rf"{_SENTENCE}(?:As|This is|It['’]s) (?P<name>{capital}{_SURNAMES})(?:, (?:I|your) | here)",
        rf"{_SENTENCE}(?P<name>{capital}) here[,.!:]",
        rf"(?:[.!?] |\n)[-–—] ?(?P<name>{capital})\Z",
    ]
    addressed = Rule(re.compile(rf"{_ADDRESS}(?P<name>{alone})"))
    return anywhere, [addressed, *(Rule(re.compile(place), True) for place in places)]


def _anywhere(expression: str) -> Rule:
    return Rule(re.compile(f"{_START}(?P<name>{expression}){_END}", re.IGNORECASE))


def _forms(tutor: str) -> list[str]:
    """A tutor from `claude-3_run2.jsonl` calls itself Claude."""
    parts = re.findall(rf"[^\W\d_]{{{_SHORTEST},}}", tutor)
    return [tutor, *parts] if re.search(r"[^\W\d_]", tutor) else []


def _is_only_a_name(form: str, language: str) -> bool:
    parts = re.findall(r"[^\W_]+", form.casefold())
    # There is no dictionary of Chinese, in which a name may be any word.
    return bool(re.search(f"[A-Za-z]{{{_SHORTEST}}}", form)) and not all(
        len(part) == 1 or part.isdecimal() or is_word(part, "en") or is_word(part, language)
        for part in parts
    )


def _any_of(names: Iterable[str]) -> str:
    """In any case, and with any gaps: "gpt-4o" is also "GPT 4o"."""
    spelt = ("[-_ ./]?".join(re.findall(r"[^\W\d_]+|\d+", name)) for name in names)
    return f"(?i:{'|'.join(sorted(spelt, key=lambda each: (-len(each), each)))})"
