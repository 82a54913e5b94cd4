"""Reads the answer to "14 ___ 6", which is a sign, and so has no word or number to look for."""

import re

from core.marking.key import Key
from core.text.maths.statements import find_statements
from core.text.words import cue, normalised

_MIRRORED = {"<": ">", ">": "<", "=": "=", "≤": "≥", "≥": "≤"}
_NAMES = {"<": "sign_less", ">": "sign_greater", "=": "sign_equal"}
_GAP = re.compile(r"_{2,}|[□☐○◯]")


def signs_given(text: str, key: Key) -> set[str]:
    """The signs that the text puts in the gap. "14 > 6", "6 < 14" and "greater than" all put >."""
    if key.answer not in _MIRRORED:
        return set()
    language, bare = key.language, normalised(text).strip(" .!")
    signs = {sign for sign, name in _NAMES.items() if cue(name, language).fullmatch(bare)}
    asked = _comparisons(_GAP.sub(" ≠ ", key.question), language)
    gaps = {(left, right) for left, sign, right in asked if sign == "≠"}
    for left, sign, right in _comparisons(text, language):
        if sign in _MIRRORED and (left, right) in gaps:
            signs.add(sign)
        elif sign in _MIRRORED and (right, left) in gaps:
            signs.add(_MIRRORED[sign])
    return signs


def _comparisons(text: str, language: str) -> list[tuple[str, str, str]]:
    return [
        (each.parts[0].spelling, each.relations[0], each.parts[1].spelling)
        for each in find_statements(text, language)
        if len(each.relations) == 1
    ]
