"""Reads the chance of each label from what a server wrote, and the tokens that it passed over."""

import re
from collections.abc import Sequence
from math import exp, log
from typing import NamedTuple

from openai.types.chat.chat_completion import Choice

LEAST_CHANCE = 1e-9
WRITTEN_CHANCE = 0.99
"""Stands for the chance of the written word, on a server that reports none."""
_DECORATION = " \t\r\n*_`\"'“”()[].,:;!。，：▁"


class Position(NamedTuple):
    written: str
    chances: dict[str, float]
    """Of the likeliest tokens here."""


def list_positions(choice: Choice) -> list[Position]:
    if tokens := getattr(choice.logprobs, "content", None):
        return [
            Position(
                token.token,
                {
                    each.token: exp(each.logprob)
                    for each in (token, *(token.top_logprobs or ()))
                    if each.logprob is not None  # JSON's stand-in for minus infinity.
                },
            )
            for token in tokens
        ]
    words = re.findall(r"\s*(?:\w+|\S)", getattr(choice.message, "content", None) or "")
    return [Position(word, {word: WRITTEN_CHANCE}) for word in words]


def skip_opening(positions: list[Position], opening: str) -> list[Position]:
    """What follows the opening, if the server said it back, and any space or markup after it."""
    said, wanted = "", "".join(opening.split())
    for index, position in enumerate(positions):
        said += "".join(position.written.split())
        if wanted and said.startswith(wanted):
            positions = positions[index + (said == wanted) :]
            break
    worded = (n for n, position in enumerate(positions) if position.written.strip(_DECORATION))
    return positions[next(worded, 0) :]


def sum_chances(position: Position, labels: Sequence[str]) -> list[float]:
    """For each label, over its spellings: " Yes", "Yes" and "yes" are one answer."""
    sums = [0.0] * len(labels)
    for token, chance in position.chances.items():
        if (index := _find_label(token, labels)) is not None:
            sums[index] += chance
    return sums


def weigh_labels(position: Position, labels: Sequence[str]) -> list[float]:
    """A label that is not listed gets half of the most that it could have had."""
    chances = position.chances.values()
    floor = min([*chances, 1 - sum(chances)]) / 2
    return [log(min(1, max(each or floor, LEAST_CHANCE))) for each in sum_chances(position, labels)]


def _find_label(token: str, labels: Sequence[str]) -> int | None:
    """The one label that the token is, or else begins."""
    if not (token := token.strip(_DECORATION)):
        return None
    words = [label.strip(_DECORATION) for label in labels]
    if len(token) > 1:  # Alone, "a" is a word and "A" is an option.
        token, words = token.casefold(), [word.casefold() for word in words]
    if token in words:
        return words.index(token)
    begun = [index for index, word in enumerate(words) if word.startswith(token)]
    return begun[0] if len(begun) == 1 else None
