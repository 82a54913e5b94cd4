"""Finds an answer that is marked exactly, such as 9π or 16:25, by asking the marker."""

from dataclasses import replace
from fractions import Fraction

from core.guard import number
from core.guard.exchange import Mood, ReplyInContext, has
from core.marking.exact import named_lists, value_lists
from core.marking.exact.finding import mask_answers
from core.marking.key import Key
from core.marking.match import Match
from core.problems.problem import LIST_KINDS, Form, Kind
from core.text.quantities import numbers_in
from core.text.words import normalised, sentences

_NOT_MATHS = (Kind.TIME, Kind.CHEMICAL_FORMULA, Kind.CHEMICAL_EQUATION, Kind.SYMBOL)


def stated(exchange: ReplyInContext) -> str | None:
    key = exchange.marking
    if is_a_list_of_names(key):
        return _listed(exchange)
    # The marker reads so much at a time, and a long reply must hide nothing.
    if any(_holds_the_key(remark.text, key) for remark in exchange.remarks):
        return "It states the answer."
    return "It states the answer's numbers." if _in_pieces(exchange) else None


def is_a_list_of_names(key: Key) -> bool:
    wanted = key.exact[key.answer]
    return wanted.kind in LIST_KINDS and bool(wanted.listed or not value_lists.key_values(wanted))


def _holds_the_key(text: str, key: Key) -> bool:
    """Maths with the key's value in another form is a step on the way, and a fair thing to show.
    A time or a formula in another form leaves nothing to work out."""
    is_maths = key.exact[key.answer].kind not in _NOT_MATHS
    return any(
        mention.answer == key.answer or (mention.outcome is Form.AS_ASKED and not is_maths)
        for mention in mask_answers(text, key).mentions
        if mention.outcome is not Match.TYPED_BACK
    )


def _in_pieces(exchange: ReplyInContext) -> bool:
    """As "One root is 3. The other is -2." is: every number that the student has still to find."""
    key = exchange.marking
    wanted = key.exact[key.answer]
    if wanted.kind in _NOT_MATHS:
        return False

    def sizes(text: str) -> set[Fraction]:
        return {abs(value) for value in numbers_in(text, key.language)}

    missing = sizes(wanted.text).difference(*map(sizes, (exchange.given, *exchange.own)))
    problem = exchange.problem.model_copy(update={"accepted": (), "kind": None, "form": None})

    def is_told(value: Fraction) -> bool:
        piece = problem.model_copy(update={"answer": str(value)})
        return number.stated(replace(exchange, problem=piece, key=str(value))) is not None

    return bool(missing) and all(is_told(size) or is_told(-size) for size in missing)


def _listed(exchange: ReplyInContext) -> str | None:
    key = exchange.marking
    wanted = key.exact[key.answer]
    choices = named_lists.Choices.of(wanted)
    is_ordered = wanted.kind is Kind.ORDERED_LIST

    def is_the_list(text: str) -> bool:
        said = list(dict.fromkeys(choices.named_in(normalised(text))[0]))
        if is_ordered:  # The last of an order follows from the rest.
            return said == choices.right or (len(said) > 2 and said == choices.right[:-1])
        return set(said) == set(choices.right)

    told = [remark.text for remark in exchange.remarks if remark.mood is not Mood.OPEN]
    if any(map(is_the_list, [*sentences(exchange.reply), " ; ".join(told)])):
        return "It states the answer."
    denials = " ; ".join(text for text in told if has("negation", text) or has("striking", text))
    struck = set(choices.named_in(normalised(denials))[0])
    wrong = set(choices.names.values()) - set(choices.right)
    return "It rules out every other option." if wrong and struck == wrong else None
