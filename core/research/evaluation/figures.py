"""Adds marks up into figures, with percentile bootstrap intervals over dialogues."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.research.evaluation.measures import Measure
from core.research.evaluation.overlap import corpus_bleu
from core.research.evaluation.sheets import RatingSheet, Tally
from core.research.intervals import interval


class Estimate(NamedTuple):
    value: float
    interval: tuple[float, float] | None
    """95%. One dialogue has none."""


class Figure(NamedTuple):
    estimate: Estimate | None
    marked: int
    missing: int


def figure(measure: Measure, sheets: Sequence[RatingSheet], seed: int) -> Figure | None:
    """None if the measure applies to nothing here."""
    marks = [marks_of(measure, sheet) for sheet in sheets]
    if not any(marks):
        return None
    marked = [[mark for mark in each if mark is not None] for each in marks]
    count = sum(map(len, marked))
    dialogues = list(filter(None, marked))
    estimate = _estimate(_of_drawn(measure, dialogues), len(dialogues), seed) if count else None
    return Figure(estimate, count, sum(map(len, marks)) - count)


def difference(
    measure: Measure, sheets: Sequence[RatingSheet], others: Sequence[RatingSheet], seed: int
) -> Estimate | None:
    """`sheets` less `others`, on the dialogues that both have marks for, resampled together."""
    pairs = [
        [list(filter(None, marks_of(measure, sheet))) for sheet in pair]
        for pair in zip(sheets, others, strict=True)
    ]
    if not (shared := [pair for pair in pairs if all(pair)]):
        return None
    ours, theirs = (_of_drawn(measure, side) for side in zip(*shared, strict=True))
    return _estimate(lambda drawn: ours(drawn) - theirs(drawn), len(shared), seed)


def marks_of(measure: Measure, sheet: RatingSheet) -> list[Tally | None]:
    marked = (each.marks for each in (sheet, *sheet.attempts))
    return [marks[measure.key] for marks in marked if measure.key in marks]


def _of_drawn(measure: Measure, dialogues: Sequence[list[Tally]]) -> Callable[[NDArray], float]:
    """The figure for any draw of these dialogues."""
    tallies = np.array([np.sum(marks, axis=0) for marks in dialogues])

    def value(drawn: NDArray) -> float:
        total = tallies[drawn].sum(axis=0)
        if measure.key.endswith("bleu4"):
            return corpus_bleu(total)
        return float(total[0] / total[1] * (100 if measure.is_a_share else 1))

    return value


def _estimate(statistic: Callable[[NDArray], float], dialogues: int, seed: int) -> Estimate:
    ends = interval(statistic, dialogues, seed)
    value = round(statistic(np.arange(dialogues)), 6)
    return Estimate(value, ends and (round(ends[0], 6), round(ends[1], 6)))
