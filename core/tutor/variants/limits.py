"""What has to stay as it is when a problem's numbers change, if its story is to stay true."""

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, permutations

from core import assets
from core.text.units import unit_at
from core.text.words import normalised, sentences
from core.tutor.variants.recipe import FEW, Recipe, Sum, list_ways, make_sum
from core.tutor.variants.renumbering import (
    Numeral,
    compile_words,
    find_claimed,
    find_numerals,
    find_shares,
    find_spelled,
    has_words,
)

_MEASURED = {"meter", "gram", "money"}
"""Base units. A small number of days or hours may well be a count."""


@dataclass(frozen=True)
class VariantLimits:
    fixed: set[Fraction]
    given_order: list[Fraction]
    result_order: list[Fraction]
    """In each, what was the larger has to stay so: whoever won still wins, the money still
    suffices, and a day's work still fits in 24 hours."""
    ties: list[Sum]
    """Sums that the solution does not state, but that may be no accident: 10 girls, 6 boys and
    16 children. They have to stay true."""
    parts: set[int]
    """The story takes halves, thirds or the like of its amounts."""
    reach: Fraction
    """A number grows or shrinks by at most this factor, so that prices and ages stay believable.
    A ratio needs more room, since few totals divide into its parts."""


def find_limits(
    question: str, solution: str, recipe: Recipe, language: str
) -> VariantLimits | None:
    """None if the solution uses a number whose source is unknown, since it may need changing."""
    words = assets.load("words/variants")
    givens, results = set(recipe.givens), set(recipe.results)
    if has_words(question, *words["special_numbers"]) or (
        has_words(question, *words["rigid_shapes"]) and len(recipe.givens) > 2
    ):
        return None
    story = f"{question}\n{solution}"
    numerals = find_numerals(question, language)
    spelled, implied = find_spelled(question, language), _find_implied(story)
    shares = find_shares(question, language)
    licensed = implied | spelled | _respell_shares(shares) | recipe.percentages
    unused = (givens | {number for number in spelled if number > 2}) - set(recipe.used) - shares
    unused -= {numeral.value for numeral in numerals if _is_share(numeral)}
    loose = recipe.constants - licensed
    most = max(FEW, _count_longest_list(question, recipe) + 1)
    converted = {
        way.result
        for given in unused
        for scale in implied | {Fraction(1000)}
        for way in list_ways([given, scale])
        if way.result in (given * scale, given / scale)
    }
    if any(number > most or number.denominator > 1 for number in loose - converted):
        return None
    # "5% is 4" may be the result of a sum that is not shown.
    claimed = recipe.constants & {numeral.value for numeral in find_claimed(solution, language)}
    # A story may leave a count unsaid, but not an amount: to add one is likelier a slip.
    if (claimed | recipe.addends) & (loose - converted):
        return None

    fixed = {Fraction(0), Fraction(1), *unused, *recipe.constants, *spelled}
    fixed |= find_spelled(solution, language) | implied - {recipe.results[-1]}
    fixed |= _find_fixed_by_wording(question, solution, recipe, language)
    fixed |= {n.value for n in numerals if _may_count(n.value, most) and _is_bare(n)}
    spare = Counter(recipe.used) - Counter(recipe.givens) - Counter(recipe.results)
    fixed |= licensed & (givens | set(spare))
    # One part of a ratio is used once for each share, and may be of any size.
    reusable = results if re.search(r"\d ?: ?\d(?!\d)", question) else set()
    fixed |= {number for number in spare.keys() - reusable if _may_count(number, most)}
    idle = {
        share
        for share in shares | implied & {Fraction(1, 2)}
        if (_respell_shares({share}) - {1}).isdisjoint(recipe.used)
    }
    ties = _find_ties(recipe, (loose - converted) | claimed | unused | idle, spelled)
    # A number that no sum takes in may be there to be compared with.
    marks = {Fraction(0), Fraction(1), *implied, *unused}
    marks |= results - {*recipe.used, *reusable, recipe.results[-1]}
    orders = sorted(marks | givens | recipe.constants), sorted(marks | results - reusable)
    parts = {share.denominator for share in shares}
    return VariantLimits(fixed, *orders, ties, parts, Fraction(5 if reusable else 3, 2))


