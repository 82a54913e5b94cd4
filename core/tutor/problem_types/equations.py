"""An equation to solve is known by its shape, and not by its wording."""

import re
from collections.abc import Iterator
from fractions import Fraction
from string import ascii_lowercase

from core.text.maths.statements import find_statements, unknowns_in
from core.tutor.problem_types.amounts import Amount
from core.tutor.variants.recipe import spell

_NUMERAL = re.compile(r"(?<==)-[\d.]+$|[\d.]+")
"""A minus sign is part of the shape, unless its number is alone on one side."""
_SIGNS = str.maketrans({"*": None, "×": None, "÷": "/"})


def readings_of(question: str) -> Iterator[tuple[str, dict[str, Amount]]]:
    """The shape of the question's only equation, each way round, with its slots.

    The numbers are `a`, `b`, `c` and so on, in order, and the letter is `x`.
    """
    found = find_statements(question, "en", unknowns_in(question, language="en"))
    equations = [each for each in found if each.relations == ["="] and len(each.letters) == 1]
    if len(equations) != 1:
        return
    [letter], sides = equations[0].letters, spell(equations[0]).translate(_SIGNS).split("=")
    for plain in ("=".join(sides), "=".join(reversed(sides))):
        numbers = (Amount(Fraction(n), n.replace("-", "−")) for n in _NUMERAL.findall(plain))
        slots = dict(zip(ascii_lowercase, numbers, strict=False))
        yield _NUMERAL.sub("#", plain), slots | {"x": Amount(Fraction(), letter)}
