"""One forward pass over pieces of many requests, laid end to end, with no padding in the matmuls.

The model is transformers' own. Only its attention is replaced, to read and write shared slots.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from typing import Any

import torch
from torch.nn.functional import scaled_dot_product_attention
from torch.nn.utils.rnn import pad_sequence
from transformers import AttentionInterface

from models.local.scheduler import Piece
from models.local.sizing import Shape

ATTENTION = "meno_slots"
SLOW_WHEN_FUSED = torch.bfloat16
"""On a CPU, two matmuls are several times faster than fused attention in this type."""

# On the largest cards torch prefers cuDNN's attention, which builds a plan for each new shape.
# Here every pass has a new shape.
torch.backends.cuda.enable_cudnn_sdp(False)


@dataclass(frozen=True)
class Group:
    """Pieces that attend in one padded call."""

    rows: torch.Tensor
    """[piece, query]: each query's place in the pass."""
    real: torch.Tensor
    """The places in the flattened `rows` that are not padding."""
    slots: torch.Tensor
    """[piece, key]: where each piece's history is kept."""
    mask: torch.Tensor


@dataclass(frozen=True)
class Pass:
    keys: torch.Tensor
    values: torch.Tensor
    slots: torch.Tensor
    """Where this pass's tokens are to be kept."""
    groups: list[Group]
    fused: bool


class Runner:
    def __init__(self, model: Any, cache_size: int, padded: bool) -> None:
        """A GPU wants a few large attention calls (`padded`). A CPU wants no wasted work."""
        model.set_attn_implementation(ATTENTION)
        self._model = model
        self._padded = padded
        self._fused = padded or model.dtype is not SLOW_WHEN_FUSED
        self._shape = shape = Shape.of(model.config)
        size = (shape.layers, shape.key_heads, cache_size, shape.head_size)
        # Left unwritten, so that on a CPU a slot takes memory only once it is used.
        self._keys = torch.empty(size, dtype=model.dtype, device=model.device)
        self._values = torch.empty_like(self._keys)

    @torch.inference_mode()
    def run(self, pieces: Sequence[Piece]) -> torch.Tensor:
        """The logits of every piece's wanted tokens, in order."""
        ends = list(accumulate(len(piece.tokens) for piece in pieces))
        tokens: list[int] = []
        positions: list[int] = []
        slots: list[int] = []
        wanted: list[int] = []
        for piece, end in zip(pieces, ends, strict=True):
            known = len(piece.request.slots)
            tokens += piece.tokens
            positions += range(known - len(piece.tokens), known)
            slots += piece.request.slots[-len(piece.tokens) :]
            wanted += range(end - piece.wanted, end)
        groups = self._groups(pieces, ends)
        logits = self._model(
            input_ids=self._tensor([tokens]),
            position_ids=self._tensor([positions]),
            use_cache=False,
            logits_to_keep=self._tensor(wanted),
            meno_pass=Pass(self._keys, self._values, self._tensor(slots), groups, self._fused),
        ).logits[0]
        return logits.float()

    def _groups(self, pieces: Sequence[Piece], ends: list[int]) -> list[Group]:
        def kind(index: int) -> int:
            # Within a group, padding is at most eight times the work.
            return len(pieces[index].tokens).bit_length() // 4 if self._padded else index

        order = sorted(range(len(pieces)), key=kind)
        return [self._group([(pieces[i], ends[i]) for i in run]) for _, run in groupby(order, kind)]

    def _group(self, members: list[tuple[Piece, int]]) -> Group:
        def padded(rows: list[Sequence[int]], filler: int) -> torch.Tensor:
            tensors = [torch.tensor(row) for row in rows]
            return pad_sequence(tensors, True, filler).to(self._model.device)

        rows = padded([range(end - len(piece.tokens), end) for piece, end in members], -1)
        # Padding points at a slot that is written, as a masked NaN would still spread.
        paths = [piece.request.slots for piece, _ in members]
        slots = padded(list(paths), paths[0][0])
        positions = padded([range(len(p.request.slots))[-len(p.tokens) :] for p, _ in members], 0)
        visible = torch.arange(slots.shape[1], device=slots.device) <= positions[:, :, None]
        sharing = self._shape.heads // self._shape.key_heads
        mask = torch.where(visible, 0.0, -torch.inf).to(self._model.dtype).repeat(1, sharing, 1)
        return Group(rows, (rows.flatten() >= 0).nonzero()[:, 0], slots, mask[:, None])

    def _tensor(self, values: list[Any]) -> torch.Tensor:
        return torch.tensor(values, dtype=torch.long, device=self._model.device)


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
    keys[:, meno_pass.slots] = key[0]
    values[:, meno_pass.slots] = value[0]
    queries = query[0].transpose(0, 1)
    output = queries.new_empty(queries.shape)
    key_heads, _count, size = keys.shape
    for group in meno_pass.groups:
        pieces, length = group.rows.shape
        seen, held = (
            kept.index_select(1, group.slots.flatten()).unflatten(1, (pieces, -1)).transpose(0, 1)
            for kept in (keys, values)
        )
        # Heads that share keys go in as extra queries, which every fused kernel accepts.
        asked = queries[group.rows].transpose(1, 2).reshape(pieces, key_heads, -1, size)
        if meno_pass.fused:
            attended = scaled_dot_product_attention(asked, seen, held, group.mask, scale=scaling)
        else:
            attended = group.mask.add(asked @ seen.mT, alpha=scaling).softmax(dim=-1) @ held
        attended = attended.reshape(pieces, -1, length, size).transpose(1, 2).flatten(0, 1)
        output[group.rows.flatten()[group.real]] = attended[group.real]
    return output[None], None


AttentionInterface.register(ATTENTION, _attend)