def _find_fixed_by_wording(
    question: str, solution: str, recipe: Recipe, language: str
) -> set[Fraction]:
    """Shares and labels, and a count that an ordinal follows on from: 11 months, the twelfth."""
    numerals = find_numerals(question, language)
    places = {numeral.value for numeral in numerals if _is_ordinal(numeral)} | {
        Fraction(place)
        for place, ordinal in enumerate(assets.load("words/variants")["ordinals"], start=3)
        if has_words(question, ordinal)
    }
    return {
        n.value for n in numerals if _is_share(n) or _is_label(n) or places & {n.value, n.value + 1}
    } | {
        n.value
        for n in find_numerals(solution, language)
        if _is_ordinal(n) or (n.is_percentage and n.value not in recipe.results)
    }


def _find_implied(story: str) -> set[Fraction]:
    text = normalised(story)
    return {
        Fraction(str(number))
        for expression, numbers in assets.load("words/variants")["implied"].items()
        if compile_words(expression).search(text)
        for number in numbers
    }


def _respell_shares(shares: set[Fraction]) -> set[Fraction]:
    """A solution may use 25% off as 0.25, 1/4, 75, 0.75 or 3/4."""
    amounts = {amount for share in shares for amount in (share, abs(1 - share), 1 + share)}
    return {
        Fraction(number)
        for amount in amounts
        for number in (1, amount, amount * 100, *amount.as_integer_ratio())
    }


def _count_longest_list(question: str, recipe: Recipe) -> int:
    commas = [len(re.findall(r", |[，、]", line)) + 1 for line in sentences(question)]
    return max(*commas, *(len(step.operands) for step in recipe.sums))


def _may_count(number: Fraction, most: int) -> bool:
    return number <= most and number.denominator == 1


def _is_share(numeral: Numeral) -> bool:
    return bool(
        numeral.is_percentage
        or re.match(r"/\d", numeral.after)
        or re.search(r"\d/$", numeral.before)
    )


def _is_ordinal(numeral: Numeral) -> bool:
    """Or else part of a time, a power or a name: 3rd, 4:15, x^2, B12."""
    return bool(
        re.match(r"(?:st|nd|rd|th)s?\b|:\d\d\b|[ºª]", numeral.after)
        or re.search(r"(?:\^|#|[a-wyzA-WYZ])$", numeral.before)
        or (re.search(r"\d:$", numeral.before) and len(numeral.written) == 2)
    )


def _is_label(numeral: Numeral) -> bool:
    words = assets.load("words/variants")
    before = compile_words(*words["fixed_before"]).pattern
    return bool(
        _is_ordinal(numeral)
        or compile_words(*words["fixed_after"]).match(normalised(numeral.after).lstrip("-"))
        or re.search(f"{before}$", normalised(numeral.before))
        or re.match(r" ?(?:\d/\d|[½⅓⅔¼¾])", numeral.after)
        or (re.fullmatch(r"(?:1[89]|20)\d\d", numeral.written) and not _is_measure(numeral))
    )


def _is_bare(numeral: Numeral) -> bool:
    """Neither a measurement nor part of a sum that the question sets."""
    in_a_sum = re.search(r"[+−×÷=] ?$| - $", numeral.before) or re.match(
        r" ?[+−×÷=]| - ", numeral.after
    )
    return not in_a_sum and not _is_measure(numeral)


def _is_measure(numeral: Numeral) -> bool:
    unit, _ = unit_at(normalised(numeral.after), 0)
    is_measured = unit is not None and any(base in _MEASURED for base, _ in unit.kind)
    return numeral.before.endswith(tuple("$£€¥")) or is_measured


def _find_ties(recipe: Recipe, loose: set[Fraction], spelled: frozenset[Fraction]) -> list[Sum]:
    """Any way to reach a loose number, and any given that is the total of others."""
    stated = [*recipe.givens, *(spelled - set(recipe.givens))]
    targets = {*stated, *loose}
    totals = [
        make_sum(lambda *terms: sum(terms, Fraction(0)), *terms)
        for size in {2, 3, 4, max(len(recipe.givens) - 1, 2)}
        for terms in set(combinations(stated, size))
        if sum(terms) in targets
    ]
    if not loose:
        return totals
    ways = [
        *list_ways([*stated, *set(recipe.results[:-1]) - set(stated)]),
        *(make_sum(lambda a, b, c: a + b - c, *three) for three in permutations(stated, 3)),
        *(make_sum(lambda a, b, c: a - b - c, *three) for three in permutations(stated, 3)),
    ]
    return totals + [way for way in ways if way.result in loose and way.result not in way.operands]
