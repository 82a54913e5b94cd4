"""The paper's measures of how like real lessons some simulated ones are, in moves and in words.

"Own code" is how often a classifier gives a line its code, over all lines, and "by code" is the
same averaged over the codes. The classifier is a logistic regression on words, trained on the half
of the real lessons that was learned from. "Real against real" takes as many pieces from that half
as there are simulated lessons.
"""

import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.stats import ttest_ind
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from core.errors import MenoError
from core.research.simulation.experience import MoveTally
from core.research.simulation.lesson import CodedLesson, SpeakerRole, TalkMove
from core.research.simulation.scheme import Scheme
from core.text.words import tokens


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


class CodeAgreement(NamedTuple):
    lines: float
    """The share of lines that the classifier gives their own code."""
    codes: float
    """The same share for each code, averaged, so that one common code cannot carry it."""


class Classifier:
    """Whether a line really makes its move. It learns from people's codes, and shares nothing with
    the model that wrote the line."""

    def __init__(self, scheme: Scheme, lessons: Sequence[CodedLesson]) -> None:
        self._moves = scheme.moves
        coded = list(self._coded(lessons))
        if len({move for _, move in coded}) < 2:
            raise MenoError("The lessons are too few to learn their codes from.")
        self._model = make_pipeline(
            TfidfVectorizer(analyzer=list, sublinear_tf=True),
            LogisticRegression(C=5, class_weight="balanced", max_iter=1000),
        ).fit([clues for clues, _ in coded], [self._moves.index(move) for _, move in coded])

    def agreement(self, lessons: Sequence[CodedLesson]) -> CodeAgreement:
        coded = list(self._coded(lessons))
        hits: defaultdict[TalkMove, list[bool]] = defaultdict(list)
        known = [self._moves[index] for index in self._model.classes_]
        every = self._model.predict_proba([clues for clues, _ in coded])
        for (_, move), chances in zip(coded, every, strict=True):
            own = {
                each: p for each, p in zip(known, chances, strict=True) if each.role == move.role
            }
            hits[move].append(max(own, key=own.__getitem__, default=None) == move)
        lines = fmean(hit for each in hits.values() for hit in each)
        return CodeAgreement(lines, fmean(map(fmean, hits.values())))

    def _coded(self, lessons: Sequence[CodedLesson]) -> Iterator[tuple[list[str], TalkMove]]:
        for lesson in lessons:
            before: list[str] = []
            last_role = None
            for line in lesson.utterances:
                words = tokens(line.text)
                if line.move and line.move in self._moves:
                    turn = f"{line.role} after {last_role}"
                    yield _clues(words, "?" in line.text, turn, before), line.move
                before, last_role = words, line.role


def _clues(words: list[str], asks: bool, turn: str, before: list[str]) -> list[str]:
    """Words and pairs of words, and how much of the line repeats the one before it."""
    pairs = [f"{a} {b}" for a, b in zip(["^", *words], [*words, "$"], strict=True)]
    repeated = round(3 * len(set(words) & set(before)) / (len(set(words)) or 1))
    length = len(words).bit_length()
    return [*words, *pairs, turn, f"{turn} repeats {repeated}", f"asks {asks}", f"length {length}"]
