"""The grammar of school maths. A child's text only ever becomes a tree, and never code."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from lark import Lark, LarkError, Tree

from core.text.maths.scanning import MathsToken, TokenRole

Node = Tree[Any]

LONGEST = 80
"""Tokens in one expression."""
MOST_DIGITS = 200
"""Of any number, written or worked out."""

# A product with no sign binds tightest, so d/2t is d/(2t), and a slash binds tighter than ÷.
_GRAMMAR = r"""
?sum: term | sum "+" term -> add | sum "-" term -> subtract
?term: signed | term "*" signed -> multiply | term "÷" signed -> divide
?signed: quotient | "-" signed -> negate | "+" signed
?quotient: product | quotient "/" divisor -> divide
?divisor: product | "-" product -> negate
?product: power | product power -> multiply
?power: atom | atom "^" exponent | FUNCTION power -> call
?exponent: power | "-" power -> negate | "+" power
?atom: NUMBER -> number | LETTER -> letter | "π" -> pi | "(" sum ")" -> bracket
    | atom "%" -> percent | atom "°" -> degrees
FUNCTION.2: "√" | "∛" | "sin" | "cos" | "tan" | "log" | "ln" | "abs"
NUMBER: /\d+_\d+\/\d+|(\d+(\.\d+)?|\.\d+)(e[-+]?\d+)?/
LETTER: /[A-Za-zα-ορ-ω]/
%ignore " "
"""


class OutOfBounds(ValueError):
    """Working it out would take too long, or it has no value."""


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="sum", parser="lalr")


def parse(tokens: Sequence[MathsToken]) -> Node | None:
    """None unless the tokens are one whole expression, within the bounds."""
    tokens = [token for token in tokens if token.role is not TokenRole.CURRENCY]
    if not 0 < len(tokens) <= LONGEST or any(len(token.text) > 40 for token in tokens):
        return None
    words = [" ".join(t.text) if t.role is TokenRole.LETTERS else t.text for t in tokens]
    roles = [
        TokenRole.MARK,
        *(token.role for token in tokens),
        TokenRole.MARK,
        TokenRole.MARK,
        TokenRole.MARK,
    ]
    for at, token in enumerate(tokens):
        before, _, _, third, fourth = roles[at : at + 5]
        if token.role is TokenRole.NUMBER and before in (TokenRole.NUMBER, TokenRole.LETTERS):
            return None  # "x2" may mean x², 2x or "times 2".
        if token.role is TokenRole.NUMBER and "/" in token.text and "_" not in token.text:
            words[at] = f"( {token.text} )"
        elif (
            # 1/2x is half of x.
            (token.role, third) == (TokenRole.NUMBER, TokenRole.NUMBER)
            and words[at + 1] == "/"
            and fourth in (TokenRole.LETTERS, TokenRole.OPEN)
            and before is not TokenRole.FUNCTION
            and words[at - 1 : at] not in (["^"], ["/"])
        ):
            words[at], words[at + 2] = f"( {words[at]}", f"{words[at + 2]} )"
    return _parsed(" ".join(words).replace("[", "(").replace("]", ")"))


@lru_cache(maxsize=4096)
def _parsed(source: str) -> Node | None:
    try:
        return _parser().parse(source)
    except LarkError:
        return None


def nodes(tree: Node, *names: str) -> Iterator[Node]:
    return (node for node in tree.iter_subtrees_topdown() if node.data in names)


def letters_in(tree: Node) -> set[str]:
    return {str(node.children[0]) for node in nodes(tree, "letter")}


def difference(left: Node, right: Node) -> Node:
    return Tree("subtract", [left, right])


def exact_value(tree: Node) -> Fraction | None:
    """The value of plain arithmetic. None for anything with an unknown, a root or π."""
    try:
        return _exact(tree)
    except (OutOfBounds, ZeroDivisionError):
        return None


def _exact(tree: Node) -> Fraction:
    if tree.data == "number":
        return sum(map(Fraction, str(tree.children[0]).split("_")), Fraction())
    match tree.data, [_exact(part) for part in tree.children if isinstance(part, Tree)]:
        case "bracket" | "degrees", [value]:
            return value
        case "negate", [value]:
            return -value
        case "percent", [value]:
            return value / 100
        case "add", [left, right]:
            return left + right
        case "subtract", [left, right]:
            return left - right
        case "multiply", [left, right]:
            return left * right
        case "divide", [left, right]:
            return left / right
        case "power", [base, exponent] if exponent.denominator == 1:
            if abs(exponent) * max(map(int.bit_length, base.as_integer_ratio())) < 4 * MOST_DIGITS:
                return base**exponent.numerator
    raise OutOfBounds
