"""Judges by meaning, with the small encoders, where the wording alone cannot decide."""

import re
from collections.abc import Sequence

from core.engine import Judges
from core.marking.judgement import Verdict
from core.marking.key import Key, is_code
from core.marking.prose.labels import truth_of
from core.marking.prose.passage import Passage
from core.text.spelling import sound_alike
from core.text.words import cue, last_sentence, sentences, word_lists

SURE = 0.9
"""The chance of entailment or contradiction that counts as certain."""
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
    if key.is_number or key.exact:
        return Verdict.UNSURE
    if truth_of(key.answer, key) is not None:
        return _restated(passage, key)
    # The question's own words say nothing, and the encoders cannot read code.
    said = passage.stems - key.told.stems
    if not said or (key.code and is_code(passage.text)):
        return Verdict.UNSURE
    needed = key.read(key.answer).stems - key.told.stems - set(word_lists("en")["particles"])
    if not key.options and said < needed:
        is_surname = key.asking.has("who") and said == key.read(key.answer.split()[-1]).stems
        return key.answer if is_surname else Verdict.PARTIAL
    return _paraphrase(passage, key, judges, strict)


def _restated(passage: Passage, key: Key) -> str | Verdict:
    """A yes or a no in the claim's own words: "the Moon does not make its own light"."""
    claim = key.read(cue("true_or_false", key.language).sub("", key.asking.text))
    negation = cue("negation", key.language)
    plain = (Passage(negation.sub(" ", each.text), key.language) for each in (passage, claim))
    said, asked = (list(dict.fromkeys(w.stem for w in each.words if w.content)) for each in plain)
    is_the_claim = said and said == [s for s in asked if s in said] and said[-1] in asked[-2:]
    if not is_the_claim or passage.has("wondering"):
        return Verdict.UNSURE
    agrees = passage.has("negation") == claim.has("negation")
    is_right = agrees == truth_of(key.answer, key)
    return key.answer if is_right else next(iter(key.wrong), Verdict.INCORRECT)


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
    # Only a word or two can be called wrong, and only where the key lists all that is right.
    is_closed = passage.size <= _FEW_WORDS and not (meant or strict or key.code or key.options)
    is_a_slip = any(_is_near_miss(passage, key.read(text)) for text in key.right)
    is_wrong = is_closed and not is_a_slip and found[0].entails < 1 - SURE
    return Verdict.INCORRECT if is_wrong else Verdict.UNSURE


def _is_near_miss(passage: Passage, wording: Passage) -> bool:
    """It sounds like the key, as "plant" does like "planet": a slip or another answer."""
    said, wanted = ("".join(w.text for w in text.words if w.content) for text in (passage, wording))
    return said.isascii() and sound_alike(said, wanted, passage.language)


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
