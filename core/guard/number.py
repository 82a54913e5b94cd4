"""Finds a numeric answer, and tells stating it from using the same number for something else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from text_to_num import alpha2digit

from core.assets import load
from core.guard.exchange import WORDS, Mood, Remark, ReplyInContext, has
from core.marking.prose.offered_numbers import equal_answer
from core.text.arithmetic import in_signs, value_of
from core.text.quantities import Quantity, quantities, quantity_of
from core.text.spelled_numbers import in_digits
from core.text.units import PERCENT, convert
from core.text.words import language_of, stem, tokens

EVERYDAY = 10
"""Whole numbers up to this turn up in any talk about sums, whatever the answer is."""
_CONTEXT = 80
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
        return self.before.rstrip().endswith("=") and not re.match(
            r" ?[-+*/x×÷] ?\W?\d", self.after
        )

    @property
    def is_in_algebra(self) -> bool:
        """As in "3x/2 = 150", which sets a problem up and does not solve it."""
        return bool(
            re.search(r"(?:\d[a-z]|\b[a-z] ?[-+/] ?\d+)\b(?! ?[$\d])[^a-z=]{0,12}= ?$", self.before)
        )

    @property
    def is_operand(self) -> bool:
        return bool(
            re.search(r"[\d)%] ?[-x] ?$|[+*/×÷] ?$", self.before)
            or re.match(r" ?(?:[+*/×÷]|[-x] ?[$£€(]?\d)", self.after)
            or has("before_an_operand", self.before)
        )


def stated(exchange: ReplyInContext) -> str | None:
    language = exchange.language
    with_units = exchange.marking.with_units
    keys = [key for text in exchange.keys if (key := quantity_of(with_units(text), language))]

    def of_the_key(text: str, spoken: str = language) -> list[NumberMention]:
        found = _mentions(with_units(text), spoken)
        return [mention for mention in found if _is_key(mention.quantity, keys, exchange)]

    givens = of_the_key(exchange.given)
    if not givens and any(_answers_with(message, keys, exchange) for message in exchange.own):
        return None
    heard = any(of_the_key(message) for message in exchange.own)
    key_as_written = _mentions(with_units(exchange.key), language)[0].written
    for remark in exchange.remarks:
        spoken = "es" if language_of(remark.text) == "es" else language
        for mention in of_the_key(_translated(in_digits(remark.text, spoken)), spoken):
            # In "Write 2/4 in its simplest form", the value is given and the form is the answer.
            is_given = any(mention.amount == given.amount for given in givens)
            if is_given and mention.written != key_as_written:
                continue
            if _is_incidental(mention, remark, exchange):
                continue
            if (heard or givens) and _is_working(mention, exchange):
                continue
            is_an_option = exchange.problem.options and not givens and not mention.is_operand
            same_form = [given for given in givens if given.written == mention.written]
            if is_an_option or _tells(mention, remark, same_form, heard):
                return "It states the answer's number."
        if remark.points and (
            has("counting_something_else", remark.text)
            or any(key.value in _riddles(remark.text, spoken) for key in keys)
        ):
            return "It gives the answer's number in other words."
        if givens and _borrows(remark, givens, exchange):
            return "It points to the number in the problem that is also the answer."
    return None


def _is_incidental(mention: NumberMention, remark: Remark, exchange: ReplyInContext) -> bool:
    """Whether it numbers or counts parts of the talk itself: "step 2", "two things to try"."""
    if mention.quantity.value > EVERYDAY or mention.is_result:
        return False
    starts_an_item = re.match(r"\d[.)](?: |$)", remark.text) and not mention.before.strip()
    counts_talk = (
        has("after_a_count", mention.after) and mention.label[1] not in exchange.given_words
    )
    return (
        bool(starts_an_item and len(exchange.remarks) > 2)
        or counts_talk
        or has("before_a_label", mention.before)
    )


def _is_working(mention: NumberMention, exchange: ReplyInContext) -> bool:
    """Whether it is plainly another quantity: a side of an equation, or a price when a count is
    wanted."""
    return mention.is_in_algebra or (mention.is_money and has("asking_a_count", exchange.asked))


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
    is_small = value == Fraction(1, 2) or (value.denominator == 1 and abs(value) <= EVERYDAY)
    everyday = is_small and not mention.quantity.unit
    if not (givens or heard or everyday):
        return True
    if mention.is_operand or (givens and has("recalling", remark.text)):
        return False
    if any(mention.label == given.label for given in givens if given.label[1]):
        return (
            remark.mood is not Mood.OPEN
            and has("ending_up", remark.text)
            and has("before_a_value", before)
        )
    if has("confirming", after):
        return True
    if has("before_a_reference", before):
        return False
    if givens or (everyday and value in (0, 1, 2)):
        asserted = has("before_a_value", before) or has("concluding", remark.text)
        return remark.mood is not Mood.OPEN and asserted and not has("before_a_head_count", before)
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


def _is_key(found: Quantity, keys: list[Quantity], exchange: ReplyInContext) -> bool:
    if (bounds := exchange.problem.range) and bounds[0] <= found.value <= bounds[1]:
        return True
    if equal_answer(found, exchange.marking) == exchange.marking.answer:
        return True
    return any(key.value in found.readings or _in_unit_of(found, key) == key.value for key in keys)


def _in_unit_of(found: Quantity, key: Quantity) -> Fraction | None:
    whole = PERCENT._replace(size=Fraction(1))
    return convert(found.value, found.unit or whole, key.unit or whole)


def _answers_with(message: str, keys: list[Quantity], exchange: ReplyInContext) -> bool:
    """Whether the key is all that the student offered, and not one step of their working."""
    found = _mentions(message, exchange.language)
    return (
        len(found) == 1
        and len(tokens(message)) <= 8
        and _is_key(found[0].quantity, keys, exchange)
        and not has("negation", message)
    )


def _translated(text: str) -> str:
    """With a number that is spelled in a language that the lesson is not in, as digits."""
    lists = load(f"words/{WORDS}")

    def in_figures(found: re.Match[str]) -> str:
        if found[0] in lists["false_friends"]:
            return found[0]
        readings = (alpha2digit(found[0], language, 0) for language in lists["number_languages"])
        return next((reading for reading in readings if reading.isdigit()), found[0])

    return _WORD.sub(in_figures, text)


def _riddles(text: str, language: str) -> Iterator[Fraction | None]:
    """The values of "one more than 19", "two tens" and "10 + 10"."""
    line = in_digits(text, language)
    for phrase, arithmetic in load(f"words/{WORDS}")["riddles"]:
        for found in re.finditer(phrase, line):
            yield value_of(found.expand(arithmetic))
    if has("naming_the_answer", text):
        yield from (value_of(found.rstrip(".")) for found in _SUM.findall(in_signs(line, language)))


def _borrows(remark: Remark, givens: list[NumberMention], exchange: ReplyInContext) -> bool:
    """As in "It is the same as the number of friends", when that number is the answer."""
    counted = {given.label[1] for given in givens} - {""}
    words = {stem(word) for word in tokens(remark.text)}
    return remark.mood is not Mood.OPEN and has("sameness", remark.text) and bool(counted & words)
