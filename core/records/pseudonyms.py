"""Takes people's names out of what was said, for whoever reads a lesson outside its class."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

import regex

from core import assets
from core.domain.lesson import Lesson
from core.problems.bank import starter_bank
from core.problems.problem import Problem
from core.store.store import Store
from core.text.words import normalised

NAME, CONTACT = "[name]", "[contact]"

_WORDS = assets.load("words/names")
_NOBODYS = {*_WORDS["titles"], *_WORDS["roles"], *_WORDS["particles"]}
_EVERYDAY = frozenset(_WORDS["everyday"])
_NOT_PROSE = {"id", "kind", "form", "language", "image", "key_by", "drafted_by"}
_CUE_REACH = 24

_LETTERS = r"(?:(?!\p{Han})[\p{L}\p{M}\p{Cf}])+"
"""Digits and Chinese end a word as a space does: "ada2014", "我是Ada"."""
_WORD = regex.compile(_LETTERS)
_CHINESE = regex.compile(r"\p{Han}+")
_GAP = r"\s+"


def _any(of: Iterable[str]) -> str:
    return "|".join(_GAP.join(map(regex.escape, each.split())) for each in of).replace("'", "['’]")


_TITLE = rf"(?:{_any(_WORDS['titles'])})\.?"
_CAPITALISED = rf"(?=\p{{Lu}}){_LETTERS}"
_NAMED = regex.compile(
    rf"\b(?i:{_any(_WORDS['naming'])})\s+({_LETTERS}(?:[ -]{_CAPITALISED}){{0,3}})"
    rf"|\b(?i:{_TITLE}) ({_CAPITALISED})"
    rf"|(?:{_any(_WORDS['naming_in_chinese'])})(\p{{Han}}{{2,3}}(?!\p{{Han}})|{_LETTERS})"
)
_INTRODUCED = regex.compile(rf"(?i)\b(?:{_any(_WORDS['cues_before'])}|{_TITLE})\s+$")
_SPOKEN_OF = regex.compile(rf"(?i)\s*(?:{_any(_WORDS['cues_after'])})\b")
_INSIDE_A_SENTENCE = regex.compile(r"[\w,;(] *$")
_CONTACT = regex.compile(
    r"(?<![\w.+-])[\w.+-]++@[\w-]+(?:\.[\w-]+)+"
    # A telephone number, in the shapes that a sum's answer does not take.
    r"|(?<![\d.,])(?:(?<!\d )[+0]\d(?:[ ()-]?\d){8,13}|\(?\d{3}\)?[ -]\d{3}-\d{4}|1[3-9]\d{9})"
    r"(?<!000)(?!\d)"
)


class Pseudonyms:
    """For one class: its students' names, and those of all the school's teachers."""

    def __init__(self, store: Store, class_id: int | None) -> None:
        students = store.students.of(class_id) if class_id is not None else []
        self._names = [each.name for each in students] + [t.name for t in store.teachers.all()]

    def of(self, lesson: Lesson) -> "Hider":
        """A child with a nickname may still give their real name, and Meno may repeat it."""
        said = [each.text for each in lesson.exchanges]
        named = [match[match.lastindex] for text in said for match in _NAMED.finditer(text)]
        authors = [each.author for each in lesson.exchanges if each.author]
        authors += [note.author for note in lesson.notes]
        return Hider([*self._names, *named, *authors], _subject_words(lesson.dialogue.problem))

    def of_answer(self, problem: Problem, text: str) -> "Hider":
        named = [match[match.lastindex] for match in _NAMED.finditer(text)]
        return Hider([*self._names, *named], _subject_words(problem))


class Hider:
    def __init__(self, names: Sequence[str], subject_words: Iterable[str] = ()) -> None:
        """`subject_words` are the lesson's own, such as "Moon" in a class with a Ms Moon."""
        spelt = [_words_in(name) for name in names]
        self._parts = {part for name in spelt for part in name if len(part) > 1} - _NOBODYS
        self._pairs = {pair for name in spelt for pair in pairwise(name)}
        # A child types "obrien" and "adalovelace". Tim E is not "time".
        self._parts |= {first + second for first, second in self._pairs if len(second) > 1}
        self._subject = frozenset(subject_words)
        self._ordinary = self._subject | _EVERYDAY
        chinese = {form for name in names for form in _chinese_forms(name)} - _NOBODYS
        self._chinese = sorted(chinese, key=len, reverse=True)

    def __call__(self, text: str) -> str:
        text = _CONTACT.sub(CONTACT, unicodedata.normalize("NFC", text))
        text = _WORD.sub(lambda word: NAME if self._is_name(word) else word[0], text)
        for name in self._chinese:
            text = text.replace(name, NAME)
        return regex.sub(r"\[name\](?:[ -]\[name\])+", NAME, text)

    def problem(self, problem: Problem) -> Problem:
        """A teacher may put the class's names into a problem, and a student their own."""
        if _is_starter(problem):
            return problem
        fields = problem.model_dump(exclude={"plan": {"glossary"}}, exclude_defaults=True)
        return Problem.model_validate(self._throughout(fields))

    def _throughout(self, value: Any) -> Any:
        if isinstance(value, dict):
            prose = {name: each for name, each in value.items() if name not in _NOT_PROSE}
            return value | {name: self._throughout(each) for name, each in prose.items()}
        if isinstance(value, tuple | list):
            return [self._throughout(each) for each in value]
        return self(value) if isinstance(value, str) else value

    def _is_name(self, match: regex.Match[str]) -> bool:
        word = normalised(match[0])
        if word not in self._parts:
            stem = word.removesuffix("s")  # "adas", with no apostrophe
            return len(stem) > 2 and stem in self._parts and not {word, stem} & self._ordinary
        if word not in self._ordinary:
            return True
        before = match.string[max(match.start() - _CUE_REACH, 0) : match.start()]
        after = match.string[match.end() : match.end() + _CUE_REACH]
        left, right = ["", *_words_in(before)][-1], [*_words_in(after), ""][0]
        if _INTRODUCED.search(before) or {(left, word), (word, right)} & self._pairs:
            return True
        if word in self._subject:
            return False
        alone = not left and not right
        inside = _INSIDE_A_SENTENCE.search(before)
        return bool(_SPOKEN_OF.match(after) or (match[0].istitle() and (inside or alone)))


def _words_in(text: str) -> list[str]:
    return _WORD.findall(normalised(text))


def _chinese_forms(name: str) -> Iterator[str]:
    """王小明 is also called 小明. One character alone is in too many words to be hidden."""
    for run in _CHINESE.findall(name):
        yield from (form for form in (run, run[-2:]) if len(form) > 1)


def _subject_words(problem: Problem | None) -> set[str]:
    """Hiding one of these would spoil the lesson, and would tell which name is in the class."""
    if problem is None or problem.id is None:
        return set()
    written = problem.model_dump_json(exclude=_NOT_PROSE, exclude_defaults=True)
    if _is_starter(problem):
        return set(_words_in(written))
    common = " ".join(word for word in _WORD.findall(written) if word.islower())
    return set(_words_in(" ".join([common, problem.answer or "", *problem.options])))


def _is_starter(problem: Problem) -> bool:
    return (problem.id, problem.question) in _starters()


@cache
def _starters() -> set[tuple[str | None, str]]:
    return {(each.id, each.question) for each in starter_bank().values()}
