"""Finds the notes on a problem."""

import re
from functools import cache

import numpy as np

from core.engine import Judges
from core.problems.problem import Problem
from core.text.words import rewritten
from core.tutor.notes.likeness import WordIndex
from core.tutor.notes.note import Note, all_notes

LANGUAGES = ("en",)
SHORTLIST = 12
"""Notes that share the most words with a problem. Only these are compared by meaning."""
NEAREST = 3
LONGEST_REASON = 300
ON_THE_TOPIC = 0.6
LIKELY_FIT, SURE_FIT = 0.75, 1.0
"""The less well a note fits, the more other signs it needs of being the right one."""

_NOTATION = [
    [r"\d+ \d+/\d+", " mixed number "],
    [r"\d+/\d+", " fraction "],
    [r"(?<![£$\d])\d+\.\d+", " decimal "],
    [r"\d+ ?: ?\d+", " ratio "],
    [r"\d\(", " bracket "],
    [r" \+ ", " add "],
    [r" [-−] ", " subtract "],
    [" × ", " multiply "],
    [" ÷ ", " divide "],
    [r"(?<![\w)])[-−]\d", " negative "],
]
"""A bare exercise has no words to be found by."""


def has_notes(problem: Problem) -> bool:
    return problem.language in LANGUAGES and not problem.code


def fitting_notes(problem: Problem, judges: Judges) -> list[tuple[float, Note]]:
    """The best first, each with its fit: the cosines of their words and of their meaning, added.

    Any may be on a neighbouring idea, which makes it no less true.
    """
    if not has_notes(problem):
        return []
    # An option names no idea, where the reason for it does.
    reason = problem.explanation[:LONGEST_REASON] if problem.options else ""
    text = " ".join(filter(None, [problem.question, problem.answer, reason]))
    shared = _index().cosines(in_words(text))
    meaning, fits = judges.embed([without_numbers(text)])[0], []
    for at in np.argsort(-shared)[:SHORTLIST]:
        headings = [*map(without_numbers, all_notes()[at].headings)]
        fits.append((shared[at] + (judges.embed(headings) @ meaning).max(), at))
    return [(fit, all_notes()[at]) for fit, at in sorted(fits, reverse=True) if fit > ON_THE_TOPIC]


def in_words(text: str) -> str:
    return rewritten(text, _NOTATION)


def without_numbers(text: str) -> str:
    """Two problems of one kind share their wording, and not their numbers."""
    return re.sub(r"\d+(?:[.,]\d+)*", "2", text.replace("%", " percent"))


@cache
def _index() -> WordIndex:
    def text(note: Note) -> str:
        parts = [*note.headings, *note.facts, *note.glossary, *(asked for asked, _ in note.asked)]
        return in_words(" ".join(parts))

    return WordIndex([*map(text, all_notes())])
