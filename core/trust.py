"""Which jobs a model has earned, and how sure it must be before Meno acts on its reading."""

from enum import StrEnum
from typing import NamedTuple


class Job(StrEnum):
    """What a model may be given to do. Each has a paper in `assets/exam/`."""

    DISCLOSURE = "disclosure"


class Band(NamedTuple):
    """Log-odds of "yes". Between the two, the model is unsure."""

    no_below: float
    yes_above: float

    def decide(self, odds: float) -> bool | None:
        return True if odds > self.yes_above else False if odds < self.no_below else None
