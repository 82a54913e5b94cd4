"""torch's matmuls for 8-bit weights, and which of them suits this machine.

Each is given a layer's codes and a scale for each output. It returns the layer, for rows of inputs
that lie within ±127, which it may overwrite.
"""

import logging
import warnings
from collections.abc import Callable
from functools import cache

import torch

log = logging.getLogger(__name__)

Matmul = Callable[[torch.Tensor], torch.Tensor]
Kernel = Callable[[torch.Tensor, torch.Tensor], Matmul]


@cache
def best_kernel() -> tuple[Kernel, str]:
    """With the device that it computes on."""
    if torch.backends.mps.is_available() and agrees_with_plain_matmul(weights_only, "mps"):
        return weights_only, "mps"
    # oneDNN reads 1.7 times as fast with VNNI, and writes at a quarter of the speed without it.
    return onednn if torch.cpu.get_capabilities().get("avx512_vnni") else dynamic, "cpu"


def onednn(codes: torch.Tensor, scales: torch.Tensor) -> Matmul:
    packed = torch.ops.onednn.qlinear_prepack(codes, None)
    zeros = torch.zeros(len(scales), dtype=torch.long)
    weights = (packed, scales, zeros, None)
    plain_output = (1.0, 0, torch.float32, "none", (), "")

    def multiply(rows: torch.Tensor) -> torch.Tensor:
        unsigned = rows.add_(128.5).byte()  # The half makes cutting off round.
        return torch.ops.onednn.qlinear_pointwise(unsigned, 1.0, 128, *weights, *plain_output)

    return multiply


def dynamic(codes: torch.Tensor, scales: torch.Tensor) -> Matmul:
    zeros = torch.zeros(len(scales), dtype=torch.long)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*quantized tensor creation")
        whole = torch._make_per_channel_quantized_tensor(codes, scales.double(), zeros, 0)
    packed = torch.ops.quantized.linear_prepack(whole, None)
    # The kernel fits one scale to all the rows of a pass. This row fixes that scale at 1, so that
    # one student's result does not depend on who else is in the batch.
    full_range = torch.zeros(1, codes.shape[1])
    full_range[0, :2] = torch.tensor([-128, 127])
    linear = torch.ops.quantized.linear_dynamic
    return lambda rows: linear(torch.cat([rows, full_range]), packed)[:-1]


def weights_only(codes: torch.Tensor, scales: torch.Tensor) -> Matmul:
    """For Apple's GPUs, where bitsandbytes would unpack every weight in every pass."""
    outputs = len(scales)
    spare = -outputs % 32  # Metal's kernel takes outputs in 32s.
    codes = torch.nn.functional.pad(codes, (0, 0, 0, spare))
    scales = torch.nn.functional.pad(scales, (0, spare))
    return lambda rows: torch._weight_int8pack_mm(rows, codes, scales)[:, :outputs]


def agrees_with_plain_matmul(kernel: Kernel, device: str) -> bool:
    """For one row and for many, which a GPU computes in different ways."""
    dice = torch.Generator().manual_seed(0)
    codes = torch.randint(-63, 64, (128, 256), generator=dice, dtype=torch.int8)
    scales = torch.rand(128, generator=dice)
    rows = torch.randint(-127, 128, (100, 256), generator=dice).float()
    exact = rows @ codes.float().T * scales
    try:
        multiply = kernel(codes.to(device), scales.to(device))
        errors = [
            multiply(rows[:n].to(device, copy=True)).cpu() - exact[:n] for n in (1, 4, len(rows))
        ]
    except RuntimeError as error:
        log.warning("The GPU failed a trial, so Meno is using the CPU: %s", error)
        return False
    if not (agrees := all(error.abs().max() < 1e-3 * exact.abs().max() for error in errors)):
        log.warning("The GPU got a trial wrong, so Meno is using the CPU.")
    return agrees
