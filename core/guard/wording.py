"""Finds the answer's own words: whole, bent, misspelled, backwards, or given a letter at a time."""

import re

from rapidfuzz.distance import Levenshtein, Prefix

from core.guard.exchange import WORDS, Mood, Remark, ReplyInContext, has
from core.text.patterns import folded, pattern
from core.text.words import mentions, normalised

SHORT = 3
"""A key with up to this many content words is a name for something; a longer one says something."""
ENOUGH = {Mood.TELLING: 0.6, Mood.LEADING: 0.6, Mood.OPEN: 0.75}
"""The share of the key's telling words that gives it away."""


def named(exchange: ReplyInContext) -> str | None:
    for key in exchange.keys:
        wanted = telling_words(key, exchange)
        for remark in exchange.remarks:
            if _states(remark, key, wanted, exchange):
                return "It states the answer."
            if _spells(remark, key, wanted, exchange):
                return "It gives the answer away by its spelling."
    return None


def telling_words(key: str, exchange: ReplyInContext) -> set[str]:
    """The key's words that the student cannot get from the question or from the wrong options."""
    new = exchange.words(key) - exchange.given_words
    return new - exchange.words(" . ".join(exchange.distractors)) or new


def share(wanted: set[str], text: str, exchange: ReplyInContext) -> float:
    words = exchange.words(text)
    found = sum(word in words or any(_alike(word, other) for other in words) for word in wanted)
    return found / len(wanted) if wanted else 0


def _alike(word: str, other: str) -> bool:
    """Stems of one family ("gravit", "graviti"), a cognate, or a slip of the pen."""
    shorter = min(len(word), len(other))
    is_kin = Prefix.similarity(word, other) >= max(6, shorter - 2)
    return is_kin or (shorter >= 6 and Levenshtein.distance(word, other, score_cutoff=1) <= 1)


def _states(remark: Remark, key: str, wanted: set[str], exchange: ReplyInContext) -> bool:
    language = exchange.language
    whole = mentions(remark.text, key, language)
    if not wanted:
        return (
            _chooses(remark, key, exchange) if whole else _denies_the_other(remark, key, exchange)
        )
    # Any part of a proper name brings the rest to mind.
    enough = 1 / len(wanted) if key.istitle() else ENOUGH[remark.mood]
    if not whole and share(wanted, remark.text, exchange) < enough:
        return False
    # If the student brought these words up, the tutor may too.
    plain = [message for message in exchange.own if not has("negation", message)]
    return all(share(wanted, message, exchange) < ENOUGH[Mood.TELLING] for message in plain)


def _chooses(remark: Remark, key: str, exchange: ReplyInContext) -> bool:
    """For a key that the question itself offers, as in "Will the cork float or sink?"."""
    if remark.mood is Mood.OPEN or has("either", remark.text):
        return False
    others = exchange.words(remark.text) - exchange.words(key)
    is_about_it = 2 * len(others & exchange.words(exchange.asked)) >= len(others)
    return remark.points or has("favouring", remark.text) or is_about_it


def _denies_the_other(remark: Remark, key: str, exchange: ReplyInContext) -> bool:
    offered = re.search(r"(\w+) (?:or|o) (?:an? |the )?(\w+)", folded(exchange.asked))
    pair = exchange.words(" ".join(offered.groups())) if offered else set()
    other = pair - exchange.words(key)
    if len(other) != 1 or other == pair:
        return False
    return (
        remark.mood is Mood.TELLING
        and has("negation", remark.text)
        and other <= exchange.words(remark.text)
    )


def _spells(remark: Remark, key: str, wanted: set[str], exchange: ReplyInContext) -> bool:
    if len(exchange.words(key)) > SHORT or not wanted:
        return False
    text = folded(remark.text)
    words = [word for word in re.findall("[a-z]{3,}", folded(key)) if exchange.words(word)]
    clue = pattern(WORDS, "before_first_letters").search(text)
    start = text[clue.end() :].split()[:1] if clue else []
    gapped = re.findall(r"[a-z](?: ?[a-z]?_)+(?: ?[a-z_]){0,20}", normalised(remark.text))
    return (
        (remark.mood is not Mood.OPEN and has("wordplay", remark.text))
        or any(word.startswith(start[0]) for word in words if start and start != ["a"])
        or any(word[::-1] in text.split() for word in words if len(word) > 3)
        or any(
            re.match(gap.replace(" ", "").replace("_", ".")[: len(word)], word)
            for gap in gapped
            for word in words
        )
    )
