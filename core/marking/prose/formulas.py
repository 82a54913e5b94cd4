"""Tells whether two pieces of algebra are the same, such as "2x + 3" and "3 + 2x"."""

import re
from fractions import Fraction

from core.marking.key import Key
from core.text.sums import value_of

_FORMULA = re.compile(r"(?:[\d.()+\-*/×÷^ ]|(?<![a-z])[a-z]{1}(?![a-z']))+")
_TRIALS = (7, 11, 101)


def same_formula(text: str, key: Key) -> bool:
    """Whether the text ends on the key's formula, with its terms in any order. A question that
    asks to expand or factorise wants one form, so the brackets and the terms must be as many."""
    wanted = key.read(key.answer).text.rpartition("=")[2].strip()
    found = [part.strip(" .") for part in _FORMULA.findall(text) if re.search(r"\d", part)]
    if not found or not _FORMULA.fullmatch(wanted):
        return False
    said = found[-1]
    shapes = [(f.count("("), len(re.findall(r"(?<=[\w)]) ?[-+]", f))) for f in (said, wanted)]
    return shapes[0] == shapes[1] and all(
        (value := _at(said, trial)) is not None and value == _at(wanted, trial) for trial in _TRIALS
    )


def _at(formula: str, trial: int) -> Fraction | None:
    formula = re.sub(r"([a-z])\^([2-9])", lambda power: power[1] * int(power[2]), formula)
    return value_of(re.sub("[a-z]", lambda letter: f"({trial * ord(letter[0]) % 997})", formula))
