"""The training loop. A run that is stopped goes on from its checkpoint, to the same result."""

import hashlib
import random
import time
from collections.abc import Iterator, Sequence
from math import ceil, isfinite
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from peft import get_peft_model_state_dict, set_peft_model_state_dict
from peft.helpers import disable_input_dtype_casting
from transformers import get_linear_schedule_with_warmup

from core.errors import MenoError, ModelError
from core.research.training.settings import Tuning
from models.training.base import Base
from models.training.tree import Tokens, summed_loss, trees

CHECKPOINT = "checkpoint.pt"
CHECKPOINT_EVERY = 60.0
"""Seconds."""
WARM_UP = 0.05
"""The share of steps over which the learning rate rises, before it falls to nothing."""

Dialogues = Sequence[Sequence[Tokens]]
Checkpointed = torch.optim.Optimizer | torch.optim.lr_scheduler.LRScheduler | torch.GradScaler


class Trainer:
    def __init__(
        self, base: Base, tuning: Tuning, learnt: Dialogues, held_out: Dialogues, folder: Path
    ) -> None:
        self.losses: list[float] = []
        """One for each step, in nats for a token of a reply."""
        self.held_out_losses: list[float] = []
        """Before training, then after each epoch."""
        self.steps_an_epoch = ceil(sum(map(len, learnt)) / tuning.batch)
        self.steps = tuning.epochs * self.steps_an_epoch
        self._base, self._tuning, self._folder = base, tuning, folder
        self._learnt, self._held_out = learnt, [turn for each in held_out for turn in each]
        self._job = hashlib.sha256(repr((base.name, tuning, learnt, held_out)).encode()).hexdigest()
        state = self._checkpointed() if (folder / CHECKPOINT).exists() else None
        self._model = base.with_adapter(tuning)
        self._weights = [each for each in self._model.parameters() if each.requires_grad]
        self._optimiser = torch.optim.AdamW(self._weights, tuning.learning_rate, weight_decay=0)
        self._schedule = get_linear_schedule_with_warmup(
            self._optimiser, int(WARM_UP * self.steps), self.steps
        )
        self._scaler = torch.GradScaler(
            base.device.kind, enabled=base.device.dtype is torch.float16
        )
        self._parts: Sequence[Checkpointed] = (self._optimiser, self._schedule, self._scaler)
        if state:
            self._resume(state)

    def train(self) -> Iterator[float]:
        """Takes the steps that remain, and gives the loss of each."""
        if not self.losses:
            self._measure()
        saved = time.monotonic()
        for epoch in range(len(self.losses) // self.steps_an_epoch, self._tuning.epochs):
            for batch in self._batches(epoch)[len(self.losses) % self.steps_an_epoch :]:
                self.losses.append(self._step(batch))
                if ended := len(self.losses) % self.steps_an_epoch == 0:
                    self._measure()
                if ended or time.monotonic() - saved > CHECKPOINT_EVERY:
                    self._checkpoint()
                    saved = time.monotonic()
                yield self.losses[-1]

    def save(self) -> None:
        self._model.save_pretrained(self._folder, save_embedding_layers=False)
        (self._folder / CHECKPOINT).unlink()

    def _batches(self, epoch: int) -> list[list[Tokens]]:
        """Dialogues are shuffled whole, so that a batch's turns share their history."""
        dice, size = random.Random(f"{self._tuning.seed} {epoch}"), self._tuning.batch
        turns = [turn for each in dice.sample(self._learnt, len(self._learnt)) for turn in each]
        return [turns[start : start + size] for start in range(0, len(turns), size)]

    def _step(self, batch: Sequence[Tokens]) -> float:
        self._model.train()
        total = 0.0
        for share in self._shares(batch):
            self._scaler.scale(share).backward()
            total += share.item()
        if not isfinite(total):
            raise ModelError("The loss is no longer a number. Try a lower --learning-rate.")
        self._scaler.unscale_(self._optimiser)
        torch.nn.utils.clip_grad_norm_(self._weights, 1.0)
        self._scaler.step(self._optimiser)
        self._scaler.update()
        self._schedule.step()
        self._optimiser.zero_grad()
        return total

    @torch.no_grad()
    def _measure(self) -> None:
        if self._held_out:
            self._model.eval()
            self.held_out_losses.append(sum(share.item() for share in self._shares(self._held_out)))

    def _shares(self, turns: Sequence[Tokens]) -> Iterator[torch.Tensor]:
        """Each pass's part of the mean loss on the turns' replies."""
        base, count = self._base, sum(len(turn.reply) for turn in turns)
        halved = base.device.dtype is not torch.float32
        for tree in trees(turns, base.pass_tokens):
            with (
                torch.autocast(base.device.kind, base.device.dtype, halved),
                disable_input_dtype_casting(self._model),
            ):
                share = summed_loss(self._model, tree) / count
            yield share

    def _checkpoint(self) -> None:
        state = {
            "job": self._job,
            "losses": [self.losses, self.held_out_losses],
            "adapter": get_peft_model_state_dict(self._model, save_embedding_layers=False),
            "parts": [each.state_dict() for each in self._parts],
        }
        # Renamed once whole, so that a stop at any moment leaves a checkpoint that loads.
        partial = self._folder / f"{CHECKPOINT}.part"
        with partial.open("wb") as file:
            torch.save(state, file)
        partial.replace(self._folder / CHECKPOINT)

    def _checkpointed(self) -> dict[str, Any]:
        path = self._folder / CHECKPOINT
        try:
            state = torch.load(path, map_location="cpu", weights_only=True)
        except (RuntimeError, EOFError, UnpicklingError) as error:
            raise MenoError(f"{path} is damaged. Delete it to start again.") from error
        if state.get("job") != self._job:
            raise MenoError(
                f"{path} is from a run with other dialogues or settings. Run that command again to "
                "finish it, or give another --out."
            )
        return state

    def _resume(self, state: dict[str, Any]) -> None:
        self.losses, self.held_out_losses = state["losses"]
        set_peft_model_state_dict(self._model, state["adapter"])
        for part, saved in zip(self._parts, state["parts"], strict=True):
            part.load_state_dict(saved)
