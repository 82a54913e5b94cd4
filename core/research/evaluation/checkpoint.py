"""Saves every model output as it arrives, so that a run which stops can go on where it was.

An output is filed under its model, its whole prompt and its sampling. A changed prompt, rubric,
dialogue or seed is therefore asked afresh, and nothing stale can be reused.
"""

import hashlib
import json
import threading
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import numpy as np

from core.engine import Inspectable, Model, Prompt, Sampling, Scorer, Urgency, Writer
from core.errors import MenoError, ModelError


class Checkpoint:
    def __init__(self, path: Path) -> None:
        self.failures: Counter[str] = Counter()
        """Why calls failed. They are not saved, so the next run tries them again."""
        self._path = path
        self._lock = threading.Lock()
        self._outputs: dict[str, Any] = {}
        self._append("")
        for line in path.read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # The line being written when a run was killed.
                key, output = json.loads(line)
                self._outputs[key] = output

    def recall(self, question: tuple[object, ...], ask: Callable[[], Any]) -> Any:
        key = hashlib.sha256(repr(question).encode()).hexdigest()
        if key not in self._outputs:
            try:
                output = ask()
            except ModelError as error:
                with self._lock:
                    self.failures[str(error)] += 1
                raise
            with self._lock:
                if key not in self._outputs:
                    self._append("\n" + json.dumps([key, output]))
                    self._outputs[key] = output
        return self._outputs[key]

    def _append(self, text: str) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise MenoError(f"Cannot write {self._path}: {error.strerror}.") from error


class NotedWriter:
    def __init__(
        self, writer: Writer, checkpoint: Checkpoint, edition: str = "", seed: int = 0
    ) -> None:
        """`edition` tells apart models of one name, such as an adapter that was trained again."""
        self.name = writer.name
        self._writer = writer
        self._checkpoint = checkpoint
        self._edition = edition
        self._seed = seed

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        seeded = replace(sampling, seed=sampling.seed + self._seed if sampling.temperature else 0)
        question = (self.name, self._edition, prompt, seeded)
        return self._checkpoint.recall(question, lambda: self._writer.generate(prompt, seeded))


class NotedModel(NotedWriter):
    def __init__(
        self, model: Model, checkpoint: Checkpoint, edition: str = "", seed: int = 0
    ) -> None:
        super().__init__(model, checkpoint, edition, seed)
        self._model = model

    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.REPLY,
        deadline: float | None = None,
    ) -> list[float]:
        question = (self.name, self._edition, prompt, tuple(labels))
        return self._checkpoint.recall(question, lambda: self._model.weigh(prompt, labels))

    def inspect(
        self, prompt: Prompt, urgency: Urgency = Urgency.REPLY, deadline: float | None = None
    ) -> list[float]:
        """Only a model with probes is asked. A state is long, so it is kept in 16 bits."""

        def packed() -> str:
            state = cast(Inspectable, self._model).inspect(prompt)
            return b64encode(np.array(state, np.float16).tobytes()).decode()

        kept = self._checkpoint.recall((self.name, self._edition, prompt, "state"), packed)
        return np.frombuffer(b64decode(kept), np.float16).tolist()


class NotedScorer:
    def __init__(self, scorer: Scorer, checkpoint: Checkpoint, edition: str = "") -> None:
        self.name = scorer.name
        self.quantisation = scorer.quantisation
        self._scorer = scorer
        self._checkpoint = checkpoint
        self._edition = edition

    def score(self, prompt: Prompt, continuation: str) -> list[float]:
        question = (self.name, self.quantisation, self._edition, prompt, continuation)
        return self._checkpoint.recall(question, lambda: self._scorer.score(prompt, continuation))

    def pieces(self, continuation: str) -> list[str]:
        return self._scorer.pieces(continuation)
