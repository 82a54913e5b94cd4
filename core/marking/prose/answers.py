"""Reads which of a key's answers a message gives, from its wording alone."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.marking.comparison import signs_given
from core.marking.key import Key, is_code
from core.marking.prose.code import corrected_line
from core.marking.prose.labels import letters, places, truth_of, truths, with_labels
from core.marking.prose.offered_numbers import amounts
from core.marking.prose.passage import Mention, Passage
from core.marking.prose.phrases import apart, phrases
from core.marking.prose.stance import Stance, stance_of
from core.text.words import cue, normalised, stop_words, word_lists

SOMETHING_ELSE = "?"
"""Stands for an answer that the key does not know."""


def quoted(message: str, key: Key) -> Stance | None:
    """The answer that the message is, to the letter. Only this can tell "Tt" from "TT" or "<" from
    ">", or take an option that reads like a question."""
    for same in (str.strip, lambda text: normalised(text).strip(" .!?\"'`")):
        if key.exact and same is not str.strip:
            break
        found = {answer for text, answer in key.answers.items() if same(text) == same(message)}
        if len(found) == 1 and same(message):
            return Stance(tuple(found), firm=True, bare=not key.is_sentence)
    signs = signs_given(message, key)
    if len(signs) == 1 and not cue("negation", key.language).search(normalised(message)):
        return Stance((key.answers.get(signs.pop(), SOMETHING_ELSE),), firm=True, bare=True)
    return None


def stance_on(key: Key, passage: Passage, message: str, exact: Sequence[Mention] = ()) -> Stance:
    """`exact` are the answers that were found and compared beforehand, if the key is exact."""
    if key.code and (line := corrected_line(message, key)):
        return Stance((line,), firm=True)
    if key.is_sentence or (key.code and is_code(key.answer)):
        return _by_phrase(key, passage)
    if truth_of(key.answer, key) is not None:
        return _yes_or_no(key, passage)
    if key.is_cased and not key.exact:
        cased = () if passage.has("negation") else key.options_as_written(message)
        if cased or phrases(passage, key):
            return Stance(tuple(cased), firm=True)
    if not (key.options or key.is_number or key.exact):
        passage = passage.last_thought
    if key.is_number:
        text = cue("concluded_zero", key.language).sub("0", passage.text)
        passage = replace(passage, text=key.with_units(text))
        if cue("zero_words", key.language).fullmatch(text.strip(" .!?")):
            passage = replace(passage, text="0")
    labels = [*places(passage, key), *letters(passage, key)]
    named = with_labels([*exact, *phrases(passage, key)], labels, passage)
    numbers = amounts(passage, key) if key.is_number else []
    stance = stance_of(passage, apart([*named, *labels, *numbers]), key)
    if len(stance.held) == 1 and not key.is_number and _lists_more(stance.outline, key):
        return replace(stance, held=(*stance.held, SOMETHING_ELSE))
    return stance


def _by_phrase(key: Key, passage: Passage) -> Stance:
    """A sentence or a fix counts by its wording only if the message says nothing besides."""

    def gist(text: str) -> list[str]:
        return [word.stem for word in Passage(text, key.language).words if word.content]

    said = gist(passage.text)
    found = [w for w in key.answers if not is_code(w) and said and said == gist(key.read(w).text)]
    return Stance((key.answers[found[-1]],), firm=True) if found else Stance()


def _yes_or_no(key: Key, passage: Passage) -> Stance:
    said = apart([*truths(passage, key), *letters(passage, key), *places(passage, key)])
    stance = replace(stance_of(passage, said, key), in_a_claim=False)
    if stance.held or len(stance.denied) != 1:
        return stance
    wrong = next(iter(key.wrong), SOMETHING_ELSE)
    return replace(stance, held=(wrong if key.answer in stance.denied else key.answer,), firm=True)


def _lists_more(outline: str, key: Key) -> bool:
    """Whether the one answer that the key knows stands among guesses: "oxygen or helium"."""
    language = key.language
    either, link = cue("either", language).pattern, cue("list_link", language).pattern
    text = cue("aside", language).sub("", outline)
    if text.count("¤") != 1 or cue("correction", language).search(text):
        return False
    if re.search(rf"¤,? ?{either}|{either} ?(?:\w+ )?¤", text):
        return True

    def is_guess(item: str) -> bool:
        """A word or two that are new, with no small word to make a clause of them."""
        said = Passage(item, language)
        words = {word.text for word in said.words} - set(word_lists(language)["articles"])
        is_bare = not words & stop_words(language) and not said.has("negation")
        return "¤" not in item and is_bare and said.size <= 2 and bool(said.stems - key.told.stems)

    items = re.split(rf"{link}|/|\n", text)
    stands_alone = not Passage(next(item for item in items if "¤" in item), language).stems
    return stands_alone and any(map(is_guess, items))
