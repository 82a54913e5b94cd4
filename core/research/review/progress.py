"""How far each annotator has got, how long the rest will take, and how they do on gold items."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from core.research.review.annotator import AnnotatorStatus, statuses
from core.research.review.questions import QUESTIONS, Questionnaire
from core.research.review.round import Item, Rater, Round
from core.research.review.store import Reviews

BREAK_SECONDS = 300
"""A longer gap between two answers is a break, and not work."""
OWN_PACE_AFTER = 10
"""Items."""
GOLD_PASS = 0.8


class Miss(NamedTuple):
    item: Item
    question: str
    answer: Any


@dataclass(frozen=True)
class RaterProgress:
    rater: Rater
    total: int
    done: int
    skipped: int
    seconds_left: float
    gold_answered: int
    gold_missed: list[Miss]

    @property
    def gold_right(self) -> int:
        return self.gold_answered - len(self.gold_missed)

    @property
    def in_doubt(self) -> bool:
        """One slip is no cause for doubt, however few gold items have come up."""
        return len(self.gold_missed) > 1 and self.gold_right < GOLD_PASS * self.gold_answered


def progress(reviews: Reviews, round_: Round) -> list[RaterProgress]:
    return [_progress(reviews, rater) for rater in reviews.raters(round_)]


def _progress(reviews: Reviews, rater: Rater) -> RaterProgress:
    places, labels = reviews.places(rater), reviews.labels_by(rater)
    status = statuses(places, labels)
    counts = Counter(status.values())
    expected = sum(at.item.seconds for at in places if status[at.number] is AnnotatorStatus.DONE)
    left = sum(at.item.seconds for at in places if status[at.number] is not AnnotatorStatus.DONE)
    if counts[AnnotatorStatus.DONE] >= OWN_PACE_AFTER:
        gaps = (b - a for a, b in pairwise(sorted(label.given_at for label in labels)))
        left *= sum(gap for gap in gaps if gap < BREAK_SECONDS) / expected
    gold = {place.item.id: place.item for place in places if place.item.gold}
    checked = [
        Miss(gold[label.item], label.question, label.value)
        for label in labels
        if label.item in gold and label.question in (gold[label.item].gold or {})
    ]
    missed = [each for each in checked if not _right(*each)]
    done, skipped = counts[AnnotatorStatus.DONE], counts[AnnotatorStatus.SKIPPED]
    return RaterProgress(rater, len(places), done, skipped, left, len(checked), missed)


def _right(item: Item, question: str, answer: Any) -> bool:
    gold = (item.gold or {})[question]
    if QUESTIONS[question].form is Questionnaire.SCALE:
        return abs(answer - gold) <= 1
    if QUESTIONS[question].form is Questionnaire.RANKING:
        return answer[gold] == len(answer)
    return answer == gold
