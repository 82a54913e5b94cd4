"""The teaching notes in `assets/notes/`: one for each idea of school maths and science.

A small model cannot check its own science. So cases, definitions and answers come from here.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import BeforeValidator
from rapidfuzz import fuzz

from core import assets
from core.engine import Judges
from core.problems.plan import Misconception, Record, Step
from core.problems.problem import Problem
from core.text.words import content_words

SHORTLIST = 12
"""Notes that share the most words with a problem. Only these are compared by meaning."""
NEAREST = 3
ON_THE_TOPIC = 0.6
BEARS_ON_IT = 0.45
"""A cosine."""
SAME_WORD = 75
"""Percent of letters in common."""
MOST_WORDS = 0.6
T = TypeVar("T")


NotedStep = Annotated[Step, BeforeValidator(lambda fields: fields | {"from_solution": True})]
"""Its answer can be trusted, as a worked solution's can."""


class Belief(Record):
    belief: str
    said: tuple[str, ...]
    """As a child would put it."""
    counter: NotedStep


class WorkedExample(Record):
    question: str
    steps: tuple[str, ...]


class Note(Record):
    topic: str
    idea: str
    problems: tuple[str, ...]
    """Questions that turn on the idea. They serve only to find the note."""
    facts: tuple[str, ...]
    worked: WorkedExample | None = None
    steps: tuple[NotedStep, ...] = ()
    transfer: NotedStep | None = None
    beliefs: tuple[Belief, ...]
    asked: tuple[tuple[str, str], ...]
    """Children's questions, each with its answer."""
    glossary: dict[str, str]

    @property
    def headings(self) -> list[str]:
        worked = [self.worked.question] if self.worked else []
        return [f"{self.topic}. {self.idea}", *self.problems, *worked]

    @property
    def misconceptions(self) -> list[Misconception]:
        """One for each way that a child might put a belief."""
        return [
            Misconception(answer=said, belief=each.belief, counter=each.counter)
            for each in self.beliefs
            for said in each.said
        ]

    @property
    def statements(self) -> list[str]:
        answers = (answer for _, answer in self.asked)
        return [self.idea, *self.facts, *answers, *self.glossary.values()]


@cache
def all_notes() -> tuple[Note, ...]:
    files = sorted((assets.FOLDER / "notes").glob("*.yaml"))
    return tuple(Note(**each) for file in files for each in assets.load(f"notes/{file.stem}"))


def notes_on(problem: Problem, judges: Judges, said: str = "") -> list[Note]:
    """Those on the problem and then on what a student `said`, the nearest first.

    Any may be on a neighbouring idea, which makes it no less true.
    """
    found = fitting_notes(problem, judges)[:NEAREST]
    found += _fitting(said, judges)[:NEAREST] if said and _has_notes(problem) else []
    return list({note.topic: note for _, note in found}.values())


def fitting_notes(problem: Problem, judges: Judges) -> list[tuple[float, Note]]:
    """Each with its fit: the cosine of their words and that of their meaning, added."""
    text = f"{problem.question} {problem.answer or ''}"
    return _fitting(text, judges) if _has_notes(problem) else []


def _has_notes(problem: Problem) -> bool:
    return problem.language == "en" and not problem.code


def _fitting(text: str, judges: Judges) -> list[tuple[float, Note]]:
    wanted = _without_numbers(text)
    words, index = _index()
    shared = (index @ words.transform([wanted]).T).toarray().ravel()
    meaning, fits = judges.embed([wanted])[0], []
    for at in np.argsort(-shared)[:SHORTLIST]:
        headings = [*map(_without_numbers, all_notes()[at].headings)]
        fits.append((shared[at] + (judges.embed(headings) @ meaning).max(), at))
    return [(fit, all_notes()[at]) for fit, at in sorted(fits, reverse=True) if fit > ON_THE_TOPIC]


def facts_on(question: str, problem: Problem, judges: Judges) -> list[str]:
    """The lines of a problem's notes that bear on a question, the nearest first."""
    return lines_on(question, notes_on(problem, judges, question), judges)


def lines_on(question: str, notes: Sequence[Note], judges: Judges) -> list[str]:
    lines = [line for note in notes for line in note.statements]
    ranked = by_likeness(question, lines, str, judges)[:NEAREST]
    return [line for cosine, line in ranked if cosine > BEARS_ON_IT]


def definition(term: str, nearby: Sequence[Note]) -> str | None:
    """From any note. A word such as "nucleus" has the sense that it has in the nearest."""
    wanted = content_words(term)
    topic = set().union(*(_stems(note.idea) for note in nearby))
    others = sorted(all_notes(), key=lambda note: -len(topic & _stems(note.idea)))
    for note in (*nearby, *others):
        for word, meaning in note.glossary.items():
            # "Oxide" and "oxidation" have one stem.
            if (
                wanted
                and _stems(word) == wanted
                and fuzz.token_set_ratio(word, term.lower()) > SAME_WORD
            ):
                return meaning
    return None


def covers(text: str, question: str) -> bool:
    """Whether it has most of the question's words. Meaning alone finds the topic, not the point."""
    asked = content_words(question)
    return len(asked & content_words(text)) >= MOST_WORDS * len(asked)


_stems = cache(content_words)


def by_likeness(
    text: str, things: Sequence[T], wording: Callable[[T], str], judges: Judges
) -> list[tuple[float, T]]:
    """Each with its cosine, the nearest in meaning first."""
    wanted, *found = judges.embed([text, *map(wording, things)])
    cosines = [float(wanted @ each) for each in found]
    return sorted(zip(cosines, things, strict=True), key=lambda each: -each[0])


def _without_numbers(text: str) -> str:
    """Two problems of one kind share their wording, and not their numbers."""
    return re.sub(r"\d+(?:[.,]\d+)*", "2", text.replace("%", " percent"))


@cache
def _index() -> tuple[Any, Any]:
    from sklearn.feature_extraction.text import TfidfVectorizer  # It takes a second to import.

    def weighed(note: Note) -> list[str]:
        parts = [*note.headings, *note.facts, *note.glossary, *(asked for asked, _ in note.asked)]
        return [word for part in parts for word in content_words(_without_numbers(part))]

    words = TfidfVectorizer(analyzer=lambda found: found, sublinear_tf=True)
    index = words.fit_transform([weighed(note) for note in all_notes()])
    return words.set_params(analyzer=content_words), index
