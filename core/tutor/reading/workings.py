"""What code can tell of a working by setting it beside the problem and its solution."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import chain

from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.arithmetic import Calculation, calculations
from core.text.maths.algebra import value_at
from core.text.maths.solving import relations_of, solutions_of
from core.text.maths.statements import MOST_STATEMENTS, find_statements, unknowns_in
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, cue, sentences
from core.tutor.reading.repair import odd_number

STRAY_WEIGHT = 1.5
"""Nats by which the first line that leaves the solution's path is favoured over the model's."""
FEWEST_IN_A_WORKING = 3
"""Numbers."""
FEWEST_TO_POINT_IN = 3
"""Sentences. A child needs no help to find their place in a shorter problem."""


@dataclass(frozen=True)
class Working:
    message: str
    problem: Problem

    @cached_property
    def sums(self) -> list[Calculation]:
        return calculations(self.message, self.problem.language)

    @cached_property
    def lines(self) -> list[str]:
        """Its sentences, or its sums where a child has run them all together."""
        found = sentences(self.message)
        return [each.quote for each in self.sums] if len(found) == 1 < len(self.sums) else found

    @cached_property
    def ending(self) -> list[Fraction]:
        """Its last number, if it has one. In "27, not 25", that is the 27."""
        denied = rf"(?i)(?:{cue('negation', self.problem.language).pattern}) ?[$£€]?[\d.,]*\d"
        return self._numbers(re.sub(denied, " ", self.message))[-1:]

    @property
    def is_on_the_path(self) -> bool:
        """Whether every sum leads to a result of the solution."""
        return bool(self.sums) and all(each.result in self._useful for each in self.sums)

    def is_known(self, number: Fraction) -> bool:
        return number in self._known

    @property
    def is_one_sum_short(self) -> bool:
        """Whether its last result, times or over a number that it has yet to use, is the key."""
        key = number_of(self.problem.answer or "", self.problem.language)
        unused = {*self._numbers(self.problem.question)} - {0, 1, *self._numbers(self.message)}
        if not (self.sums and key and (last := self.sums[-1].result)):
            return False
        return last != key and any(key in (last * n, last / n, n / last) for n in unused)

    def is_a_complement(self, value: Fraction) -> bool:
        """Whether it is what the key leaves of a given whole, as the other of two shares is."""
        key = number_of(self.problem.answer or "", self.problem.language)
        return key is not None and key + value in self._numbers(self.problem.question)

    def unfinished_sum(self) -> Step | None:
        """A sum that the student means to do next, if it leads where the solution does."""
        language = self.problem.language
        for statement in find_statements(self.message, language)[-1:]:
            written = self.message[statement.start : statement.end]
            value = value_at(statement.sides[0]) if len(statement.sides) == 1 else None
            is_new = len(self._numbers(written)) > 1 and written not in self.problem.statement
            is_new = is_new and value not in self._numbers(self.message)
            if value is not None and is_new and not statement.letters and value in self._results:
                question = wording(language)["sum_question"].format(sum=shown_as_sum(written))
                return Step(question=question, answer=as_answer(value), answer_by="student")
        return None

    def has_the_right_numbers(self, stray: Calculation) -> bool:
        """Whether a sum of the solution does something else with the very same two."""
        pair = sorted(stray.operands)
        return len(pair) == 2 and any(sorted(each.operands) == pair for each in self._worked)

    def odd_number(self, stray: Calculation) -> str | None:
        """The one number in a stray sum that is not needed or, changed, would lead to the key."""
        if decoy := self._decoy_in(stray.quote):
            return as_answer(decoy)
        key = number_of(self.problem.answer or "", self.problem.language)
        at = next((at for at, each in enumerate(self.sums) if each.quote == stray.quote), None)
        if key is None or at is None:
            return None
        known = {Fraction(0), Fraction(1), *self._numbers(self.problem.statement), *self._results}
        known |= {each.result for each in self.sums[:at]}
        return odd_number(self.sums[at:], key, known, self._results)

    @cached_property
    def wrong_equation(self) -> str | None:
        """The first equation whose root is nothing that the problem or its solution has."""
        language = self.problem.language
        letters = unknowns_in(self.message, language=language)
        for each in find_statements(self.message, language, letters)[:MOST_STATEMENTS]:
            if len(each.letters) == 1 and each.relations == ["="] and not each.subject():
                found = each.sides and solutions_of(relations_of(each)[0])
                roots = [root for point in found[0] for root in point.values()] if found else []
                if roots and not self._results.intersection(roots):
                    return self.message[each.start : each.end]
        return None

    def suspect(self, odds: Sequence[float] | None) -> str:
        """The line that most likely has the first mistake. `odds` are a model's, for each line."""
        strays = filter(self._strays, self.lines if self._worked else ())
        stray = next(chain(filter(self._decoy_in, self.lines), strays), self.lines[-1])
        weights = zip(self.lines, odds or [0.0] * len(self.lines), strict=True)
        line = max(weights, key=lambda each: each[1] + STRAY_WEIGHT * (each[0] is stray))[0]
        # Whatever comes after a wrong equation only carries its mistake on.
        earlier = self.lines[: self.lines.index(line)]
        equation = self.wrong_equation
        return next((each for each in earlier if equation and equation in each), line)

    @cached_property
    def _missed_line(self) -> str:
        """The first line of the solution whose result the working never reaches."""
        said, language = self._numbers(self.message), self.problem.language
        if len(said) < FEWEST_IN_A_WORKING:
            return ""
        given = set(self._numbers(self.problem.statement))
        reached = Counter(each.result for each in self.sums) | Counter(set(said) - given)
        for line in sentences(self.problem.explanation):
            for each in calculations(line, language):
                if not reached[each.result]:
                    return line
                reached[each.result] -= 1
        return ""

    def stray_sum(self, line: str) -> Calculation | None:
        """The line's first sum that leads to no result of the solution."""
        sums = calculations(line, self.problem.language) if self.problem.explanation else []
        return next((each for each in sums if each.result not in self._useful), None)

    def clue(self, line: str) -> str | None:
        """The problem's sentence that is most like this line and the missed one, if one is."""
        language, told = self.problem.language, sentences(self.problem.question)
        if len(told) < FEWEST_TO_POINT_IN:
            return None

        def terms(text: str) -> set[str | Fraction]:
            return {*content_words(text, language), *self._numbers(text)}

        wanted = Counter(terms(line)) + Counter(terms(self._missed_line))
        counts = Counter(chain.from_iterable(map(terms, told)))
        weights = [sum(wanted[term] / counts[term] for term in terms(each)) for each in told]
        return told[weights.index(max(weights))] if weights.count(max(weights)) == 1 else None

    def _decoy_in(self, line: str) -> Fraction | None:
        """A number that the problem gives and its solution has no use for is wrong by any route."""
        sums = calculations(line, self.problem.language) if self._worked else []
        used = chain.from_iterable(x.operands for x in sums if x.result not in self._useful)
        return next((number for number in used if number in self._decoys), None)

    @cached_property
    def _decoys(self) -> set[Fraction]:
        unused = {*self._numbers(self.problem.question)} - {
            *self._numbers(self.problem.explanation)
        }
        return unused - {1, 2, *(each.result for each in self.sums)}  # Anything may be halved.

    @cached_property
    def _worked(self) -> list[Calculation]:
        """The solution's sums."""
        return calculations(self.problem.explanation, self.problem.language)

    def _strays(self, line: str) -> bool:
        if sums := calculations(line, self.problem.language):
            return sums[-1].result not in self._useful
        return not set(self._numbers(line)) <= self._known | self._useful

    @cached_property
    def _useful(self) -> set[Fraction]:
        """The solution's results, and those by which the student's own route comes to one."""
        useful, given = set(self._results), self._numbers(self.problem.statement)
        for each in reversed(self.sums):
            if each.result in useful and each.result not in given:
                useful |= {*each.operands} - {*given}
        return useful

    @cached_property
    def _results(self) -> set[Fraction]:
        problem, plan = self.problem, self.problem.plan
        answers = [problem.answer, *(step.answer for step in chain(*plan.ways if plan else ()))]
        worked = {each.result for each in self._worked}
        return worked.union(*(self._numbers(answer) for answer in answers if answer))

    @cached_property
    def _known(self) -> set[Fraction]:
        """Every number of the problem and its solution, as a share and as a percentage too."""
        found = self._numbers(f"{self.problem.statement}\n{self.problem.explanation}")
        return {n * scale for n in {*found, *self._results} for scale in (1, 100, Fraction(1, 100))}

    def _numbers(self, text: str) -> list[Fraction]:
        return numbers_in(text, self.problem.language)


def shown_as_sum(written: str) -> str:
    return re.sub(r"(?<=[\d)%]) ?([+\-−×÷]) ?", r" \1 ", re.sub("[*xX]", "×", written)).strip()


def as_answer(value: Fraction) -> str:
    """As a decimal where a short one is exact."""
    is_short = (value * 10_000).denominator == 1
    return f"{float(value):.4f}".rstrip("0").rstrip(".") if is_short else str(value)


def mended(wrong: Calculation) -> str:
    """Its true result, over the denominator that the student chose if they chose one."""
    below = re.search(r"\d/(\d+)$", wrong.quote)
    above = wrong.value * int(below[1]) if below else None
    is_whole = above is not None and above.denominator == 1
    return f"{above}/{below[1]}" if below and is_whole else as_answer(wrong.value)
