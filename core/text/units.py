"""Units of measurement by any of their names, converted by Pint."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from core import assets
from core.text.words import rewritten

_MOST_PARTS = 5


class Unit(NamedTuple):
    kind: frozenset[tuple[str, int]]
    """Its base units, with their powers. Only units of one kind convert into each other."""
    size: Fraction
    """In the base units."""
    zero: Fraction = Fraction(0)
    """Where a temperature scale starts."""
    others: tuple["Unit", ...] = ()
    """What else its name can mean: a pound is a weight or money."""
    counted: "Unit | None" = None
    """The litres of "litres per day"."""


def _base(name: str) -> frozenset[tuple[str, int]]:
    return frozenset({(name, 1)})


MONEY, TIME = _base("money"), _base("second")
PERCENT = Unit(_base("share"), Fraction(1, 100))


def with_unit_names(text: str) -> str:
    """With the symbols whose case matters, such as MW and mW, made safe for lower case."""
    return rewritten(text, assets.load("words/units")["cased"])


def is_a_unit(name: str) -> bool:
    return name in _meanings() or re.sub("e?s$", "", name) in _meanings()


def unit_named(name: str) -> Unit | None:
    if name not in _meanings():
        return None
    first, *others = (
        each if isinstance(each, Unit) else _measured(each) for each in _meanings()[name]
    )
    return first._replace(others=tuple(others))


def beside(unit: Unit, other: Unit) -> Unit:
    """The meaning of a unit's name that fits another unit, if one does."""
    fitting = (
        mine
        for theirs in (other, *other.others)
        for mine in (unit, *unit.others)
        if mine.kind == theirs.kind
    )
    same = (mine for mine in (unit, *unit.others) if mine[:3] == other[:3])
    return next(same, None) or next(fitting, unit)


def convert(value: Fraction, unit: Unit, into: Unit) -> Fraction | None:
    """None if the two measure different things."""
    unit = beside(unit, into)
    into = beside(into, unit)
    return (
        (value * unit.size + unit.zero - into.zero) / into.size if unit.kind == into.kind else None
    )


def unit_at(text: str, position: int) -> tuple[Unit | None, int]:
    """The unit that is named at this place in a text in lower case, if any, and where it ends."""
    parts: list[tuple[Unit, int]] = []
    lists, below = assets.load("words/units"), False
    while len(parts) < _MOST_PARTS and (found := _part().match(text, position)):
        unit = unit_named(found["name"])
        is_divided = bool(found["per"] or found["per_time"])
        if unit is None or (is_divided and not parts) or (found["per_time"] and unit.kind != TIME):
            break
        raised = (found["power"] or "1").translate(str.maketrans("⁻¹²³", "-123", "^()"))
        power = lists["power_before"].get(found["before"]) or lists["power_after"].get(
            found["after"]
        )
        # Only symbols multiply by standing side by side, and a few names: "newton metres".
        is_a_word_beside = parts and not is_divided and not found["times"] and found["name"][3:]
        if is_a_word_beside and not re.search(r"(?:newton|watt|gram)[ -]?$", text[:position]):
            break
        below = below or is_divided
        parts.append((unit, (power or int(raised)) * (-1 if below else 1)))
        position = found.end()
    return (_product(parts) if parts else None), position


def _product(parts: list[tuple[Unit, int]]) -> Unit:
    if len(parts) == 1 and parts[0][1] == 1:
        return parts[0][0]
    powers: Counter[str] = Counter()
    size = Fraction(1)
    for unit, power in parts:
        powers.update({name: times * power for name, times in unit.kind})
        size *= unit.size**power
    kind = frozenset(each for each in powers.items() if each[1])
    is_a_rate = [power for _, power in parts] == [1, -1]
    return Unit(kind, size, counted=parts[0][0] if is_a_rate else None)


@cache
def _meanings() -> dict[str, list[Unit | str]]:
    """Of each name: Pint's names, to be looked up when first needed, and our own units."""
    lists = assets.load("words/units")
    units: list[tuple[Unit | str, str]] = [*lists["measures"].items()]
    units += [
        (Unit(_base(kind), Fraction(str(size))), names)
        for kind, sizes in lists["others"].items()
        for size, names in sizes.items()
    ]
    meanings = defaultdict(list)
    for unit, names in units:
        for name in names.split(","):
            meanings[name.strip()].append(unit)
    return dict(meanings)


@cache
def _registry() -> Any:
    import pint  # Slow to load, and many lessons name no unit.

    return pint.UnitRegistry(non_int_type=Fraction)


@cache
def _measured(name: str) -> Unit:
    one = _registry().Quantity(Fraction(1), name) if name.isalpha() else _registry()(name)
    zero = _registry().Quantity(Fraction(0), one.units).to_root_units()
    kind = frozenset((base, int(power)) for base, power in zero.unit_items())
    start = Fraction(zero.magnitude)
    return Unit(kind, Fraction(one.to_root_units().magnitude) - start, start)


@cache
def _part() -> re.Pattern[str]:
    def any_of(names: Iterable[str]) -> str:
        return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))

    lists = assets.load("words/units")
    undivided = any_of(name for name in _meanings() if name.startswith(tuple(lists["per"])))
    return re.compile(
        rf"""(?:[ ]?(?!{undivided})  # "Per cent" divides nothing by a cent.
            (?P<per>{any_of(lists["per"])})[ ]?\(?
          |[ ](?P<per_time>{any_of(lists["per_time"])})[ ]
          |(?<!\d)(?P<times>[·⋅*])|[ -]?)
        (?:(?P<before>{any_of(lists["power_before"])})[ ]?)?
        (?!a[ ]\w)  # The article is no ampere.
        (?P<name>{any_of(_meanings())})(?:(?<![a-z])|(?:(?<=[a-z]{{2}})e?s)?(?![a-z']))
        (?:(?P<power>\^\(-?[1-3]\)|\^-?[1-3]|⁻?[¹²³]|(?<=[ms])-?[23]|(?<=[sgl])-1)(?![\d.]\d|\d)
          |[ ](?P<after>{any_of(lists["power_after"])})\b)?""",
        re.VERBOSE,
    )
