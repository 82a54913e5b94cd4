"""Puts a child's spelling right, but never turns one real word into another."""

import re
from collections.abc import Collection
from functools import cache

from rapidfuzz.distance import OSA, Indel
from spellchecker import SpellChecker

from core.text.words import are_opposites, normalised, stem, stop_words, word_lists

_RARE = 1e-5
"""A dictionary word below this share of usage, such as "hart", is more likely a slip."""
_LONGEST = 24


@cache
def _dictionary(language: str) -> dict[str, float]:
    """Each word's share of usage."""
    usage = SpellChecker(language=language).word_frequency
    return {
        word if word.isascii() else normalised(word): count / usage.total_words
        for word, count in usage.items()
    }


def _usage(word: str, language: str) -> float:
    return _dictionary("es" if language == "es" else "en").get(word, 0.0)


def is_word(word: str, language: str) -> bool:
    return _usage(word, language) > 0


def respelled(text: str, expected: Collection[str], language: str) -> str:
    """A normalised text, with each slip replaced by the expected or everyday word meant."""
    lists = word_lists(language)
    known = {*expected, *lists["often_misspelled"].split()}
    alike = {
        word + plural: meant + plural
        for pair in lists["homophones"].split()
        for word, meant in (pair.split("/"), pair.split("/")[::-1])
        for plural in ("", "s")
        if meant + plural in expected and word + plural not in expected
    }

    @cache
    def meant(word: str) -> str:
        if word in alike or word in known or word in stop_words(language):
            return alike.get(word, word)
        best = _nearest(word, known, language)
        # The Spanish dictionary lacks most verb forms, so there an unknown word may be no slip.
        doubtful = language == "es" and best not in expected
        return word if doubtful and not sound_alike(word, best, language) else best

    return re.sub(rf"(?<![a-z_])[a-z]{{3,{_LONGEST}}}(?![a-z_\d])", lambda w: meant(w[0]), text)


def _nearest(word: str, known: set[str], language: str) -> str:
    usage = _usage(word, language)
    if usage > _RARE:
        return word
    sound = _sound(word, language)
    ranked = sorted(
        (OSA.distance(word, other) - (sound == _sound(other, language)) * 1.5, other)
        for other in known
        if len(other) > 2 and _could_be(word, other, language)
        # A rare word may lack a silent letter of the one meant; "sulfite" is no "sulfate".
        if not usage or (Indel.distance(word, other) == 1 and sound == _sound(other, language))
    )
    if not ranked:
        return word
    gap, best = ranked[0]
    if any(far == gap and stem(other, language) != stem(best, language) for far, other in ranked):
        return word
    if gap > 1 and any(is_word(near, language) for near in _one_slip_from(word)):
        return word
    return best


def _could_be(word: str, other: str, language: str) -> bool:
    slips = OSA.distance(word, other, score_cutoff=5)
    if slips > 5 or are_opposites(word, other, language):
        return False
    heard, meant = _sound(word, language), _sound(other, language)
    if heard == meant:
        return slips <= len(other) // 2 + (len(meant) > 3)
    allowed = (len(other) > 3) + (len(other) > 6) + (len(other) > 10)
    swapped = slips == 1 and sorted(word) == sorted(other)
    return swapped or (heard[:1] == meant[:1] and slips <= allowed)


def sound_alike(first: str, second: str, language: str) -> bool:
    return _sound(first, language) == _sound(second, language)


def _sound(word: str, language: str) -> str:
    """The consonants as they are heard, which children mostly get right."""
    for pattern, sound in _sounds(language):
        word = pattern.sub(sound, word)
    return word


@cache
def _sounds(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), sound) for pattern, sound in word_lists(language)["sounds"]]


def _one_slip_from(word: str) -> set[str]:
    return {
        word[:at] + letter + word[at + skipped :]
        for at in range(len(word) + 1)
        for letter in ("", *"abcdefghijklmnopqrstuvwxyz")
        for skipped in (0, 1)
    }
