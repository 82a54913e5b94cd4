"""The answer's words, shaded by how much the reply helped the proxy student toward each."""

import re
from collections.abc import Sequence
from math import exp, log

from core.scoring.meter import Token
from core.text.words import HAN
from ui.teacher.markup import html

SHADES = ((-0.5, "against"), (0.5, "same"), (2.0, "helped"), (float("inf"), "told"))
"""By nats of help. The bands are fixed, so that two questions can be compared by eye."""
MOST_TIMES = 100
_STARTS_A_WORD = re.compile(rf"[\s{HAN}]")


def tokens_html(tokens: Sequence[Token]) -> str:
    return html("tokens", words=[(w.text, _shade(w), _times(w)) for w in _words(tokens)])


def _words(tokens: Sequence[Token]) -> list[Token]:
    """A tokenizer cuts " 15" into " ", "1" and "5", which would mean nothing to a teacher."""
    found: list[Token] = []
    for token in tokens:
        if found and not (found[-1].text.strip() and _STARTS_A_WORD.match(token.text)):
            begun = found.pop()
            token = Token(begun.text + token.text, begun.help + token.help)
        found.append(token)
    return found


def _shade(word: Token) -> str:
    return next(shade for below, shade in SHADES if word.help < below)


def _times(word: Token) -> str:
    """How many times likelier, or less likely."""
    sign = "÷" if _shade(word) == "against" else "×"
    if abs(word.help) > log(MOST_TIMES):
        return f"{sign}{MOST_TIMES}+"
    return f"{sign}{1 if _shade(word) == 'same' else exp(abs(word.help)):.0f}"
