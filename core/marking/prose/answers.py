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
        wordings = [text for text in key.answers if not is_code(text)]
        return _by_phrase(key, passage, wordings)
    if truth_of(key.answer, key) is not None:
        return _yes_or_no(key, passage)
    if not key.exact and (cased := _by_case(key, message)):
        return cased
    if not (key.options or key.is_number or key.exact) and passage.last_thought.size <= 2:
        passage = passage.last_thought
    if key.is_number:
        text = cue("concluded_zero", key.language).sub("0", passage.text)
        passage = replace(passage, text=key.with_units(text))
    labels = [*places(passage, key), *letters(passage, key)]
    named = apart(with_labels(phrases(passage, key), labels, passage))
    numbers = with_labels(amounts(passage, key), labels, passage) if key.is_number else []
    labelled = [n for n in numbers if any(n.start == m.start and n.end > m.end for m in labels)]
    if key.is_number and cue("zero_words", key.language).fullmatch(passage.text.strip(" .!?")):
        return stance_on(key, Passage("0", key.language), "0")
    stance = stance_of(
        passage,
        apart([*with_labels(list(exact), labels, passage), *named, *labelled, *labels, *numbers]),
        key,
    )
    if not stance.held and len(left := set(key.options) - stance.denied) == 1 and stance.denied:
        return replace(stance, held=(key.answers[left.pop()],), firm=True)
    if len(stance.held) == 1 and not key.is_number and _lists_more(passage, named, key):
        return replace(stance, held=(*stance.held, SOMETHING_ELSE))
    if key.options and not stance.held and _takes_them_all(passage):
        return Stance(key.options, firm=True, bare=True)
    return stance


def _by_phrase(key: Key, passage: Passage, wordings: list[str]) -> Stance:
    """A sentence or a fix counts by its wording only if the message says nothing besides."""
    said = _gist(passage)
    found = [key.answers[text] for text in wordings if said and said == _gist(key.read(text))]
    return Stance(tuple(found[-1:]), firm=True)


def _gist(passage: Passage) -> list[str]:
    """Without chatter on either side, since a key's own "total" reads as chatter in a message."""
    return [word.stem for word in Passage(passage.text, passage.language).words if word.content]


def _yes_or_no(key: Key, passage: Passage) -> Stance:
    said = apart([*truths(passage, key), *letters(passage, key), *places(passage, key)])
    others = [
        m for m in phrases(passage, key) if truth_of(passage.text[m.start : m.end], key) is None
    ]
    stance = replace(stance_of(passage, said or others, key), in_a_claim=False)
    if stance.held or len(stance.denied) != 1:
        return stance
    wrong = next(iter(key.wrong), SOMETHING_ELSE)
    return replace(stance, held=(wrong if key.answer in stance.denied else key.answer,), firm=True)


def _by_case(key: Key, message: str) -> Stance | None:
    if not key.is_cased:
        return None
    named = key.options_as_written(message)
    if not named and not any(option.casefold() in message.casefold() for option in key.options):
        return None
    plain = not Passage(normalised(message), key.language).has("negation")
    return Stance(tuple(named), firm=True) if plain else Stance()


def _takes_them_all(passage: Passage) -> bool:
    rest = cue("all_of_them", passage.language).sub(" ", passage.text)
    return rest != passage.text and not Passage(rest, passage.language).stems


def _lists_more(passage: Passage, named: list[Mention], key: Key) -> bool:
    """Whether an answer stands in a list of guesses, as in "oxygen or helium"."""
    language = key.language
    if not named:
        return False
    text = passage.text
    for mention in reversed(named):
        text = f"{text[: mention.start]}¤{text[mention.end :]}"
    text = cue("or_so", language).sub("", cue("aside", language).sub("", text))
    if cue("correction", language).search(text):
        return False
    either, link = cue("either", language).pattern, cue("list_link", language).pattern
    articles = word_lists(language)["articles"]

    def is_guess(item: str) -> bool:
        words = [w for w in Passage(item, language).words if w.text not in articles]
        content = [word for word in words if word.content and word.stem not in key.told.stems]
        size = sum(1 if word.text.isascii() else 0.5 for word in content)
        in_a_clause = any(word.text in stop_words(language) for word in words)
        negated = Passage(item, language).has("negation")
        return "¤" not in item and 0 < size <= 2 and not in_a_clause and not negated

    if any(map(is_guess, re.split(either, text))) and re.search(either, text):
        return True
    if re.search(rf"¤ ?{either}|{either} ?(?:\w+ )?¤", text) and text.count("¤") == 1:
        return True
    items = [
        item
        for item in re.split(rf"{link}|/|\n", text)
        if "¤" in item or Passage(item, language).stems
    ]
    alone = [item for item in items if "¤" in item and not Passage(item, language).stems]
    if alone and any(map(is_guess, items)):
        return True
    # A heap of words, with no small word or verb ending to make them a sentence.
    extra = [w for w in Passage(text, language).words if w.stem not in key.told.stems]
    heap = all(word.content and word.text.isascii() for word in passage.words)
    return (
        heap
        and not passage.has("negation")
        and len(extra) >= 2 + any(word.text.endswith("s") for word in extra)
    )
