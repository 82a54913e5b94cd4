"""What an adapter was trained on, and how. It holds no words from the dialogues."""

import hashlib
from collections import Counter
from collections.abc import Sequence, Sized
from pathlib import Path
from typing import Self

from core.problems.plan import Record
from core.research.evaluation.references import LabelledDialogue
from core.research.training.settings import Tuning


class DataFile(Record):
    name: str
    sha256: str
    dialogues: dict[str, int]
    """By their `origin`."""

    @classmethod
    def of(cls, path: Path, dialogues: Sequence[LabelledDialogue]) -> Self:
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        origins = Counter(each.origin or "origin not stated" for each in dialogues)
        return cls(name=path.name, sha256=digest, dialogues=origins)


class ComparedModel(Record):
    """One side of the split."""

    problems: int
    dialogues: int
    turns: int

    @classmethod
    def of(cls, problems: int, dialogues: Sequence[Sized]) -> Self:
        return cls(problems=problems, dialogues=len(dialogues), turns=sum(map(len, dialogues)))


class Card(Record):
    base_model: str
    quantisation: str = "nf4"
    device: str
    method: str
    """Whose prompts it was trained on: Meno's or the paper's."""
    data: tuple[DataFile, ...]
    learnt: ComparedModel
    held_out: ComparedModel
    replies_left_out: int
    settings: Tuning
    held_out_loss: tuple[float, ...]
    """Before training, then after each epoch, in nats for a token of a reply."""
    loss: tuple[float, ...]
    """At each step."""
