"""A LoRA adapter beside the model's weights, switched on for some tokens of a pass and not others.

Merging it would change the proxy student, and peft switches it for whole rows of a batch only.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from core.engine import Prompt, Sampling
from core.errors import ModelError
from models.hub import first_line

WEIGHTS = "adapter_model.safetensors"
_CONFIG = "adapter_config.json"
_DOWN, _UP = ".lora_A.weight", ".lora_B.weight"
_VARIANTS = (
    "use_dora",
    "rank_pattern",
    "alpha_pattern",
    "alora_invocation_tokens",
    "layer_replication",
)
_PLAIN_STARTS = (True, False, "gaussian", "eva", "orthogonal")
"""Other starts, such as PiSSA's, also change the model's own weights whenever peft loads them."""


@dataclass
class Tuned:
    """An engine's `Writer` with the adapter on."""

    name: str
    generate: Callable[[Prompt, Sampling], str]


class Adapter:
    def __init__(self, folder: Path) -> None:
        """Reads a folder in peft's format, before any time is spent on loading the model."""
        self.name = folder.resolve().name
        try:
            config = json.loads((folder / _CONFIG).read_text(encoding="utf-8-sig"))
            self._weights = load_file(folder / WEIGHTS)
            rank = config["r"] ** (0.5 if config.get("use_rslora") else 1)
            self._scale = config["lora_alpha"] / rank
        except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
            raise ModelError(
                f"{folder} does not hold a finished LoRA adapter, as `meno train teacher` writes "
                f"it: {_CONFIG} and {WEIGHTS}. ({first_line(error)})"
            ) from error
        self.base: str | None = config.get("base_model_name_or_path")
        self._layers = [key.removesuffix(_DOWN) for key in self._weights if key.endswith(_DOWN)]
        pairs = {
            layer + part for layer in self._layers if ".layers." in layer for part in (_DOWN, _UP)
        }
        started_plainly = config.get("init_lora_weights", True) in _PLAIN_STARTS
        if set(self._weights) != pairs or any(map(config.get, _VARIANTS)) or not started_plainly:
            raise ModelError(f"{folder}: Meno serves plain LoRA on a model's inner layers only.")
        self._chosen: torch.Tensor | None = None

    def attach(self, model: Any) -> None:
        self._like = torch.empty(0, dtype=model.dtype, device=model.device)
        layers = dict(model.named_modules())
        for name in self._layers:
            down, up = self._weights[name + _DOWN], self._scale * self._weights[name + _UP]
            layer = layers.get(name.removeprefix("base_model.model."))
            sizes = getattr(layer, "in_features", None), getattr(layer, "out_features", None)
            if layer is None or sizes != (down.shape[1], up.shape[0]):
                raise ModelError(
                    f"The adapter {self.name} does not fit this model. It was made for {self.base}."
                )
            layer.register_forward_hook(partial(self._add, down.to(self._like), up.to(self._like)))

    @contextmanager
    def on(self, tokens: Sequence[bool]) -> Iterator[None]:
        """For each token of the pass, whether the adapter applies. One value stands for all."""
        self._chosen = torch.tensor(tokens).to(self._like)[:, None] if any(tokens) else None
        try:
            yield
        finally:
            self._chosen = None

    def _add(
        self,
        down: torch.Tensor,
        up: torch.Tensor,
        _layer: Any,
        inputs: tuple[torch.Tensor],
        output: torch.Tensor,
    ) -> torch.Tensor:
        if self._chosen is None:
            return output
        return output + (inputs[0] @ down.T * self._chosen) @ up.T
