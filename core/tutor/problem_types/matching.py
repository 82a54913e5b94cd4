"""Finds the type of a problem, and which of its numbers goes in which slot."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from heapq import nlargest
from itertools import product
from typing import NamedTuple

import numpy as np

from core.engine import Judges
from core.problems.problem import Problem
from core.text.quantities import numbers_in, quantities
from core.text.spelled_numbers import in_digits
from core.text.units import MONEY
from core.text.words import last_sentence, tokens
from core.tutor.notes.finding import has_notes, in_words, without_numbers
from core.tutor.notes.likeness import WordIndex
from core.tutor.problem_types.amounts import Amount, Given, Shape, givens_in
from core.tutor.problem_types.equations import readings_of
from core.tutor.problem_types.problem_type import Example, ProblemType, all_types
from core.tutor.problem_types.working import Amounts, worked

SHORTLIST = 30
ENOUGH_FIT = 0.72
"""The cosines of words and of meaning, added. Many a sum reaches a key by chance."""
FOR_AN_UNUSED_NUMBER = 0.5
FOR_A_SHAPE = 0.3
"""Chance seldom also supplies a percentage or a ratio where the type has one."""
MOST_GIVENS = 8
MOST_FILLINGS = 120
"""The likeliest. Among more, one would reach the key by chance."""
SAME_PLACE = 0.5
"""What a number's place in the order counts for, beside one shared word."""
_MEASURES = {"area", "perimeter", "volume"}
USUAL_PI = ("3.14", "3.142", "3.14159")
NEAR_PI = (Fraction("3.1"), Fraction("3.15"))


class Match(NamedTuple):
    type: ProblemType
    amounts: Amounts
    fit: float = 0.0


def best_match(problem: Problem, judges: Judges) -> Match | None:
    """None unless a type is worded like the problem, and leads from its numbers to its key."""
    if not (has_notes(problem) and problem.verified):
        return None
    for kind in all_types():
        if kind.is_equation and (amounts := solved(kind, problem.question, problem.answer or "")):
            return Match(kind, amounts)
    givens = [*givens_in(problem.question)]
    if len(givens) > MOST_GIVENS:
        return None
    is_marked = any(each.shape in (Shape.PERCENTAGE, Shape.RATIO_PART) for each in givens)
    shared = _index().cosines(in_words(problem.question))
    meaning, matches = judges.embed([without_numbers(problem.question)])[0], []
    for at in np.argsort(-shared)[:SHORTLIST]:
        kind = _stories()[at]
        is_alike = _measures_the_same(kind, problem)
        if is_alike and (amounts := filled(kind, givens, problem.answer or "")):
            wordings = judges.embed([without_numbers(each.plain) for each in kind.examples])
            unused = _unused(problem, amounts) * FOR_AN_UNUSED_NUMBER
            fit = shared[at] + (wordings @ meaning).max() + is_marked * FOR_A_SHAPE - unused
            matches.append(Match(kind, amounts, fit))
    fitting = (each for each in matches if each.fit > ENOUGH_FIT)
    return max(fitting, key=lambda each: each.fit, default=None)


def filled(kind: ProblemType, givens: Sequence[Given], key: str) -> Amounts | None:
    """The likeliest way to fill the slots that reaches the key."""
    fillings = (_reaching(kind, slots, givens, key) for slots in _fillings(kind, givens))
    return next(filter(None, fillings), None)


def solved(kind: ProblemType, question: str, key: str) -> Amounts | None:
    """None unless the question's equation has the type's shape, and the key for its root."""
    shaped = (slots for shape, slots in readings_of(question) if shape == kind.shape)
    root = key.rpartition("=")[2]
    return next(filter(None, (_reaching(kind, slots, (), root) for slots in shaped)), None)


def as_worked(kind: ProblemType, example: Example) -> Amounts | None:
    """None if the type's own example does not come to its answer."""
    if kind.is_equation:
        return solved(kind, example.question, example.answer)
    slots = {name: given.amount for name, given in example.slots.items()}
    return _reaching(kind, slots, [*givens_in(example.plain)], example.answer)


def _measures_the_same(kind: ProblemType, problem: Problem) -> bool:
    """An area's numbers may also make a perimeter that equals it. The unit tells them apart, or
    else the word in the question."""

    def measured(key: str) -> set[object]:
        return {each.unit.kind for each in quantities(in_digits(key, "en"))[-1:] if each.unit}

    def named(question: str) -> set[str]:
        return _MEASURES & {*tokens(last_sentence(question))}

    usual = {unit for each in kind.examples for unit in measured(each.answer) or {None}}
    has_its_unit = len(usual) > 1 or None in usual or measured(problem.answer or "") <= usual
    usual_names = set().union(*(named(each.plain) for each in kind.examples))
    is_named_otherwise = usual_names and named(problem.question) - usual_names
    return has_its_unit and not is_named_otherwise


