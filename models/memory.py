"""Returns freed memory to the system."""

import ctypes
import platform

import torch

_LIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def give_back_memory() -> None:
    """torch and glibc keep the blocks that held weights on their way in. The cache needs them."""
    torch.cuda.empty_cache()
    if _LIBC:
        _LIBC.malloc_trim(0)
