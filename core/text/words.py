"""Text as words, however it was typed."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

import snowballstemmer
from lingua import IsoCode639_1, LanguageDetectorBuilder

from core import assets
from core.text.notation import compile_list
from core.text.wording import LANGUAGES

HAN = "\u3400-\u9fff"
TOKEN = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:'[^\W\d_{HAN}]+)?")
"""A word, a number, or one Chinese character."""

_PLAIN = str.maketrans(
    dict.fromkeys("‘’`´", "'")
    | dict.fromkeys("“”«»「」", '"')
    | dict.fromkeys("−–‐‑", "-")
    | {"—": " - ", "。": ". ", "，": ", ", "、": ", ", "º": "°"}
    # Decomposed without a space, 1½ would read as 11/2.
    | {
        sign: " " + unicodedata.normalize("NFKD", sign).replace("⁄", "/")
        for sign in "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
    }
)
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻]+")
_NO_TITLE = "".join(rf"(?<!\b{title}\.)" for title in ("Mr", "Mrs", "Ms", "Dr", "Sr", "Sra"))
_SENTENCE_END = re.compile(
    rf"(?<=[.!?]){_NO_TITLE}\s+|(?<=[.!?][\"'”)])\s+|(?<=[。！？])(?![”」])|\n"
)
_NO_LONE_LETTERS = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]{{2,}}")
"""The "y" of a formula is no Spanish word."""
_DETECTOR = LanguageDetectorBuilder.from_iso_codes_639_1(
    *map(IsoCode639_1.from_str, LANGUAGES)
).build()
SURE_OF_LANGUAGE = 0.62


def word_lists(language: str) -> Any:
    """A language's word lists. One that has none is read with the English ones."""
    return assets.load(f"words/{language if language in LANGUAGES else 'en'}")


@cache
def cue(name: str, language: str) -> re.Pattern[str]:
    """Finds any phrase of a word list in normalised text. Pupils everywhere write "ok" and "idk",
    so English phrases count in every language. A name that English lacks is a `KeyError`."""
    own = [language] if language != "en" and language in LANGUAGES else []
    any_of = "|".join(
        compile_list(word_lists(spoken)[name], word_lists(spoken).get("terms", {}), spoken)
        for spoken in [*own, "en"]
        if spoken == "en" or name in word_lists(spoken)
    )
    edge = "(?:(?<![a-z])|(?![a-z]))"
    return re.compile(f"{edge}(?:{any_of}){edge}", re.MULTILINE)


def normalised(text: str) -> str:
    """In lower case, with single spaces and plain punctuation, without accents or hidden marks."""
    text = _RAISED.sub(lambda power: "^" + unicodedata.normalize("NFKD", power[0]), text)
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN).replace("≠", "!=")).casefold()
    shown = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf", "Cs"))
    return " ".join(shown.split())


def rewritten(text: str, rules: list[list[str]]) -> str:
    for pattern, replacement in rules:
        text = _compiled(pattern).sub(replacement, text)
    return text


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.MULTILINE)


def sentences(text: str) -> list[str]:
    """Each sentence or line as it was written, with its closing mark."""
    return [part.strip() for part in _SENTENCE_END.split(text) if part.strip()]


def last_sentence(text: str) -> str:
    return "".join(sentences(text)[-1:])


def tokens(text: str) -> list[str]:
    return TOKEN.findall(normalised(text))


@lru_cache(maxsize=50_000)
def stem(word: str, language: str = "en") -> str:
    lists = word_lists(language)
    word = lists.get("irregular", {}).get(word, word)
    if word.removesuffix("s") in lists["whole_words"]:
        return word.removesuffix("s")
    # A stemmer keeps its place in the word, so threads cannot share one.
    return str(snowballstemmer.stemmer("spanish" if language == "es" else "english").stemWord(word))


@cache
def stop_words(language: str) -> frozenset[str]:
    return frozenset(word_lists(language)["stop"].split())


def content_words(text: str, language: str = "en") -> set[str]:
    """The stems of the words that carry meaning. Chinese has no spaces, so there they are the
    pairs of neighbouring characters, and any character that stands alone."""
    text = normalised(text)
    found = {
        stem(word, language)
        for word in TOKEN.findall(re.sub(f"[{HAN}]", " ", text))
        if word not in stop_words(language)
    }
    for run in re.findall(f"[{HAN}]+", chinese_stop_words().sub(" ", text)):
        found |= {run[start : start + 2] for start in range(max(len(run) - 1, 1))}
    return found


@cache
def chinese_stop_words() -> re.Pattern[str]:
    return re.compile("|".join(sorted(stop_words("zh"), key=len, reverse=True)))


def mentions(text: str, phrase: str, language: str = "en") -> bool:
    """Whether the phrase's words stand together in the text, whatever endings and articles."""
    articles = word_lists(language)["articles"]

    def stems(words: str, skipped: list[str]) -> str:
        return " ".join(stem(word, language) for word in tokens(words) if word not in skipped)

    skipped = articles if stems(phrase, articles) else []
    wanted = stems(phrase, skipped)
    return bool(wanted) and f" {wanted} " in f" {stems(text, skipped)} "


def are_opposites(first: str, second: str, language: str = "en") -> bool:
    """Whether two normalised words are a known pair, such as "melts" and "froze", or differ only
    by a prefix that turns them round."""
    if (stem(first, language), stem(second, language)) in _opposites(language):
        return True
    return first[-4:] == second[-4:] and any(
        one.startswith(mine) and other == theirs + one[len(mine) :] and len(one) - len(mine) > 3
        for pair in word_lists(language)["opposite_prefixes"].split()
        for mine, theirs in [pair.split("/")]
        for one, other in ((first, second), (second, first))
    )


@cache
def _opposites(language: str) -> set[tuple[str, ...]]:
    pairs = [pair.split("/") for pair in word_lists(language)["opposites"].split()]
    stems = [tuple(stem(word, language) for word in pair) for pair in pairs]
    return {*stems, *(pair[::-1] for pair in stems)}


def language_of(text: str) -> str:
    """One of `LANGUAGES`. A text that does not tell, such as a sum or a name, is English."""
    words = " ".join(_NO_LONE_LETTERS.findall(text))
    best = _DETECTOR.compute_language_confidence_values(words)[0]
    return best.language.iso_code_639_1.name.lower() if best.value > SURE_OF_LANGUAGE else "en"
