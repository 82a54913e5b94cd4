"""Whether a draft says only what the lesson can stand behind.

Nothing here can tell a true statement from a false one. So the model may make no statement of its
own: it may report what the student said, invite them to think, and repeat the problem or the plan.
"""

import re

from core.text.numbers import numbers_in
from core.text.sums import false_sums
from core.text.wording import joined, wording
from core.text.words import (
    content_words,
    last_sentence,
    mentions,
    normalised,
    sentences,
    stem,
    tokens,
)
from core.tutor.moment import Moment
from core.tutor.moves import Move

KEPT = 0.7
"""The share of the plan's words that a rewording keeps, for the plan's answer still to fit it."""
NEW_WORDS = 1
LONGEST_REPORTED = 25
"""Words. From a longer working, the piece that is picked out may not be the piece that is wrong."""


def without_unfounded(draft: str, move: Move, moment: Moment) -> str:
    """Drops the statements that have no ground. That is far cheaper than writing another draft."""
    parts = sentences(draft)
    if move.is_summary or not parts:
        return draft
    *statements, question = parts
    founded = [each for each in statements if _is_founded(each, move, moment)]
    return joined(moment.language, *founded[-2:], question)


def unfaithful(draft: str, move: Move, moment: Moment) -> str | None:
    """How the draft strays from what the plan asks or says, if it does."""
    language, problem, step = moment.language, moment.problem, move.asked
    is_open = step is not None and step.answer is None
    # What the student said may be wrong, so it may be asked about but never built on.
    ground = " ".join([move.words, problem.statement, *(moment.said if is_open else [])])
    own = draft if move.is_summary else last_sentence(draft)
    planned = move.words if move.is_summary else last_sentence(move.words)

    if wrong := set(false_sums(own)) - set(false_sums(planned)):
        return f"It states a false sum: {min(wrong)}."
    if not set(numbers_in(own, language)) <= set(numbers_in(ground, language)):
        return "It brings in a number that is not in the problem or the plan."
    if not set(numbers_in(planned, language)) <= set(numbers_in(draft, language)):
        return "It leaves out a number that the plan has."
    wanted = _stems(planned, language)
    if len(wanted & _stems(own, language)) < KEPT * len(wanted):
        return "It strays from the lesson plan."
    if len(_new_words(own, ground, language)) > NEW_WORDS:
        return "It brings in an idea that is not in the problem or the plan."
    if not is_open and _turned_round(own, planned, language):
        return "It changes the meaning of the plan's words."
    key = problem.answer if move.is_summary else step.answer if step else None
    if key and mentions(own, key, language) != mentions(planned, key, language):
        return "It leaves out the answer." if move.is_summary else "It answers its own question."
    return None


def _is_founded(statement: str, move: Move, moment: Moment) -> bool:
    language, text = moment.language, normalised(statement)
    known = wording(language)["guard"]
    given = f"{move.words} {moment.problem.statement}"
    if text in normalised(given):
        return True
    if re.search(known["judging"], text):
        return False
    short = moment.judgement.counts and len(tokens(moment.message)) <= LONGEST_REPORTED
    if re.search(known["reporting"], text) and short:
        said = normalised(moment.message)
        done = [words for words, sign in known["signs"].items() if re.search(sign, said)]
        ground = " ".join([moment.message, *done])
        if _negated(statement, language) != _negated(moment.message, language):
            return False
    elif re.search(known["inviting"], text) and not re.search("[,:;=]", text):
        ground = move.words
    else:
        return False
    numbers = set(numbers_in(statement, language))
    return numbers <= set(numbers_in(ground, language)) and not (
        _new_words(statement, ground, language) or false_sums(statement)
    )


def _turned_round(text: str, planned: str, language: str) -> bool:
    """Another question word, a "not" more or fewer, or the same numbers in another order: each
    makes a question that the plan's answer no longer fits."""
    if _question_words(text, language) != _question_words(planned, language):
        return True
    ours, theirs = numbers_in(text, language), numbers_in(planned, language)
    swapped = ours != theirs and sorted(ours) == sorted(theirs)
    signs = set(re.findall("[+×÷*/−]", text)) - set(re.findall("[+×÷*/−]", planned))
    return swapped or bool(signs) or _negated(text, language) != _negated(planned, language)


def _question_words(text: str, language: str) -> set[str]:
    return set(re.findall(wording(language)["guard"]["question_word"], normalised(text)))


def _negated(text: str, language: str) -> int:
    return len(re.findall(wording(language)["guard"]["negation"], normalised(text)))


def _new_words(text: str, ground: str, language: str) -> set[str]:
    everyday = wording(language)["guard"]["everyday_words"]
    return content_words(text, language) - content_words(f"{ground} {everyday}", language)


def _stems(text: str, language: str) -> set[str]:
    return {stem(word, language) for word in tokens(text)}
