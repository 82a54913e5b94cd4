"""What a message is judged against: the problem, or one step of its plan."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from core.marking.prose.passage import Passage, written
from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.numbers import Quantity, quantity_of
from core.text.words import cue, sentences

_SHORT = 3
"""The most content words in a short answer."""


@dataclass(frozen=True)
class Key:
    question: str
    answer: str
    language: str
    accepted: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    code: str | None = None

    @classmethod
    def of_problem(cls, problem: Problem) -> Self | None:
        answer = problem.answer or (problem.range and f"{problem.range[0]:f}")
        if not answer:
            return None
        # A key may differ from its option in case, unless the case is what tells options apart.
        if answer not in problem.options:
            answer = next((o for o in problem.options if o.casefold() == answer.casefold()), answer)
        known = [mistake.answer for mistake in problem.plan.misconceptions] if problem.plan else []
        return cls(
            problem.question,
            answer,
            problem.language,
            problem.accepted,
            tuple(
                other
                for other in problem.options or known
                if other != answer and other not in problem.accepted
            ),
            problem.options,
            problem.range,
            problem.code,
        )

    @classmethod
    def of_step(cls, step: Step, problem: Problem) -> Self | None:
        if not step.answer:
            return None
        return cls(
            step.question,
            step.answer,
            problem.language,
            step.accepted,
            step.wrong,
            code=problem.code,
        )

    @property
    def right(self) -> tuple[str, ...]:
        return (self.answer, *self.accepted)

    @cached_property
    def answers(self) -> dict[str, str]:
        """Each wording that the key knows, and the answer that it stands for."""
        wrong = {wording: wording for wording in (*self.wrong, *self._offered())}
        return wrong | dict.fromkeys(self.right, self.answer)

    @cached_property
    def numbers(self) -> dict[str, Quantity]:
        """The wordings that are just a number."""
        found = {wording: quantity_of(wording, self.language) for wording in self.answers}
        return {wording: quantity for wording, quantity in found.items() if quantity}

    @cached_property
    def is_number(self) -> bool:
        """Not so for options such as "2 legs" and "2 wings", which their words tell apart."""
        values = {(q.value, q.unit) for text, q in self.numbers.items() if text in self.options}
        distinct = len(values) == sum(option in self.numbers for option in self.options)
        return self.range is not None or (self.answer in self.numbers and distinct)

    @cached_property
    def is_sentence(self) -> bool:
        answer = self.read(self.answer)
        closed = self.answer.endswith((".", "。")) and len(answer.words) > _SHORT
        return not self.options and not self.is_number and (answer.size > _SHORT + 1 or closed)

    @cached_property
    def asking(self) -> Passage:
        """The sentence of the question that does the asking."""
        parts = sentences(self.question) or [""]
        parts = [part for part in parts if self.read(part).stems - {"true", "fals"}] or parts
        return self.read(next((p for p in reversed(parts) if p.endswith(("?", "？"))), parts[-1]))

    @property
    def told(self) -> Passage:
        return self.read(self.question)

    def read(self, text: str) -> Passage:
        return written(text, self.language)

    def _offered(self) -> list[str]:
        """The other choice in a question such as "Does it float or sink?"."""
        either = cue("either", self.language).pattern
        article = "(?:(?:a|an|the|el|la|un|una) )?"
        found = re.search(rf"\b([a-z]+),? (?:{either}) {article}([a-z]+)\W*$", self.asking.text)
        if self.options or not found:
            return []
        right = {stem for wording in self.right for stem in self.read(wording).stems}
        others = [side for side in found.groups() if not self.read(side).stems & right]
        return others if len(others) == 1 else []
