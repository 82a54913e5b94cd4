"""Splits dialogues by problem, so that no problem is both learnt from and tested on."""

import random
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from scipy.cluster.hierarchy import DisjointSet

from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import problem_of
from core.text.words import normalised

T = TypeVar("T")


class SplitPart(NamedTuple, Generic[T]):
    problems: int
    turns: list[list[T]]
    """Dialogue by dialogue."""


def problem_numbers(dialogues: Sequence[LabelledDialogue], seed: int) -> list[int]:
    """For each dialogue, its problem's place in a shuffled order.

    Dialogues are on the same problem if they share its question or a `group`.
    """
    questions = [("question", normalised(problem_of(each).question)) for each in dialogues]
    same = DisjointSet(questions)
    for question, dialogue in zip(questions, dialogues, strict=True):
        if dialogue.group:
            same.add(("group", dialogue.group))
            same.merge(question, ("group", dialogue.group))
    problems = sorted({same[question] for question in questions})
    random.Random(seed).shuffle(problems)
    places = {problem: place for place, problem in enumerate(problems)}
    return [places[same[question]] for question in questions]


def split(
    dialogues: Sequence[LabelledDialogue], turns: Sequence[list[T]], share: float, seed: int
) -> tuple[SplitPart[T], SplitPart[T]]:
    """Each dialogue's `turns`, to learn from and to keep back. A lone problem is learnt from."""
    numbers = problem_numbers(dialogues, seed)
    usable = [(number, each) for number, each in zip(numbers, turns, strict=True) if each]
    problems = sorted({number for number, _ in usable})
    count = min(max(1, round(share * len(problems))), len(problems) - 1) if share else 0
    first_learnt = problems[count]
    return (
        SplitPart(
            len(problems) - count, [each for number, each in usable if number >= first_learnt]
        ),
        SplitPart(count, [each for number, each in usable if number < first_learnt]),
    )
