"""What one system said in one dialogue, and the marks that it is given."""

from dataclasses import dataclass, field

from core.research.evaluation.references import LabelledDialogue
from core.scoring.indirect import Talk

Tally = tuple[float, ...]
"""Numbers that add up over turns and dialogues. For a mean they are (value, 1)."""


@dataclass(kw_only=True)
class Marked:
    marks: dict[str, Tally | None] = field(default_factory=dict)
    """None is a mark that failed. A measure that does not apply has no entry."""

    def mark(self, measure: str, value: float | None) -> None:
        self.marks[measure] = None if value is None else (float(value), 1)


@dataclass
class Attempt(Marked):
    """A system's reply, where the reference has one."""

    turn: int
    text: str | None
    """None if the model failed."""
    action: str | None = None
    is_summary: bool = False
    """What the system was told to do, if anything."""
    state: str | None = None
    """The system's own choice. It has no bearing on the reply."""
    first_draft: str | None = None
    """The reply as it would have been with no guard."""
    planned: str | None = None
    """The reply as it would have been with no model."""


@dataclass
class RatingSheet(Marked):
    reference: LabelledDialogue
    attempts: list[Attempt]
    quotes: dict[str, str] = field(default_factory=dict)
    """For each scale, the reply that did worst."""
    lesson: Talk = ()
    """The live lesson behind the measure of learning."""

    def talk_to(self, attempt: Attempt) -> Talk:
        """What the system was shown, and what it then said."""
        *before, last = self.reference.turns[: attempt.turn + 1]
        return [*((turn.student, turn.teacher) for turn in before), (last.student, attempt.text)]


@dataclass
class System:
    name: str
    sheets: list[RatingSheet]
    """One for each reference dialogue, in order."""
    origin: dict[str, str | None] = field(default_factory=dict)
    """The method, model, adapter and prompt behind the replies, or their file."""
