"""Runs the 4-bit model on a CPU through torch's 8-bit integer matmul.

bitsandbytes unpacks every weight again in every pass there. Here each is unpacked once, into a
byte. A few of a layer's inputs are far larger than the rest, which 8 bits cannot hold side by side,
so inputs and weights are both turned by a Hadamard matrix, which evens them out and leaves their
product as it was.
"""

import math
import warnings
from functools import cache
from typing import Any, cast

import torch
from bitsandbytes.functional import dequantize_4bit
from bitsandbytes.nn import Linear4bit, Params4bit
from scipy.linalg import hadamard

BLOCK = 64
"""Inputs that are evened out together."""
LARGEST_WEIGHT = 63
"""Seven bits: AVX2 adds two products in 16 bits, which larger weights would overflow."""
ROWS_AT_ONCE = 4096
"""While packing, so that no large layer is ever whole in 32 bits twice."""


class Int8Linear(torch.nn.Module):
    def __init__(self, weight: torch.Tensor, bias: torch.Tensor | None) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        self._turn = _rotation(math.gcd(self.in_features, BLOCK))
        self._bias = None if bias is None else bias.detach().float()
        self._packed = self._pack(weight.detach())
        # The kernel fits one scale to all the rows of a pass. This row fixes that scale at 1, so
        # that one student's result does not depend on who else is in the batch.
        self._full_range = torch.zeros(1, self.in_features)
        self._full_range[0, :2] = torch.tensor([-128, 127])

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        rows, scales = self._scaled(x, 127)
        y = torch.ops.quantized.linear_dynamic(torch.cat([rows, self._full_range]), self._packed)
        y = y[:-1].mul_(scales).view(*x.shape[:-1], self.out_features)
        return y if self._bias is None else y + self._bias

    def _scaled(self, x: torch.Tensor, largest: int) -> tuple[torch.Tensor, torch.Tensor]:
        rows = (x.float().reshape(-1, len(self._turn)) @ self._turn).view(-1, self.in_features)
        scales = rows.abs().amax(dim=1, keepdim=True).clamp_min_(1e-20).div_(largest)
        return rows.div_(scales), scales

    def _pack(self, weight: torch.Tensor) -> Any:
        parts = (self._scaled(part, LARGEST_WEIGHT) for part in weight.split(ROWS_AT_ONCE))
        codes, scales = zip(*((rows.round_().char(), each) for rows, each in parts), strict=True)
        zeros = torch.zeros(self.out_features, dtype=torch.long)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*quantized tensor creation")
            whole = torch._make_per_channel_quantized_tensor(
                torch.cat(codes), torch.cat(scales).flatten().double(), zeros, 0
            )
        return torch.ops.quantized.linear_prepack(whole, None)


def to_int8(model: Any) -> None:
    """Replaces the model's matmuls in place. All else then computes in 32 bits."""
    head, table = model.get_output_embeddings(), model.get_input_embeddings()
    model.set_output_embeddings(Int8Linear(head.weight, head.bias))
    # By name, so that each layer is freed as it is replaced.
    for name in [name for name, layer in model.named_modules() if isinstance(layer, Linear4bit)]:
        layer = model.get_submodule(name)
        packed = cast(Params4bit, layer.weight)
        weight = dequantize_4bit(packed.data, packed.quant_state)
        model.set_submodule(name, Int8Linear(weight, layer.bias))
    # The table of embeddings is only looked up, so it stays in 16 bits, out of `model.dtype`'s way.
    # These are copies, as one tensor left in the checkpoint would keep all of it in memory.
    vectors = table.weight.data.clone()
    del table.weight
    table.weight = vectors
    table.register_forward_hook(lambda _layer, _tokens, found: found.float())
    for parameter in model.parameters():
        parameter.data = parameter.data.to(torch.float32, copy=True)


@cache
def _rotation(size: int) -> torch.Tensor:
    return torch.tensor(hadamard(size) / math.sqrt(size), dtype=torch.float32)
