"""Takes a child's question out of their message, so that it is answered and not marked."""

import re
from typing import NamedTuple

from core.text.wording import wording
from core.text.words import sentences, tokens

SHORTEST_QUESTION = 3
"""Words."""


class Parts(NamedTuple):
    stated: str
    question: str | None


def parts_of(message: str, language: str) -> Parts:
    """Of "24 but why do we times them", "24" and all from "why". A message that is all question
    is left whole: it may be an answer or a method, shyly put."""
    stated, asked = message, []
    for at, sentence in enumerate(sentences(message)):
        found = re.search(wording(language)["asks"], sentence, re.IGNORECASE)
        if found and len(tokens(sentence[found.start("question") :])) >= SHORTEST_QUESTION:
            asked.append(sentence[found.start("question") :])
            stated = stated.replace(sentence[found.start() :], "", 1)
        elif at and _wonders(sentence, language):
            asked.append(sentence)
            stated = stated.replace(sentence, "", 1)
    if not (asked and tokens(stated)):
        return Parts(message, None)
    return Parts(stated.strip(" ,\n"), " ".join(asked))


def _wonders(sentence: str, language: str) -> bool:
    """A question mark makes a question of any sentence, unless it offers a number or a reason."""
    offers = re.search(rf"\d|{wording(language)['because']}", sentence, re.IGNORECASE)
    is_long = len(tokens(sentence)) > SHORTEST_QUESTION + 1
    return is_long and sentence.endswith(("?", "？")) and not offers
