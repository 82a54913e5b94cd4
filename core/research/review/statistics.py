"""Agreement coefficients with 95% intervals, from statsmodels, krippendorff and pingouin.

A grid has a row for each thing rated and a column for each rater, with NaN for a missing rating.
`dialogues` says which dialogue each row is from. The libraries take seconds to import, so each
waits until it is needed.

A missing rating is never filled in. Cohen's kappa uses the rows that both raters rated, and alpha
every row with two ratings. Fleiss' kappa and the ICC use the largest set of rows with as many
ratings each. Cohen's interval is the large-sample one, and the ICC's is from F. The others are
percentiles of seeded resamples of whole dialogues.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.research.intervals import interval

TOO_FEW = "Fewer than two items have two ratings so far."
ALL_THE_SAME = (
    "Every rating is the same. Chance alone would then give full agreement, so the coefficients "
    "are undefined."
)


class ReviewEstimate(NamedTuple):
    value: float | None
    interval: tuple[float, float] | None = None
    rows: int = 0
    """How many rows it rests on."""
    why_not: str | None = None


def bootstrap(
    statistic: Callable[[NDArray], float], rows: NDArray, dialogues: NDArray
) -> ReviewEstimate:
    names, dialogue_of = np.unique(dialogues, return_inverse=True)

    def of_drawn(drawn: NDArray) -> float:
        times = np.bincount(drawn, minlength=len(names))
        return statistic(rows.repeat(times[dialogue_of], axis=0))

    return ReviewEstimate(float(statistic(rows)), interval(of_drawn, len(names)), len(rows))


def mean(values: NDArray, dialogues: NDArray) -> ReviewEstimate:
    return bootstrap(np.mean, values, dialogues) if len(values) else ReviewEstimate(None)


def raw_agreement(grid: NDArray) -> float | None:
    """The share of pairs of ratings of one row that are the same."""
    counts = _counts(grid)
    totals = counts.sum(axis=1)
    pairs = (totals * (totals - 1)).sum()
    return float((counts * (counts - 1)).sum() / pairs) if pairs else None


def cohen(pair: NDArray, ordered: bool = False) -> ReviewEstimate:
    """With quadratic weights if `ordered`. The interval is the large-sample one."""
    from statsmodels.stats.inter_rater import cohens_kappa, to_table

    pair = pair[_rated(pair) == 2]
    if undefined := _undefined(pair):
        return undefined
    table, _ = to_table(pair - pair.min(), int(np.ptp(pair)) + 1)
    with np.errstate(invalid="ignore", divide="ignore"):
        result = cohens_kappa(table, wt="quadratic" if ordered else None)
    return ReviewEstimate(
        float(result.kappa), _interval(result.kappa_low, result.kappa_upp), len(pair)
    )


def fleiss(grid: NDArray, dialogues: NDArray) -> ReviewEstimate:
    from statsmodels.stats.inter_rater import fleiss_kappa

    even = _evenly_rated(grid)
    return _undefined(grid[even]) or bootstrap(fleiss_kappa, _counts(grid[even]), dialogues[even])


def alpha(grid: NDArray, dialogues: NDArray, ordered: bool = False) -> ReviewEstimate:
    """Krippendorff's, ordinal or nominal. It alone uses every row that has two ratings."""
    import krippendorff

    def of(counts: NDArray) -> float:
        # Unanimous rows add the same to alpha when merged, and with 35 states each row is costly.
        unanimous = (counts > 0).sum(axis=1) == 1
        counts = np.vstack([counts[~unanimous], np.diag(counts[unanimous].sum(axis=0))])
        return krippendorff.alpha(
            value_counts=counts, level_of_measurement="ordinal" if ordered else "nominal"
        )

    paired = _rated(grid) > 1
    return _undefined(grid[paired]) or bootstrap(of, _counts(grid[paired]), dialogues[paired])


def icc(grid: NDArray) -> tuple[str, ReviewEstimate]:
    """The form, and one rater's reliability. Two-way needs the same raters in every row."""
    import pandas as pd
    import pingouin

    grid = grid[_evenly_rated(grid)]
    given = ~np.isnan(grid)
    form = "ICC(A,1)" if (given == given[:1]).all() else "ICC(1,1)"
    if undefined := _undefined(grid):
        return form, undefined
    if grid[given].size < 5:
        return form, ReviewEstimate(None, rows=len(grid), why_not="ICC needs five ratings or more.")
    long = pd.DataFrame(grid[given].reshape(len(grid), -1)).reset_index().melt("index")
    with np.errstate(invalid="ignore", divide="ignore"):
        forms = pingouin.intraclass_corr(long, targets="index", raters="variable", ratings="value")
    row = forms.set_index("Type").loc[form]
    return form, ReviewEstimate(float(row["ICC"]), _interval(*row["CI95"]), len(grid))


def auc(pairs: NDArray, dialogues: NDArray) -> ReviewEstimate:
    """Of (0 or 1, score) rows: how often a 1 has a higher score than a 0."""
    from scipy.stats import rankdata

    def of(rows: NDArray) -> float:
        ones = rows[:, 0].sum()
        wins = rankdata(rows[:, 1]) @ rows[:, 0] - ones * (ones + 1) / 2
        return wins / (ones * (len(rows) - ones))

    if len(set(pairs[:, 0])) < 2:
        return ReviewEstimate(
            None, rows=len(pairs), why_not="AUC needs both a yes and a no from people."
        )
    return bootstrap(of, pairs, dialogues)


def _rated(grid: NDArray) -> NDArray:
    return (~np.isnan(grid)).sum(axis=1)


def _evenly_rated(grid: NDArray) -> NDArray:
    """Fleiss' kappa and the ICC need as many ratings in each row: the number that keeps most."""
    rated = _rated(grid)
    kept = np.bincount(rated, weights=rated * (rated > 1), minlength=3)
    return rated == max(kept.argmax(), 2)


def _counts(grid: NDArray) -> NDArray:
    """How many raters gave each row each value."""
    return (grid[..., None] == np.unique(grid[~np.isnan(grid)])).sum(axis=1)


def _undefined(grid: NDArray) -> ReviewEstimate | None:
    if len(grid) < 2:
        return ReviewEstimate(None, rows=len(grid), why_not=TOO_FEW)
    if np.nanmin(grid) == np.nanmax(grid):
        return ReviewEstimate(None, rows=len(grid), why_not=ALL_THE_SAME)
    return None


def _interval(low: float, high: float) -> tuple[float, float] | None:
    return (max(float(low), -1), min(float(high), 1)) if np.isfinite([low, high]).all() else None
