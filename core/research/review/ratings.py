"""A round's labels at one moment, and the answer that the people have settled on for each item."""

import time
from collections import Counter, defaultdict
from typing import Any

import numpy as np

from core.research.review.annotator import check_answer
from core.research.review.questions import QUESTIONS, RATED, Questionnaire, Value
from core.research.review.round import Item, Label, Role, Round
from core.research.review.store import Reviews

SCALE_GAP = 2
"""Scores this far apart are a disagreement. Neighbouring ones are simply averaged."""


class Ratings:
    def __init__(self, reviews: Reviews, round_: Round) -> None:
        self.round = round_
        self.all_items = {item.id: item for item in reviews.items(round_)}
        self.labels = [each for each in reviews.labels(round_.id) if each.item in self.all_items]
        self.items = [item for item in self.all_items.values() if item.gold is None]
        self._given: dict[tuple[int, str, Role], dict[str, Any]] = defaultdict(dict)
        for label in self.labels:
            if label.value is not None:
                self._given[label.item, label.question, label.role][label.rater] = label.value

    @property
    def questions(self) -> list[str]:
        asked = {key for item in self.items for key in item.questions}
        return [key for key in RATED if key in asked]

    def asked(self, question: str) -> list[Item]:
        return [item for item in self.items if question in item.questions]

    def given(self, item: Item, question: str, role: Role = Role.ANNOTATOR) -> dict[str, Any]:
        """Each answer, by its rater's name."""
        return self._given.get((item.id, question, role), {})

    def decided(self, item: Item, question: str) -> Any:
        """The adjudicator's answer, if there is one."""
        return next(reversed(self.given(item, question, Role.ADJUDICATOR).values()), None)

    def settled(self, item: Item, question: str) -> Any:
        """The adjudicator's answer, else the mean score or ranks, else the majority's, or None."""
        if (decided := self.decided(item, question)) is not None:
            return decided
        if not (answers := list(self.given(item, question).values())):
            return None
        if QUESTIONS[question].ordered:
            return np.mean(answers, axis=0).tolist()
        [(commonest, times)] = Counter(answers).most_common(1)
        return commonest if 2 * times > len(answers) else None

    def differ(self, item: Item, question: str) -> bool:
        answers = list(self.given(item, question).values())
        if answers and QUESTIONS[question].form is Questionnaire.SCALE:
            return max(answers) - min(answers) >= SCALE_GAP
        return any(answer != answers[0] for answer in answers)

    def disputes(self) -> list[tuple[Item, str]]:
        """Those with no majority come first, since the results leave them out until decided.

        One that was decided stays for as long as its decision counts, though people now agree.
        """
        found = [
            (item, question)
            for item in self.items
            for question in item.required
            if self.differ(item, question) or self.decided(item, question) is not None
        ]
        return sorted(found, key=lambda dispute: self.settled(*dispute) is not None)


def adjudicate(reviews: Reviews, item: Item, question: str, value: Value, name: str) -> None:
    check_answer(item, question, value)
    reviews.save(Label(item.id, question, Role.ADJUDICATOR, name, value, time.time()))
