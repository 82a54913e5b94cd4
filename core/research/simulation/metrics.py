"""The paper's measures of how like real lessons some simulated ones are."""

import warnings
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import ttest_ind

from core.research.simulation.lesson import CodedLesson, SpeakerRole
from core.research.simulation.scheme import Scheme
from core.research.simulation.tally import MoveTally


class Likeness(NamedTuple):
    p_teacher: float
    p_student: float
    p: float
    mad_teacher: float
    mad_student: float
    cosine_teacher_student: float
    cosine_student_teacher: float
    codes: float
    """N̄: how many different codes a lesson has."""
    pairs_teacher_student: float
    pairs_student_teacher: float
    """D̄: how many different pairs of a move and the other role's answer a lesson has."""


class Sample:
    """Some lessons, counted together and one by one."""

    def __init__(self, scheme: Scheme, lessons: Sequence[CodedLesson]) -> None:
        self.whole = MoveTally.of(scheme, lessons)
        self.each = [MoveTally.of(scheme, [lesson]) for lesson in lessons]
        self.shares = {
            role: np.array([each.shares(role) for each in self.each if each.counts(role).any()])
            for role in SpeakerRole
        }
        """A row for each lesson in which the role speaks."""


def likeness(simulated: Sample, real: Sample) -> Likeness:
    p_teacher, p_student = (
        mean_p(simulated.shares[role], real.shares[role]) for role in SpeakerRole
    )
    return Likeness(
        p_teacher,
        p_student,
        (p_teacher + p_student) / 2,
        mad(simulated.whole, real.whole, SpeakerRole.TEACHER),
        mad(simulated.whole, real.whole, SpeakerRole.STUDENT),
        cosine(simulated.whole, real.whole, SpeakerRole.TEACHER),
        cosine(simulated.whole, real.whole, SpeakerRole.STUDENT),
        fmean(len({run[0].code for run in each.runs}) for each in simulated.each),
        fmean(np.count_nonzero(each.transitions(SpeakerRole.TEACHER)) for each in simulated.each),
        fmean(np.count_nonzero(each.transitions(SpeakerRole.STUDENT)) for each in simulated.each),
    )


def mean_p(simulated: NDArray[np.float64], real: NDArray[np.float64]) -> float:
    """The mean, over codes, of a t-test on their share of each lesson. NaN with too few lessons."""
    if min(len(simulated), len(real)) < 2:
        return float("nan")
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        p = ttest_ind(simulated, real).pvalue
    # The test is undefined for a code with the very same share in every lesson: no difference.
    return float(np.nan_to_num(p, nan=1.0).mean())


def mad(simulated: MoveTally, real: MoveTally, role: SpeakerRole) -> float:
    """The mean absolute deviation between the shares of a role's codes."""
    return float(np.abs(simulated.shares(role) - real.shares(role)).mean())


def cosine(simulated: MoveTally, real: MoveTally, role: SpeakerRole) -> float:
    """Between the matrices of transitions from `role` to the other. The paper masks the cells
    that are zero in both, which leaves a cosine as it is."""
    ours, theirs = simulated.transitions(role).ravel(), real.transitions(role).ravel()
    return float(ours @ theirs / (np.linalg.norm(ours) * np.linalg.norm(theirs) or 1))
