"""Whether a line really makes its move, by a classifier that learned from people's codes.

It shares nothing with the model that wrote the line, and needs no model of its own.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from core.errors import MenoError
from core.research.simulation.lesson import CodedLesson, TalkMove
from core.research.simulation.scheme import Scheme
from core.text.words import tokens


class CodeAgreement(NamedTuple):
    lines: float
    """The share of lines that the classifier gives their own code."""
    codes: float
    """The same share for each code, averaged, so that one common code cannot carry it."""


class Classifier:
    def __init__(self, scheme: Scheme, lessons: Sequence[CodedLesson]) -> None:
        self._moves = scheme.moves
        coded = list(self._coded(lessons))
        if len({move for _, move in coded}) < 2:
            raise MenoError("The lessons are too few to learn their codes from.")
        self._model = make_pipeline(
            TfidfVectorizer(analyzer=list, sublinear_tf=True),
            LogisticRegression(C=5, class_weight="balanced", max_iter=1000),
        ).fit([clues for clues, _ in coded], [self._moves.index(move) for _, move in coded])

    def agreement(self, lessons: Sequence[CodedLesson]) -> CodeAgreement:
        coded = list(self._coded(lessons))
        hits: defaultdict[TalkMove, list[bool]] = defaultdict(list)
        known = [self._moves[index] for index in self._model.classes_]
        every = self._model.predict_proba([clues for clues, _ in coded])
        for (_, move), chances in zip(coded, every, strict=True):
            own = {
                each: p for each, p in zip(known, chances, strict=True) if each.role == move.role
            }
            hits[move].append(max(own, key=own.__getitem__, default=None) == move)
        lines = fmean(hit for each in hits.values() for hit in each)
        return CodeAgreement(lines, fmean(map(fmean, hits.values())))

    def _coded(self, lessons: Sequence[CodedLesson]) -> Iterator[tuple[list[str], TalkMove]]:
        for lesson in lessons:
            before: list[str] = []
            last_role = None
            for line in lesson.utterances:
                words = tokens(line.text)
                if line.move and line.move in self._moves:
                    turn = f"{line.role} after {last_role}"
                    yield _clues(words, "?" in line.text, turn, before), line.move
                before, last_role = words, line.role


def _clues(words: list[str], asks: bool, turn: str, before: list[str]) -> list[str]:
    """Words and pairs of words, and how much of the line repeats the one before it."""
    pairs = [f"{a} {b}" for a, b in zip(["^", *words], [*words, "$"], strict=True)]
    repeated = round(3 * len(set(words) & set(before)) / (len(set(words)) or 1))
    length = len(words).bit_length()
    return [*words, *pairs, turn, f"{turn} repeats {repeated}", f"asks {asks}", f"length {length}"]
