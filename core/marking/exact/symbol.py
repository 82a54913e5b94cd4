"""Symbols in which case matters: the genotype Tt, the element Co, the unit mA."""

import re
from collections.abc import Iterator

from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match
from core.text.words import cue, stop_words

GENOTYPE = re.compile(r"(?:([a-z])\1){1,3}", re.IGNORECASE)


def find(text: str, wanted: Wanted) -> Iterator[Found]:
    key, language = wanted.text, wanted.language
    for word in re.finditer(rf"{re.escape(key)}(?![\w'’])|[A-Za-zµμΩ][\w'’]*", text):
        said, is_alone = word[0], word[0] == text.strip(" .!?")
        is_like = set(said.casefold()) == set(key.casefold()) and len(said) <= len(key) + 2
        is_talk = said.lower() in stop_words(language) or any(
            cue(name, language).fullmatch(said.lower())
            for name in ("chatter", "ready", "dont_know")
        )
        if _alleles(said) == _alleles(key) and (is_alone or not is_talk or said != said.lower()):
            yield Found(*word.span(), Match.RIGHT)
            continue
        is_miswritten = is_like and (is_alone or (not is_talk and len(said) >= len(key)))
        stands_out = is_alone or (not said.islower() and (len(said) > 1 or len(key) == 1))
        if is_miswritten or (not is_talk and len(said) <= max(len(key), 2) and stands_out):
            yield Found(*word.span(), Match.WRONG)


def _alleles(symbol: str) -> list[str]:
    """The genotype tT is Tt."""
    return sorted(symbol) if GENOTYPE.fullmatch(symbol) else [symbol]
