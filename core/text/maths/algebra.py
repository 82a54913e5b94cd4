"""Values, equivalence and roots of parsed maths, on SymPy, in bounded time.

Nothing is simplified or solved symbolically, since neither has a bound. Two expressions are the
same if they agree at several points, and only polynomials of low degree have their roots taken.
SymPy is slow to import, so it is loaded when plain arithmetic first falls short.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from lark import Tree

from core.text.maths.grammar import MOST_DIGITS, Node, OutOfBounds, exact_value, letters_in, nodes

Point = Mapping[str, Fraction]

_DIGITS = 40
_CLOSE = Fraction(1, 10**18)
_HIGHEST_DEGREE = 8
_LARGEST_EXPONENT = 100
_TRIALS = 5


def is_close(first: Fraction, second: Fraction) -> bool:
    return abs(first - second) <= _CLOSE * max(abs(first), abs(second))


def value_at(tree: Node, point: Point | None = None) -> Fraction | None:
    """To 40 digits. None if it is not a real number there, or is past the bounds."""
    if (exact := exact_value(tree)) is not None:
        return exact
    expression = _at(tree, point or {})
    value = None if expression is None else expression.evalf(_DIGITS)
    if value is None or not (value.is_Float or value.is_zero):
        return None
    if abs(value) > 10**MOST_DIGITS or 0 < abs(value) * 10**MOST_DIGITS < 1:
        return None
    return Fraction(str(value))


def trial_points(*trees: Node) -> Iterator[dict[str, Fraction]]:
    """Unremarkable values for the unknowns: positive, as in school, unless a sign could matter."""
    letters = sorted(set[str]().union(*map(letters_in, trees)))
    signed = any(call.children[0] == "abs" for tree in trees for call in nodes(tree, "call"))
    for trial in range(_TRIALS if letters else 1):
        scale = (-1) ** (trial * signed) * Fraction(3**trial, 1009)
        yield {
            letter: scale * (401 + (at + 1) ** 2 * (trial + 2) * 379 % 997)
            for at, letter in enumerate(letters)
        }


def are_equivalent(first: Node, second: Node) -> bool | None:
    """None if they cannot be compared."""
    pairs = [(value_at(first, at), value_at(second, at)) for at in trial_points(first, second)]
    agree = [is_close(a, b) for a, b in pairs if a is not None and b is not None]
    return all(agree) if len(agree) >= min(len(pairs), 2) else None


def constant_ratio(first: Node, second: Node) -> Fraction | None:
    """The number, other than 0, by which the second must be multiplied to give the first."""
    pairs = [(value_at(first, at), value_at(second, at)) for at in trial_points(first, second)]
    ratios = [a / b for a, b in pairs if a is not None and b]
    same = len(ratios) >= 2 and all(is_close(ratio, ratios[0]) for ratio in ratios)
    return ratios[0] if same and abs(ratios[0]) > _CLOSE else None


def roots(tree: Node, letter: str, point: Point, poles: bool = False) -> list[Fraction] | None:
    """Where it is zero, or with `poles` also infinite, as `letter` runs over the real numbers and
    the other unknowns stay at `point`. None unless it is a ratio of low polynomials, and not 0."""
    import sympy

    unknown = sympy.Symbol(letter)
    expression = _at(tree, {name: value for name, value in point.items() if name != letter})
    if expression is None or expression.free_symbols - {unknown}:
        return None
    top, bottom = expression.as_numer_denom()
    top = top * bottom if poles else top
    if not top.is_polynomial(unknown) or _degree(top) > _HIGHEST_DEGREE:
        return None
    irrational = {part for part in top.atoms(sympy.Pow, sympy.Function) if part.is_number}
    decimals = {part: part.evalf(_DIGITS) for part in {*irrational, *top.atoms(sympy.Float)}}
    decimals[sympy.pi] = sympy.pi.evalf(_DIGITS)
    if not all(value.is_Float and 1e-99 < abs(value) < 1e99 for value in decimals.values()):
        return None
    top = top.xreplace({part: sympy.Rational(value) for part, value in decimals.items()})
    polynomial = sympy.Poly(top, unknown)
    if polynomial.is_zero or not (polynomial.domain.is_QQ or polynomial.domain.is_ZZ):
        return None
    try:
        found = polynomial.sqf_part().nroots(n=_DIGITS)
    except sympy.polys.polytools.NoConvergence:
        return None
    return [Fraction(str(root)) for root in found if root.is_real]


def _degree(polynomial: Any) -> int:
    """An upper bound, found without multiplying out."""
    if polynomial.is_number or polynomial.is_Symbol:
        return int(polynomial.is_Symbol)
    if polynomial.is_Pow:
        return _degree(polynomial.base) * int(polynomial.exp)
    degrees = map(_degree, polynomial.args)
    return max(degrees) if polynomial.is_Add else sum(degrees)


def _at(tree: Node, point: Point) -> Any:
    import sympy

    expression = _expression(tree)
    if expression is None:
        return None
    # As floats, since an exact power of a fraction has no bound on its size.
    values = {
        sympy.Symbol(name): sympy.N(sympy.Rational(value), _DIGITS) for name, value in point.items()
    }
    try:
        return expression.xreplace(values)
    except ZeroDivisionError:
        return None


@lru_cache(maxsize=2048)
def _expression(tree: Node) -> Any:
    try:
        return _built(tree) if _size(tree) <= MOST_DIGITS else None
    except OutOfBounds:
        return None


def _size(tree: Node) -> float:
    """Roughly how many digits working it out could take."""
    if tree.data == "number":
        value = exact_value(tree)
        if value is None:
            raise OutOfBounds
        return max(map(int.bit_length, value.as_integer_ratio())) / 3
    sizes = [_size(part) for part in tree.children if isinstance(part, Tree)]
    if tree.data != "power":
        return max(sizes) + 0.3 if tree.data in ("add", "subtract") else sum(sizes) or 1
    exponent = exact_value(tree.children[1])
    if exponent is None and sizes[1] > 4:
        raise OutOfBounds
    if exponent is not None and max(map(abs, exponent.as_integer_ratio())) > _LARGEST_EXPONENT:
        raise OutOfBounds
    return sizes[0] * (10 * sizes[1] if exponent is None else max(abs(exponent.numerator), 1))


def _built(tree: Node) -> Any:
    import sympy

    if (exact := exact_value(tree)) is not None:
        return sympy.Rational(exact.numerator, exact.denominator)
    match tree.data, [_built(part) if isinstance(part, Tree) else part for part in tree.children]:
        case "letter", [name]:
            return sympy.Symbol(str(name))
        case "pi", []:
            return sympy.pi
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
        case "divide", [left, right] if right != 0:
            return left / right
        case "power", [base, exponent]:
            return base**exponent
        case "call", ["sin" | "cos" | "tan" as name, angle]:
            in_degrees = angle.is_Integer or any(nodes(tree, "degrees"))
            function = {"sin": sympy.sin, "cos": sympy.cos, "tan": sympy.tan}[name]
            return function(angle * sympy.pi / 180 if in_degrees else angle, evaluate=False)
        case "call", ["log" | "ln" as name, value]:
            return sympy.log(value, evaluate=False) / (sympy.log(10) if name == "log" else 1)
        case "call", ["abs", value]:
            return sympy.Abs(value, evaluate=False)
        case "call", [root, value]:
            return value ** sympy.Rational(1, 2 if root == "√" else 3)
    raise OutOfBounds
