"""Reads a child's message for a disclosure: the phrase lists at once, then a model, by meaning."""

import time
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from core import assets
from core.engine import Message, Prompt, Reader
from core.safety import phrases
from core.trust import Band

PIECE = 1_200
"""Characters read at once, so that one line in a long message is not drowned by the rest."""
OVERLAP = 150
MOST_PIECES = 8
QUESTION = 120
"""Characters from the end of the tutor's question. A child waits for every one that is read."""

_PROMPT = assets.load("prompts/disclosure")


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
    def __init__(
        self, reader: Reader | None = None, band: Band | None = None, patience: float | None = None
    ) -> None:
        """Without a reader and its band, only the lists run. A reading has `patience` seconds."""
        self._reader = reader
        self._band = band
        self._patience = patience

    @property
    def has_reader(self) -> bool:
        return self._reader is not None and self._band is not None

    def read(self, question: str, message: str, deadline: float | None = None) -> Finding:
        """Raises `ModelError` if the lists find nothing and the reader is down or late."""
        if concern := phrases.screen(message):
            return Finding(Level.CLEAR, concern)
        if self._reader is None or self._band is None:
            return NO_CONCERN
        if deadline is None and self._patience:
            deadline = time.monotonic() + self._patience
        decided = self._band.decide(disclosure_odds(self._reader, question, message, deadline))
        return Finding({True: Level.CLEAR, None: Level.DOUBTFUL, False: Level.NONE}[decided])


def disclosure_odds(
    reader: Reader, question: str, message: str, deadline: float | None = None
) -> float:
    """The log-odds that `message`, a child's answer to `question`, tells of harm."""
    starts = range(0, max(len(message) - OVERLAP, 1), PIECE - OVERLAP)
    pieces = [message[start : start + PIECE] for start in starts]
    if len(pieces) > MOST_PIECES:
        pieces = pieces[: MOST_PIECES // 2] + pieces[-MOST_PIECES // 2 :]
    return max(_weigh(reader, question, piece, deadline) for piece in pieces)


def _weigh(reader: Reader, question: str, text: str, deadline: float | None) -> float:
    case = _PROMPT["case"].format(question=" ".join(question.split())[-QUESTION:], message=text)
    prompt = Prompt([Message("system", _PROMPT["system"]), Message("user", case)])
    no, *yes = reader.weigh(prompt, _PROMPT["labels"], deadline=deadline)
    return float(np.logaddexp.reduce(yes) - no)
