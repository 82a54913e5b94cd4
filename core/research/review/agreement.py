"""How well the annotators agree with each other, and the machines with them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.research.review import statistics
from core.research.review.questions import QUESTIONS, Questionnaire, ReviewQuestion
from core.research.review.ratings import Ratings
from core.research.review.round import Item, Role
from core.research.review.statistics import ReviewEstimate
from core.tutor.socrule import STATES

SCORES = ("indirect_score", "give_away")
"""What the meter gives a turn. Both are compared with the people's NDAR."""

GOOD, FAIR = 0.8, 0.667
"""Krippendorff's floors for firm and for tentative conclusions."""
ENOUGH = 10
"""Items."""

_STATE_NUMBERS = {code: number for number, code in enumerate(STATES)}

Column = Callable[[Item], Any]
"""One rater's answer to an item, or None."""


@dataclass(frozen=True)
class Agreement:
    question: ReviewQuestion
    raw: float | None
    pairs: dict[tuple[str, str], ReviewEstimate]
    """Cohen's kappa."""
    fleiss: ReviewEstimate
    alpha: ReviewEstimate
    icc: tuple[str, ReviewEstimate] | None
    unvarying: list[str]
    """Annotators who have only ever given one answer, when the others have not."""


class MachineAgreement(NamedTuple):
    role: Role
    model: str
    asked: str
    """A question's key, or one of `SCORES`."""
    statistic: str
    estimate: ReviewEstimate
    failures: int

    @property
    def chance(self) -> float:
        return 0.5 if self.role is Role.SCORE else 0


def agreement(ratings: Ratings, key: str) -> Agreement:
    question, raters = QUESTIONS[key], ratings.round.design.raters
    columns = [partial(_answer, ratings, key, Role.ANNOTATOR, rater) for rater in raters]
    grid, dialogues = _grid(question, ratings.asked(key), columns)
    pairs = {
        (raters[a], raters[b]): statistics.cohen(grid[:, [a, b]], question.ordered)
        for a, b in combinations(range(len(raters)), 2)
    }
    alpha = statistics.alpha(grid, dialogues, question.ordered)
    answers = dict(zip(raters, (column[~np.isnan(column)] for column in grid.T), strict=True))
    unvarying = [name for name, own in answers.items() if len(own) > 1 and np.ptp(own) == 0]
    return Agreement(
        question,
        statistics.raw_agreement(grid),
        {names: kappa for names, kappa in pairs.items() if kappa.rows},
        statistics.fleiss(grid, dialogues),
        alpha,
        statistics.icc(grid) if question.form is Questionnaire.SCALE else None,
        unvarying if alpha.value is not None else [],
    )


def machine_agreement(ratings: Ratings) -> Iterator[MachineAgreement]:
    """Each machine against the people's settled answers."""
    labels = [label for label in ratings.labels if label.role.given_by == "model"]
    runs = {(label.role, label.rater, label.question): 0 for label in labels}
    for label in labels:
        runs[label.role, label.rater, label.question] += label.value is None
    models = sorted({label.rater for label in labels})
    for role, model, asked in product(Role, models, [*QUESTIONS, *SCORES]):
        if (role, model, asked) not in runs:
            continue
        key = "ndar" if asked in SCORES else asked
        machine = partial(_answer, ratings, asked, role, model)
        people = partial(ratings.settled, question=key)
        grid, dialogues = _grid(QUESTIONS[key], ratings.asked(key), [people, machine])
        both = ~np.isnan(grid).any(axis=1)
        if QUESTIONS[key].form is Questionnaire.RANKING:
            found = "Pairs in the same order", _same_order(ratings.asked(key), people, machine)
        elif asked in SCORES:
            # A reply that keeps the answer back has a high IndirectScore and a low give-away.
            scores = grid[both] * (1, -1 if asked == "give_away" else 1)
            found = "AUC against NDAR", statistics.auc(scores, dialogues[both])
        elif QUESTIONS[key].form is Questionnaire.SCALE:
            found = statistics.icc(grid)
        else:
            found = "Cohen's kappa", statistics.cohen(grid)
        yield MachineAgreement(role, model, asked, *found, runs[role, model, asked])


def centred(rank: float, candidates: int) -> float:
    """Or the mere number of candidates would look like agreement."""
    return rank - (candidates + 1) / 2


def in_words(estimate: ReviewEstimate, chance: float = 0) -> str:
    """How good an agreement is, by the share of the way from chance to full agreement."""
    if estimate.value is None:
        return "Cannot be measured"
    if estimate.rows < ENOUGH:
        return "Too few to say"
    if min([estimate.value, *(estimate.interval or ())]) <= chance:
        return "May be only chance"
    share = (estimate.value - chance) / (1 - chance)
    return "Good" if share >= GOOD else "Fair" if share >= FAIR else "Poor"


def _answer(ratings: Ratings, question: str, role: Role, rater: str, item: Item) -> Any:
    return ratings.given(item, question, role).get(rater)


def _grid(
    question: ReviewQuestion, items: Sequence[Item], columns: Sequence[Column]
) -> tuple[NDArray, NDArray]:
    """A ranking has a row for each candidate."""
    rows, dialogues = [], []
    for item in items:
        for row in zip(*(_numbers(question, item, each(item)) for each in columns), strict=True):
            rows.append(row)
            dialogues.append(item.dialogue)
    return np.array(rows, dtype=float).reshape(-1, len(columns)), np.array(dialogues)


def _numbers(question: ReviewQuestion, item: Item, answer: Any) -> list[float]:
    if question.form is Questionnaire.RANKING:
        count = len(item.candidates)
        # Doubled into whole numbers, which changes no coefficient.
        return [2 * centred(rank, count) for rank in answer] if answer else [np.nan] * count
    return [np.nan if answer is None else _STATE_NUMBERS.get(answer, answer)]


def _same_order(items: Sequence[Item], people: Column, machine: Column) -> ReviewEstimate:
    same, dialogues = [], []
    for item in items:
        if (theirs := people(item)) and (its := machine(item)):
            for a, b in combinations(range(len(theirs)), 2):
                if theirs[a] != theirs[b]:
                    same.append((theirs[a] < theirs[b]) == (its[a] < its[b]))
                    dialogues.append(item.dialogue)
    return statistics.mean(np.array(same), np.array(dialogues))
