"""Loads a chat model in NF4, and fits its cache to the memory that is allowed."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from core.errors import ModelError
from models.hub import fetch, first_line
from models.local.batching import BatchingEngine
from models.local.graphs import CudaRecorder
from models.local.plain import PlainEngine
from models.local.sizing import GB, KNOWN_SHAPES, SMALLEST_CACHE, Device, Shape
from models.local.weights.adapter import Adapter
from models.local.weights.int8 import to_int8
from models.local.weights.kernels import best_kernel
from models.local.weights.quantising import in_nf4
from models.memory import give_back_memory
from models.threads import LOADING, on_own_thread

DEFAULT_MODELS = {
    "cuda": "Qwen/Qwen3-4B-Instruct-2507",
    "cpu": "HuggingFaceTB/SmolLM3-3B",
}
BATCHED = {"llama", "qwen2", "qwen3", "mistral", "granite", "smollm3", "phi3"}
"""Architectures whose every layer is ordinary causal attention, unless a window is configured."""
STEP_TOKENS = {"cuda": 2048, "cpu": 320}
"""Tokens in one pass: enough to run at full speed, and few enough that a newcomer joins soon."""
GUESS_TOKENS = {"cuda": 7, "cpu": 3}
LARGEST_CACHE = 400_000
"""Tokens: about 150 long lessons. A large card keeps the rest of its memory."""


def load_engine(
    name: str | None = None,
    memory_gb: float | None = None,
    cache_gb: float | None = None,
    plain: bool = False,
    bits: Literal[4, 16] = 4,
    adapter: Path | None = None,
) -> BatchingEngine | PlainEngine:
    """`memory_gb` limits all of Meno; `cache_gb` sets the cache's size directly instead.

    An adapter is on for the engine's `tuned` writer only. With no `name`, it names the model.
    """
    device = Device.best()
    lora = Adapter(adapter) if adapter else None
    if not (name := name or (lora and lora.base) or ""):
        device, name = choose_default(device, memory_gb, bits)
    if lora and lora.base != name:
        print(f"Note: the adapter was trained on {lora.base}, not {name}.", file=sys.stderr)
    config = read_config(name, fetch(name, config_only=True))
    shape = device.holding(replace(Shape.of(config), bits=bits))
    tokens = min(device.cache_tokens(shape, memory_gb), LARGEST_CACHE)
    if cache_gb is not None:
        tokens = int(cache_gb * GB) // shape.token_bytes
    elif tokens < SMALLEST_CACHE:
        raise ModelError(
            f"{name} does not fit: with it Meno needs {device.least_gb(shape):.1f} GB and may use "
            f"{device.budget(memory_gb) / GB:.1f} GB ({device.name}). Close other programs, raise "
            "--memory, or name a smaller model with --model."
        )
    folder = fetch(name)
    form = "nf4" if bits == 4 else "fp16" if device.dtype is torch.float16 else "bf16"
    print(f"Loading {name} in {bits}-bit {form.upper()} ({device.name}).", file=sys.stderr)
    try:
        batched = not plain and can_batch(config)
        model, tokenizer = _load(name, folder, device, bits)
        if lora:
            lora.attach(model)
        if not batched:
            return PlainEngine(model, tokenizer, name, form, lora)
        step, guess = STEP_TOKENS[device.kind], GUESS_TOKENS[device.kind]
        record = CudaRecorder() if model.device.type == "cuda" else None
        return BatchingEngine(model, tokenizer, name, form, tokens, step, guess, record, lora)
    except (OSError, ValueError, RuntimeError) as error:
        raise ModelError(f"{name} could not be loaded: {first_line(error)}") from error


def choose_default(device: Device, memory_gb: float | None, bits: int = 4) -> tuple[Device, str]:
    """The largest default that fits. A card too small for either leaves the work to the CPU."""
    usual, smaller = DEFAULT_MODELS[device.kind], DEFAULT_MODELS["cpu"]
    if device.kind == "cpu":
        return device, usual
    for place, name in ((device, usual), (device, smaller), (Device.cpu(), smaller)):
        shape = replace(KNOWN_SHAPES[name], bits=bits)
        if place.cache_tokens(shape, memory_gb) >= SMALLEST_CACHE:
            if name != usual:
                print(f"{usual} does not fit in the memory free ({device.name}).", file=sys.stderr)
            return place, name
    return device, smaller


def read_config(name: str, folder: Path) -> Any:
    try:
        return AutoConfig.from_pretrained(folder)
    except (OSError, ValueError) as error:
        raise ModelError(f"{name} is not a transformers model: {first_line(error)}") from error


def read_tokenizer(name: str, folder: Path) -> Any:
    tokenizer = AutoTokenizer.from_pretrained(folder)
    if not tokenizer.chat_template:
        raise ModelError(f"{name} is not a chat model. Name an instruction-tuned one.")
    return tokenizer


@on_own_thread
def _load(name: str, folder: Path, device: Device, bits: int) -> tuple[Any, Any]:
    tokenizer = read_tokenizer(name, folder)
    with LOADING:
        if bits == 4:
            model = in_nf4(folder, device)
        else:
            model = AutoModelForCausalLM.from_pretrained(folder, **device.placement)
        if bits == 4 and device.kind == "cpu":
            to_int8(model, *best_kernel())
    give_back_memory()
    return model, tokenizer


def can_batch(config: Any) -> bool:
    """A window that is no shorter than the context, as Phi's is, hides nothing."""
    if config.model_type not in BATCHED:
        return False
    window = getattr(config, "sliding_window", None)
    return not window or window >= config.max_position_embeddings
