"""Units of measurement, by any of their names."""

import re
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from core import assets


class Unit(NamedTuple):
    kind: str
    size: Fraction
    """In the kind's base unit."""


PERCENT = Unit("share", Fraction(1, 100))


@cache
def _units() -> dict[str, Unit]:
    return {
        name.strip(): Unit(kind, Fraction(str(size)))
        for kind, sizes in assets.load("words/units").items()
        for size, names in sizes.items()
        for name in names.split(",")
    }


@cache
def _names() -> re.Pattern[str]:
    names = "|".join(map(re.escape, sorted(_units(), key=len, reverse=True)))
    return re.compile(rf"[ -]?({names})(?:(?<![a-z])|(?:e?s)?(?![a-z']))")


def unit_named(name: str) -> Unit | None:
    return _units().get(name)


def beside(unit: Unit, other: Unit) -> Unit:
    """A pound is money beside pence, and a weight beside anything else."""
    return _units()["£" if other.kind == "money" else "lb"] if unit.kind == "pound" else unit


def unit_at(text: str, position: int) -> tuple[Unit | None, int]:
    """The unit that is named at this place in a normalised text, if any, and where it ends."""
    found = _names().match(text, position)
    return (_units()[found[1]], found.end()) if found else (None, position)


def is_a_unit(name: str) -> bool:
    return _names().fullmatch(name) is not None
