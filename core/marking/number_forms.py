"""Whether a number that has the key's value is also written as the question asks."""

import re
from decimal import Decimal
from fractions import Fraction
from math import gcd

from core.marking.key import Key
from core.problems.problem import Form
from core.text.quantities import Quantity
from core.text.units import MONEY, PERCENT, convert

_FRACTION = re.compile(r"(?:(\d+)[ -])?(\d+)/(\d+)")
_POWER = re.compile(r"(\d+(?:[.,]\d+)?)(?:e| ?[x×*·] ?10 ?(?:\^|\*\*) ?\(?)[-+]?\d")


def missing_form(wording: str, said: Quantity, known: Quantity, key: Key) -> Form | None:
    """The form that is wanted, if `wording` is not in it."""
    fraction, power = _FRACTION.search(wording), _POWER.search(wording)
    whole, top, bottom = (int(part or 0) for part in fraction.groups()) if fraction else (0, 0, 0)
    is_lowest = not fraction or (gcd(top, bottom) == 1 < bottom and not (whole and top > bottom))
    is_decimal = not fraction and not power and (said.unit == PERCENT) <= (known.unit == PERCENT)
    is_money = known.unit is not None and known.unit.kind == MONEY
    in_its_unit = not (said.unit and known.unit) or convert(Fraction(1), said.unit, known.unit) == 1
    has_it = {
        Form.SIMPLEST: is_lowest and (bool(fraction) or known.value.denominator == 1),
        Form.FRACTION: bool(fraction),
        Form.MIXED_NUMBER: bool(whole) and top < bottom,
        Form.IMPROPER_FRACTION: bool(fraction) and not whole,
        Form.DECIMAL: is_decimal,
        Form.PERCENTAGE: said.unit == PERCENT or said.value == known.value,
        Form.STANDARD_FORM: bool(power)
        and 1 <= float(power[1].replace(",", ".") if power else 0) < 10,
        Form.ROUNDED: not fraction
        and (
            not in_its_unit
            or (said.value == known.value and (is_money or _places(wording) == _key_places(key)))
            or (said.value == known.value and bool(power) != bool(_POWER.search(_key_text(key))))
        ),
        Form.UNIT: in_its_unit,
        Form.AS_ASKED: re.sub(r"[^\d./]", "", wording) == re.sub(r"[^\d./]", "", _key_text(key)),
    }
    if not has_it.get(key.form, True):
        return key.form
    also_simplest = key.form is not Form.ANY and key.told.has("form_simplest")
    return Form.SIMPLEST if also_simplest and not is_lowest else None


def is_rounded_to(value: Fraction, known: Quantity, key: Key) -> bool:
    """Whether a value is the key's before the rounding that the question asks for."""
    if key.form not in (Form.ROUNDED, Form.STANDARD_FORM) or not key.told.has("form_rounded"):
        return False
    text = _key_text(key)
    mantissa = _POWER.search(text)
    if mantissa and (size := Fraction(mantissa[1].replace(",", "."))):
        step = abs(known.value) / size / 10 ** _places(text)
    elif _places(text):
        step = Fraction(1, 10 ** _places(text))
    else:
        step = Fraction(10) ** _whole_places(known.value, key)
    return 2 * abs(value - known.value) <= step and bool(value % step)


def _whole_places(value: Fraction, key: Key) -> int:
    """How many of a whole number's last digits were rounded away."""
    if nearest := re.search(r"nearest 1(0+)\b", key.told.text.replace(",", "")):
        return len(nearest[1])
    figures = re.search(r"(\d) ?s(?:ig|\.? ?f)", key.told.text)
    return max(Decimal(int(value)).adjusted() + 1 - int(figures[1]), 0) if figures else 0


def _key_text(key: Key) -> str:
    return key.read(key.answer).text


def _key_places(key: Key) -> int:
    return _places(_key_text(key))


def _places(text: str) -> int:
    found = re.search(r"\.(\d+)|,(\d{1,2})(?!\d)", text)
    return len(found[1] or found[2]) if found else 0
