"""Spots a child's disclosure of harm. It needs no model, so it works when the model is down."""

import re

from core.assets import load
from core.text.patterns import folded, pattern

WORDS = "safety-disclosures"
CONCERNS = ("self_harm", "abuse", "bullying")
"""The most urgent first: a message may raise several."""


def screen(message: str) -> str | None:
    """The kind of concern that the message raises ("self_harm", "abuse", "bullying"), if any."""
    # Only the idiom is cut out, so that it cannot hide a disclosure in the same message.
    text = pattern(WORDS, "harmless").sub("_", _respelled(message))
    return next((concern for concern in CONCERNS if pattern(WORDS, concern).search(text)), None)


def _respelled(message: str) -> str:
    spellings = load(f"words/{WORDS}")["spellings"]
    unstretched = re.sub(r"([a-z])\1{2,}", r"\1", folded(message))
    return re.sub(r"[a-z0-9]+", lambda word: spellings.get(word[0], word[0]), unstretched)
