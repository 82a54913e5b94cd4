"""One annotator's queue: all that their link lets them read and write."""

import time
from collections import defaultdict
from collections.abc import Iterable
from enum import StrEnum

from core.errors import NotFound, Refusal
from core.research.review.blind import BlindSheet, as_stored, sheet_of
from core.research.review.questions import QUESTIONS, Value
from core.research.review.round import Item, ItemPlace, Label, Role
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

    def queue(self) -> dict[int, AnnotatorStatus]:
        return statuses(self._reviews.places(self._rater), self._reviews.labels_by(self._rater))

    def sheet(self, number: int) -> BlindSheet:
        place = self._reviews.place(self._rater, number)
        labels = self._reviews.labels_by(self._rater, place.item)
        answers = {label.question: label.value for label in labels if label.value is not None}
        return sheet_of(place, self._reviews.specimens(self._rater.round_id, place.item), answers)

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
