"""The difference between the groups, adjusted for the first check: an analysis of covariance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

CONFIDENCE = 0.95
POWER = 0.8
FEWEST = 4
"""Children in each group."""


class ScorePair(NamedTuple):
    tutored: bool
    before: float
    after: float


@dataclass(frozen=True)
class Effect:
    """The tutor group's lead, in the scores' own units."""

    difference: float
    low: float
    high: float
    p_value: float
    tutored: int
    compared: int
    detectable: float
    """The smallest true difference that so many children would show four times in five."""

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


def estimate_effect(pairs: Sequence[ScorePair]) -> Effect | None:
    """None if a group is too small, or the scores vary too little to say how sure it is."""
    tutored = sum(each.tutored for each in pairs)
    if min(tutored, len(pairs) - tutored) < FEWEST:
        return None
    # Imported only now, as they take seconds to load.
    from scipy.stats import t
    from statsmodels.regression.linear_model import OLS

    group, before, after = np.array(pairs, dtype=float).T
    design = np.column_stack([group, np.ones(len(pairs)), *([before] if np.ptp(before) else [])])
    if np.linalg.matrix_rank(design) < design.shape[1]:
        return None  # The first check tells the groups apart, so there is no like to set by like.
    fit = OLS(after, design).fit()
    if np.isclose(fit.ssr, 0):
        return None
    low, high = fit.conf_int(1 - CONFIDENCE)[0]
    reach = t.ppf((1 + CONFIDENCE) / 2, fit.df_resid) + t.ppf(POWER, fit.df_resid)
    return Effect(
        difference=float(fit.params[0]),
        low=float(low),
        high=float(high),
        p_value=float(fit.pvalues[0]),
        tutored=tutored,
        compared=len(pairs) - tutored,
        detectable=float(reach * fit.bse[0]),
    )
