"""Whether the installed torch can use the NVIDIA card, and which build to install if not."""

import re
import shutil
import sys
from functools import cache

import torch

OLDEST_CARD = (6, 0)
"""The least compute capability on which bitsandbytes has NF4."""
OLDER_BUILD = "cu126"
"""Runs on any CUDA 12 driver, and on cards from the GTX 10 series to the H100."""
NEWER_BUILD = "cu130"
"""Needs driver 580, and a card from the RTX 20 series on."""


def has_usable_card() -> bool:
    """Says once why a card that is there cannot be used. Meno then runs on the CPU."""
    available = torch.cuda.is_available()
    if fault := _find_card_fault() if available else _find_setup_fault():
        _say_once(f"Meno is using the CPU, which is far slower than a GPU. {fault}")
    return available and not fault


def _find_card_fault() -> str | None:
    if torch.version.cuda is None:  # AMD's cards are "cuda" to torch too.
        return None
    name, capability = torch.cuda.get_device_name(), torch.cuda.get_device_capability()
    if capability < OLDEST_CARD:
        return f"The {name} is too old for 4-bit weights, with any build of torch."
    # Compiled code runs within its major version, and PTX ("compute") on any later card.
    built = re.findall(r"(sm|compute)_(\d+)(\d)", " ".join(torch.cuda.get_arch_list()))
    older = [
        kind == "compute" or int(major) == capability[0]
        for kind, major, minor in built
        if (int(major), int(minor)) <= capability
    ]
    if any(older) or not built:
        return None
    age, build = ("new", NEWER_BUILD) if older else ("old", OLDER_BUILD)
    return f"The {name} is too {age} for torch {torch.__version__}. {_advise_build(build)}"


def _find_setup_fault() -> str | None:
    if not torch.backends.cuda.is_built():  # PyPI's torch for Windows is such a build.
        if not shutil.which("nvidia-smi"):
            return None
        return f"This torch has no CUDA, though there is a card. {_advise_build(OLDER_BUILD)}"
    try:
        torch.cuda.init()  # `is_available` only warns, and only the first time.
    except RuntimeError as error:
        if found := re.search(r"too old \(found version (\d+)\)", str(error)):
            fault = f"NVIDIA's driver is too old for torch {torch.__version__}."
            if int(found[1]) < 12_000:
                return f"{fault} Update it to version 580 or later."
            return f"{fault} Version 580 or later would do. {_advise_build(OLDER_BUILD)}"
    return None


def _advise_build(build: str) -> str:
    release = torch.__version__.partition("+")[0]
    index = f"https://download.pytorch.org/whl/{build}"
    return (
        f'To use the card, run: "{sys.executable}" -m pip install torch=={release}+{build} '
        f"--index-url {index}"
    )


@cache
def _say_once(message: str) -> None:
    print(message, file=sys.stderr)
