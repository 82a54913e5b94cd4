"""One job for the model: a text to write or to score, labels to weigh, or a state to give."""

import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from typing import Any

import torch

from core.engine import Sampling, Urgency, up_to_stop
from models.local.logits import LogitsRow

GUESS_AFTER = 2
"""How many of the latest tokens must match earlier text before its next tokens are tried."""


class Request:
    """`tokens[len(slots):]` are still to be read. Logits are wanted from `wanted_from` on."""

    def __init__(self, tokens: list[int], wanted_from: int, longest: int, urgency: Urgency) -> None:
        self.tokens = tokens
        self.wanted_from = wanted_from
        self.longest = longest
        self.urgency = urgency
        self.slots: list[int] = []
        self.arrived = time.monotonic()
        self.result: Future[Any] = Future()
        self.abandoned = False
        self.tuned = False
        """Whether the adapter is on for it."""

    def guess(self, most: int) -> list[int]:
        """Tokens that may come next, to be checked in the same forward pass."""
        return []

    def ask_about(self, rows: int) -> list[list[int]]:
        """For each of its next rows, the tokens whose log-probabilities it needs."""
        return [[]] * rows

    def take(self, rows: Sequence[LogitsRow], guess: Sequence[int]) -> None:
        """Uses one row for each wanted position that was read, then for each guess."""
        raise NotImplementedError


class Scoring(Request):
    def __init__(self, prompt: list[int], continuation: list[int]) -> None:
        tokens = prompt + continuation[:-1]
        super().__init__(tokens, len(prompt) - 1, len(tokens), Urgency.SCORE)
        self._continuation = continuation
        self._chances: list[float] = []

    def ask_about(self, rows: int) -> list[list[int]]:
        return [[token] for token in self._continuation[len(self._chances) :][:rows]]

    def take(self, rows: Sequence[LogitsRow], guess: Sequence[int]) -> None:
        self._chances += [row.asked[0] for row in rows]
        self.wanted_from += len(rows)
        if len(self._chances) == len(self._continuation):
            self.result.set_result(self._chances)


class Weighing(Request):
    def __init__(self, prompt: list[int], labels: list[int], urgency: Urgency) -> None:
        super().__init__(prompt, len(prompt) - 1, len(prompt), urgency)
        self._labels = labels

    def ask_about(self, rows: int) -> list[list[int]]:
        return [self._labels] * rows

    def take(self, rows: Sequence[LogitsRow], guess: Sequence[int]) -> None:
        self.wanted_from += 1
        self.result.set_result(rows[0].asked)


class Inspecting(Request):
    def __init__(self, prompt: list[int], urgency: Urgency) -> None:
        super().__init__(prompt, len(prompt) - 1, len(prompt), urgency)

    def take(self, rows: Sequence[LogitsRow], guess: Sequence[int]) -> None:
        self.wanted_from += 1
        self.result.set_result(rows[0].state.tolist())


class Writing(Request):
    def __init__(
        self,
        prompt: list[int],
        sampling: Sampling,
        ends: Collection[int],
        decode: Callable[[Sequence[int]], str],
        tuned: bool = False,
    ) -> None:
        longest = len(prompt) + sampling.max_tokens
        super().__init__(list(prompt), len(prompt) - 1, longest, sampling.urgency)
        self.tuned = tuned
        self._start = len(prompt)
        self._sampling = sampling
        self._ends = ends
        self._decode = decode
        self._dice = torch.Generator().manual_seed(sampling.seed)

    @property
    def written(self) -> int:
        return len(self.tokens) - self._start

    def guess(self, most: int) -> list[int]:
        """A tutor repeats much of its prompt, so what followed these words before is a good bet."""
        tail = self.tokens[-GUESS_AFTER:]
        most = min(most, self.longest - len(self.tokens) - 1)
        for at in range(len(self.tokens) - 1, GUESS_AFTER - 1, -1):
            if self.tokens[at - GUESS_AFTER : at] == tail:
                return self.tokens[at : at + most]
        return []

    def take(self, rows: Sequence[LogitsRow], guess: Sequence[int]) -> None:
        # Each token is drawn as it would be without a guess, so guessing changes only the speed.
        for row, guessed in zip(rows, [*guess, None], strict=True):
            token = self._draw(row)
            self.wanted_from += 1
            self.tokens.append(token)
            text = self._decode(self.tokens[self._start :])
            ended = up_to_stop(text, self._sampling.stop)
            if ended is not None or token in self._ends or len(self.tokens) == self.longest:
                self.result.set_result(text if ended is None else ended)
                return
            if token != guessed:
                return

    def _draw(self, row: LogitsRow) -> int:
        if not self._sampling.temperature:
            return row.best
        chances = (torch.tensor(row.top_logits) / self._sampling.temperature).softmax(dim=-1)
        return row.top_tokens[int(chances.multinomial(1, generator=self._dice))]