def _fillings(kind: ProblemType, givens: Sequence[Given]) -> Iterator[Amounts]:
    """A base and a height give one area either way round, so the words around each decide."""
    names = [*kind.examples[0].slots]
    choices = []
    for place, name in enumerate(names):
        seen = [each.slots[name] for each in kind.examples]
        suited = [at for at, given in enumerate(givens) if _suits(given, seen)]
        in_place = {at: SAME_PLACE / (1 + abs(at - place)) for at in suited}
        choices.append([(at, _likeness(givens[at], seen) + in_place[at]) for at in suited])
    distinct = (each for each in product(*choices) if len(dict(each)) == len(names))
    for chosen in nlargest(MOST_FILLINGS, distinct, key=lambda each: sum(dict(each).values())):
        yield {name: givens[at].amount for name, (at, _) in zip(names, chosen, strict=True)}


def _suits(given: Given, seen: Sequence[Given]) -> bool:
    """Where the examples agree on a unit or on what it measures, the wording may rely on that."""
    if given.shape not in {each.shape for each in seen}:
        return False
    if given.amount.value < 0 <= min(each.amount.value for each in seen):
        return False
    units = {each.unit for each in seen}
    kinds = {unit and unit.kind for unit in units}
    if given.shape is not Shape.PLAIN or len(kinds) > 1:
        return True
    if len(units) == 1 and kinds != {MONEY}:
        return given.unit in units
    return given.unit is None or given.unit.kind in kinds


def _likeness(given: Given, seen: Sequence[Given]) -> float:
    return float(np.mean([len(given.words & each.words) for each in seen]))


def _reaching(
    kind: ProblemType, slots: Amounts, givens: Sequence[Given], key: str
) -> Amounts | None:
    keyed = [each.amount for each in givens_in(key) if each.shape is not Shape.TWO_UNITS]
    known = {**slots, "answer": keyed[-1] if keyed else Amount(Fraction(), "")}
    has_pi = any("{pi}" in (line.sum or "") for line in kind.lines)
    for more in [{"pi": each} for each in _values_of_pi(givens)] if has_pi else [{}]:
        amounts = worked(kind.lines, known | more)
        if amounts and _gives_the_key(kind, amounts, key) and _can_be_asked(kind, amounts):
            return amounts
    return None


def _values_of_pi(givens: Sequence[Given]) -> list[Amount]:
    stated = [each.amount for each in givens if NEAR_PI[0] <= each.amount.value <= NEAR_PI[1]]
    return stated or [Amount(Fraction(each), each) for each in USUAL_PI]


def _gives_the_key(kind: ProblemType, amounts: Amounts, key: str) -> bool:
    """A key may be rounded, and may show its working: "2m + 3 = 19, so m = 8"."""
    if "π" in kind.answer and not re.search(r"π|\bpi\b", key):
        return False
    keyed = quantities(in_digits(key, "en"))
    wanted = numbers_in(kind.answer.format_map(amounts))
    exact = {each.number.replace("−", "-"): each.value for each in amounts.values()}
    wanted = [exact.get(f"{float(each):.2f}", each) for each in wanted]
    shown = {abs(each.value) for name, each in amounts.items() if name != "answer"}
    shown |= {each * 100 for each in shown}  # A price may be in pence.
    shown |= {*numbers_in(" ; ".join(line.sum or "" for line in kind.lines))}

    def is_stated(value: Fraction, at: int) -> bool:
        half = Fraction(1, 2 * 10 ** keyed[at].decimals)
        may_round = keyed[at].decimals or (value.denominator > 1 and value > 10)
        return value == keyed[at].value or bool(may_round and abs(value - keyed[at].value) <= half)

    if len(wanted) == len(keyed):
        return all(is_stated(value, at) for at, value in enumerate(wanted))
    places = range(len(keyed))
    has_all = all(any(is_stated(value, at) for at in places) for value in wanted)
    return has_all and all(abs(each.value) in shown for each in keyed)


def _can_be_asked(kind: ProblemType, amounts: Amounts) -> bool:
    """No step has an answer that runs on, or a negative one where the type expects none."""
    results = {line.name: amounts[line.name] for line in kind.lines if line.name and line.sum}
    asked = (results[line.name] for line in kind.lines if line.ask and line.name in results)
    givens = (given.amount for each in kind.examples for given in each.slots.values())
    keys = (number for each in kind.examples for number in numbers_in(each.answer))
    has_negatives = any(value < 0 for value in (*(each.value for each in givens), *keys))
    return all(each.is_exact for each in asked) and (
        has_negatives or all(each.value >= 0 for each in results.values())
    )


def _unused(problem: Problem, amounts: Amounts) -> int:
    """Numbers in words, such as "the two parts", and in names, such as "Year 8", only describe."""
    digits_only = re.sub(r"(?<=[a-z] )[A-Z][a-z]+ \d+|[^\W\d]{3,}", "_", problem.question)
    slots = (each for name, each in amounts.items() if name != "answer" and not each.expression)
    stated = Counter(each.amount.value for each in givens_in(digits_only))
    return (stated - Counter(each.value for each in slots)).total()


@cache
def _stories() -> list[ProblemType]:
    return [kind for kind in all_types() if not kind.is_equation]


@cache
def _index() -> WordIndex:
    def text(kind: ProblemType) -> str:
        return in_words(" ".join([kind.name, *(each.plain for each in kind.examples)]))

    return WordIndex([*map(text, _stories())])
