"""One forward pass over pieces of many requests, laid end to end, with no padding in the matmuls.

The model is transformers' own. Only its attention is replaced, to read and write shared slots.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from transformers import AttentionInterface

from models.local.graphs import TOKEN_SIZES, Recorder, Replays
from models.local.layout import Costs, Layout, grouped, lay_out
from models.local.logits import state_layer
from models.local.scheduler import Piece
from models.local.sizing import Shape

ATTENTION = "meno_slots"
CPU_COSTS = Costs(copy=8, call=1000)
GPU_COSTS = Costs(copy=75, call=200_000)
"""Worked out for a mid-range card: 40 TFLOP/s, 400 GB/s, and 80 µs to dispatch a call."""

# On the largest cards torch prefers cuDNN's attention, which builds a plan for each new shape.
# Here every pass has a new shape.
torch.backends.cuda.enable_cudnn_sdp(False)


@dataclass(frozen=True)
class Pass:
    keys: list[torch.Tensor]
    values: list[torch.Tensor]
    """For each layer: [slot, head, feature]."""
    layout: Layout
    masks: list[torch.Tensor]


class Runner:
    def __init__(self, model: Any, cache_size: int, record: Recorder | None = None) -> None:
        """With a way to `record` them, short passes are replayed."""
        model.set_attn_implementation(ATTENTION)
        self._model = model
        self._device, self._dtype = model.device, model.dtype
        self._costs = CPU_COSTS if self._device.type == "cpu" else GPU_COSTS
        self._shape = shape = Shape.of(model.config)
        size = (cache_size + 1, shape.key_heads, shape.head_size)
        # Left unwritten, so that on a CPU a slot takes memory only once it is used.
        self._keys = [self._empty(*size) for _ in range(shape.layers)]
        self._values = [self._empty(*size) for _ in range(shape.layers)]
        self._replays: Replays | None = None
        self._state_layer = state_layer(model.config)
        self._widths = [model.get_output_embeddings().out_features, shape.width]
        if record:
            outputs = self._empty(TOKEN_SIZES[-1], sum(self._widths))
            self._replays = Replays(self._forward, record, cache_size, outputs)

    @torch.inference_mode()
    def run(self, pieces: Sequence[Piece]) -> tuple[torch.Tensor, torch.Tensor]:
        """The logits and the inner states of every piece's wanted tokens, in order."""
        if self._replays and self._replays.can_take(pieces):
            outputs = self._replays.run(pieces)
        else:
            outputs = self._forward(lay_out(pieces, grouped(pieces, self._costs), self._device))
        logits, states = outputs.float().split(self._widths, dim=1)
        return logits, states

    def _forward(self, layout: Layout) -> torch.Tensor:
        """Logits and states side by side, as a graph leaves its result in one tensor."""
        sharing = self._shape.heads // self._shape.key_heads
        masks = [group.visible.to(self._dtype).log().repeat(sharing, 1) for group in layout.groups]
        output = self._model(
            input_ids=layout.tokens[None],
            position_ids=layout.positions[None],
            use_cache=False,
            logits_to_keep=layout.wanted,
            meno_pass=Pass(self._keys, self._values, layout, masks),
            output_hidden_states=[self._state_layer],
        )
        states = output.hidden_states[self._state_layer][0, layout.wanted]
        return torch.cat([output.logits[0], states], dim=1)

    def _empty(self, *size: int) -> torch.Tensor:
        return torch.empty(size, dtype=self._dtype, device=self._device)


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    _mask: None,
    *,
    scaling: float,
    meno_pass: Pass,
    **_: Any,
) -> tuple[torch.Tensor, None]:
    keys, values = meno_pass.keys[module.layer_idx], meno_pass.values[module.layer_idx]
    keys[meno_pass.layout.slots] = key[0].transpose(0, 1)
    values[meno_pass.layout.slots] = value[0].transpose(0, 1)
    heads, size = query.shape[1], query.shape[3]
    outputs = []
    for group, mask in zip(meno_pass.layout.groups, meno_pass.masks, strict=True):
        seen, held = (
            kept.index_select(0, group.slots).transpose(0, 1)[None] for kept in (keys, values)
        )
        # Heads that share keys go in as extra queries, which every fused kernel accepts.
        asked = query[:, :, group.rows].reshape(1, key.shape[1], -1, size)
        attended = scaled_dot_product_attention(asked, seen, held, mask, scale=scaling)
        outputs.append(attended.reshape(1, heads, -1, size).transpose(1, 2))
    return torch.cat(outputs, dim=1), None


AttentionInterface.register(ATTENTION, _attend)
