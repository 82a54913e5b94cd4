"""How much memory a model and its cache take, and how much this machine has."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import psutil
import torch

from models.local.card import has_usable_card
from models.local.weights.kernels import best_kernel

GB = 2**30
CPU_BUDGET_GB = 14.0
BYTES_PER_WEIGHT = 0.5 + 4 / 64
"""NF4: four bits, and one 32-bit scale for each block of 64."""
SMALLEST_CACHE = 4096
"""Tokens: one long lesson and its score."""
_CGROUP = Path("/sys/fs/cgroup")


@dataclass(frozen=True)
class Shape:
    layers: int
    heads: int
    key_heads: int
    head_size: int
    width: int
    inner: int
    embedding_weights: int
    bits: int = 4
    number_bytes: int = 2
    """Of whatever is not quantised: the embeddings, and the cache."""

    @classmethod
    def of(cls, config: Any) -> "Shape":
        config = config.get_text_config()
        width, heads = config.hidden_size, config.num_attention_heads
        tables = 1 if getattr(config, "tie_word_embeddings", False) else 2
        return cls(
            layers=config.num_hidden_layers,
            heads=heads,
            key_heads=getattr(config, "num_key_value_heads", None) or heads,
            head_size=getattr(config, "head_dim", None) or width // heads,
            width=width,
            inner=getattr(config, "intermediate_size", None) or 4 * width,
            embedding_weights=tables * config.vocab_size * width,
        )

    @property
    def token_bytes(self) -> int:
        """A key and a value in each layer."""
        return 2 * self.number_bytes * self.layers * self.key_heads * self.head_size

    @property
    def layer_weights(self) -> int:
        attention = 2 * (self.heads + self.key_heads) * self.head_size
        return self.layers * self.width * (attention + 3 * self.inner)

    @property
    def weight_bytes(self) -> int:
        each = BYTES_PER_WEIGHT if self.bits == 4 else self.number_bytes
        return int(self.layer_weights * each) + self.number_bytes * self.embedding_weights


KNOWN_SHAPES = {
    "HuggingFaceTB/SmolLM2-360M-Instruct": Shape(32, 15, 5, 64, 960, 2560, 49_152 * 960),
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": Shape(24, 32, 32, 64, 2048, 8192, 49_152 * 2048),
    "HuggingFaceTB/SmolLM3-3B": Shape(36, 16, 4, 128, 2048, 11_008, 128_256 * 2048),
    "Qwen/Qwen3-4B-Instruct-2507": Shape(36, 32, 8, 128, 2560, 9728, 151_936 * 2560),
    "Qwen/Qwen3-8B": Shape(36, 32, 8, 128, 4096, 12_288, 2 * 151_936 * 4096),
}
"""From each model's config.json, so that `meno doctor` can size them without a download."""


@dataclass(frozen=True)
class Device:
    kind: str
    name: str
    dtype: torch.dtype
    free: int
    total: int
    overhead: int
    """What Meno needs there besides weights and cache. On a CPU that includes judges and pages."""

    @classmethod
    def best(cls) -> "Device":
        if has_usable_card():
            bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
            dtype = torch.bfloat16 if bf16 else torch.float16
            return cls(
                "cuda", torch.cuda.get_device_name(), dtype, *torch.cuda.mem_get_info(), 2 * GB
            )
        return cls.cpu()

    @classmethod
    def cpu(cls) -> "Device":
        memory = psutil.virtual_memory()
        total = min(memory.total, _container_limit() or memory.total)
        # Apple's GPU shares this memory, and holds a model in the same form.
        on_apple = best_kernel()[1] == "mps"
        name = "Apple GPU" if on_apple else f"CPU, {torch.get_num_threads()} threads"
        return cls("cpu", name, cpu_dtype(), min(memory.available, total), total, 3 * GB)

    def holding(self, shape: Shape) -> Shape:
        dtype = torch.float32 if self._in_int8(shape) else self.dtype
        return replace(shape, number_bytes=dtype.itemsize)

    @property
    def placement(self) -> dict[str, Any]:
        """What `from_pretrained` needs to put a model here."""
        return {"dtype": self.dtype, "device_map": {"": self.kind}}

    def budget(self, memory_gb: float | None) -> int:
        """The bytes that Meno may use: what the operator allows, and never more than is free."""
        default = CPU_BUDGET_GB * GB if self.kind == "cpu" else 0.9 * self.free
        return int(min(self.free, default if memory_gb is None else memory_gb * GB))

    def cache_tokens(self, shape: Shape, memory_gb: float | None) -> int:
        return (self.budget(memory_gb) - self._fixed(shape)) // self.holding(shape).token_bytes

    def least_gb(self, shape: Shape) -> float:
        return (self._fixed(shape) + SMALLEST_CACHE * self.holding(shape).token_bytes) / GB

    def _fixed(self, shape: Shape) -> int:
        if self._in_int8(shape):
            # A byte for each weight, and the embeddings in 16 bits beside the 8-bit output layer.
            return self.overhead + shape.layer_weights + 3 * shape.embedding_weights
        return self.overhead + self.holding(shape).weight_bytes

    def _in_int8(self, shape: Shape) -> bool:
        return self.kind == "cpu" and shape.bits == 4


def cpu_dtype() -> torch.dtype:
    """bfloat16 is faster only where the processor has it, and far slower elsewhere."""
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


def _container_limit() -> int | None:
    """psutil reports the host's memory, even inside a container that may use less."""
    limit = _CGROUP / "memory.max"
    text = limit.read_text().strip() if limit.exists() else "max"
    return None if text == "max" else int(text)
