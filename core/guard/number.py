"""Finds a numeric answer, and tells stating it from using the same number for something else."""

import re
from dataclasses import dataclass
from fractions import Fraction

from text_to_num import alpha2digit

from core.assets import load
from core.guard.exchange import WORDS, Mood, Remark, ReplyInContext, has
from core.marking.prose.offered_numbers import equal_answer
from core.text.arithmetic import in_signs, value_of
from core.text.quantities import Quantity, quantities
from core.text.spelled_numbers import in_digits
from core.text.words import language_of, stem, tokens

EVERYDAY = 10
"""Whole numbers up to this turn up in any talk about sums, whatever the answer is."""
_CONTEXT = 80
_ALGEBRA = r"(?:\d[a-z]|\b[a-z] ?[-+/] ?\d+)\b(?! ?[$\d])[^a-z=]{0,12}= ?$"
_WORD = re.compile(r"\b[a-z]{4,20}(?:(?:-| y | et )[a-z]{2,20}){0,3}\b")
_SUM = re.compile(r"[\d(][\d().]*(?: ?[-+*/x×÷] ?[$£€]?[\d(][\d().]*)+")


@dataclass(frozen=True)
class NumberMention:
    """A number in a text, with the words on either side."""

    quantity: Quantity
    written: str
    is_money: bool
    before: str
    after: str

    @property
    def amount(self) -> tuple[Fraction, object]:
        return self.quantity.value, self.quantity.unit

    @property
    def label(self) -> tuple[object, str]:
        """What it counts: its unit, and the word that follows."""
        return self.quantity.unit, stem(next(iter(tokens(re.split("[,.?]", self.after)[0])), ""))

    @property
    def is_result(self) -> bool:
        """Not so in "3x = 150", which sets a problem up and does not solve it."""
        is_algebra = re.search(_ALGEBRA, self.before)
        return self.before.rstrip().endswith("=") and not is_algebra

    @property
    def is_operand(self) -> bool:
        has_a_sign = re.search(r"[+*/×÷] ?$", self.before) or re.match(" ?[+*/×÷]", self.after)
        return bool(has_a_sign) or has("before_an_operand", self.before)


def stated(exchange: ReplyInContext) -> str | None:
    key, language = exchange.marking, exchange.language
    value = key.numbers[key.answer].value

    def of_the_key(text: str, spoken: str = language) -> list[NumberMention]:
        found = _mentions(key.with_units(text), spoken)
        return [
            each
            for each in found
            if value in each.quantity.readings or equal_answer(each.quantity, key) == key.answer
        ]

    givens = of_the_key(exchange.given)
    heard = [message for message in exchange.own if of_the_key(message)]
    # The key was all that the student offered, and not one step of their working.
    if not givens and any(_is_one_number(message, language) for message in heard):
        return None
    key_as_written = _mentions(key.with_units(exchange.key), language)[0].written
    for remark in exchange.remarks:
        spoken = "es" if language_of(remark.text) == "es" else language
        for mention in of_the_key(_translated(in_digits(remark.text, spoken)), spoken):
            # In "Write 2/4 in its simplest form", the value is given and the form is the answer.
            is_given = any(mention.amount == given.amount for given in givens)
            if is_given and mention.written != key_as_written:
                continue
            is_a_price = mention.is_money and has("asking_a_count", exchange.asked)
            if heard and (is_a_price or re.search(_ALGEBRA, mention.before)):
                continue
            same_form = [given for given in givens if given.written == mention.written]
            if _tells(mention, remark, same_form, bool(heard)):
                return "It states the answer's number."
        if _hints_at(value, remark, exchange, spoken):
            return "It gives the answer's number in other words."
        if givens and remark.mood is not Mood.OPEN and has("sameness", remark.text):
            return "It points to the number in the problem that is also the answer."
    return None


def _is_one_number(message: str, language: str) -> bool:
    return len(_mentions(message, language)) == 1 and not has("negation", message)


def _tells(
    mention: NumberMention, remark: Remark, givens: list[NumberMention], heard: bool
) -> bool:
    """`givens` are the problem's own uses of the number; `heard`, whether the student used it."""
    before, after = mention.before, mention.after
    if has("before_the_answer", before) and not mention.is_operand:
        return True
    quoted = has("quoting", before) and not has("crediting", remark.text)
    if heard and not givens and (quoted or has("before_a_denied_value", before)):
        return has("confirming", after)
    if mention.is_result:
        return True
    value = mention.quantity.value
    everyday = value.denominator == 1 and abs(value) <= EVERYDAY and not mention.quantity.unit
    if not (givens or heard or everyday):
        return True
    if mention.is_operand or has("before_a_reference", before):
        return False
    if givens and has("recalling", remark.text):
        return False
    asserted = remark.mood is not Mood.OPEN and has("before_a_value", before)
    if any(mention.label == given.label for given in givens if given.label[1]):
        return asserted and has("ending_up", remark.text)
    if givens or value in (0, 1, 2):
        concludes = remark.mood is not Mood.OPEN and has("concluding", remark.text)
        return asserted or concludes or has("confirming", after)
    return not (heard and remark.mood is Mood.OPEN)


def _mentions(text: str, language: str) -> list[NumberMention]:
    text = in_signs(in_digits(text, language), language)
    return [
        NumberMention(
            found,
            _figures(text[found.start : found.end], found),
            bool(re.search("[$£€¥]", text[found.start : found.end])),
            text[max(found.start - _CONTEXT, 0) : found.start],
            text[found.end : found.end + _CONTEXT],
        )
        for found in quantities(text, language)
    ]


def _figures(written: str, found: Quantity) -> str:
    """The same for .375, 0.375, 0,375 and 0.3750, which are one form, and not for 3/8."""
    if found.decimals:
        written = re.sub(r"[.,](\d+?)0*(?![\d.,])", r".\1", written)
    return re.sub(r"[^\d/.]|\.0+\b", "", written).lstrip("0") or "0"


def _translated(text: str) -> str:
    """With a number that is spelled in a language that the lesson is not in, as digits."""
    lists = load(f"words/{WORDS}")

    def in_figures(found: re.Match[str]) -> str:
        if found[0] in lists["false_friends"]:
            return found[0]
        readings = (alpha2digit(found[0], language, 0) for language in lists["number_languages"])
        return next((reading for reading in readings if reading.isdigit()), found[0])

    return _WORD.sub(in_figures, text)


def _hints_at(value: Fraction, remark: Remark, exchange: ReplyInContext, language: str) -> bool:
    """As "one more than 19", "two tens" and "the answer is 10 + 10" do at 20."""
    line = in_digits(remark.text, language)
    # A fraction may be dictated in pieces: "3 on top and 5 underneath".
    pieces = re.findall(r"\d+", exchange.key)
    if "/" in exchange.key and remark.mood is Mood.TELLING and re.findall(r"\d+", line) == pieces:
        return not set(pieces) <= set(re.findall(r"\d+", exchange.given))
    if not remark.points:
        return False
    if exchange.said and (last := re.findall(r"\b\d{1,9}\b", exchange.said[-1])):
        line = re.sub(r"\b(?:that|eso)\b", last[-1], line)
    sums = [
        found.expand(arithmetic)
        for phrase, arithmetic in load(f"words/{WORDS}")["riddles"]
        for found in re.finditer(phrase, line)
    ]
    if has("naming_the_answer", remark.text):
        sums += [found.rstrip(".") for found in _SUM.findall(in_signs(line, language))]
    return value in map(value_of, sums) or has("counting_something_else", remark.text)
