"""Adds marks up into figures, with percentile bootstrap intervals over dialogues."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.research.evaluation.measures import Measure
from core.research.evaluation.overlap import corpus_bleu
from core.research.evaluation.sheets import RatingSheet, Tally

RESAMPLES = 1000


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
    draws = _resampled(measure, [each for each in marked if each], seed) if count else None
    estimate = None if draws is None else _estimate(draws)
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
    ours, theirs = (_resampled(measure, side, seed) for side in zip(*shared, strict=True))
    return _estimate(ours - theirs)


def marks_of(measure: Measure, sheet: RatingSheet) -> list[Tally | None]:
    marked = (each.marks for each in (sheet, *sheet.attempts))
    return [marks[measure.key] for marks in marked if measure.key in marks]


def _resampled(measure: Measure, dialogues: Sequence[list[Tally]], seed: int) -> NDArray:
    """The figure itself, and then each resample's. Turns of one dialogue stay together."""
    tallies = np.array([np.sum(marks, axis=0) for marks in dialogues])
    totals = np.array([tallies[draw].sum(axis=0) for draw in _draws(len(tallies), seed)])
    if measure.key.endswith("bleu4"):
        return np.array([corpus_bleu(total) for total in totals])
    return totals[:, 0] / totals[:, 1] * (100 if measure.range == (0, 100) else 1)


def _draws(count: int, seed: int) -> Iterator[NDArray]:
    yield np.arange(count)
    random = np.random.default_rng(seed)
    for _ in range(RESAMPLES if count > 1 else 0):
        yield random.integers(count, size=count)


def _estimate(draws: NDArray) -> Estimate:
    value, *resampled = draws.round(6).tolist()
    if not resampled:
        return Estimate(value, None)
    low, high = np.percentile(resampled, [2.5, 97.5]).round(6).tolist()
    return Estimate(value, (low, high))
