"""Why a problem may not suit a lesson of questions. It goes by wording, and needs no model."""

import re
from collections.abc import Sequence
from functools import lru_cache

from core import assets
from core.problems.pictures import is_at_hand
from core.problems.problem import Problem
from core.text.words import normalised, sentences

_WORDS = assets.load("words/teachability")
LONGEST_RECALL = 30
"""Words. A longer question describes a case, which a student can reason from."""


def why_not_teachable(problem: Problem) -> str | None:
    return needs_picture(problem) or pure_recall(problem)


def needs_picture(problem: Problem) -> str | None:
    if problem.image:
        missing = f'It needs the picture "{problem.image[:80]}", which did not come with it.'
        return None if is_at_hand(problem.image) else missing
    if _has(_WORDS["picture"], normalised(problem.question)):
        return "It seems to speak of a picture, and has none."
    return None


def pure_recall(problem: Problem) -> str | None:
    return None if problem.code else _recall_in(problem.question)


@lru_cache(maxsize=20_000)  # The Problems page asks again at each redraw.
def _recall_in(question: str) -> str | None:
    text = normalised(question)
    has_sums = len(re.findall(r"\d+(?:[.,]\d+)?", text)) > 1
    if has_sums or len(text.split()) > LONGEST_RECALL:
        return None
    if _has(_WORDS["reasoning"], text):
        return None
    parts = sentences(question)
    for fact, patterns in _WORDS["recall"].items():
        # After a story, "who" and "when" ask about the story.
        if (len(parts) == 1 or fact == "a term") and _has(patterns, normalised(parts[-1])):
            return f"It asks the student to recall {fact}, which questions cannot lead to."
    return None


def _has(patterns: Sequence[str], text: str) -> bool:
    return any(re.search(pattern, text) for pattern in patterns)
