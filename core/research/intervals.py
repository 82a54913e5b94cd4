"""The one bootstrap behind every interval that Meno resamples."""

import warnings
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000


def interval(
    statistic: Callable[[NDArray], float], dialogues: int, seed: int = 0
) -> tuple[float, float] | None:
    """95%, by percentiles; None for one dialogue. `statistic` gets the places of those drawn.

    Whole dialogues are drawn, as their turns are not independent of each other.
    """
    from scipy import stats  # It takes a second to import.

    if dialogues < 2:
        return None
    # A resample may have no value, as when every rating in it happens to be the same.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        values = stats.bootstrap(
            (np.arange(dialogues),),
            statistic,
            n_resamples=RESAMPLES,
            vectorized=False,
            method="percentile",
            rng=seed,
        ).bootstrap_distribution
    low, high = np.nanpercentile(values, [2.5, 97.5]).tolist()
    return low, high
