"""Runs the 4-bit model, where there is no NVIDIA card, through an 8-bit integer matmul.

bitsandbytes unpacks every weight again in every pass there. Here each is unpacked once, into a
byte. A few of a layer's inputs are far larger than the rest, which 8 bits cannot hold side by side,
so inputs and weights are both turned by a Hadamard matrix, which evens them out and leaves their
product as it was.
"""

import math
from functools import cache
from typing import Any, cast

import torch
from bitsandbytes.functional import dequantize_4bit
from bitsandbytes.nn import Linear4bit, Params4bit
from scipy.linalg import hadamard

from models.local.weights.kernels import Kernel
from models.memory import give_back_memory

BLOCK = 64
"""Inputs that are evened out together."""
LARGEST_WEIGHT = 63
"""Seven bits: AVX2 adds two products in 16 bits, which larger weights would overflow."""
ROWS_AT_ONCE = 1024
"""While packing, so that no large layer is ever whole in 32 bits."""
LAYERS_BETWEEN_TRIMS = 16


class Int8Linear(torch.nn.Module):
    def __init__(
        self, weight: torch.Tensor, bias: torch.Tensor | None, kernel: Kernel, device: str = "cpu"
    ) -> None:
        super().__init__()
        self.out_features, self.in_features = weight.shape
        self._bias = None if bias is None else bias.detach().to(device, torch.float32)
        codes, scales = torch.empty(weight.shape, dtype=torch.int8), torch.empty(len(weight), 1)
        for start in range(0, len(weight), ROWS_AT_ONCE):
            part = slice(start, start + ROWS_AT_ONCE)
            rows, scales[part] = _evened_out(weight.detach()[part], LARGEST_WEIGHT)
            codes[part] = rows.round_()
        self._multiply = kernel(codes.to(device), scales.flatten().to(device))

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        shape = (*x.shape[:-1], self.out_features)
        if not x.numel():
            return x.new_empty(shape)
        rows, scales = _evened_out(x, 127)
        y = self._multiply(rows).mul_(scales).reshape(shape)
        return y if self._bias is None else y + self._bias


def to_int8(model: Any, kernel: Kernel, device: str) -> None:
    """Replaces the model's matmuls in place. All else then computes in 32 bits."""
    head, table = model.get_output_embeddings(), model.get_input_embeddings()
    model.set_output_embeddings(Int8Linear(head.weight, head.bias, kernel, device))
    # By name, so that each layer is freed as it is replaced.
    names = [name for name, layer in model.named_modules() if isinstance(layer, Linear4bit)]
    for count, name in enumerate(names):
        layer = model.get_submodule(name)
        packed = cast(Params4bit, layer.weight)
        weight = dequantize_4bit(packed.data, packed.quant_state)
        model.set_submodule(name, Int8Linear(weight, layer.bias, kernel, device))
        del layer.weight  # The two refer to each other, so neither would be freed.
        if count % LAYERS_BETWEEN_TRIMS == 0:
            give_back_memory()
    # The table of embeddings is only looked up, so it stays in 16 bits, out of `model.dtype`'s way.
    vectors = table.weight.data.to(device)
    del table.weight
    table.weight = vectors
    table.register_forward_hook(lambda _layer, _tokens, found: found.float())
    torch.nn.Module.to(model, device, torch.float32)  # transformers' own refuses a quantised model.


def _evened_out(x: torch.Tensor, largest: int) -> tuple[torch.Tensor, torch.Tensor]:
    """Its rows, turned and brought within ±`largest`, and the scale of each."""
    turn = _rotation(math.gcd(x.shape[-1], BLOCK), x.device)
    rows = (x.float().reshape(-1, len(turn)) @ turn).view(-1, x.shape[-1])
    extremes = rows.amax(dim=1, keepdim=True), rows.amin(dim=1, keepdim=True).neg_()
    scales = torch.maximum(*extremes).clamp_min_(1e-20).div_(largest)
    return rows.div_(scales), scales


@cache
def _rotation(size: int, device: torch.device) -> torch.Tensor:
    return torch.tensor(hadamard(size) / math.sqrt(size), dtype=torch.float32).to(device)
