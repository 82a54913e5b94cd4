"""Judges by meaning, with the small encoders, where the wording alone cannot decide."""

import re
from collections.abc import Sequence
from itertools import product

from rapidfuzz.distance import OSA

from core.engine import Judges
from core.marking.judgement import Verdict
from core.marking.key import Key, is_code
from core.marking.prose.labels import truth_of
from core.marking.prose.passage import Passage
from core.text.spelling import sound_alike
from core.text.words import are_opposites, cue, last_sentence, sentences, word_lists

SURE = 0.9
"""The chance of entailment or contradiction that counts as certain."""
_CERTAIN = 0.97
_ALIKE = 0.65
_UNRELATED = 0.1
_FEW_WORDS = 3


def asks_the_same(text: Passage, key: Key) -> bool:
    """Whether a question or a conclusion is about the very thing that the problem asks for."""
    wanted = {stem for stem in key.asking.stems if not stem[0].isdigit()}
    own = {stem for stem in text.stems if not stem[0].isdigit()}
    shared = len(wanted & own)
    return text.has("asks_again") or (shared >= 2 and shared >= 0.6 * max(len(wanted), len(own)))


def is_off_topic(passage: Passage, lesson: Passage, question: str, judges: Judges) -> bool:
    """A word or two may be a wild guess, so only a longer message is called off topic."""
    if passage.size < _FEW_WORDS or passage.stems & lesson.stems or passage.has("working"):
        return False
    said, *about = judges.embed([passage.text, question, lesson.text])
    return max(float(said @ other) for other in about) < _UNRELATED


def short_answer(passage: Passage, key: Key, judges: Judges, strict: bool) -> str | Verdict:
    """The answer that a message in other words comes to, or a verdict where it is none of them.
    `strict` is for a step, whose key lists only some of the right answers."""
    if key.is_number or key.exact or (key.code and is_code(passage.text)):
        return Verdict.UNSURE
    if truth_of(key.answer, key) is not None:
        return Verdict.UNSURE if passage.has("wondering") else _statement(passage, key, judges)
    said, wanted = passage.stems - key.told.stems, key.read(key.answer)
    needed = wanted.stems - key.told.stems or wanted.stems
    has_figures = re.search(r"\d|[=+^]", wanted.text) and re.search(r"\d", passage.text)
    if has_figures and len(passage.stems) <= len(wanted.stems) + _FEW_WORDS and not key.code:
        return Verdict.PARTIAL if said and said < needed else Verdict.INCORRECT
    if not passage.stems:
        return Verdict.UNSURE
    if not key.options:
        if _is_opposite(passage, key):
            return Verdict.INCORRECT
        if said and said < needed and not needed - said <= {*word_lists("en")["particles"]}:
            *_, last = key.answer.split()
            surname = (
                key.answer.istitle() and said == key.read(last).stems and key.asking.has("who")
            )
            return key.answer if surname else Verdict.PARTIAL
    found = _paraphrase(passage, key, judges, strict)
    # What a description such as "the metal one" fits takes knowledge that the encoders lack.
    is_a_description = passage.has("describing") and found != key.answer
    return Verdict.UNSURE if is_a_description else found


def _is_opposite(passage: Passage, key: Key) -> bool:
    right = [word for text in key.right for word in key.read(text).words if word.content]
    said = [word for word in passage.words if word.content][:50]
    plain = not passage.has("negation") and not key.read(key.answer).has("negation")
    # Two changes may cancel out: "less heavy" is "lighter".
    turned = [a for a, b in product(said, right) if are_opposites(a.text, b.text, key.language)]
    return (
        plain
        and len(set(turned)) == 1
        and turned[0].stem not in {word.stem for word in right}
        and len(passage.stems - key.told.stems - {word.stem for word in right}) <= 1
    )


def _statement(passage: Passage, key: Key, judges: Judges) -> str | Verdict:
    """A yes or a no given as a sentence: "the Moon does not make its own light"."""
    claim = key.read(cue("true_or_false", key.language).sub("", key.asking.text))
    said, asked = (_without_negation(text) for text in (passage, claim))
    if said and said == [stem for stem in asked if stem in said] and said[-1] in asked[-2:]:
        agrees = passage.has("negation") == claim.has("negation")
    elif len({*said} & {*asked}) >= 2 and not claim.text.endswith("?"):
        (found,) = judges.entail([(passage.text, claim.text)])
        if max(found.entails, found.contradicts) < SURE:
            return Verdict.UNSURE
        agrees = found.entails > SURE
    else:
        return Verdict.UNSURE
    if agrees == truth_of(key.answer, key):
        return key.answer
    return next(iter(key.wrong), Verdict.INCORRECT)


def _without_negation(passage: Passage) -> list[str]:
    plain = Passage(cue("negation", passage.language).sub(" ", passage.text), passage.language)
    return list(dict.fromkeys(word.stem for word in plain.words if word.content))


def _paraphrase(passage: Passage, key: Key, judges: Judges, strict: bool) -> str | Verdict:
    """Sets the message against the right wording and the wrong one that it is most like."""
    said, *known = judges.embed([passage.text, *key.answers])
    likeness = {text: float(said @ other) for text, other in zip(key.answers, known, strict=True)}
    ranked = sorted(likeness, key=lambda text: -likeness[text])
    right = next(text for text in ranked if key.answers[text] == key.answer)
    rivals = [right, *[text for text in ranked if key.answers[text] != key.answer][:1]]
    question = last_sentence(key.question)
    found = judges.entail([(f"{question} {passage.text}", f"{question} {text}") for text in rivals])
    # The entailer is trusted alone only in English; elsewhere the embedder must agree with it.
    english = key.language == "en"
    meant = [
        text
        for text, chances in zip(rivals, found, strict=True)
        if chances.entails > SURE and likeness[text] > (_UNRELATED if english else _ALIKE)
    ]
    if len(meant) == 1 and not passage.has("either"):
        return key.answers[meant[0]]
    if meant or any(_is_near_miss(passage, key.read(text)) for text in key.right):
        return Verdict.UNSURE
    brief = passage.size <= _FEW_WORDS
    if strict or not brief or key.code:
        wrong = english and brief and found[0].contradicts > _CERTAIN
    else:
        wrong = found[0].entails < 1 - SURE and (found[0].contradicts > 0.5 or not key.options)
    return Verdict.INCORRECT if wrong else Verdict.UNSURE


def _is_near_miss(passage: Passage, wording: Passage) -> bool:
    """A letter or a vowel from the key, as "plant" is from "planet": a slip or another answer."""
    said, wanted = ("".join(w.text for w in text.words if w.content) for text in (passage, wording))
    close = OSA.distance(said, wanted) <= 1 or sound_alike(said, wanted, passage.language)
    return close and said.isalpha() and said.isascii() and len(said) > 3


def is_supported(passage: Passage, grounds: Sequence[str], key: Key, judges: Judges) -> bool:
    """Whether a reason says something that the solution or the concept says too."""
    known = frozenset[str]().union(*(key.read(text).stems for text in grounds))
    shared = passage.stems & known
    if len(shared) < 2 or not shared - key.asking.stems or 2 * len(shared) < len(passage.stems):
        return False
    reason = re.sub(r"^\W*(?:because|porque|因为)\W*", "", passage.text)
    lines = [line for text in grounds for line in sentences(text)]
    nearest = max(lines, key=lambda line: len(key.read(line).stems & passage.stems))
    (found,) = judges.entail([(nearest, reason)])
    return found.entails > SURE
