"""Cuts one line into numbers, signs, letters and words, each with its place in the line."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from core.text.spelled_numbers import in_digits
from core.text.words import HAN, cue, stop_words, word_lists


class TokenRole(Enum):
    NUMBER = auto()
    LETTERS = auto()
    """Unknowns, or a constant such as π."""
    OPERATOR = auto()
    RELATION = auto()
    FUNCTION = auto()
    SUFFIX = auto()
    OPEN = auto()
    CLOSE = auto()
    CURRENCY = auto()
    WORD = auto()
    MARK = auto()


class MathsToken(NamedTuple):
    role: TokenRole
    text: str
    """As the grammar spells it."""
    start: int
    end: int
    spoken: bool = False
    """It is a sign that was written as a word."""


STARTS_A_VALUE = (
    TokenRole.NUMBER,
    TokenRole.LETTERS,
    TokenRole.FUNCTION,
    TokenRole.OPEN,
    TokenRole.CURRENCY,
)
ENDS_A_VALUE = (TokenRole.NUMBER, TokenRole.LETTERS, TokenRole.SUFFIX, TokenRole.CLOSE)
LONGEST_LABEL = 4
"""Words between a number and the next sign, as in "5 bags of red sweets x 12"."""

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ"
_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_SIGNS = {
    TokenRole.RELATION: "<=:≤ =<:≤ >=:≥ =>:→ !=:≠ =/=:≠ ==:= ⩽:≤ ⩾:≥ ≦:≤ ≧:≥ = < > ≤ ≥ ≠ ≈",
    TokenRole.OPERATOR: "+/-:± +-:± **:^ ×:* ·:* ⋅:* ∙:* ✕:* ∗:* −:- –:- ⁄:/ + - * / ÷ ^ ±",
    TokenRole.FUNCTION: "√ ∛",
    TokenRole.SUFFIX: "% °",
    TokenRole.OPEN: "( [",
    TokenRole.CLOSE: ") ]",
    TokenRole.CURRENCY: "$ £ € ¥",
    TokenRole.LETTERS: "π",
    TokenRole.MARK: "->:→ -->:→",
}
_WRITTEN = {
    sign.partition(":")[0]: (
        TokenRole.MARK if sign.endswith("→") else role,
        sign.rpartition(":")[2],
    )
    for role, signs in _SIGNS.items()
    for sign in signs.split()
}
_SPOKEN = {
    "at_most": "≤",
    "at_least": "≥",
    "less_than": "<",
    "greater_than": ">",
    "plus_or_minus": "±",
    "squared": "^2",
    "cubed": "^3",
    "to_the_power": "^",
    "cube_root": "∛",
    "square_root": "√",
    "pi": "π",
    "per_cent": "%",
    "over": "/",
    "divided_by": "÷",
    "times": "*",
    "plus": "+",
    "minus": "-",
    "negative": "-",
    "equals": "=",
}
_FUNCTIONS = ("sin", "cos", "tan", "log", "ln", "abs")
_GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)|[1-9]\d{0,2}(?: \d{3})+(?![\d/])|"
_SPANISH = r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?(?!\d)|\d+,\d+(?!,\d)|"
_NUMBER = (
    rf"\d{{1,3}} \d{{1,3}}/\d{{1,3}}(?![\d/]|\.\d)|(?:\d+ ?)?[{_FRACTIONS}]|"
    r"(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e[-+]?\d{1,2}(?!\d))?"
)
_LONGEST_NUMERAL = 9


def scan(line: str, language: str, letters: str = "", listing: bool = False) -> list[MathsToken]:
    """`letters` are the unknowns to expect. In a `listing`, a comma or a space between digits
    parts two numbers."""
    tokens = list(_spelled_numbers(list(_raw_tokens(line, language, listing)), line, language))
    for settle in (_as_times, _as_letters, _as_sign):
        for at in range(len(tokens)):
            tokens[at] = settle(tokens, at, letters.lower(), language)
    return tokens


@cache
def _pattern(language: str, listing: bool) -> re.Pattern[str]:
    grouped = "" if listing else _SPANISH * (language == "es") + _GROUPED
    spoken = "|".join(f"(?P<{name}>{cue(name, language).pattern})" for name in _SPOKEN)
    written = "|".join(map(re.escape, sorted(_WRITTEN, key=len, reverse=True)))
    return re.compile(
        rf"(?P<number>{grouped}{_NUMBER})(?:(?:st|nd|rd|th)s?\b)?|{spoken}|(?P<sign>{written})"
        rf"|(?P<raised>[{_RAISED}]+)|(?P<function>(?:{'|'.join(_FUNCTIONS)})(?=x?(?![a-z])))"
        rf"|(?P<word>[a-zα-ορ-ω]+(?:['’][a-z]+)?|[零〇一二两三四五六七八九十百千万点]+|[{HAN}])|\S"
    )


@lru_cache(maxsize=4096)
def _folded(character: str) -> str:
    """One character for one, so that places in the line hold."""
    if character in _RAISED or character in _FRACTIONS or character in _WRITTEN:
        return character
    return "°" if character == "º" else unicodedata.normalize("NFKD", character)[0].lower()[0]


def _raw_tokens(line: str, language: str, listing: bool) -> Iterator[MathsToken]:
    folded = "".join(map(_folded, line))
    for found in _pattern(language, listing).finditer(folded):
        name, text, (start, end) = found.lastgroup or "", found[0], found.span()
        if name == "number" and _is_two_sums(found, folded):
            whole, _, rest = text.partition(" ")
            yield MathsToken(TokenRole.NUMBER, whole, start, start + len(whole))
            at = end - len(rest)
            for each in _raw_tokens(rest, language, listing):
                yield each._replace(start=at + each.start, end=at + each.end)
        elif name == "number":
            yield MathsToken(TokenRole.NUMBER, _plain_number(found[name], language), start, end)
        elif name in _SPOKEN:
            role, sign = _WRITTEN.get(_SPOKEN[name], (TokenRole.SUFFIX, _SPOKEN[name]))
            yield MathsToken(role, sign, start, end, spoken=True)
        elif name == "sign":
            role, sign = _WRITTEN[text]
            # Written without spaces, a fraction is one number: 6 / 1/2 is 12.
            spaced = sign == "/" and folded[start - 1 : end + 1] == " / "
            yield MathsToken(role, "÷" if spaced else sign, start, end)
        elif name == "raised":
            power = unicodedata.normalize("NFKD", text).replace("−", "-")
            yield MathsToken(
                TokenRole.SUFFIX, f"^({power})" if len(power) > 1 else f"^{power}", start, end
            )
        elif name == "function":
            yield MathsToken(TokenRole.FUNCTION, text, start, end)
        elif name == "word":
            cased = line[start:end] if line[start:end].isascii() else text
            yield MathsToken(TokenRole.WORD, cased, start, end)
        else:
            yield MathsToken(TokenRole.MARK, text, start, end)


def _is_two_sums(number: re.Match[str], line: str) -> bool:
    """In "11+3=14 70/14=5" the second sum follows the first, and there is no mixed number."""
    parts = re.fullmatch(r"\d+ (\d+)/(\d+)", number[0])
    is_improper = parts and int(parts[1]) >= int(parts[2])
    return bool(is_improper and line[: number.start()].rstrip().endswith("=")) and (
        line[number.end() :].lstrip().startswith("=")
    )


def _plain_number(text: str, language: str) -> str:
    """In digits and a point, or as "2_1/2" for a mixed number."""
    if text[-1] in _FRACTIONS:
        fraction = unicodedata.normalize("NFKD", text[-1]).replace("⁄", "/")
        text = f"{text[:-1].strip()} {fraction}".strip()
    if "/" in text:
        return text.replace(" ", "_")
    if language == "es" and re.fullmatch(_SPANISH[:-1], text):
        return text.replace(".", "").replace(",", ".")
    return re.sub("[, ]", "", text)


@lru_cache(maxsize=20_000)
def _numeral(words: str, language: str) -> str | None:
    digits = in_digits(words, language)
    return digits if re.fullmatch(r"[\d.]+(?:e\d)?|(?:\d+ )?\d+/\d+", digits) else None


def _spelled_numbers(tokens: list[MathsToken], line: str, language: str) -> Iterator[MathsToken]:
    at = 0
    while at < len(tokens):
        token, count = tokens[at], 1
        word = token.text.lower()
        if token.role is TokenRole.WORD and (word in ("a", "an", "un") or _numeral(word, language)):
            for size in range(min(_LONGEST_NUMERAL, len(tokens) - at), 0, -1):
                run = tokens[at : at + size]
                if all(each.role is TokenRole.WORD or each.text == "-" for each in run) and (
                    digits := _numeral(line[token.start : run[-1].end], language)
                ):
                    token = MathsToken(
                        TokenRole.NUMBER, digits.replace(" ", "_"), token.start, run[-1].end
                    )
                    count = size
                    break
        yield token
        at += count


def _neighbours(tokens: list[MathsToken], at: int) -> tuple[MathsToken, MathsToken]:
    edge = MathsToken(TokenRole.MARK, "", -9, -9)
    return tokens[at - 1] if at else edge, tokens[at + 1] if at + 1 < len(tokens) else edge


def _follows_a_value(tokens: list[MathsToken], at: int) -> bool:
    """Perhaps with a label between: "5 bags"."""
    for token in reversed(tokens[max(at - LONGEST_LABEL - 1, 0) : at]):
        if token.role is not TokenRole.WORD and token.text != "/":
            return token.role in ENDS_A_VALUE
    return False


def _as_times(tokens: list[MathsToken], at: int, letters: str, language: str) -> MathsToken:
    token, (before, after) = tokens[at], _neighbours(tokens, at)
    if token.text not in ("x", "X") or token.role is not TokenRole.WORD:
        return token
    to_number = after.role in (TokenRole.NUMBER, TokenRole.CURRENCY)
    if before.end < token.start and token.end < after.start:
        left, right = (
            each.role is TokenRole.WORD and each.text.lower() in {*letters, *"bcdnxyz"}
            for each in (before, after)
        )
        is_times = (left or _follows_a_value(tokens, at)) and (
            right or after.role in STARTS_A_VALUE
        )
    else:
        of_ten = after.text == "10" and _neighbours(tokens, at + 1)[1].text[:1] == "^"
        is_times = before.role in ENDS_A_VALUE and to_number and ("x" not in letters or of_ten)
    return token._replace(role=TokenRole.OPERATOR, text="*") if is_times else token


def _as_letters(tokens: list[MathsToken], at: int, letters: str, language: str) -> MathsToken:
    token, (before, after) = tokens[at], _neighbours(tokens, at)
    if token.role is not TokenRole.WORD or not re.fullmatch("[A-Za-zα-ω]{1,5}", token.text):
        return token
    word = token.text.lower()
    signs = (TokenRole.OPERATOR, TokenRole.RELATION, TokenRole.FUNCTION)
    by_a_sign = any(each.role in signs and not each.spoken for each in (before, after))
    touches = before.end == token.start and before.role in (
        TokenRole.NUMBER,
        TokenRole.CLOSE,
        TokenRole.LETTERS,
    )
    is_word = word in stop_words(language) or word in word_lists(language)["one_letter_words"]
    text = token.text if {"p", "i"} <= set(letters) else token.text.replace("pi", "π")
    if set(text.lower()) <= {*letters, "π"}:
        raised = after.role is TokenRole.SUFFIX or (
            after.role is TokenRole.OPEN and after.start == token.end
        )
        is_letters = by_a_sign or touches or raised or not is_word or len(tokens) == 1
    else:
        # After a number and a space, a letter that was not expected is a unit: "5 m + 3 m".
        labels = before.role in ENDS_A_VALUE and not touches
        spoken = not is_word and any(each.role in signs for each in (before, after))
        raised = after.role is TokenRole.SUFFIX
        is_letters = len(text) == 1 and not labels and (by_a_sign or touches or spoken or raised)
    return token._replace(role=TokenRole.LETTERS, text=text) if is_letters else token


def _as_sign(tokens: list[MathsToken], at: int, letters: str, language: str) -> MathsToken:
    """A word such as "times" or "is" is a sign only where a sign could stand."""
    token, (before, after) = tokens[at], _neighbours(tokens, at)
    if (
        token.text == "-"
        and before.role is after.role is TokenRole.WORD
        and before.end == token.start
    ):
        return token._replace(role=TokenRole.MARK)
    if not token.spoken or token.role is TokenRole.LETTERS:
        return token
    leads = after.role in STARTS_A_VALUE or after.text in ("-", "±")
    if token.role is TokenRole.SUFFIX:
        fits = before.role in ENDS_A_VALUE
    elif token.role is TokenRole.FUNCTION or token.text in "-±<>≤≥":
        fits = leads
    else:
        fits = leads and _follows_a_value(tokens, at)
    return token if fits else token._replace(role=TokenRole.WORD)
