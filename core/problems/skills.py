"""Suggests a problem's skills, from those in a teacher's bank and a short list of school skills."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from core import assets
from core.engine import Judges
from core.problems.problem import Problem
from core.text.words import content_words

OFFERED = 3
ALIKE = 0.5
"""The least likeness, of meaning and terms together, at which a skill is worth offering."""
NEAREST = 2
"""A skill is as alike as the mean of this many of its texts."""
MOST_EXAMPLES = 1200
"""Problems of the bank that are compared, so that a whole library takes seconds."""
_EXAMPLES_OF_A_SKILL = 10
_LONGEST = 500
_SHAPES = (
    r"%|percent",
    r"\d/\d",
    r"(?<![\w)] )(?<![\w)])[-−]\d",
    r"\d ?: ?\d(?!\d)",
    r"\d:\d\d",
    r"\d[a-z]\b.*=|=.*\d[a-z]\b",
    r"\d([a-z])\b.*=.*\d\1\b",
    r"[<>≤≥]",
    r"[\^√]",
)
"""A percentage, a fraction, a negative number, a ratio, a time, an equation, one with its unknown
on both sides, an inequality and a power."""


def list_skills(bank: Iterable[Problem]) -> list[str]:
    """Every name that can be suggested, in alphabetical order."""
    return sorted(_describe_skills(bank), key=str.casefold)


def suggest_skills(
    problems: Sequence[Problem], bank: Iterable[Problem], judges: Judges
) -> list[list[str]]:
    """For each problem, the likeliest first, and none if nothing is like it."""
    described = _describe_skills(bank)
    asked, own = [*map(_text_of, problems)], [*described.values()]
    scores = _compare_meaning(asked, own, judges) + _compare_terms(asked, own)
    names = [*described]
    return [[names[at] for at in np.argsort(-row)[:OFFERED] if row[at] >= ALIKE] for row in scores]


def _compare_meaning(asked: list[str], skills: list[list[str]], judges: Judges) -> NDArray:
    questions = judges.embed(asked)
    vectors = judges.embed([text for texts in skills for text in texts])
    each = np.split(vectors, np.cumsum([*map(len, skills)])[:-1])
    return np.array([np.sort(questions @ own.T)[:, -NEAREST:].mean(axis=1) for own in each]).T


def _compare_terms(asked: list[str], skills: list[list[str]]) -> NDArray:
    """The encoder sees a story about paint. A word such as "ratio", or a sign, shows its maths."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    counter = TfidfVectorizer(analyzer=lambda texts: [t for each in texts for t in _terms(each)])
    known = counter.fit_transform(skills)
    return (counter.transform([[text] for text in asked]) @ known.T).toarray()


def _terms(text: str) -> set[str]:
    words = {word for word in content_words(text) if len(word) > 2 and not word[0].isdigit()}
    return words | {shape for shape in _SHAPES if re.search(shape, text)}


def _describe_skills(bank: Iterable[Problem]) -> dict[str, list[str]]:
    """Mastery is kept by name, so the bank's spelling of a skill replaces the list's."""
    spelled: dict[str, str] = {}
    examples: dict[str, list[Problem]] = {}
    for problem in bank:
        for skill in problem.skills:
            examples.setdefault(spelled.setdefault(skill.casefold(), skill), []).append(problem)
    each = min(max(MOST_EXAMPLES // max(len(examples), 1), 1), _EXAMPLES_OF_A_SKILL)
    described = {
        skill: [skill, *map(_text_of, found[:: -(-len(found) // each)])]
        for skill, found in examples.items()
    }
    for skill, texts in assets.load("words/skills").items():
        described.setdefault(spelled.get(skill.casefold(), skill), [skill]).extend(texts)
    return described


def _text_of(problem: Problem) -> str:
    return "\n".join(filter(None, [problem.question, problem.code]))[:_LONGEST]
