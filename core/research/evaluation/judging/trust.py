"""What is known of a judge model: its bias, and how well it agrees with people."""

from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple, Self

from pydantic import Field

from core import assets
from core.problems.plan import Record

FILE = "rubrics/judge-trust"
LUCK = 0.05
"""A mark on the paper that guessing would reach this often shows nothing."""
LEAST_GAP = 0.1
"""Log-odds between a typical good reply and a bad one, for a model that sees none."""

READINGS = (
    (0.7, "A rough sign at best"),
    (0.9, "Fit to compare systems, not to judge one reply"),
    (float("inf"), "Ranks replies much as people do"),
)
"""By AUC."""


class TrustedRater(Record):
    """A measurement holds for just this judge."""

    model: str
    quantisation: str | None
    prompt_version: int


class Calibration(Record):
    """A model's answers to one question, on the model-labelled replies of the judge's paper."""

    good: float
    bad: float
    """The median log-odds of each kind. Where they stand takes off the model's bias."""
    cases: int
    auc: float
    p: float

    @classmethod
    def of(cls, good: Sequence[float], bad: Sequence[float]) -> Self:
        from scipy.stats import mannwhitneyu  # It takes a second to import.

        test = mannwhitneyu(good, bad, alternative="greater")
        return cls(
            good=round(median(good), 2),
            bad=round(median(bad), 2),
            cases=len(good) + len(bad),
            auc=round(test.statistic / (len(good) * len(bad)), 3),
            p=round(test.pvalue, 4) if len({*good, *bad}) > 1 else 1,
        )

    def grade(self, odds: float) -> float:
        """0 for a typical bad reply and 1 for a typical good one."""
        return 0.5 + (odds - (self.good + self.bad) / 2) / max(self.good - self.bad, LEAST_GAP)


class JudgeAgreement(Record):
    against: str
    """The people's label, in words."""
    rated: int
    auc: float
    auc_interval: tuple[float, float]
    kappa: float


class Measured(Record):
    judge: TrustedRater
    calibration: dict[str, Calibration] = Field(default_factory=dict)
    agreement: dict[str, JudgeAgreement] = Field(default_factory=dict)


class Standing(NamedTuple):
    """Whether a dimension goes into the report, and the evidence in a sentence or two."""

    is_reported: bool
    why: str


def measurements() -> list[Measured]:
    return [Measured(**each) for each in assets.load(FILE)]


def known_of(judge: TrustedRater) -> Measured:
    return next((each for each in measurements() if each.judge == judge), Measured(judge=judge))


def standing(key: str, paper: Calibration, agreement: Mapping[str, JudgeAgreement]) -> Standing:
    """People's labels decide where there are any, and else the paper does."""
    if people := agreement.get(key):
        low, high = people.auc_interval
        is_reported = low > 0.5
        reading = next(words for below, words in READINGS if people.auc < below)
        evidence = (
            f'Against people\'s "{people.against}", on {people.rated} replies: '
            f"AUC {people.auc:.2f} [{low:.2f}, {high:.2f}], kappa {people.kappa:.2f}."
        )
    else:
        is_reported, reading = paper.p < LUCK, "Not measured against people"
        evidence = f"On {paper.cases} plain, model-labelled replies: AUC {paper.auc:.2f}."
    verdict = reading if is_reported else "Left out, as the judge did no better than chance"
    return Standing(is_reported, f"{verdict}. {evidence}")
