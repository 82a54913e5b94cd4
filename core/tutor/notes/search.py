"""Finds a child's question or wrong idea among those that the notes foresee.

A match adds up nearness in meaning, shared words, and how well its note fits the problem. On
model-labelled cases, a reranker or a model's rewording of the question made it hardly any surer.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from rapidfuzz import fuzz

from core.engine import Judges
from core.problems.problem import Problem
from core.text.words import content_words
from core.tutor.notes.finding import fitting_notes, has_notes
from core.tutor.notes.likeness import WordIndex, by_likeness
from core.tutor.notes.note import Belief, all_notes

SHORTLIST = 24
"""Entries from any note that are compared by meaning, beside all those of the nearest."""
NEAR_QUESTION, LIKELY_QUESTION, SAME_QUESTION = 0.75, 0.92, 1.06
"""Matches. Above the last, about four in five of the notes' answers meet the question."""
LIKELY_BELIEF, SAME_BELIEF = 1.4, 1.75
"""Matches. Above the first, nine in ten counter-questions bear on a wrong idea in science."""
SAME_WORD = 75
"""Percent of letters in common."""
T = TypeVar("T")


class Entry(NamedTuple, Generic[T]):
    topic: str
    wordings: Sequence[str]
    """As a child might put it."""
    text: str
    """All the words that it may be found by."""
    found: T


class Catalogue(Generic[T]):
    def __init__(self, entries: Iterable[Entry[T]], for_words: float, for_fit: float) -> None:
        """The weights are beside a weight of 1 for meaning."""
        self._entries = list(entries)
        self._topics = np.array([each.topic for each in self._entries])
        self._words = WordIndex([each.text for each in self._entries])
        self._for_words, self._for_fit = for_words, for_fit

    def search(self, said: str, problem: Problem, judges: Judges) -> list[tuple[float, T]]:
        """The best first, each with its match."""
        fits = np.zeros(len(self._entries))
        for fit, note in fitting_notes(problem, judges):
            fits[self._topics == note.topic] = fit
        shared = self._words.cosines(said)
        nearest = np.flatnonzero((fits > 0) & (fits == fits.max()))
        listed = sorted({*nearest, *np.argsort(-shared - self._for_fit * fits)[:SHORTLIST]})
        wordings = [self._entries[at].wordings for at in listed]
        wanted, *others = judges.embed([said, *(each for some in wordings for each in some)])
        starts = np.cumsum([0, *map(len, wordings[:-1])])
        meaning = np.maximum.reduceat(np.array(others) @ wanted, starts)
        matches = meaning + (self._for_words * shared + self._for_fit * fits)[listed]
        return [(matches[at], self._entries[listed[at]].found) for at in np.argsort(-matches)]


def answers_to(question: str, problem: Problem, judges: Judges) -> list[tuple[float, str]]:
    return _questions().search(question, problem, judges) if has_notes(problem) else []


def beliefs_like(idea: str, problem: Problem, judges: Judges) -> list[tuple[float, Belief]]:
    return _beliefs().search(idea, problem, judges) if has_notes(problem) else []


def definition(term: str, problem: Problem, judges: Judges) -> str | None:
    """From any note. A word such as "nucleus" has the sense that it has in the nearest."""
    wanted = content_words(term)
    if not (wanted and has_notes(problem)):
        return None
    # "Oxide" and "oxidation" have one stem.
    meanings = [
        meaning
        for word, meaning in _glossary().get(frozenset(wanted), ())
        if fuzz.token_set_ratio(word, term.lower()) > SAME_WORD
    ]
    nearby = (each for _, note in fitting_notes(problem, judges) for each in note.glossary.values())
    alike = (each for _, each in by_likeness(problem.statement, meanings, str, judges))
    return next((each for each in chain(nearby, alike) if each in meanings), None)


@cache
def _glossary() -> dict[frozenset[str], list[tuple[str, str]]]:
    by_stems: dict[frozenset[str], list[tuple[str, str]]] = {}
    for note in all_notes():
        for word, meaning in note.glossary.items():
            by_stems.setdefault(frozenset(content_words(word)), []).append((word, meaning))
    return by_stems


@cache
def _questions() -> Catalogue[str]:
    entries = (
        Entry(note.topic, [asked], f"{asked} {asked} {answer}", answer)
        for note in all_notes()
        for asked, answer in note.asked
    )
    return Catalogue(entries, for_words=0.2, for_fit=0.2)


@cache
def _beliefs() -> Catalogue[Belief]:
    entries = (
        Entry(note.topic, [*each.said, each.belief], " ".join([*each.said, each.belief]), each)
        for note in all_notes()
        for each in note.beliefs
    )
    return Catalogue(entries, for_words=1.0, for_fit=0.4)
