"""A coded lesson: who said what, and which move of a coding scheme each line makes."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator

from core.problems.plan import Record

_Optional = Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]


class SpeakerRole(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"

    @classmethod
    def _missing_(cls, value: object) -> "SpeakerRole | None":
        return cls.__members__.get(str(value).strip().upper())

    @property
    def other(self) -> "SpeakerRole":
        return SpeakerRole.STUDENT if self is SpeakerRole.TEACHER else SpeakerRole.TEACHER


class TalkMove(NamedTuple):
    role: SpeakerRole
    code: str


class Utterance(Record):
    role: SpeakerRole
    text: _Optional = ""
    code: str | None = None
    """None if nobody coded it."""
    speaker: str | None = None
    module: int | None = None
    """In a simulated lesson, the knowledge module that was being taught, from 0."""
    source: str | None = None
    """In a simulated lesson: `model`, `prepared` or `human`, as for the tutor's replies."""

    @property
    def move(self) -> TalkMove | None:
        return TalkMove(self.role, self.code) if self.code else None


class CodedLesson(Record):
    id: _Optional = ""
    group: str | None = None
    """Lessons that share one are kept on the same side of a split."""
    utterances: tuple[Utterance, ...]
