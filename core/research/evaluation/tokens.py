"""Splits text into the units that overlap is counted in."""

import unicodedata

import regex

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}]"
_WORD = regex.compile(rf"{_UNSPACED}|[[\p{{L}}\p{{M}}\p{{Nd}}]--{_UNSPACED}]+", regex.VERSION1)
_HAN = regex.compile(r"\p{Han}")


def words(text: str) -> list[str]:
    """Runs of letters and digits in lower case, and single Chinese characters.

    On ASCII this is rouge-score's own tokeniser, which drops every other character.
    """
    return _WORD.findall(composed(text).lower())


def composed(text: str) -> str:
    """An accent is the same whether it was saved with its letter or after it."""
    return unicodedata.normalize("NFC", text)


def has_chinese(text: str) -> bool:
    return _HAN.search(text) is not None
