"""Takes a child's message apart, so that a question is answered and a complaint is not marked."""

import re
from typing import NamedTuple

from core.marking.prose.passage import Passage, plainly
from core.text.wording import wording
from core.text.words import cue, normalised, sentences, tokens

SHORTEST_QUESTION = 3
LONGEST_LEAD = 6
"""Words."""


class Parts(NamedTuple):
    stated: str
    question: str | None


def parts_of(message: str, language: str) -> Parts:
    """Of "24 but why do we times them", "24" and all from "why". A message that is all question
    is left whole: it may be an answer or a method, shyly put."""
    stated, asked = message, []
    for at, sentence in enumerate(sentences(message)):
        found = re.search(wording(language)["asks"], sentence, re.IGNORECASE)
        if found and _is_long_enough(sentence[found.start("question") :], language):
            asked.append(sentence[found.start("question") :])
            stated = stated.replace(sentence[found.start() :], "", 1)
        elif (asked and is_yes_or_no_question(sentence, language)) or (
            (at or not is_yes_or_no(sentence, language)) and _wonders(sentence, language)
        ):
            asked.append(sentence)
            stated = stated.replace(sentence, "", 1)
    # Only at either end, so that what is left is still the child's own words, in one piece.
    aside = wording(language)["about_the_talk"]
    stated = re.sub(rf"(?i)^\W*(?:{aside})\W*|[\s,]*(?:{aside})\W*$", "", stated)
    if not tokens(stated):
        if len(asked) == 2 and _is_a_guess_at(asked[0], asked[1], language):
            return Parts(asked[1], asked[0])
        return Parts(asked[0] if len(asked) == 1 < len(sentences(message)) else message, None)
    if stated == message:
        return Parts(message, None)
    return Parts(stated.strip(" ,\n"), " ".join(asked) or None)


def clauses(text: str, language: str) -> list[str]:
    """Its sentences, each cut where it turns to another thought."""
    turn = rf"(?i)(?:^|[ ,，]){wording(language)['yet']}"
    cut = (part.strip(" ,") for each in sentences(text) for part in re.split(turn, each))
    return list(filter(None, cut))


def as_corrected(message: str, language: str) -> str:
    """Of "7. no wait, 8", the "8": what a child has taken back is neither praised nor blamed."""
    *_, last = re.split(wording(language)["takes_back"], message, flags=re.IGNORECASE)
    is_new_answer = tokens(last) and not re.search(wording(language)["asks"], last, re.IGNORECASE)
    return last if is_new_answer or re.match(r"\W*\d", last) else message


def is_proposal(question: str, language: str) -> bool:
    """As in "can i just add the 5": a next move on the problem's numbers, and no side question."""
    proposes = re.search(wording(language)["proposes"], question, re.IGNORECASE)
    return bool(proposes and re.search(r"\d", question)) and not offers_a_choice(question, language)


def offers_a_choice(question: str, language: str) -> bool:
    return bool(cue("either", language).search(normalised(question)))


def has_a_because(words: str, language: str) -> bool:
    return bool(re.search(wording(language)["because"], words, re.IGNORECASE))


def asks_a_meaning(question: str, language: str) -> bool:
    return bool(re.search(wording(language)["asks_the_meaning"], question, re.IGNORECASE))


def is_mostly_chatter(words: str, language: str) -> bool:
    """As "umm all of them" is, which has too little left to be true or false."""
    return len(Passage(plainly(words, language, ()), language).stems) < 2


def is_denied(words: str, language: str) -> bool:
    return bool(cue("negation", language).search(plainly(words, language)))


def is_yes_or_no(question: str, language: str) -> bool:
    return not re.search(wording(language)["guard"]["open_question"], normalised(question))


def asks_for_a_yes(question: str, language: str) -> bool:
    return is_yes_or_no(question, language) and not offers_a_choice(question, language)


def is_a_question(text: str, language: str) -> bool:
    """By its word order, as children leave the mark out."""
    asks = re.match(wording(language)["asks"], text.strip(), re.IGNORECASE)
    return bool(asks) and len(sentences(text)) == 1 and len(tokens(text)) >= SHORTEST_QUESTION


def is_yes_or_no_question(words: str, language: str) -> bool:
    """By its word order, as in "is it the clouds"."""
    return bool(re.match(wording(language)["asks_yes_or_no"], words, re.IGNORECASE))


def is_about_the_talk(sentence: str, language: str) -> bool:
    return bool(re.search(wording(language)["about_the_talk"], sentence, re.IGNORECASE))


def is_leading(question: str, language: str) -> bool:
    """Whether it expects a yes: a negative question, or a statement with a question mark."""
    return bool(re.search(wording(language)["expects_yes"], question, re.IGNORECASE))


def lead_and_rest(text: str, language: str) -> tuple[str, str]:
    """Of "9 parts. i think its 155", the first few words and all that follows, if anything does."""
    first = "".join(sentences(text)[:1])
    words = wording(language)
    turn = re.search(rf"{words['turns']}|\s(?={words['because']})", first, re.IGNORECASE)
    if turn is None and first == text.strip():
        turn = re.search(words["runs_on"], first, re.IGNORECASE)
    lead = first[: turn.start()] if turn else first
    if not 0 < len(tokens(lead)) <= LONGEST_LEAD * (1 if turn else 2):
        return text, ""
    return lead, text.partition(lead)[2].lstrip(",， \n")


def _is_long_enough(question: str, language: str) -> bool:
    """Two words are mostly a shy answer, but not in "whats friction"."""
    is_for_a_meaning = re.match(wording(language)["asks_the_meaning"], question, re.IGNORECASE)
    return len(tokens(question)) >= SHORTEST_QUESTION or bool(is_for_a_meaning)


def _is_a_guess_at(question: str, then: str, language: str) -> bool:
    """As in "what is a prism? is it 8 x 15", which asks one thing and offers a number."""
    is_offered = is_yes_or_no(then, language) and bool(re.search(r"\d", then))
    return is_offered and not is_yes_or_no(question, language)


def _wonders(sentence: str, language: str) -> bool:
    """A question mark makes a question of any sentence, unless it offers an answer or a reason."""
    words = [word for word in tokens(sentence) if word.isalpha()]
    is_long = len(words) > (LONGEST_LEAD if re.search(r"\d", sentence) else SHORTEST_QUESTION + 1)
    is_asked = sentence.endswith(("?", "？")) and not is_about_the_talk(sentence, language)
    return is_long and is_asked and not has_a_because(sentence, language)
