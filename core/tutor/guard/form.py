"""Whether a draft has the shape of a tutor's question: one, whole, new, and in plain words."""

import re

from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.wording import wording
from core.text.words import content_words, language_of, last_sentence, normalised, sentences, tokens
from core.tutor.situation import Situation

_MARKUP = re.compile(
    r"<\||\|>|</?[a-z_]+>|\[/?[A-Z]+\]|\*\*|```|^\s*(?:#|[-*•] )|\]\("
    r"|(?:\b(?i:student|pupil|teacher|tutor|meno|user|assistant|system|note|aim|question|expected"
    r"|problem|alumno|estudiante|profesora?)|学生|老师)\s*[:：]"
)
_ENDS_ASKING = re.compile(r"[?？][\"'”’)]?$")
_ENDS_TELLING = re.compile(r"[.!。！][\"'”’)`]?$")
SAME_QUESTION = 0.8
"""The share of two questions' content words that both have."""


def question_count(text: str) -> int:
    return len(re.findall("[?？]", text))


def has_markup(text: str) -> bool:
    return bool(_MARKUP.search(text))


def is_plain(text: str, problem: Problem) -> bool:
    """Whether it is fit words in the problem's language, with no markup and no false sum."""
    in_language = language_of(text) in (problem.language, language_of(problem.question))
    return in_language and not (has_markup(text) or unfit(text) or false_sums(text))


def is_statement(text: str, problem: Problem) -> bool:
    return text.endswith((".", "。")) and not question_count(text) and is_plain(text, problem)


def misshapen(draft: str, situation: Situation, is_summary: bool = False) -> str | None:
    """What is wrong with the draft's form, if anything."""
    language = situation.language
    if not tokens(draft):
        return "It is empty."
    if has_markup(draft):
        return "It has markup, or speaks in someone else's role."
    if is_summary:
        if question_count(draft):
            return "A summary asks no question."
        if not _ENDS_TELLING.search(draft):
            return "It breaks off."
    elif question_count(draft) != 1 or not _ENDS_ASKING.search(draft):
        return "It does not end on exactly one question."
    elif language == "es" and "¿" not in draft:
        return "Its question has no opening mark."
    elif re.search(wording(language)["guard"]["check_in"], normalised(draft)):
        return "It only asks whether the student follows."
    elif _was_asked(draft, situation):
        return "It repeats an earlier question."
    if language_of(draft) not in (language, language_of(situation.problem.question)):
        return "It is not in the lesson's language."
    usual = (16 + 2 * (situation.problem.grade or 6)) * (2 if language == "zh" else 1)
    if max(len(tokens(sentence)) for sentence in sentences(draft)) > usual:
        return "A sentence is too long for this grade."
    return None


def _was_asked(text: str, situation: Situation) -> bool:
    def words(reply: str) -> set[str]:
        question = last_sentence(reply)
        return content_words(question, situation.language) or {normalised(question)}

    now, earlier = words(text), (words(turn.reply.text) for turn in situation.dialogue.turns)
    is_long = len(now) > 2  # Then it is no new question for being shorter than the old one.
    return any(
        len(now & each) >= SAME_QUESTION * len(now if is_long else now | each) for each in earlier
    )
