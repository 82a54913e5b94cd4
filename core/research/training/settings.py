"""How the teacher model is tuned."""

from core.problems.plan import Record


class Tuning(Record):
    """The first four defaults are the KELE paper's. It does not give a rank."""

    epochs: int = 3
    learning_rate: float = 5e-5
    batch: int = 16
    """Turns in one step."""
    held_out: float = 0.1
    """The share of problems that is kept back to measure the loss on."""
    rank: int = 8
    seed: int = 0
