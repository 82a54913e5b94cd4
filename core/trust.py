"""Which jobs a model has earned, and how sure it must be before Meno acts on its reading."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from core.engine import Model
from core.probes import Probes


class Job(StrEnum):
    """What a model may be given to read. Each has a paper in `assets/exam/`."""

    INTENT = "intent"
    ANSWER = "answer"
    REPLY = "reply"
    REASON = "reason"
    CLAIM = "claim"
    MISTAKE = "mistake"
    METHOD = "method"
    FACT = "fact"
    GIVE_AWAY = "give_away"
    DANGER = "danger"
    FIT = "fit"


JOBS = {
    Job.INTENT: "telling what a message is for",
    Job.ANSWER: "marking written answers",
    Job.REPLY: "marking replies to open questions",
    Job.REASON: "judging reasons",
    Job.CLAIM: "telling a student's true claim from a false one",
    Job.MISTAKE: "telling a wrong belief from a loose or idle remark",
    Job.METHOD: "telling a wrong method from another that is unfinished",
    Job.FACT: "checking facts",
    Job.GIVE_AWAY: "noticing a give-away",
    Job.DANGER: "noticing a dangerous example",
    Job.FIT: "telling whether a question or answer suits what a student said",
}
"""As a teacher is told of them."""


class Band(NamedTuple):
    """Log-odds of "yes". Between the two, the model is unsure."""

    no_below: float
    yes_above: float

    def decide(self, odds: float) -> bool | None:
        return True if odds > self.yes_above else False if odds < self.no_below else None

    @property
    def stricter(self) -> "Band":
        """For a "yes" that nothing else bears out: it must clear the band by twice its width."""
        return Band(self.no_below, self.yes_above + 2 * (self.yes_above - self.no_below))


@dataclass(frozen=True)
class ExaminedModel:
    """A model, with a band for each job whose paper it passed."""

    model: Model
    bands: Mapping[Job, Band] = field(default_factory=dict)
    probes: Probes | None = None
    """If it sat the exam with them, the bands are for their odds."""

    @property
    def may_write(self) -> bool:
        """Whether its own words may reach a child: only if it can check them."""
        return {Job.REPLY, Job.REASON, Job.FACT, Job.GIVE_AWAY, Job.DANGER} <= set(self.bands)

    @property
    def withheld(self) -> list[Job]:
        return [job for job in Job if job not in self.bands]
