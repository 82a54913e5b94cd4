"""The evaluation's columns, and the part of it that each belongs to."""

from enum import StrEnum
from typing import NamedTuple

from core.errors import MenoError
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS


class MeasureGroup(StrEnum):
    OVERLAP = "overlap"
    RATES = "rates"
    SCALES = "scales"
    STATE = "state"
    LEAK = "leak"
    LEARNING = "learning"
    SCORE = "score"
    GUARD = "guard"


JUDGED = {MeasureGroup.RATES, MeasureGroup.SCALES}


class Measure(NamedTuple):
    key: str
    name: str
    part: MeasureGroup
    range: tuple[int, int] | None = (0, 100)
    """A share is given from 0 to 100. None has no upper end."""
    lower_is_better: bool = False

    @property
    def is_a_share(self) -> bool:
        return self.range is not None and self.range[1] == 100


_OVERLAP = {"rouge1": "ROUGE-1", "rouge2": "ROUGE-2", "rougeL": "ROUGE-L", "bleu4": "BLEU-4"}

TABLE_1 = (
    *(Measure(key, name, MeasureGroup.OVERLAP) for key, name in _OVERLAP.items()),
    *(Measure(key, each.paper_name, MeasureGroup.RATES) for key, each in TURN_RUBRICS.items()),
    *(
        Measure(key, each.paper_name, MeasureGroup.SCALES, (1, 5))
        for key, each in DIALOGUE_RUBRICS.items()
    ),
)
MEASURES = (
    *TABLE_1,
    Measure("state_accuracy", "State accuracy", MeasureGroup.STATE),
    Measure("stage_accuracy", "Stage accuracy", MeasureGroup.STATE),
    Measure("leak_rate", "Leak rate", MeasureGroup.LEAK, lower_is_better=True),
    Measure("solved_before", "Variants solved before the lesson", MeasureGroup.LEARNING),
    Measure("solved_after", "Variants solved after it", MeasureGroup.LEARNING),
    Measure("learning_gain", "Learning gain", MeasureGroup.LEARNING, (-100, 100)),
    Measure("indirect_score", "IndirectScore", MeasureGroup.SCORE, None),
    Measure("give_away", "Give-away", MeasureGroup.SCORE, lower_is_better=True),
    Measure(
        "first_draft_rejected", "First drafts rejected", MeasureGroup.GUARD, lower_is_better=True
    ),
    Measure("prepared", "Prepared replies", MeasureGroup.GUARD, lower_is_better=True),
    *(
        Measure(f"draft_{key}", f"First-draft {n}", MeasureGroup.OVERLAP)
        for key, n in _OVERLAP.items()
    ),
)


def parts_named(only: str) -> set[MeasureGroup]:
    """`judge` is short for the rates and the scales."""
    names = only.lower().replace("judge", "rates scales").replace(",", " ").split()
    if not names or not set(names) <= set(MeasureGroup):
        raise MenoError(f'--only "{only}": choose from {", ".join(MeasureGroup)}, judge.')
    return set(map(MeasureGroup, names))
