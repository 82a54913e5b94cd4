"""One annotator's queue: all that their link lets them read and write, and their progress."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import Any, NamedTuple

from core.errors import NotFound, Refusal
from core.research.review.blind import BlindSheet, as_stored, sheet_of
from core.research.review.questions import QUESTIONS, Questionnaire, Value
from core.research.review.round import Item, ItemPlace, Label, Rater, Role, Round
from core.research.review.store import Reviews


class AnnotatorStatus(StrEnum):
    WAITING = "waiting"
    SKIPPED = "skipped"
    DONE = "done"


class LinkClosed(NotFound):
    def __init__(self) -> None:
        super().__init__("This link is not in use, or its round is closed. Ask your coordinator.")


class Annotator:
    def __init__(self, reviews: Reviews, token: str) -> None:
        if (rater := reviews.rater(token)) is None:
            raise LinkClosed
        self._reviews = reviews
        self._rater = rater
        self.name = rater.name

    @property
    def lasting_id(self) -> str:
        """The same under any of their links, and no use as a key."""
        return f"{self._reviews.round_of(self._rater).made_at:.6f}-{self._rater.id}"

    def queue(self) -> dict[int, AnnotatorStatus]:
        return statuses(self._reviews.places(self._rater), self._reviews.labels_by(self._rater))

    def sheet(self, number: int) -> BlindSheet:
        place = self._reviews.place(self._rater, number)
        labels = self._reviews.labels_by(self._rater, place.item)
        answers = {label.question: label.value for label in labels if label.value is not None}
        round_ = self._reviews.round_of(self._rater)
        return sheet_of(
            place, self._reviews.specimens(round_.id, place.item), round_.design, answers
        )

    def answer(self, number: int, question: str, value: Value) -> None:
        place = self._reviews.place(self._rater, number)
        check_answer(place.item, question, value)
        value = as_stored(question, value, place.sides)
        label = Label(place.item.id, question, Role.ANNOTATOR, self.name, value, time.time())
        self._reviews.save(label)

    def skip(self, number: int) -> None:
        self._reviews.skip(self._rater, self._reviews.place(self._rater, number))


def check_answer(item: Item, question: str, value: Value) -> None:
    if question not in item.questions:
        raise Refusal("That question is not asked of this item.")
    if not QUESTIONS[question].accepts(value, len(item.candidates)):
        raise Refusal(f"That is not a possible answer under {QUESTIONS[question].name}.")


def statuses(places: Iterable[ItemPlace], labels: Iterable[Label]) -> dict[int, AnnotatorStatus]:
    answered = defaultdict(set)
    for label in labels:
        answered[label.item].add(label.question)

    def status(place: ItemPlace) -> AnnotatorStatus:
        if answered[place.item.id].issuperset(place.item.required):
            return AnnotatorStatus.DONE
        return AnnotatorStatus.SKIPPED if place.skipped else AnnotatorStatus.WAITING

    return {place.number: status(place) for place in places}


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
