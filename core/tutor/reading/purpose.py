"""What a student's words are for: an attempt, a question, a push for the answer, or chat."""

import re

from core.marking.judgement import Intent, Verdict
from core.text.quantities import numbers_in
from core.text.words import content_words, tokens
from core.tutor.reading.reasons import SHORTEST_CLAIM, words_on_the_subject
from core.tutor.reading.said import Said

NUMBERS_OF_A_METHOD = 5
"""A message with so many is a try, whatever else it sounds like."""
_SURE_INTENTS = (Intent.DEMAND, Intent.DONT_KNOW, Intent.EMPTY, Intent.READY)


def purpose_of(said: Said) -> Intent:
    marked = said.marked
    if len(numbers_in(said.text, said.language)) >= NUMBERS_OF_A_METHOD:
        return marked.intent if marked.intent is Intent.DONT_KNOW else Intent.ATTEMPT
    if marked.intent is Intent.DEMAND and said.reason.is_argued:
        is_push = said.opinions.intent(said.last_asked, said.text) is Intent.DEMAND
        return Intent.DEMAND if is_push or said.reason.is_true is None else Intent.ATTEMPT
    if marked.intent in _SURE_INTENTS:
        return marked.intent
    is_settled = marked.verdict is Verdict.CORRECT or marked.picked or marked.bare
    is_short = marked.intent is Intent.ATTEMPT and len(tokens(said.text)) < SHORTEST_CLAIM
    if said.working.sums or (is_settled and said.expected) or marked.solved or is_short:
        return Intent.ATTEMPT
    asked = (said.asked or said.problem).question
    intent = said.opinions.intent(said.last_asked, said.text) or marked.intent
    shared = content_words(said.text, said.language) & content_words(asked, said.language)
    is_puzzled = shared and re.search("[?？]", said.text)
    if intent is not Intent.OFF_TOPIC:
        return intent
    if is_puzzled:
        return Intent.QUESTION
    # A thought about the problem is no chat, though it ignores the step.
    is_thought = said.reason.claim and words_on_the_subject(said.text, said.problem)
    return Intent.ATTEMPT if is_thought and said.reason.is_true is not None else intent


def is_push(said: Said) -> bool:
    """Whether a sum that has no result is one that they want the tutor to do."""
    if said.working.sums:
        return False
    return said.opinions.intent(said.last_asked, said.text) is Intent.DEMAND
