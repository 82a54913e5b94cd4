"""Rewrites numbers that are spelled out, so that the rest of the reading sees only digits."""

import re
from decimal import Decimal
from functools import lru_cache

from text_to_num import alpha2digit

from core.text.maths.latex import without_latex
from core.text.units import with_unit_names
from core.text.words import cue, normalised, rewritten, word_lists

_DIGITS = dict(zip("零〇一二两三四五六七八九", (0, 0, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_CHINESE = re.compile(
    r"(?<![\d.])(\d{1,9}(?:\.\d{1,9})?)([万亿])"
    r"|(?<!ǂ)([零〇一二两三四五六七八九十][零〇一二两三四五六七八九十百千万亿]{0,20})"
    r"(?:点([零〇一二三四五六七八九]{1,9})(?![十刻]))?"
)
_SHIELD = "ǂ"
"""A letter that no language here uses. Inside a word, it hides the word from the converters."""


@lru_cache(maxsize=1024)
def in_digits(text: str, language: str = "en") -> str:
    """The normalised text, with "two and a half" as "2 1/2" and "百分之五十" as "50%"."""
    text = normalised(with_unit_names(without_latex(text)))
    for spoken in dict.fromkeys((language if language == "es" else "en", "en", "zh")):
        lists = word_lists(spoken)
        text = rewritten(text, lists["before_digits"])
        text = cue("not_numbers", spoken).sub(_shielded, text)
        text = _CHINESE.sub(_chinese, text) if spoken == "zh" else alpha2digit(text, spoken, 0)
        text = rewritten(normalised(text).replace(_SHIELD, ""), lists["after_digits"])
    return text


def _shielded(found: re.Match[str]) -> str:
    return "".join(_SHIELD + letter for letter in found[0])


def _chinese(found: re.Match[str]) -> str:
    digits, place, whole, decimals = found.groups()
    if digits:
        return f"{(Decimal(digits) * _PLACES[place]).normalize():f}"
    return _chinese_whole(whole) + (f".{_chinese_whole(decimals)}" if decimals else "")


def _chinese_whole(numeral: str) -> str:
    if not _PLACES.keys() & set(numeral):
        return "".join(str(_DIGITS[sign]) for sign in numeral)
    total = digit = 0
    for sign in numeral:
        if sign in _DIGITS:
            digit = _DIGITS[sign]
            continue
        place = _PLACES[sign]
        lower = total % place
        total += ((lower + digit) or 1) * place - lower
        digit = 0
    # In speech the last place is dropped: 一百五 is 150.
    return str(total + digit * _PLACES.get(numeral[-2:-1], 10) // 10)
