"""What is known of how well a judge model agrees with people."""

from core import assets
from core.problems.plan import Record
from core.research.evaluation.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS

FILE = "rubrics/judge-trust"

READINGS = (
    (0.2, "Do not rely on it"),
    (0.4, "A rough sign at best"),
    (0.6, "Fit to compare systems, not to judge one reply"),
    (float("inf"), "Agrees well with people"),
)
"""By Cohen's kappa, at the usual bounds of slight, fair and moderate agreement."""


class TrustedRater(Record):
    """A measurement holds for just this judge."""

    model: str
    quantisation: str | None
    prompt_version: int


class JudgeAgreement(Record):
    against: str
    """The people's label, in words."""
    rated: int
    missing: int
    kappa: float | None
    kappa_interval: tuple[float, float] | None
    auc: float | None

    @property
    def reading(self) -> str:
        if self.kappa is None:
            return "Too few labels to tell"
        if self.kappa_interval is None or self.kappa_interval[0] <= 0:
            return "Not shown to be better than chance: do not rely on it"
        return next(words for below, words in READINGS if self.kappa < below)

    def __str__(self) -> str:
        figures = [f"{self.rated} replies rated, {self.missing} missing"]
        if self.kappa is not None:
            span = " [{:.2f}, {:.2f}]".format(*self.kappa_interval) if self.kappa_interval else ""
            figures.append(f"kappa {self.kappa:.2f}{span}")
        if self.auc is not None:
            figures.append(f"AUC {self.auc:.2f}")
        return f'{self.reading}. Against people\'s "{self.against}": {"; ".join(figures)}.'


class Measured(Record):
    judge: TrustedRater
    agreement: dict[str, JudgeAgreement]


def measurements() -> list[Measured]:
    return [Measured(**each) for each in assets.load(FILE)]


def trust_in(judge: TrustedRater) -> dict[str, str]:
    """A line for each of the nine dimensions."""
    known = next((each.agreement for each in measurements() if each.judge == judge), {})
    return {key: str(known.get(key, "not measured")) for key in TURN_RUBRICS | DIALOGUE_RUBRICS}
