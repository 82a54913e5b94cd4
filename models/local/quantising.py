"""Weights in NF4. A CPU takes over a minute to quantise, so there the result is kept on disk."""

import hashlib
import logging
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from platformdirs import user_cache_path
from safetensors import SafetensorError
from transformers import AutoModelForCausalLM, BitsAndBytesConfig

from models.local.sizing import Device

log = logging.getLogger(__name__)


def in_nf4(folder: Path, device: Device) -> Any:
    if device.kind == "cpu":
        # The weights are only read on their way to `to_int8`, so 16 bits cost no speed.
        device = replace(device, dtype=torch.bfloat16)
    kept = user_cache_path("meno") / f"nf4-{_fingerprint(folder, device)}"
    if device.kind == "cpu" and kept.exists():
        return AutoModelForCausalLM.from_pretrained(kept, **device.placement)
    nf4 = BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=device.dtype
    )
    model = AutoModelForCausalLM.from_pretrained(
        folder, quantization_config=nf4, **device.placement
    )
    if device.kind == "cpu":
        _keep(model, kept)
        if kept.exists():  # Starting from the copy lets go of the 16-bit checkpoint.
            del model
            return in_nf4(folder, device)
    return model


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
