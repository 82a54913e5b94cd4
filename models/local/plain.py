"""transformers' own `generate`, one request at a time with nothing kept between them.

It is the baseline of the benchmarks, and serves models whose attention the batch cannot run.
"""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any

import torch

from core.engine import Prompt, Sampling, Urgency, up_to_stop
from core.errors import ModelError, TooBusy, TooLong
from models.hub import first_line
from models.local.chat_format import ChatFormat, end_tokens
from models.local.logits import TOP_K, NotFinite, state_layer
from models.local.weights.adapter import Adapter, Tuned
from models.threads import on_own_thread
from models.usage import Usage


class PlainEngine:
    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        name: str,
        quantisation: str,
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
        self._model = model
        self._format = ChatFormat(tokenizer)
        self._ends = sorted(end_tokens(model, tokenizer))
        self._longest = model.config.get_text_config().max_position_embeddings
        self._in_use = threading.Lock()

    @on_own_thread
    def generate(self, prompt: Prompt, sampling: Sampling, tuned: bool = False) -> str:
        tokens = self._format.prompt(prompt)
        drawing = {"temperature": sampling.temperature, "top_k": TOP_K, "top_p": 1.0}

        def stopped(so_far: torch.Tensor, *_: Any, **__: Any) -> torch.Tensor:
            if sampling.deadline is not None and time.monotonic() > sampling.deadline:
                raise TooBusy
            text = self._format.text(so_far[0, len(tokens) :].tolist())
            return torch.tensor([up_to_stop(text, sampling.stop) is not None], device=so_far.device)

        with self._turn(len(tokens) + sampling.max_tokens, sampling.deadline, tuned):
            torch.manual_seed(sampling.seed)
            ids = torch.tensor([tokens], device=self._model.device)
            written = self._model.generate(
                ids,
                attention_mask=torch.ones_like(ids),
                max_new_tokens=sampling.max_tokens,
                do_sample=sampling.temperature > 0,
                eos_token_id=self._ends,
                pad_token_id=self._ends[0],
                stopping_criteria=[stopped],
                **(drawing if sampling.temperature else {}),
            )[0, len(tokens) :].tolist()
            self.usage.read += len(tokens) - 1
            self.usage.written += len(written)
            self.usage.passes += len(written)
        text = self._format.text(written)
        return up_to_stop(text, sampling.stop) or text

    @on_own_thread
    def score(self, prompt: Prompt, continuation: str) -> list[float]:
        if not (targets := self._format.continuation(continuation)):
            return []
        tokens = self._format.prompt(prompt) + targets[:-1]
        with self._turn(len(tokens), None):
            ids = torch.tensor([tokens], device=self._model.device)
            logits = self._model(ids, use_cache=False, logits_to_keep=len(targets)).logits[0]
            self.usage.read += len(tokens)
            self.usage.passes += 1
            return logits.float().log_softmax(dim=-1)[range(len(targets)), targets].tolist()

    @on_own_thread
    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.REPLY,
        deadline: float | None = None,
    ) -> list[float]:
        tokens = self._format.prompt(prompt)
        with self._turn(len(tokens), deadline):
            ids = torch.tensor([tokens], device=self._model.device)
            logits = self._model(ids, use_cache=False, logits_to_keep=1).logits[0, 0]
            self.usage.read += len(tokens)
            self.usage.passes += 1
            return logits.float().log_softmax(dim=-1)[self._format.first_tokens(labels)].tolist()

    @on_own_thread
    def inspect(
        self, prompt: Prompt, urgency: Urgency = Urgency.REPLY, deadline: float | None = None
    ) -> list[float]:
        tokens, layer = self._format.prompt(prompt), state_layer(self._model.config)
        with self._turn(len(tokens), deadline):
            ids = torch.tensor([tokens], device=self._model.device)
            read = self._model(ids, use_cache=False, logits_to_keep=1, output_hidden_states=[layer])
            self.usage.read += len(tokens)
            self.usage.passes += 1
            return read.hidden_states[layer][0, -1].tolist()

    def pieces(self, continuation: str) -> list[str]:
        return self._format.pieces(continuation)

    def close(self) -> None:
        """Waits for the request in progress."""
        with self._in_use:
            pass

    @contextmanager
    def _turn(self, length: int, deadline: float | None, tuned: bool = False) -> Iterator[None]:
        if length > self._longest:
            raise TooLong(length, self._longest)
        patience = -1 if deadline is None else max(0, deadline - time.monotonic())
        if not self._in_use.acquire(timeout=patience):
            raise TooBusy
        started = time.perf_counter()
        try:
            adapted = self._adapter.on([tuned]) if self._adapter else nullcontext()
            with torch.inference_mode(), adapted, self._model.register_forward_hook(_check_finite):
                yield
        except RuntimeError as error:
            raise ModelError(f"The model failed: {first_line(error)}") from error
        finally:
            self.usage.seconds += time.perf_counter() - started
            self._in_use.release()


def _check_finite(_model: Any, _inputs: Any, output: Any) -> None:
    if not output.logits.float().logsumexp(dim=-1).isfinite().all():
        raise NotFinite
