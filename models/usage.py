"""What an engine has done so far, for benchmarks and `meno doctor`."""

from dataclasses import dataclass


@dataclass
class Usage:
    read: int = 0
    """Tokens put through the model, other than those it wrote."""
    written: int = 0
    reused: int = 0
    """Prompt tokens found in the cache."""
    passes: int = 0
    seconds: float = 0.0
    """Spent in the model."""
