"""Whether an expression that has the key's value is also written as the question asks."""

from collections import Counter
from collections.abc import Hashable, Iterator
from fractions import Fraction
from itertools import combinations
from math import gcd, isqrt, prod

from core.problems.problem import Form
from core.text.maths.algebra import constant_ratio, value_at
from core.text.maths.grammar import Node, exact_value, letters_in, nodes

_LARGEST_TRIED = 1000
"""Factors are looked for only this far, which covers what schools set."""


def has_form(said: Node, key: Node, form: Form) -> bool:
    """The key shows how far to go, so whatever is laid out like it always passes."""
    if form is Form.ANY or _layout(said) == _layout(key):
        return True
    if form is Form.FACTORISED:
        return _is_factorised(said, key)
    if form is Form.EXPANDED:
        return not _sums_inside(said) and _is_tidy(said, key)
    if form is Form.SIMPLEST:
        return _is_tidy(said, key) and len(_sums_inside(said)) <= max(len(_sums_inside(key)), 1)
    return False


def _unwrapped(tree: Node) -> Node:
    return _unwrapped(tree.children[0]) if tree.data in ("bracket", "negate", "degrees") else tree


def _terms(tree: Node) -> list[Node]:
    """Without their signs, which the value has settled."""
    tree = _unwrapped(tree)
    is_a_sum = tree.data in ("add", "subtract")
    return [term for part in tree.children for term in _terms(part)] if is_a_sum else [tree]


def _factors(tree: Node, below: bool = False) -> Iterator[tuple[Node, bool]]:
    """Each with whether it is below the line."""
    tree = _unwrapped(tree)
    if tree.data in ("multiply", "divide"):
        yield from _factors(tree.children[0], below)
        yield from _factors(tree.children[1], below != (tree.data == "divide"))
    else:
        yield tree, below


def _base(factor: Node) -> Node:
    return _unwrapped(factor.children[0]) if factor.data == "power" else factor


def _sums_inside(tree: Node) -> list[Node]:
    """The brackets that could be multiplied out."""
    bases = (_base(factor) for term in _terms(tree) for factor, _ in _factors(term))
    return [base for base in bases if len(_terms(base)) > 1]


def _layout(tree: Node) -> Hashable:
    """The same for two that differ only in order, in signs, or as 0.5x does from x/2."""

    def of_factor(factor: Node) -> Hashable:
        if len(_terms(factor)) > 1:
            return _layout(factor)
        parts = (
            _layout(part) if isinstance(part, type(tree)) else part for part in factor.children
        )
        return factor.data, *parts

    def of_term(term: Node) -> Hashable:
        factors = list(_factors(term))
        numbers = [
            (exact_value(f) or 1) ** (-1 if low else 1) for f, low in factors if f.data == "number"
        ]
        others = Counter((of_factor(f), low) for f, low in factors if f.data != "number")
        sizes = [prod(numbers, start=Fraction(1))] if _is_one_number(factors) else sorted(numbers)
        return *sizes, frozenset(others.items())

    return frozenset(Counter(map(of_term, _terms(tree))).items())


def _is_one_number(factors: list[tuple[Node, bool]]) -> bool:
    """Whether a term's plain numbers are at most a fraction in its lowest terms."""
    numbers = [(exact_value(factor), low) for factor, low in factors if factor.data == "number"]
    above, below = (
        [n for n, low in numbers if n and n != 1 and low is side] for side in (False, True)
    )
    if len(above) > 1 or len(below) > 1:
        return False
    whole = all(number.denominator == 1 for number in (*above, *below))
    return not (above and below) or (whole and gcd(int(above[0]), int(below[0])) == 1)


def _is_tidy(said: Node, key: Node) -> bool:
    """Like terms are collected, numbers worked out, roots reduced and common factors cancelled."""
    if len([*nodes(said, "letter", "pi", "call")]) > len(
        [*nodes(key, "letter", "pi", "call")]
    ) + any(_sums_inside(key)) * (not _is_a_fraction(key)):
        return False
    if _has_a_root_below(said) and not _has_a_root_below(key):
        return False
    return all(_is_collected(part) for part in (said, *_sums_inside(said)))


def _is_a_fraction(tree: Node) -> bool:
    return any(below and letters_in(factor) for factor, below in _factors(tree))


def _has_a_root_below(tree: Node) -> bool:
    return any(
        below and any(nodes(factor, "call"))
        for term in _terms(tree)
        for factor, below in _factors(term)
    )


def _is_collected(tree: Node) -> bool:
    terms = _terms(tree)
    if any(_are_alike(first, second) for first, second in combinations(terms, 2)):
        return False
    for factors in (list(_factors(term)) for term in terms):
        others = [factor for factor, _ in factors if factor.data != "number"]
        bases = Counter(_layout(_base(factor)) for factor in others)
        if not _is_one_number(factors) or max(bases.values(), default=1) > 1:
            return False
        if not all(map(_is_reduced, others)):
            return False
    return True


def _are_alike(first: Node, second: Node) -> bool:
    if letters_in(first) or letters_in(second):
        ratio = constant_ratio(first, second)
    else:
        mine, theirs = value_at(first), value_at(second)
        ratio = mine / theirs if mine is not None and theirs else None
    return ratio is not None and abs(ratio - ratio.limit_denominator(10**4)) < Fraction(1, 10**15)


def _is_reduced(factor: Node) -> bool:
    if factor.data == "power":
        base, exponent = _base(factor), _unwrapped(factor.children[1])
        is_worked = exact_value(exponent) is None or exponent.data in ("number", "divide")
        is_plain = base.data not in ("power", "multiply", "divide", "call")
        return is_worked and is_plain and exact_value(factor) is None
    if factor.data == "call" and factor.children[0] == "√":
        inside = _unwrapped(factor.children[1])
        number = exact_value(inside)
        return number is None or (
            inside.data == "number" and all(number % size**2 for size in _sizes(number))
        )
    return True


def _sizes(number: Fraction) -> range:
    return range(2, min(isqrt(abs(int(number))), _LARGEST_TRIED) + 1)


def _is_factorised(said: Node, key: Node) -> bool:
    bases = [_base(factor) for factor, _ in _factors(said)]
    if not letters_in(key):
        numbers = [exact_value(base) if base.data == "number" else None for base in bases]
        return all(n and n > 1 and all(n % size for size in _sizes(n)) for n in numbers)
    brackets = _sums_inside(key)
    return len(_terms(said)) == 1 and all(
        any(_is_plus_or_minus(base, known) for known in brackets)
        # The key may itself stop short.
        or len(_sums_inside(said)) > len(brackets)
        for base in bases
        if len(_terms(base)) > 1
    )


def _is_plus_or_minus(first: Node, second: Node) -> bool:
    ratio = constant_ratio(first, second)
    return ratio is not None and abs(abs(ratio) - 1) < Fraction(1, 10**15)
