"""A finished evaluation: its figures, how they were made, and what a reader must know of them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from core import assets
from core.research.evaluation.figures import (
    Estimate,
    Figure,
    difference,
    figure,
    marks_of,
)
from core.research.evaluation.judging.trust import Standing, TrustedRater
from core.research.evaluation.measures import JUDGED, MEASURES, Measure, MeasureGroup
from core.research.evaluation.sheets import System
from core.research.intervals import RESAMPLES

_NOTES = assets.load("rubrics/notes")


@dataclass
class Results:
    reference: str
    parts: Collection[MeasureGroup]
    seed: int
    systems: list[System]
    judge: TrustedRater | None = None
    proxy: TrustedRater | None = None
    student: str | None = None
    standings: Mapping[str, Standing] = field(default_factory=dict)
    """For each of the judge's dimensions that was asked for."""
    failures: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def figures(self) -> dict[Measure, list[Figure | None]]:
        """A figure for each system, under each measure that applies to any of them."""
        asked = [measure for measure in MEASURES if measure.part in self.parts]
        found = {m: [figure(m, each.sheets, self.seed) for each in self.systems] for m in asked}
        return {measure: figures for measure, figures in found.items() if any(figures)}

    @cached_property
    def differences(self) -> dict[Measure, list[Estimate | None]]:
        """Each later system less the first."""
        first, *others = self.systems
        found = {
            measure: [difference(measure, each.sheets, first.sheets, self.seed) for each in others]
            for measure in self.figures
        }
        return {measure: estimates for measure, estimates in found.items() if any(estimates)}

    @property
    def dialogues(self) -> int:
        return len(self.systems[0].sheets)

    @property
    def replies(self) -> int:
        return sum(len(sheet.attempts) for sheet in self.systems[0].sheets)

    @property
    def size(self) -> str:
        dialogues = "1 dialogue" if self.dialogues == 1 else f"{self.dialogues} dialogues"
        return f"{dialogues}, " + ("1 reply" if self.replies == 1 else f"{self.replies} replies")

    @property
    def trust(self) -> dict[str, str]:
        """A line for each dimension that is reported, and for each that is left out."""
        return {
            measure.name: each.why
            for measure in MEASURES
            if (each := self.standings.get(measure.key))
            and (measure in self.figures or not each.is_reported)
        }

    def notes(self) -> Iterator[str]:
        for cause, times in self.failures.items():
            yield _NOTES["failed"].format(times=times, cause=cause)
        if alike := [measure.name for measure in self.figures if self._judged_alike(measure)]:
            yield _NOTES["alike"].format(names=", ".join(alike))
        if written := [each for each in self.systems if "method" in each.origin]:
            yield _NOTES["protocol"]
            turns = [
                sheet.reference.turns[attempt.turn]
                for sheet in written[0].sheets
                for attempt in sheet.attempts
            ]
            unlabelled = {
                "states": sum(turn.known_state is None for turn in turns),
                "evaluations": sum(turn.evaluation is None for turn in turns),
            }
            if any(unlabelled.values()):
                yield _NOTES["supplied"].format(turns=len(turns), **unlabelled)
        shown = {measure.part for measure in self.figures}
        yield from (_NOTES[part.value] for part in MeasureGroup if part in shown)
        if absent := [part for part in MeasureGroup if part in self.parts and part not in shown]:
            yield _NOTES["absent"].format(parts=", ".join(absent))
        yield _NOTES["intervals"].format(resamples=RESAMPLES)

    def _judged_alike(self, measure: Measure) -> bool:
        """A weak judge says one thing whatever it reads, which can pass for a perfect score."""
        sheets = (sheet for system in self.systems for sheet in system.sheets)
        marks = [mark for sheet in sheets for mark in marks_of(measure, sheet) if mark]
        return measure.part in JUDGED and len(marks) > 1 and len(set(marks)) == 1

    def records(self) -> Iterator[dict[str, Any]]:
        """What `--json` prints. A measure that was left out, or does not apply, is null."""
        for place, system in enumerate(self.systems):
            own = {m.key: found for m, each in self.figures.items() if (found := each[place])}
            estimates = {key: each.estimate for key, each in own.items() if each.estimate}
            yield {
                "system": system.name,
                **{m.key: estimates[m.key].value if m.key in estimates else None for m in MEASURES},
                "intervals": {key: each.interval for key, each in estimates.items()},
                "marked": {key: each.marked for key, each in own.items()},
                "missing": {key: each.missing for key, each in own.items()},
                "reference": self.reference,
                "dialogues": self.dialogues,
                "replies": self.replies,
                "seed": self.seed,
                **system.origin,
                "judge": self.judge and self.judge.model_dump() | {"trust": self.trust},
                "proxy": self.proxy and self.proxy.model_dump(),
                "student": self.student,
            }
