"""Finds the arithmetic that a text states, and works it out exactly."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from core.text.maths.grammar import exact_value, parse
from core.text.maths.scanning import (
    ENDS_A_VALUE,
    LONGEST_LABEL,
    STARTS_A_VALUE,
    MathsToken,
    TokenRole,
    scan,
)
from core.text.units import is_a_unit
from core.text.words import cue, language_of, normalised, stop_words

_SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided_by": "/", "equals": "="}
_SHOWN = {"-": "−", "*": "×", "/": "÷", "^2": "²", "^3": "³"}
CONVERSIONS = {7, 10, 12, 16, 24, 52, 60, 100, 1000, 3600}
"""Between everyday units: "30 + 30 = 1 hour" is no slip."""
_LONGEST_LINE = 2000


@dataclass(frozen=True)
class Calculation:
    quote: str
    """Exactly as it stands in its line."""
    line: int
    expression: str
    """Tidy, to show a child: "25 − 7"."""
    operands: tuple[Fraction, ...]
    result: Fraction
    """As stated."""
    value: Fraction
    is_right: bool


@dataclass(frozen=True)
class _Side:
    """Arithmetic on one side of an equals sign, and the words among and around it."""

    tokens: tuple[MathsToken, ...]
    labels: frozenset[str]
    before: str
    after: str

    @property
    def value(self) -> Fraction | None:
        return _value(self.tokens)

    @property
    def numbers(self) -> list[tuple[MathsToken, ...]]:
        """Each with its sign. A fraction written without spaces is one."""
        found: list[tuple[MathsToken, ...]] = []
        for at, token in enumerate(self.tokens):
            before = self.tokens[max(at - 2, 0) : at]
            if token.role is not TokenRole.NUMBER:
                continue
            is_below = found and found[-1][-1:] == before[:1] and before[-1].text == "/"
            if is_below and not any(each.text == "/" for each in found[-1]):
                found[-1] += (before[-1], token)
                continue
            sign = before[-1:] if before and before[-1].text == "-" else ()
            found.append((*(() if before and before[0].role in ENDS_A_VALUE else sign), token))
        return found

    def has(self, *signs: str) -> bool:
        return any(token.text in signs for token in self.tokens)


def in_signs(text: str, language: str) -> str:
    """A text in digits, with "3 times 4 is 12" as "3 * 4 = 12"."""
    for name, sign in _SIGNS.items():
        words = cue(name, language).pattern
        text = re.sub(rf"(?<=[\d)%]) ?(?:{words}) ?(?=[-($£€]{{0,2}}\d)", f" {sign} ", text)
    return text


def value_of(expression: str) -> Fraction | None:
    """The value of plain arithmetic such as "(3 + 4) x 2". None for anything else."""
    pointed = re.sub(r"(?<=\d),(?=\d)(?!\d{3}(?!\d))", ".", expression[:_LONGEST_LINE])
    return _value(scan(pointed.rstrip(". "), "en"))


def false_sums(text: str) -> list[str]:
    """Stated arithmetic that is wrong, such as "3 x 4 = 13", each as it was written."""
    return [found.quote for found in calculations(text, language_of(text)) if not found.is_right]


def calculations(text: str, language: str = "en") -> list[Calculation]:
    """Every stated piece of arithmetic, in order. One that looks false but may have been misread,
    such as "2 hours + 30 minutes = 150", is left out."""
    return [
        found
        for index, line in enumerate(text.splitlines())
        if "=" in line or "≈" in line or cue("equals", language).search(normalised(line))
        for found in _in_line(line[:_LONGEST_LINE], index, language)
    ]


def sums_in(text: str, language: str = "en") -> list[tuple[list[Fraction], Fraction]]:
    """The numbers and the value of each sum, whether its result is stated or asked for."""
    tokens = list(_with_shares(scan(text[:_LONGEST_LINE], language), language))
    starts = (at for at, token in enumerate(tokens) if token.role in STARTS_A_VALUE)
    found, done = [], 0
    for at in starts:
        side = _side(tokens[at:], text, backwards=False) if tokens[at].start >= done else None
        if side and (value := side.value) is not None:
            done = side.tokens[-1].end
            if len(numbers := [_value(each) or Fraction() for each in side.numbers]) > 1:
                found.append((numbers, value))
    return found


def _value(tokens: Sequence[MathsToken]) -> Fraction | None:
    tree = (
        parse(tokens)
        if all(t.role not in (TokenRole.WORD, TokenRole.MARK) for t in tokens)
        else None
    )
    return exact_value(tree) if tree else None


@lru_cache(maxsize=1024)
def _in_line(line: str, index: int, language: str) -> tuple[Calculation, ...]:
    tokens = list(_with_shares(scan(line, language), language))
    signs = [at for at, t in enumerate(tokens) if t.role is TokenRole.RELATION and t.text in "=≈"]
    found = []
    for (first, at), (_, last) in zip(
        pairwise([-1, *signs]), pairwise([*signs, None]), strict=True
    ):
        left = _side(tokens[first + 1 : at], line, backwards=True, spoken=tokens[at].spoken)
        right = _side(tokens[at + 1 : last], line, backwards=False)
        if left and right and (each := _calculation(left, right, line, index, language)):
            found.append(each)
    return tuple(found)


def _with_shares(tokens: Sequence[MathsToken], language: str) -> Iterator[MathsToken]:
    """With the "of" in "20% of 80" and "3/4 of 12" as a sign."""
    for at, token in enumerate(tokens):
        before = "".join(each.text for each in tokens[max(at - 3, 0) : at])
        is_share = (
            re.search(r"%$|\d/\d+\)?$|(?<!\d)0?\.\d+$", before)
            and cue("share_of", language).fullmatch(token.text)
            and any(
                each.role in (TokenRole.NUMBER, TokenRole.CURRENCY)
                for each in tokens[at + 1 : at + 2]
            )
        )
        yield token._replace(role=TokenRole.OPERATOR, text="*", spoken=True) if is_share else token


def _is_a_label(words: Sequence[MathsToken], before_a_word: bool) -> bool:
    """Whether the words after a number only say what it counts, so that the sum goes on."""
    texts = [word.text for word in words if word.role is TokenRole.WORD]
    has_an_unknown = any(re.fullmatch("[b-z]", text) and not is_a_unit(text) for text in texts)
    is_a_clause = before_a_word and any(word.spoken for word in words)
    return len(texts) <= (1 if before_a_word else LONGEST_LABEL) and not (
        has_an_unknown or is_a_clause
    )


def _side(
    tokens: Sequence[MathsToken], line: str, backwards: bool, spoken: bool = False
) -> _Side | None:
    """The arithmetic that ends the tokens, or with `backwards` false that starts them."""
    runs: list[list[MathsToken]] = [[]]
    labels: list[set[str]] = [set()]
    words: list[MathsToken] = []
    for at, token in enumerate(tokens):
        run, following = runs[-1], tokens[at + 1] if at + 1 < len(tokens) else token
        closed = bool(run) and run[-1].role in ENDS_A_VALUE
        per = token.text == "/" and following.role in (TokenRole.WORD, TokenRole.LETTERS) and closed
        if closed and (
            token.role is TokenRole.WORD or per or (words and token.role is TokenRole.SUFFIX)
        ):
            words.append(token)
            labels[-1] |= {token.text.lower().removesuffix("s") or "s"}
            continue
        starts = token.role in (TokenRole.NUMBER, TokenRole.CURRENCY) or (
            words and token.role in STARTS_A_VALUE
        )
        is_prose = token.role in (TokenRole.WORD, TokenRole.MARK, TokenRole.RELATION)
        if is_prose or (closed and starts) or not _is_a_label(words, token.spoken):
            runs.append([])
            labels.append(set())
        if not is_prose:
            runs[-1].append(token)
        words = []
    run = runs[-1] if backwards else runs[0]
    if backwards and not _is_a_label(words, spoken):
        return None
    # The brackets of the prose around it: "(3 + 4 = 7)" and "= 7 (the rest)".
    while run and not _value(run) and _value(run) != 0:
        if backwards and run[0].role is TokenRole.OPEN:
            run = run[1:]
        elif not backwards and run[-1].text in "()-":
            run = run[:-1]
        else:
            return None
    if not run:
        return None
    before, after = line[: run[0].start][-40:], line[run[-1].end :][:40]
    found = labels[-1] if backwards else labels[0]
    return _Side(tuple(run), frozenset(found), normalised(before), normalised(f".{after}")[1:])


def _calculation(
    left: _Side, right: _Side, line: str, index: int, language: str
) -> Calculation | None:
    start, is_turned = left.tokens[0].start, False
    if len(left.numbers) == 1 and len(right.numbers) > 1:
        # "12 = 3 x 4" is a sum, but the 7 of "3 + 4 = 7 = 14 - 7" is spoken for.
        if left.before.endswith("=") or "=" in right.after:
            return None
        left, right, is_turned = right, left, True
    operands = [_value(number) for number in left.numbers]
    if len(left.numbers) == 1 and left.has("/"):
        operands = [_value([token]) for token in left.tokens if token.role is TokenRole.NUMBER]
    value, result, stated = left.value, right.value, right.tokens
    if value is None or result is None or (len(operands) < 2 and not left.has("^2", "^3")):
        return None
    if not _agrees(value, result, stated, left):
        if _is_split_up(left, right):
            return None
        stated = _run_on(left, right, value) or stated
        result = _value(stated) or Fraction()
    is_right = _agrees(value, result, stated, left)
    if not is_right and (_is_doubtful(left, right, value, result, line, language) or is_turned):
        return None
    if stated[-1].text == "%" and not _is_near(value, result, stated):
        result *= 100
    end = max(stated[-1].end, left.tokens[-1].end)
    numbers = tuple(number for number in operands if number is not None)
    return Calculation(line[start:end], index, _shown(left), numbers, result, value, is_right)


def _is_split_up(left: _Side, right: _Side) -> bool:
    """As in "14 x 9 is 10 x 9 = 90 and 4 x 9 = 36", where the right side is only the first part."""
    whole, part = ([_value(each) or 0 for each in side.numbers] for side in (left, right))
    are_products = left.has("*") and right.has("*") and len(whole) == len(part) == 2
    is_smaller = are_products and whole[0] * whole[1] > part[0] * part[1]
    return is_smaller and len({*whole} & {*part}) == 1 and len(re.findall(r"\d+", right.after)) > 1


def _run_on(left: _Side, right: _Side, value: Fraction) -> tuple[MathsToken, ...] | None:
    """The 7 of "3 + 4 = 7 x 2", where a child goes straight on to the next sum."""
    first = right.numbers[0]
    if right.tokens[0].role is TokenRole.OPEN:
        return None
    for opening in (first, first[: 1 + (first[0].text == "-")]):
        if _agrees(value, _value(opening) or Fraction(), opening, left):
            return opening
    is_new = _value(first) not in (None, *map(_value, left.numbers))
    return first if is_new and len(right.numbers) > 1 else None


def _is_near(value: Fraction, result: Fraction, stated: Sequence[MathsToken]) -> bool:
    """The same, or cut or rounded to the decimal places that are given."""
    numbers = [token.text for token in stated if token.role is TokenRole.NUMBER]
    places = len(numbers[0].partition(".")[2]) if len(numbers) == 1 else 0
    in_percent = stated[-1].text == "%"
    slack = Fraction(1, 10 ** (places + 2 * in_percent)) if places or in_percent else 0
    return value == result or abs(value - result) < slack


def _agrees(value: Fraction, result: Fraction, stated: Sequence[MathsToken], left: _Side) -> bool:
    """A percentage may have its 100 put in or left out: "1/4 x 100 = 25%"."""
    scales = [Fraction(1)]
    if stated[-1].text == "%":
        scales.append(Fraction(1, 100))
    elif left.has("%") and not left.has("*"):
        scales.append(Fraction(100))
    return any(_is_near(value * scale, result, stated) for scale in scales)


def _is_doubtful(
    left: _Side, right: _Side, value: Fraction, result: Fraction, line: str, language: str
) -> bool:
    """Whether something that was not read may make it right after all."""
    opening = left.tokens[0]
    is_a_piece = (
        re.search(r"(?:[-+*/×÷^√_]|\d ?x)(?: [a-z']+){0,2}$|\d$", left.before)
        or re.search(r"(?:[A-Za-z]\(?|\d[.,:])$", line[: opening.start])
        or (opening.text == "-" and (left.before[-1:].isalnum() or line[opening.end] == " "))
        or cue("before_part_of_a_sum", language).search(f"{left.before} ¤")
        or re.match(r"[:,]\d|\.\.|…| ?[ap]\.?m\b", right.after)
        or cue("unfinished_sum", language).match(right.after.lstrip())
        or any(cue("changes_a_number", language).fullmatch(word) for word in left.labels)
    )
    ratio = abs(value / result) if result and value else Fraction(1)
    has_a_unit = right.labels - stop_words(language) or right.has(*"$£€¥")
    converted = max(ratio, 1 / ratio) in CONVERSIONS and has_a_unit
    # "2 hours + 30 minutes" and "80 + 10%" add things of two kinds.
    measures = set(filter(is_a_unit, left.labels))
    mixed = left.has("+", "-") and (
        len(measures) > 1
        or (left.has("%") and not right.has("%"))
        or (left.has(*"$£€¥") and measures)
    )
    rounded = abs(value - result) < max(abs(value) / 20, Fraction(1)) and (
        (value.denominator > 1 and right.labels and result.denominator == 1)
        or cue("rounding", language).search(normalised(line))
        or any(re.search(r"\.(?:\d{3}|33|6[67])", token.text) for token in left.tokens)
    )
    # "1/4 = 15" says what a quarter of something is.
    is_a_share = len(left.numbers) == 1 and value < 1 <= result and not right.has("/", "%")
    converted = converted and not (right.labels and right.labels <= left.labels and ratio == 10)
    return bool(is_a_piece or converted or mixed or rounded or is_a_share)


def _shown(side: _Side) -> str:
    text = ""
    for before, token in zip((None, *side.tokens), side.tokens, strict=False):
        is_binary = token.role is TokenRole.OPERATOR and before and before.role in ENDS_A_VALUE
        is_fraction = token.text == "/" and any(token in number for number in side.numbers)
        if token.text == "^" or is_fraction:
            text += token.text
        else:
            sign = _SHOWN.get(token.text, token.text).replace("_", " ")
            text += f" {sign} " if is_binary else sign
    return text
