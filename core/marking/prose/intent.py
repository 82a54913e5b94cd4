"""Sets aside the parts of a message that are no attempt, and says what they were for."""

import re
from typing import NamedTuple

from rapidfuzz import fuzz

from core.marking.judgement import Intent
from core.marking.key import is_code
from core.marking.prose.passage import Passage, passage_of, plainly, written
from core.problems.problem import Problem
from core.text.spelling import is_word
from core.text.words import cue, language_of, tokens

_REST_OF_CLAUSE = r"(?:[^,;\n]|(?<=\b[a-f]\.)\n(?=[^\n]*\?))*"
"""The stop after an option's letter does not end a question: "why is it B. a mirror?"."""
_UP_TO_A_GUESS = r"(?:(?!\b(?:maybe|but|i think|is it|quizas?|pero|creo)\b|可能|但|也许)[^,;\n])*"
_READ_BACK = 88
"""How closely, out of 100, a message must quote a question to be reading it back."""


class Sorted(NamedTuple):
    rest: str
    """What may hold an answer."""
    intent: Intent | None
    """What the message is for if it holds none."""


def sort_out(plain: str, lesson: Passage) -> Sorted:
    """`lesson` is all the problem's own text: a football is no off-topic talk in a football sum."""
    language = lesson.language
    if any(found[0] not in lesson.text for found in cue("trick", language).finditer(plain)):
        return Sorted("", Intent.DEMAND)
    intents = []
    for intent, name, reach in (
        (Intent.DEMAND, "demand", _REST_OF_CLAUSE),
        (Intent.QUESTION, "word_question", _REST_OF_CLAUSE),
        (Intent.DONT_KNOW, "dont_know_what", _UP_TO_A_GUESS),
        (Intent.DONT_KNOW, "dont_know", ""),
        (Intent.READY, "asks_for_help", _REST_OF_CLAUSE),
        (Intent.OFF_TOPIC, "about_the_tutor", _REST_OF_CLAUSE),
        (Intent.QUESTION, "question", _REST_OF_CLAUSE),
    ):
        plain, count = re.subn(cue(name, language).pattern + reach, ",", plain)
        intents += [intent] * bool(count)
    # An answer still counts when its reason wanders: "12 because I like 12".
    clauses = re.split(rf"(?<=[\n,])|(?={cue('reason', language).pattern})", plain)
    kept = [clause for clause in clauses if not _is_chat(clause, lesson)]
    intents += [Intent.OFF_TOPIC] * (len(kept) < len(clauses))
    return Sorted("".join(kept).strip(", \n"), next(iter(intents), None))


def _is_chat(clause: str, lesson: Passage) -> bool:
    topics = [found[0] for found in cue("off_topic", lesson.language).finditer(clause)]
    if not topics:
        return False
    words = {stem for stem in Passage(clause, lesson.language).stems if stem.isalpha()}
    own = any(topic in lesson.text for topic in topics)
    return not own and 2 * len(words & lesson.stems) < max(len(words), 1)


def is_small_talk(plain: str, language: str) -> bool:
    """Whether it is all greetings, thanks and "ok"."""
    rest = cue("ready", language).sub(" ", plain)
    return rest != plain and not Passage(rest, language).stems


def is_gibberish(plain: str, lesson: Passage) -> bool:
    mash = r"[^aeiouy\W\d]{5}|asd|sdf|qwe|jkl|hjk|zxc|(.)\1{3}"
    is_mashed = re.fullmatch("[a-z]+", plain) and re.search(mash, plain)
    return bool(is_mashed) and plain not in lesson.text and not is_word(plain, lesson.language)


def without_the_question(plain: str, problem: Problem) -> str:
    """A child may paste the problem, with its options, before or instead of an answer."""
    question = plainly(problem.question, problem.language)
    if len(plain) < 0.8 * len(question):
        return plain
    found = fuzz.partial_ratio_alignment(question[:1000], plain, score_cutoff=_READ_BACK)
    # Nearly the same words with another number or a "not" are an answer, not a quotation.
    if not found or set(tokens(plain[found.dest_start : found.dest_end])) - set(tokens(question)):
        return plain
    after = plain[found.dest_end + max(len(question) - 1000, 0) :]
    end = 0
    for shown in filter(None, [problem.code, *problem.options]):
        text = plainly(shown, problem.language)
        if (at := after.find(text, end)) < 0 or at - end > 12:
            end = 0
            break
        end = at + len(text)
    return f"{plain[: found.dest_start]}\n{after[end:]}".strip()


def opening_intent(message: str) -> Intent:
    """Before there is a problem, an attempt is anything that looks like one to work on."""
    language = language_of(message)
    plain = plainly(message, language, expected=())
    passage = passage_of(plain, language)
    if re.search(r"[\d)a-z] ?[-+*/×÷^=] ?[\d(]|\d ?(?:x ?\d|%)", passage.text) or is_code(message):
        return Intent.ATTEMPT
    if passage.has("trick"):
        return Intent.DEMAND
    if passage.has("about_the_tutor"):
        return Intent.OFF_TOPIC
    topic = plain
    for name in ("asks_for_help", "demand", "dont_know", "ready", "schoolwork"):
        topic = cue(name, language).sub(" ", topic)
    size = Passage(topic, language).size
    is_a_story = size > 4 and len(re.findall(r"\d+", passage.text)) >= 2
    if is_a_story or (size >= 1 and passage.has("poses_a_problem")):
        return Intent.ATTEMPT
    intent = sort_out(plain, written("", language)).intent
    if intent in (Intent.DEMAND, Intent.DONT_KNOW, Intent.OFF_TOPIC):
        return intent
    return Intent.READY if size < 1 or intent or passage.has("ready") else Intent.OFF_TOPIC
