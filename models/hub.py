"""Finds a model's files: in a folder, already on disk, or by downloading them once."""

import json
import sys
from pathlib import Path

from huggingface_hub import hf_hub_download, snapshot_download

from core.errors import ModelError

# Only what transformers loads: repositories also carry ONNX copies, several times the size.
_WANTED = ["*.json", "*.safetensors", "*.txt", "*.model", "*.jinja"]
_UNWANTED = ["*/*"]


def fetch(name: str, config_only: bool = False) -> Path:
    """The folder that holds the model. It uses the network only while files are missing.

    The config alone is enough to tell whether the weights are worth downloading.
    """
    if Path(name).is_dir():
        return Path(name)
    if kept := _on_disk(name):
        return kept
    try:
        # The commit that files are served from: a mirror may announce a newer one than it holds.
        begun = Path(hf_hub_download(name, "config.json")).parent
        if config_only:
            return begun
        print(f"Downloading {name}. This happens once.", file=sys.stderr)
        folder = snapshot_download(
            name, revision=begun.name, allow_patterns=_WANTED, ignore_patterns=_UNWANTED
        )
        return Path(folder)
    except Exception as error:  # The hub's client raises its own, httpx's and the disk's errors.
        raise ModelError(
            f'The model "{name}" is not on this machine and could not be downloaded. Check the '
            f"name and the connection, or give a folder that holds it. ({first_line(error)})"
        ) from error


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


def _on_disk(name: str) -> Path | None:
    try:
        folder = Path(
            snapshot_download(
                name, allow_patterns=_WANTED, ignore_patterns=_UNWANTED, local_files_only=True
            )
        )
    except (OSError, ValueError):
        return None
    # An interrupted download leaves the folder there with some of its files.
    index = folder / "model.safetensors.index.json"
    weights = (
        json.loads(index.read_bytes())["weight_map"].values()
        if index.exists()
        else ["model.safetensors"]
    )
    needed = {"config.json", "tokenizer_config.json", *weights}
    return folder if all((folder / file).exists() for file in needed) else None
