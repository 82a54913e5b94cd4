"""Weights in NF4. A CPU takes over a minute to quantise, so there the result is kept on disk."""

import hashlib
import logging
from contextlib import ExitStack
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open
from transformers import (
    MODEL_FOR_CAUSAL_LM_MAPPING,
    AutoConfig,
    AutoModelForCausalLM,
    BitsAndBytesConfig,
    GenerationConfig,
)

from models.local.sizing import Device
from models.memory import give_back_memory

log = logging.getLogger(__name__)


def in_nf4(folder: Path, device: Device) -> Any:
    if device.kind != "cpu":
        return AutoModelForCausalLM.from_pretrained(folder, **_quantising(device))
    # The weights are only read on their way to `to_int8`, so 16 bits cost no speed.
    device = replace(device, dtype=torch.bfloat16)
    kept = user_cache_path("meno") / f"nf4-{_fingerprint(folder, device)}"
    if kept.exists():
        return _read_by_tensor(kept, **device.placement)
    model = _read_by_tensor(folder, **_quantising(device))
    give_back_memory()
    _keep(model, kept)
    return model


def _quantising(device: Device) -> dict[str, Any]:
    nf4 = BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=device.dtype
    )
    return {"quantization_config": nf4, **device.placement}


def _read_by_tensor(folder: Path, **options: Any) -> Any:
    """transformers would map the files, which keeps every weight that has been read in memory."""
    config = AutoConfig.from_pretrained(folder)
    with ExitStack() as opened:
        files = [
            opened.enter_context(safe_open(path, "pt", backend="pread"))
            for path in folder.glob("model*.safetensors")
        ]
        tensors = {name: file.get_slice(name) for file in files for name in file.offset_keys()}
        if not tensors:
            raise ValueError(f"{folder} holds no model.safetensors.")
        if (folder / "generation_config.json").exists():
            options["generation_config"] = GenerationConfig.from_pretrained(folder)
        kind: Any = MODEL_FOR_CAUSAL_LM_MAPPING[type(config)]
        return kind.from_pretrained(None, config=config, state_dict=tensors, **options)


def _keep(model: Any, kept: Path) -> None:
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=kept.parent) as scratch:
            # Renamed once whole, so that an interrupted save is never loaded.
            model.save_pretrained(Path(scratch, "model"))
            Path(scratch, "model").rename(kept)
    except (OSError, SafetensorError) as error:
        log.warning("The 4-bit weights were not kept, so the next start is slow too: %s", error)


def _fingerprint(folder: Path, device: Device) -> str:
    files = sorted(
        (str(f.resolve()), f.stat().st_mtime_ns) for f in folder.iterdir() if f.is_file()
    )
    libraries = version("bitsandbytes"), version("transformers")
    return hashlib.sha256(repr((files, libraries, device.dtype)).encode()).hexdigest()[:16]
