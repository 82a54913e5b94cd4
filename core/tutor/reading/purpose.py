"""What a student's words are for: an attempt, a question, a push for the answer, or chat."""

import re

from core.engine import Judges
from core.marking.judgement import Intent, Verdict
from core.problems.problem import Problem
from core.text.quantities import numbers_in
from core.text.words import mentions, tokens
from core.tutor.notes.finding import in_words
from core.tutor.notes.search import NEAR_QUESTION, answers_to
from core.tutor.reading.parts import has_a_because, is_a_question, is_yes_or_no, offers_a_choice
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
    if is_a_question(said.text, said.language) and not _offers_an_answer(said):
        intent = said.opinions.intent(said.last_asked, said.text) or marked.intent
        is_chat = intent is Intent.OFF_TOPIC and not bears_on(said.text, said.problem, said.judges)
        return intent if is_chat or intent is Intent.DEMAND else Intent.QUESTION
    is_settled = marked.verdict is Verdict.CORRECT or marked.picked or marked.bare
    is_short = marked.intent is Intent.ATTEMPT and len(tokens(said.text)) < SHORTEST_CLAIM
    if said.working.sums or (is_settled and said.expected) or marked.solved or is_short:
        return Intent.ATTEMPT
    intent = said.opinions.intent(said.last_asked, said.text) or marked.intent
    if intent is not Intent.OFF_TOPIC:
        return intent
    if re.search("[?？]", said.text) and bears_on(said.text, said.problem, said.judges):
        return Intent.QUESTION
    # A thought about the problem is no chat, though it ignores the step.
    is_thought = said.reason.claim and words_on_the_subject(said.text, said.problem)
    return Intent.ATTEMPT if is_thought and said.reason.is_true is not None else intent


def is_push(said: Said) -> bool:
    """Whether a sum that has no result is one that they want the tutor to do."""
    if said.working.sums:
        return False
    return said.opinions.intent(said.last_asked, said.text) is Intent.DEMAND


def bears_on(question: str, problem: Problem, judges: Judges) -> bool:
    """Whether it is on the problem's subject. A small model takes a side question for chat."""
    if words_on_the_subject(in_words(question), problem):
        return True
    return any(match > NEAR_QUESTION for match, _ in answers_to(question, problem, judges)[:1])


def _offers_an_answer(said: Said) -> bool:
    """As in "does it melt", to a question on what ice does. "Why does it melt" offers none."""
    text, language, marked = said.text, said.language, said.marked
    if said.asked and said.asked.is_probe and not text.endswith(("?", "？")):
        return True
    if said.working.sums or has_a_because(text, language):
        return True
    if not is_yes_or_no(text, language) or offers_a_choice(text, language):
        return False
    if said.asked is None or marked.picked or marked.solved or re.search(r"\d", text):
        return marked.verdict in (Verdict.CORRECT, Verdict.INCORRECT, Verdict.PARTIAL)
    known = filter(None, [said.asked.answer, *said.asked.accepted, *said.asked.wrong])
    return any(mentions(text, each, language) for each in known)
