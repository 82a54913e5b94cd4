"""What the teaching needs from a model. `models/` implements it.

Every method blocks and may be called from many threads at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Prompt:
    """A chat, and the first words of its next message, which the model continues."""

    messages: Sequence[Message]
    opening: str = ""
    speaker: Literal["assistant", "user"] = "assistant"
    """Whose the next message is. The user's can be scored, but not written."""


class Urgency(IntEnum):
    """Lower goes first: a student waits for a reply, and nobody waits for the rest."""

    REPLY = 0
    SCORE = 1
    BACKGROUND = 2


@dataclass(frozen=True)
class Sampling:
    """How to write. The text ends after the first of `stop`, which it keeps."""

    max_tokens: int
    stop: tuple[str, ...] = ()
    temperature: float = 0.0
    seed: int = 0
    urgency: Urgency = Urgency.REPLY
    deadline: float | None = None
    """On `time.monotonic()`'s clock. Past it, the engine raises `ModelError`."""


def up_to_stop(text: str, stops: Sequence[str]) -> str | None:
    """The text through the first of `stops`, if it has one."""
    ends = [text.index(stop) + len(stop) for stop in stops if stop in text]
    return text[: min(ends)] if ends else None


class Scorer(Protocol):
    name: str
    quantisation: str

    def score(self, prompt: Prompt, continuation: str) -> list[float]:
        """The log-probability of each token of `continuation`, in nats."""

    def pieces(self, continuation: str) -> list[str]:
        """The text of each token that `score` scores. It is empty until a character is whole."""


class Writer(Protocol):
    name: str

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        """What follows `prompt.opening`, without it."""


class Reader(Protocol):
    name: str

    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.REPLY,
        deadline: float | None = None,
    ) -> list[float]:
        """The log-probability that the reply goes on with each label, such as "Yes" and "No".

        Only a label's first token is weighed, so the labels must begin differently.
        """


@runtime_checkable
class Inspectable(Protocol):
    """A model on this machine. A server shows only what its model would write."""

    name: str
    on_gpu: bool

    def inspect(
        self, prompt: Prompt, urgency: Urgency = Urgency.REPLY, deadline: float | None = None
    ) -> list[float]:
        """The model's inner state once it has read the prompt, for a probe to read."""


class Model(Writer, Reader, Protocol):
    """What a lesson needs of a language model."""


class Engine(Model, Scorer, Protocol):
    """A language model that writes, reads and scores."""


class Entailment(NamedTuple):
    """Probabilities that sum to 1."""

    entails: float
    neutral: float
    contradicts: float


class Judges(Protocol):
    """Small encoders that compare texts for a fraction of the cost of the language model."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One unit vector for each text, so that a dot product is a cosine."""

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        """For each (premise, claim), whether the premise supports the claim."""
