"""Why a teacher is called to a student."""

from dataclasses import dataclass
from enum import StrEnum

from core.domain.people import Student

IDLE_SECONDS = 3 * 60
"""A student who does nothing for this long has gone quiet."""
PRESENT_SECONDS = 30 * 60
"""After this long they have left the room, and make way for the next class."""


class AlertKind(StrEnum):
    """The most urgent first."""

    SAFETY = "safety"
    TURN_LIMIT = "turn_limit"
    CONCERN = "concern"
    """A message that may be a disclosure. The teacher raises or dismisses it."""
    HAND = "hand"
    FLAGGED = "flagged"
    FISHING = "fishing"
    STUCK = "stuck"
    IDLE = "idle"


URGENCY = {kind: rank for rank, kind in enumerate(AlertKind)}
PAUSING = (AlertKind.SAFETY, AlertKind.TURN_LIMIT)
"""The lesson goes on only once these are acknowledged."""
SAFEGUARDING = (AlertKind.SAFETY, AlertKind.CONCERN)
"""These can be acknowledged only with the message in view."""
EACH_TIME = (*PAUSING, AlertKind.CONCERN, AlertKind.FLAGGED)
"""These point to one message that the teacher must read, so a second is never merged away."""
PASSING = (AlertKind.FISHING, AlertKind.STUCK, AlertKind.IDLE)
"""These say how a student is doing now, and clear themselves once that is no longer so."""


@dataclass(frozen=True)
class RaisedAlert:
    """An alert as it is stored."""

    id: int
    kind: AlertKind
    student: Student
    lesson_id: str | None
    message_id: int | None
    """The id of the `Exchange` that it is about."""
    raised_at: float
    acknowledged_at: float | None = None
