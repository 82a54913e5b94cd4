"""Finds the number that does not belong in a true sum, by seeking the change that puts it right.

Each number is swapped for others, and the new result is carried through the sums after it. A change
that ends on the key shows the mistake, on whatever method the child chose.
"""

import re
from collections.abc import Collection, Sequence
from fractions import Fraction

from core.text.arithmetic import Calculation, value_of

MOST_SUMS, MOST_NUMBERS = 12, 30
"""Past these the search is slow, and finds the key by chance."""
_NUMBER = re.compile(r"(?:\d(?:[\d,]*\d)?(?:\.\d+)?|\.\d+)")


def odd_number(
    sums: Sequence[Calculation],
    key: Fraction,
    known: Collection[Fraction],
    results: Collection[Fraction],
) -> str | None:
    """In the first sum, if exactly one number can be to blame, and it is written there once.

    It may be swapped for any that is `known`. The new result must be among the solution's
    `results`, as many other changes reach the key by chance.
    """
    text = sums[0].expression
    written = list(_NUMBER.finditer(text))
    if len(sums) > MOST_SUMS or len(known) > MOST_NUMBERS or len(written) > MOST_SUMS:
        return None

    def mends(old: re.Match[str], new: Fraction) -> bool:
        value = value_of(f"{text[: old.start()]}({new}){text[old.end() :]}")
        return value is not None and value in results and _carried(sums, value) == key

    found = [old[0] for old in written if any(mends(old, new) for new in {*known} - {key})]
    is_plain = len(found) == 1 == [old[0] for old in written].count(found[0])
    # The 1 of "1/2" is no number of its own.
    return found[0] if is_plain and value_of(found[0]) in sums[0].operands else None


def _carried(sums: Sequence[Calculation], first: Fraction) -> Fraction | None:
    """The last sum's result, had the first come out so."""
    new: dict[Fraction | None, Fraction | None] = {sums[0].result: first}

    def renewed(number: re.Match[str]) -> str:
        return f"({new.get(value_of(number[0]), number[0])})"

    for each in sums[1:]:
        new[each.result] = value_of(_NUMBER.sub(renewed, each.expression))
    return new[sums[-1].result]
