"""Writes raised, lowered, ruled and stacked text as plain text that means the same."""

import re

OVERLINE, STRUCK = "\u0305", "\u0336"
_LEVEL, _HIGH, _LOW = "0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "₀₁₂₃₄₅₆₇₈₉₊₋"
LEVELLED = str.maketrans(_HIGH, _LEVEL)
_SIGNED = re.compile(r"[-+]?[0-9]+|[0-9]*[-+]")


def raise_text(text: str, followed_by: str = "") -> str:
    """Level with the line, the 3 of 10³ would make a hundred and three."""
    bare = text.strip().replace("−", "-").replace("–", "-")
    if not bare or re.fullmatch(r"st|nd|rd|th|[ºª°®™′″']+|\\\(.*", bare):
        return text
    if bare in ("o", "∘"):
        return text.replace(text.strip(), "°")
    return _shift(text, bare, "^", _HIGH, followed_by)


def lower_text(text: str, followed_by: str = "") -> str:
    bare = text.strip().replace("−", "-")
    if not bare or re.fullmatch(r"\((?:aq|[slg])\)", bare):
        return text
    return _shift(text, bare, "_", _LOW, followed_by)


def _shift(text: str, bare: str, sign: str, digits: str, followed_by: str) -> str:
    after = text[len(text.rstrip()) :]
    if _SIGNED.fullmatch(bare):
        return bare.translate(str.maketrans(_LEVEL, digits)) + after
    runs_on = (after + followed_by)[:1].isalnum()
    return sign + (f"({bare})" if runs_on else bracket(bare)) + after


def underline(text: str) -> str:
    """Between _ and _, since some fonts draw a combining line half under the next character."""
    return " _____ " if text.isspace() else enclose(text, "_")


def enclose(text: str, sign: str) -> str:
    return text.replace(bare, f"{sign}{bare}{sign}", 1) if (bare := text.strip()) else text


def combine(text: str, mark: str) -> str:
    """Puts a combining mark on each character."""
    return "".join(letter if letter.isspace() else letter + mark for letter in text)


def write_fraction(over: str, under: str, before: str = "", after: str = "") -> str:
    """`before` and `after` are its neighbours: 1 and a half is not 11/2, nor a half of x 1/2x."""
    fraction = f"{bracket(over)}/{bracket(under)}"
    is_mixed = before[-1:].isdigit() and re.fullmatch(r"\d+/\d+", fraction)
    if re.match(r"[\w(√^]", after) or (not is_mixed and re.search(r"([\w)]|[÷/] ?)$", before)):
        return f"({fraction})"
    return f" {fraction}" if is_mixed else fraction


def bracket(text: str) -> str:
    """Leaves bare only what is one thing: a number, a letter, or what has brackets already."""
    text = text.strip()
    one = r"[-−]?(?:\d+(?:[.,]\d+)?|[^\W\d])[⁰¹²³⁴-⁹₀-₉]*|\([^()]*\)|\S?"
    return text if re.fullmatch(one, text) else f"({text})"
