"""Works out the arithmetic in a text, exactly."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

from core.text.numerals import in_digits
from core.text.words import cue, language_of, sentences

_OPERATIONS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided_by": "/", "equals": "="}
_WORKING = re.compile(r"[(\d$£€-](?:[\d()+\-*/×÷·=$£€% ]|[.,](?=\d)|x(?= ?[\d($£€.]))*")
_MAX_LENGTH = 200


def in_signs(text: str, language: str) -> str:
    """A text in digits, with "3 times 4 is 12" as "3 * 4 = 12"."""
    for name, sign in _SIGNS.items():
        words = cue(name, language).pattern
        text = re.sub(rf"(?<=[\d)%]) ?(?:{words}) ?(?=[-($£€]{{0,2}}\d)", f" {sign} ", text)
    return text


def value_of(expression: str) -> Fraction | None:
    """The value of plain arithmetic such as "(3 + 4) x 2". None for anything else."""
    plain = re.sub(r"[x×·]", "*", expression).replace("÷", "/")
    plain = re.sub(r"[$£€]|(?<=\d),(?=\d{3}(?!\d))", "", plain).replace(",", ".")
    plain = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", plain[: _MAX_LENGTH + 1])
    # Written without spaces, a fraction is one number: 6 ÷ 1/2 is 12.
    plain = re.sub(r"(?<=/ )(\d+/\d+)", r"(\1)", plain)
    plain = re.sub(r"([\d.]+) ?%", r"(\1/100)", plain)
    plain = re.sub(r"(?<=[\d)]) ?\(", "*(", plain).strip()
    if len(plain) > _MAX_LENGTH or not re.fullmatch(r"[\d.()+\-*/ ]+", plain):
        return None
    try:
        return _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATIONS:
            return _OPERATIONS[type(sign)](_value(left), _value(right))
    raise ValueError("not arithmetic")


def false_sums(text: str) -> list[str]:
    """Stated arithmetic that is wrong, such as "3 x 4 = 13", each in digits and signs."""
    language = language_of(text)
    wrong = []
    for sentence in sentences(text):
        line = in_signs(in_digits(sentence, language), language)
        for found in _WORKING.finditer(line):
            sides = [side.strip() for side in found[0].split("=")]
            before, after = line[: found.start()][-20:], line[found.end() :][:20]
            # Part of something longer, such as algebra or a remainder, cannot be checked alone.
            if re.search(r"(?:[+\-*/×÷^√:]|\b(?:[b-hj-z]|of|de)) ?$|[a-z_.]$", before) or (
                found[0][0] == "-" and before.strip()
            ):
                sides[0] = ""
            if re.match(r"[a-z]\b|[\^:π√]", after) or cue("unfinished_sum", language).match(after):
                sides[-1] = ""
            wrong += [
                f"{left} = {right}" for left, right in pairwise(sides) if _is_false(left, right)
            ]
    return wrong


def _is_false(left: str, right: str) -> bool:
    worked, stated = value_of(left), value_of(right)
    if worked is None or stated is None or not re.search(r"[\d)%] ?[-+*/x×÷·]", left):
        return False
    # Children run on ("3 + 4 = 7 x 2 = 14"), round, and leave the 100 out of a percentage.
    first = re.match(r"[-$£€]{0,2}\d[\d,]*(?:\.(\d+))?", right)
    readings = [stated, value_of(first[0]) if first else None]
    slack = Fraction(1, 10 ** len(first[1])) if first and first[1] else Fraction(0)
    scales = (1, 100) if "%" in left + right else (1,)
    return not any(
        reading == worked * scale or abs(reading - worked * scale) < slack
        for reading in readings
        if reading is not None
        for scale in scales
    )
