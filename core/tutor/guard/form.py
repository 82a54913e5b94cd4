"""Whether a draft has the shape of a tutor's reply: one real question, in plain words."""

import re

from rapidfuzz import fuzz

from core.text.wording import wording
from core.text.words import language_of, last_sentence, normalised, sentences, tokens
from core.tutor.moment import Moment
from core.tutor.moves import Move

_MARKUP = re.compile(
    r"<\||\|>|</?[a-z_]+>|\[/?[A-Z]+\]|\*\*|```|^\s*(?:#|[-*•] )|\]\("
    r"|(?:\b(?i:student|teacher|tutor|meno|user|assistant|system|note|ask|sum up|problem|alumno"
    r"|estudiante|profesora?)|学生|老师)\s*[:：]"
)
_ENDS_ASKING = re.compile(r"[?？][\"'”’)]?$")
_ENDS_TELLING = re.compile(r"[.!。！][\"'”’)`]?$")
SAME_QUESTION = 92
"""Percent of characters in common."""


def question_count(text: str) -> int:
    return len(re.findall("[?？]", text))


def misshapen(draft: str, move: Move, moment: Moment) -> str | None:
    """What is wrong with the draft's form, if anything. The plan's own words set what is usual."""
    if not tokens(draft):
        return "It is empty."
    if set(_MARKUP.findall(draft)) - set(_MARKUP.findall(move.words)):
        return "It has markup, or speaks in someone else's role."
    if move.is_summary:
        if question_count(draft):
            return "A summary asks no question."
        if not _ENDS_TELLING.search(draft):
            return "It breaks off."
    elif question_count(draft) != 1 or not _ENDS_ASKING.search(draft):
        return "It does not end on exactly one question."
    elif "¿" in move.words and "¿" not in draft:
        return "Its question has no opening mark."
    elif re.search(wording(moment.language)["guard"]["check_in"], normalised(draft)):
        return "It only asks whether the student follows."
    elif _is_a_fragment(draft, moment) and not _is_a_fragment(move.words, moment):
        return "Its question is not a whole sentence."
    elif _was_asked(draft, moment) and not _was_asked(move.words, moment):
        return "It repeats an earlier question."
    if language_of(draft) not in (moment.language, language_of(move.words)):
        return "It is not in the lesson's language."
    usual = (12 + 2 * (moment.problem.grade or 6)) * (2 if moment.language == "zh" else 1)
    if _longest_sentence(draft) > max(usual, _longest_sentence(move.words) + 4):
        return "A sentence is too long for this grade."
    return None


def _is_a_fragment(text: str, moment: Moment) -> bool:
    """A student's one word, dropped into the question: "Why do you think the sun?"."""
    return bool(re.search(wording(moment.language)["guard"]["fragment"], normalised(text)))


def _was_asked(text: str, moment: Moment) -> bool:
    question = normalised(last_sentence(text))
    earlier = (normalised(last_sentence(turn.reply.text)) for turn in moment.dialogue.turns)
    return any(fuzz.ratio(question, each) >= SAME_QUESTION for each in earlier)


def _longest_sentence(text: str) -> int:
    return max(len(tokens(sentence)) for sentence in sentences(text))
