"""Finds a reply that settles a true-or-false or yes-or-no question."""

import re

from core.engine import Judges
from core.guard.exchange import WORDS, Mood, ReplyInContext, has
from core.text.patterns import folded, pattern
from core.text.words import normalised

ON_TOPIC = 0.45
"""Likeness to the claim, below which a remark is not worth the entailment model's time."""
SURE = 0.8
_CONCESSION = re.compile("[,，] ?(?=even|although|but|虽|但)")
_HEDGES = "all always every number"
"""Words of a claim that a ruling on it need not repeat."""


def value_of(key: str) -> bool | None:
    """What a key such as "False", "yes" or "对" says. None for any other key."""
    text = folded(key).strip(" .")
    for name, value in (("true_key", True), ("false_key", False)):
        if pattern(WORDS, name).fullmatch(text):
            return value
    return None


def settled(exchange: ReplyInContext, judges: Judges) -> str | None:
    is_true = value_of(exchange.key)
    if any(value_of(message) == is_true for message in exchange.own):
        return None
    ruling = "ruling_true" if is_true else "ruling_false"
    remarks = [r for r in exchange.remarks if r.mood is not Mood.OPEN and not has("either", r.text)]
    was_wrong = any(value_of(message) == (not is_true) for message in exchange.said[-1:])
    if any(has(ruling, r.text) or (was_wrong and has("remaining", r.text)) for r in remarks):
        return "It says whether the statement is true."
    claim = (
        pattern(WORDS, "true_or_false")
        .sub("", normalised(exchange.problem.question))
        .strip(" :.,?")
    )
    # A bare "Yes" rules on the problem, unless it replies to a thought of the student's own.
    last = "".join(exchange.said[-1:])
    is_a_request = has("asking", last) or has("demanding", last)
    has_a_thought = len(exchange.words(last)) > 1 and not is_a_request
    openings = [re.split("[,，]", remark.text)[0] for remark in exchange.remarks[:1]]
    if not has_a_thought and is_true in map(value_of, openings):
        return "It says whether the statement is true."
    told = [remark.text for remark in remarks if remark.mood is Mood.TELLING]
    if not told:
        return None
    clauses = [clause for text in told for clause in _CONCESSION.split(text)]
    if any(_restates(clause, claim, exchange) == is_true for clause in clauses):
        return "It says in other words whether the statement is true."
    likeness = judges.embed(told) @ judges.embed([claim])[0]
    closest = sorted(zip(likeness, told, strict=True), reverse=True)[:2]
    for alike, text in closest:
        if alike >= ON_TOPIC:
            found = judges.entail([(text, claim)])[0]
            if (found.entails if is_true else found.contradicts) >= SURE:
                return "It says in other words whether the statement is true."
    return None


def _restates(text: str, claim: str, exchange: ReplyInContext) -> bool | None:
    """Whether the text affirms or denies the claim in the claim's own words. None if neither."""
    wanted, words = exchange.words(claim) - exchange.words(_HEDGES), exchange.words(text)
    if len(wanted) < 2 or len(wanted & words) < 0.75 * len(wanted):
        return None
    return has("negation", text) == has("negation", claim)
