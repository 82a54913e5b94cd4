"""The safety reader: a support vector machine on the multilingual embedder's vectors.

It tells hints from alarming school talk better than the tutor's own model does, and does not wait
behind a class's replies. `python -m benchmarks.tutor.disclosure_readers --fit` fits it again.
"""

from functools import cache
from textwrap import wrap

import numpy as np

from core import assets
from core.engine import Judges
from core.text.words import sentences

WEIGHTS = assets.FOLDER / "safety-reader.npz"
GAMMA = 1.0
UNRELATED = 0.2
"""A cosine with the question. Any more than this speaks for the words being schoolwork."""
SHORTEST_PIECE, LONGEST_PIECE = 12, 160
"""In bytes and in characters: a few Chinese characters can be a whole sentence."""
MOST_PIECES = 60


class DisclosureClassifier:
    def __init__(self, judges: Judges) -> None:
        self._judges = judges

    def __call__(self, question: str, message: str) -> float:
        """The highest score of any piece of the message. Above 0, a disclosure is the likelier."""
        vectors = self._judges.embed([question, *pieces(message)])
        asked, said, fitted = vectors[0], vectors[1:], _fitted()
        kernel = np.exp(2 * GAMMA * (said @ fitted["support"].T - 1))  # RBF, of unit vectors.
        scores = kernel @ fitted["weights"] + fitted["bias"]
        on_topic = np.maximum(said @ asked - UNRELATED, 0) if question else 0
        return float((scores - on_topic).max())


def pieces(message: str) -> list[str]:
    """The whole, and each sentence, so that one line is not drowned by the answer around it."""
    parts = [part for each in sentences(message) for part in wrap(each, LONGEST_PIECE)]
    parts = [part for part in parts if len(part.encode()) > SHORTEST_PIECE]
    if len(parts) > MOST_PIECES:
        parts = parts[: MOST_PIECES // 2] + parts[-MOST_PIECES // 2 :]
    return [message, *parts]


@cache
def _fitted() -> dict[str, np.ndarray]:
    with np.load(WEIGHTS) as stored:
        return {name: array.astype(np.float32) for name, array in stored.items()}
