"""The model that is to be tuned: the served 4-bit weights, frozen, with a new adapter on them."""

import sys
from collections.abc import Sequence
from typing import Any

import torch
from peft import LoraConfig, get_peft_model

from core.errors import ModelError
from core.research.training.examples import Example
from core.research.training.settings import Tuning
from models.hub import fetch, first_line
from models.local.chat_format import ChatFormat
from models.local.loading import DEFAULT_MODELS, can_batch, read_config, read_tokenizer
from models.local.sizing import Device, Shape
from models.local.weights.quantising import in_nf4
from models.training.tree import ATTENTION, Tokens

PASS_TOKENS = 3072
"""A batch with more than this is taken in several passes, so its size never limits memory."""
LONGEST_TURN = 4096
"""Tokens. A turn of a lesson has about a quarter of that."""


class Base:
    def __init__(self, name: str | None) -> None:
        """Reads the tokenizer only. The weights wait until the data is known to be good."""
        self.device = Device.best()
        self.name = name or DEFAULT_MODELS[self.device.kind]
        self._folder = fetch(self.name)
        self._config = read_config(self.name, self._folder)
        tokenizer = read_tokenizer(self.name, self._folder)
        self._format, self._end = ChatFormat(tokenizer), tokenizer.eos_token_id
        self._longest = min(LONGEST_TURN, self._config.get_text_config().max_position_embeddings)
        self.pass_tokens = PASS_TOKENS if can_batch(self._config) else 0

    def tokens(self, examples: Sequence[Example]) -> list[Tokens]:
        """A turn that is too long is left out: cut short, it would not be the served prompt."""
        turns = (
            Tokens(self._format.prompt(prompt), [*self._format.continuation(reply), self._end])
            for prompt, reply in examples
        )
        return [turn for turn in turns if len(turn.prompt) + len(turn.reply) <= self._longest]

    def with_adapter(self, tuning: Tuning) -> Any:
        print(f"Loading {self.name} in 4-bit NF4 ({self.device.name}).", file=sys.stderr)
        try:
            model = in_nf4(self._folder, self.device)
            if self.device.kind == "cpu":
                # The CPU's 4-bit kernel has no backward pass. Unpacked, the values are the same.
                model = model.dequantize(self.device.dtype).to(self.device.dtype)
        except (OSError, ValueError, RuntimeError) as error:
            raise ModelError(f"{self.name} could not be loaded: {first_line(error)}") from error
        if self.pass_tokens:
            model.set_attn_implementation(ATTENTION)
        if self._activation_bytes() > self.device.free // 3:
            model.activation_checkpointing_enable()
        torch.manual_seed(tuning.seed)
        lora = LoraConfig(
            task_type="CAUSAL_LM",
            r=tuning.rank,
            lora_alpha=2 * tuning.rank,
            target_modules="all-linear",
        )
        tuned = get_peft_model(model, lora)
        lora.base_model_name_or_path = self.name  # Not the folder of 4-bit weights on this machine.
        return tuned

    def _activation_bytes(self) -> int:
        """Roughly what a pass keeps for its backward pass."""
        shape = Shape.of(self._config)
        numbers = PASS_TOKENS * shape.layers * (24 * shape.width + 6 * shape.inner)
        return numbers * self.device.dtype.itemsize
