"""How alike two texts are, in meaning or in words."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from core.engine import Judges
from core.text.words import content_words, stem, stop_words

MOST_WORDS = 0.6
T = TypeVar("T")


def by_likeness(
    text: str, things: Sequence[T], wording: Callable[[T], str], judges: Judges
) -> list[tuple[float, T]]:
    """Each with its cosine, the nearest in meaning first."""
    wanted, *found = judges.embed([text, *map(wording, things)])
    cosines = [float(wanted @ each) for each in found]
    return sorted(zip(cosines, things, strict=True), key=lambda each: -each[0])


def covers(text: str, question: str) -> bool:
    """Whether it has most of the question's words. Meaning alone finds the topic, not the point."""
    asked = content_words(question)
    return len(asked & content_words(text)) >= MOST_WORDS * len(asked)


class WordIndex:
    """English texts, to be compared by the words that they share, the rare ones counting most."""

    def __init__(self, texts: Sequence[str]) -> None:
        from sklearn.feature_extraction.text import TfidfVectorizer  # It takes a second to import.

        self._words = TfidfVectorizer(analyzer=_stems, sublinear_tf=True)
        self._texts = self._words.fit_transform(texts)

    def cosines(self, text: str) -> NDArray[np.float64]:
        return np.ravel((self._texts @ self._words.transform([text]).T).toarray())


def _stems(text: str) -> list[str]:
    words = re.findall("[a-z]+", text.lower().replace("%", " percent"))
    return [stem(word) for word in words if word not in stop_words("en")]
