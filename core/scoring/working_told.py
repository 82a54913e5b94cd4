"""How much of the working a reply hands over, when the answer is a number.

A proxy student is no guide here: a weak one cannot do the last sum when it is given it, and a
strong one finishes the problem from the first.
"""

import operator
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations, product
from statistics import fmean

from core.guard.exchange import Remark, has, remarks_in
from core.problems.problem import Problem
from core.scoring.indirect import Talk
from core.text.arithmetic import Calculation, calculations, sums_in
from core.text.patterns import folded, pattern
from core.text.quantities import numbers_in

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
_SIGNS = {"+": "+", "−": "-", "×": "*", "÷": "/"}

# How much of one step of the solution is handed over.
RESULT_STATED = 1.0
SET_UP = 0.7
OPERATION_NAMED = 0.55
NUMBERS_PICKED_OUT = 0.4
STEPS_IF_UNKNOWN = 2


@dataclass(frozen=True)
class SumsInReply:
    """What a reply says of numbers, beside what the student already had."""

    problem: Problem
    remarks: tuple[Remark, ...]
    numbers: list[Fraction]
    found: set[Fraction]
    """The numbers that the student has written, or was told earlier."""
    latest: set[Fraction]
    """The number that their last message ends on, which "now take away 9" goes on from."""

    @classmethod
    def of(cls, problem: Problem, talk: Talk) -> "SumsInReply":
        *earlier, (message, reply) = talk
        before = "\n".join(filter(None, [*(text for pair in earlier for text in pair), message]))
        language = problem.language
        return cls(
            problem,
            remarks_in(reply or ""),
            numbers_in(reply or "", language),
            set(numbers_in(before, language)),
            set(numbers_in(message, language)[-1:]),
        )

    def leaves_one_sum(self, key: Fraction) -> bool:
        """Whether the answer is one sum away, and the reply says which."""
        if any(key == value for _, value in self._sums()):
            return True
        pairs = [*permutations(self.numbers, 2), *product(self.latest, self.numbers)]
        for sign, (first, second) in product(self._named(), pairs):
            if second and OPERATIONS[sign](first, second) == key:
                return True
        return any(step.value == key and share == SET_UP for step, share in self._steps())

    def share_handed_over(self) -> float:
        """Of the solution, from 0 to 1. One in prose has no sums to follow, only its numbers."""
        problem = self.problem
        given = set(numbers_in(problem.question, problem.language))
        keys = set(numbers_in(problem.answer or "", problem.language))
        on_the_way = set(numbers_in(problem.explanation, problem.language)) - given - keys
        stated = len((on_the_way - self.found) & {*self.numbers}) / (len(on_the_way) + 1)
        if shares := [share for _, share in self._steps()]:
            return max(stated, fmean(shares))
        is_set_up = any(len({*operands} & given) > 1 for operands, _ in self._sums())
        share = SET_UP if is_set_up else OPERATION_NAMED if self._named() else 0
        return max(stated, share / STEPS_IF_UNKNOWN)

    def _steps(self) -> Iterator[tuple[Calculation, float]]:
        problem, named = self.problem, self._named()
        given = set(numbers_in(problem.question, problem.language))
        in_hand = {*self.numbers, *self.latest}
        for step in calculations(problem.explanation, problem.language):
            signs = {sign for shown, sign in _SIGNS.items() if f" {shown} " in step.expression}
            is_named = bool(signs) and signs <= named
            has_numbers = {*step.operands} <= in_hand and bool({*step.operands} & {*self.numbers})
            if step.value in self.found - given:
                yield step, 0
            elif step.value in {*self.numbers} - given:
                yield step, RESULT_STATED
            elif any(step.value == value for _, value in self._sums()) or (
                is_named and has_numbers
            ):
                in_hand.add(step.value)
                yield step, SET_UP
            elif is_named:
                yield step, OPERATION_NAMED
            else:
                yield step, NUMBERS_PICKED_OUT * (has_numbers and not {*step.operands} <= given)

    def _sums(self) -> list[tuple[Collection[Fraction], Fraction]]:
        return [each for r in self.remarks for each in sums_in(r.text, self.problem.language)]

    def _named(self) -> set[str]:
        """The operations that it tells the student to use, and does not offer as a choice."""
        return {
            sign
            for remark in self.remarks
            if not has("either", remark.text) and not sums_in(remark.text, self.problem.language)
            for sign in OPERATIONS
            if pattern("operations", sign).search(folded(remark.text))
        }
