"""Finds a message's exact answers, and hides each behind a stand-in while the prose is read."""

from collections.abc import Iterable
from typing import NamedTuple

from core.marking.exact import (
    chemistry,
    clock,
    equation,
    expression,
    inequality,
    named_lists,
    symbol,
    value_lists,
)
from core.marking.exact.wanted import Found, Wanted
from core.marking.key import Key
from core.marking.match import Match, Outcome
from core.marking.prose.passage import Mention, Passage
from core.problems.problem import LIST_KINDS, Form, Kind
from core.text.maths.latex import without_latex
from core.text.maths.statements import LONGEST_TEXT, MOST_STATEMENTS

_STAND_IN = 0xA000
"""The first of a run of letters that no language here uses, and that normalising leaves alone."""
_NAMES = (Kind.CHEMICAL_FORMULA, Kind.SYMBOL)


class MaskedMessage(NamedTuple):
    text: str
    mentions: list[Mention]
    """One for each stand-in, in order."""

    def placed_in(self, passage: Passage) -> list[Mention]:
        """Those that are left in the passage that was made from the text."""
        places = (passage.text.find(chr(_STAND_IN + at)) for at in range(len(self.mentions)))
        return [
            mention._replace(start=place, end=place + 1)
            for mention, place in zip(self.mentions, places, strict=True)
            if place >= 0
        ]


def find(text: str, wanted: Wanted) -> Iterable[Found]:
    match wanted.kind:
        case Kind.EQUATION:
            return equation.find(text, wanted)
        case Kind.INEQUALITY:
            return inequality.find(text, wanted)
        case Kind.TIME:
            return clock.find(text, wanted)
        case Kind.CHEMICAL_FORMULA:
            return chemistry.find_formulas(text, wanted)
        case Kind.CHEMICAL_EQUATION:
            return chemistry.find_equations(text, wanted)
        case Kind.SYMBOL:
            return symbol.find(text, wanted)
        case Kind.POINT | Kind.RATIO:
            return value_lists.find(text, wanted)
        case kind if kind in (*LIST_KINDS, Kind.SOLUTIONS):
            is_named = wanted.listed or not value_lists.key_values(wanted)
            return (named_lists if is_named else value_lists).find(text, wanted)
    return expression.find(text, wanted)


def mask_answers(message: str, key: Key) -> MaskedMessage:
    own = key.exact[key.answer]
    text = without_latex(message).replace(own.question, " ")
    if len(text) > LONGEST_TEXT or len(own.statements(text)) > MOST_STATEMENTS:
        return MaskedMessage(chr(_STAND_IN), [Mention(0, 0, text, outcome=Match.UNCLEAR)])
    if own.kind is Kind.TIME:
        text = clock.in_figures(text, key.language)
    mentions = _mentions(text, key)
    # The question's own maths, or a step on the way, gives way to what follows from it.
    answers = [m for m in mentions if m.outcome is not Match.TYPED_BACK] or mentions
    answers = [
        m for m in answers if not isinstance(m.outcome, Form) or m is answers[-1] or _leads(m, text)
    ]
    for at, mention in reversed(list(enumerate(answers))):
        text = f"{text[: mention.start]}{chr(_STAND_IN + at)}{text[mention.end :]}"
    return MaskedMessage(text, answers)


def _leads(mention: Mention, text: str) -> bool:
    """Whether what follows is its reason, or another guess."""
    return text[mention.end :].lstrip(" ,").lower().startswith(("because", "or "))


def _mentions(text: str, key: Key) -> list[Mention]:
    places: dict[tuple[int, int], dict[str, Outcome]] = {}
    for wording, wanted in key.exact.items():
        for start, end, outcome in find(text, wanted):
            places.setdefault((start, end), {})[wording] = outcome
    mentions: list[Mention] = []

    def rank(place: tuple[int, int]) -> tuple[bool, int]:
        return key.answer not in places[place] and Match.RIGHT not in places[place].values(), place[
            0
        ] - place[1]

    for start, end in sorted(places, key=rank):
        said, outcomes = text[start:end], places[start, end]
        if any(start < other.end and other.start < end for other in mentions):
            continue
        answer, outcome = _settled(said, outcomes, key)
        is_a_label = key.options and len(said) == 1 and outcome is not Match.RIGHT
        if not is_a_label and (key.answer in outcomes or answer in key.answers):
            starts_a_line = "\n" in text[:start] and not text[:start].rpartition("\n")[2].strip(
                " =("
            )
            is_maths = key.exact[key.answer].kind not in _NAMES
            mentions.append(
                Mention(start, end, answer, number=is_maths, outcome=outcome, result=starts_a_line)
            )
    return sorted(mentions, key=lambda mention: mention.start)


def _settled(said: str, outcomes: dict[str, Outcome], key: Key) -> tuple[str, Outcome]:
    """Which of the key's answers it is, if any, from how it compares with each wording."""
    same = [wording for wording, outcome in outcomes.items() if outcome is Match.RIGHT]
    if key.options:
        same = same or [
            wording for wording, outcome in outcomes.items() if isinstance(outcome, Form)
        ]
    verbatim = [w for w in same if key.exact[w].text.replace(" ", "") == said.replace(" ", "")]
    answers = {key.answers[wording] for wording in verbatim or same}
    own = outcomes.get(key.answer, Match.UNCLEAR)
    if key.answer in answers and not key.options:
        return key.answer, Match.RIGHT
    if len(answers) == 1 and (key.options or not isinstance(own, Form)):
        return answers.pop(), Match.RIGHT
    return f"{said} ", Match.UNCLEAR if len(answers) > 1 else own
