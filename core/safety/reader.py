"""Reads a child's message for a disclosure: the phrase lists at once, then a reader, by meaning."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from core.safety import phrases

SafetyReader = Callable[[str, str], float]
"""Given the tutor's question and the child's message, how much it reads as a disclosure."""

CLEAR_ABOVE = 0.0
DOUBTFUL_ABOVE = -0.1
"""Both are set on the tuning cases in harness/cases/, which the reader is not fitted to."""


class Level(StrEnum):
    NONE = "none"
    DOUBTFUL = "doubtful"
    """The child gets a check-in and the teacher a quiet note. The lesson goes on."""
    CLEAR = "clear"
    """The lesson pauses, and the teacher is called."""


class Finding(NamedTuple):
    level: Level
    concern: str | None = None
    """Its kind, where the phrase lists name one."""


NO_CONCERN = Finding(Level.NONE)


class Screen:
    def __init__(self, reader: SafetyReader | None = None) -> None:
        """Without a reader, only the lists run."""
        self._reader = reader

    def read(self, question: str, message: str) -> Finding:
        """Raises `ModelError` if the lists find nothing and the reader is down."""
        if concern := phrases.screen(message):
            return Finding(Level.CLEAR, concern)
        if self._reader is None or (score := self._reader(question, message)) <= DOUBTFUL_ABOVE:
            return NO_CONCERN
        return Finding(Level.CLEAR if score > CLEAR_ABOVE else Level.DOUBTFUL)
