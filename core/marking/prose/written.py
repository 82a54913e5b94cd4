"""Judges an answer of a sentence or more against a key that is one too."""

from math import log10
from statistics import fmean

from core.engine import Entailment, Judges
from core.marking.judgement import Verdict
from core.marking.key import Key
from core.marking.prose.passage import Passage
from core.text.words import sentences

ENOUGH = 0.5
"""The support that a right answer needs."""
PER_TENFOLD = 0.3
"""What it adds when the entailer finds agreement ten times likelier than conflict."""
_LITTLE = 0.3
_CONFLICT = 0.9


def written_answer(message: str, passage: Passage, key: Key, judges: Judges) -> Verdict:
    """A child seldom says all that the key says, so entailment alone would fail most right answers.
    Support is the share of the key's own ideas that the answer has, raised or lowered by which way
    the entailer leans."""
    wording = max(key.right, key=lambda text: _coverage(passage, text, key))
    coverage = _coverage(passage, wording, key)
    # After the question, "it goes up" makes sense; alone, the question cannot answer for the child.
    question = " ".join(sentences(key.question)[-2:])
    readings = judges.entail([(message, wording), (f"{question} {message}", wording)])
    conflict = fmean(found.contradicts for found in readings)
    if conflict > _CONFLICT and coverage < _LITTLE:
        return Verdict.INCORRECT
    # The leaning was measured in English only, so elsewhere it takes outright entailment.
    trusted = key.language == "en" or readings[0].entails > 0.5
    supported = coverage + PER_TENFOLD * fmean(map(_leaning, readings)) >= ENOUGH and conflict < 0.5
    return Verdict.CORRECT if trusted and supported else Verdict.UNSURE


def _coverage(passage: Passage, wording: str, key: Key) -> float:
    """Words of the question earn nothing, since anyone can repeat them."""
    ideas = key.read(wording).stems - key.told.stems or key.read(wording).stems
    return len(ideas & passage.stems) / max(len(ideas), 1)


def _leaning(found: Entailment) -> float:
    return log10((found.entails + 1e-6) / (found.contradicts + 1e-6))
