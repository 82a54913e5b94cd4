"""A student's real question about a word, and whether it can be answered."""

import re

from core.text.wording import wording
from core.text.words import content_words, mentions, normalised
from core.tutor.moment import Moment


def from_plan(moment: Moment) -> str | None:
    glossary = moment.plan.glossary
    asked = _term(moment) or moment.message
    return next((glossary[t] for t in glossary if mentions(asked, t, moment.language)), None)


def term_for_model(moment: Moment) -> str | None:
    """A word of this lesson that the model may explain.

    What an option means is often all that a question tests, so those are left to the plan. So are
    other languages, as nothing can check that a small model's definition is true.
    """
    term, problem = _term(moment), moment.problem
    if term is None or moment.language != "en":
        return None
    replies = [turn.reply.text for turn in moment.dialogue.turns]
    lesson = content_words(" ".join([problem.statement, problem.solution or "", *replies]))
    answers = content_words(" ".join([*problem.options, problem.answer or ""]))
    words = content_words(term)
    return term if words and words <= lesson and not words & answers else None


def defines(meaning: str, term: str) -> bool:
    """Whether the model wrote one whole, plain sentence about the term."""
    return bool(re.fullmatch(r"[A-Za-z][A-Za-z ,'-]+\.", meaning)) and mentions(meaning, term)


def _term(moment: Moment) -> str | None:
    text = re.sub(r'"|(?<!\w)\'|\'(?!\w)', "", normalised(moment.message))
    found = (re.search(pattern, text) for pattern in wording(moment.language)["asks_meaning"])
    return next((match["term"].strip() for match in found if match), None)
