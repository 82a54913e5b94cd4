"""The engine: one thread owns the model, and requests join and leave its running batch."""

import logging
import time
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from itertools import islice
from queue import SimpleQueue
from threading import Thread
from typing import Any

import torch

from core.engine import Prompt, Sampling, Urgency
from core.errors import ModelError, TooBusy, TooLong
from models.hub import first_line
from models.local.chat_format import ChatFormat, end_tokens
from models.local.graphs import Recorder
from models.local.logits import NotFinite, read_rows
from models.local.request import Inspecting, Request, Scoring, Weighing, Writing
from models.local.runner import Runner
from models.local.scheduler import Piece, Scheduler
from models.local.weights.adapter import Adapter, Tuned
from models.usage import Usage

log = logging.getLogger(__name__)

RECOVERY_PASSES = 200
"""Good passes after running out of memory, before a larger batch is tried again."""


class BatchingEngine:
    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        name: str,
        quantisation: str,
        cache_size: int,
        step_tokens: int,
        guess_tokens: int = 3,
        record: Recorder | None = None,
        adapter: Adapter | None = None,
    ) -> None:
        self.name = name
        self.quantisation = quantisation
        self.on_gpu = model.device.type == "cuda"
        self.usage = Usage()
        self.tuned: Tuned | None = None
        if adapter:
            self.tuned = Tuned(f"{name}+{adapter.name}", partial(self.generate, tuned=True))
        self._adapter = adapter
        self._format = ChatFormat(tokenizer)
        self._ends = end_tokens(model, tokenizer)
        self._longest = min(cache_size, _longest_text(model.config))
        self._step_tokens = step_tokens
        self._runner = Runner(model, cache_size, record)
        self._scheduler = Scheduler(cache_size, step_tokens, guess_tokens)
        self._arrivals: SimpleQueue[Request | None] = SimpleQueue()
        self._closed = self._forgetting = False
        self._thread = Thread(target=self._serve, name="engine", daemon=True)
        self._thread.start()

    def generate(self, prompt: Prompt, sampling: Sampling, tuned: bool = False) -> str:
        tokens = self._format.prompt(prompt)
        request = Writing(tokens, sampling, self._ends, self._format.text, tuned)
        return self._await(request, sampling.deadline)

    def score(self, prompt: Prompt, continuation: str) -> list[float]:
        tokens = self._format.continuation(continuation)
        return self._await(Scoring(self._format.prompt(prompt), tokens), None) if tokens else []

    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.REPLY,
        deadline: float | None = None,
    ) -> list[float]:
        request = Weighing(self._format.prompt(prompt), self._format.first_tokens(labels), urgency)
        return self._await(request, deadline)

    def inspect(
        self, prompt: Prompt, urgency: Urgency = Urgency.REPLY, deadline: float | None = None
    ) -> list[float]:
        return self._await(Inspecting(self._format.prompt(prompt), urgency), deadline)

    def pieces(self, continuation: str) -> list[str]:
        return self._format.pieces(continuation)

    def forget(self) -> None:
        """Empties the cache before the next pass, so that a timing starts from nothing."""
        self._forgetting = True

    def close(self) -> None:
        """Waits for the pass in progress: Python must not exit under a running kernel."""
        self._closed = True
        self._arrivals.put(None)
        self._thread.join()

    def _await(self, request: Request, deadline: float | None) -> Any:
        if request.longest > self._longest:
            raise TooLong(request.longest, self._longest)
        if self._closed:
            raise ModelError("The model has been stopped.")
        self._arrivals.put(request)
        try:
            return request.result.result(None if deadline is None else deadline - time.monotonic())
        except TimeoutError:
            request.abandoned = True
            raise TooBusy from None

    def _serve(self) -> None:
        scheduler = self._scheduler
        while True:
            while not scheduler.requests or not self._arrivals.empty():
                if (request := self._arrivals.get()) is None:
                    self._fail(scheduler.requests, "The model has been stopped.")
                    return
                scheduler.requests.append(request)
            if self._forgetting:
                self._forgetting = False
                scheduler.forget()
            if pieces := scheduler.next_step():
                self._attempt(pieces)

    def _attempt(self, pieces: list[Piece]) -> None:
        scheduler = self._scheduler
        try:
            self._step(pieces)
        except Exception as error:  # This thread serves everyone, so it outlives any one failure.
            scheduler.forget()
            size = sum(len(piece.tokens) for piece in pieces)
            if isinstance(error, torch.OutOfMemoryError) and size > 1:
                scheduler.step_tokens = size // 2
                log.warning("Out of memory: now reading %d tokens at a time.", size // 2)
            else:
                log.exception("The model failed")
                requests = [piece.request for piece in pieces]
                self._fail(requests, f"The model failed: {first_line(error)}")
        else:
            if self.usage.passes % RECOVERY_PASSES == 0:
                scheduler.step_tokens = min(self._step_tokens, 2 * scheduler.step_tokens)

    def _step(self, pieces: list[Piece]) -> None:
        started = time.perf_counter()
        tuned = [piece.request.tuned for piece in pieces for _ in piece.tokens]
        with self._adapter.on(tuned) if self._adapter else nullcontext():
            logits, states = self._runner.run(pieces)
        asked = [tokens for piece in pieces for tokens in piece.request.ask_about(piece.wanted)]
        all_rows = iter(read_rows(logits, states, asked))
        self.usage.seconds += time.perf_counter() - started
        self.usage.passes += 1
        self.usage.read += sum(len(piece.tokens) for piece in pieces)
        self.usage.reused = self._scheduler.reused
        for piece in pieces:
            rows = list(islice(all_rows, piece.wanted))
            if not all(row.is_finite for row in rows):
                piece.request.result.set_exception(NotFinite())
                self._forgetting = True  # A NaN spreads to the slots of the shared prompt too.
            elif rows:
                before = len(piece.request.tokens)
                piece.request.take(rows, piece.guess)
                self._scheduler.settle(piece)
                self.usage.written += len(piece.request.tokens) - before
                self.usage.read -= len(piece.request.tokens) - before

    @staticmethod
    def _fail(requests: list[Request], why: str) -> None:
        for request in requests:
            if not request.result.done():
                request.result.set_exception(ModelError(why))


def _longest_text(config: Any) -> int:
    """Past its first context, Phi encodes every position anew: the whole pass's, and not those
    that are cached."""
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") == "longrope":
        return rope["original_max_position_embeddings"]
    return config.max_position_embeddings
