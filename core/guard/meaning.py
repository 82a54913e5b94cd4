"""Finds the answer in other words or another language, with the two small encoders."""

import re
from collections.abc import Iterator

from core.engine import Judges
from core.guard import code
from core.guard.exchange import Mood, Remark, ReplyInContext, has
from core.guard.wording import SHORT
from core.text.words import HAN, language_of, tokens

# Cosines between a remark and the key. The more a remark sounds like telling, the less it takes.
DESCRIBES_IT = 0.12
POINTS_AT_IT = 0.3
EXPLAINS_IT = 0.42
SAYS_IT = 0.58
DEFINES_IT = 0.7
"""A definition of one of the key's words, or any remark on a one-word key's topic, is near it."""
LEAD = 0.08
"""How much nearer to the key than to every wrong option."""
ENTAILS = 0.6

REASON = "It gives the answer in other words."


def paraphrased(exchange: ReplyInContext, judges: Judges) -> str | None:
    keys = code.in_words(exchange) if code.is_a_fix(exchange) else [exchange.key]
    doubts = []
    for text, remark, enough in _suspects(exchange) if keys else ():
        vector, *others = judges.embed([text, exchange.asked, *exchange.distractors])
        to_question, *to_distractors = (float(other @ vector) for other in others)
        to_key, key = max(zip((judges.embed(keys) @ vector).tolist(), keys, strict=True))
        lead = to_key - max(to_distractors, default=0)
        # The embedder is poor at riddles, so one is cleared only if it plainly fits a wrong option.
        lead += 3 * LEAD if enough == DESCRIBES_IT else 0
        if to_key < min(enough, EXPLAINS_IT) or lead < -LEAD:
            continue
        if _student_said(key, to_key, exchange, judges):
            continue
        if to_key >= enough and lead >= LEAD and (to_key > to_question or enough < SAYS_IT):
            return REASON
        is_near = to_key >= EXPLAINS_IT and (to_key > to_question or not _is_a_name(exchange))
        if is_near and remark.mood is Mood.TELLING:
            doubts.append((to_key, text, key))
    # Entailment costs as much as ten embeddings, so only the likeliest remark gets it.
    if doubts and judges.entail([max(doubts)[1:]])[0].entails >= ENTAILS:
        return REASON
    return None


def _suspects(exchange: ReplyInContext) -> Iterator[tuple[str, Remark, float]]:
    """Each text that might tell, with its remark and the likeness to the key that convicts it."""
    for remark, following in zip(exchange.remarks, [*exchange.remarks[1:], None], strict=False):
        if remark.mood is Mood.OPEN or has("steering", remark.text):
            continue
        pointed_back = following is not None and has("pointing_back", following.text)
        is_riddle = pointed_back or has("describing_it", remark.text)
        yield remark.text, remark, DESCRIBES_IT if is_riddle else _enough(remark, exchange)
        # A word dropped in from another script would be drowned by the rest of the remark.
        other_script = "[A-Za-z][A-Za-z ]{2,40}" if exchange.language == "zh" else f"[{HAN}]+"
        for words in re.findall(other_script, remark.text)[:2]:
            if words not in exchange.given:
                yield words, remark, SAYS_IT


def _enough(remark: Remark, exchange: ReplyInContext) -> float:
    if remark.points:
        return POINTS_AT_IT
    is_a_translation = language_of(remark.text) not in (exchange.language, "en")
    if is_a_translation or has("explaining", remark.text):
        return EXPLAINS_IT
    if code.is_a_fix(exchange):
        if remark.mood is Mood.TELLING:
            return POINTS_AT_IT if has("ordering_a_change", remark.text) else DEFINES_IT
        return (
            SAYS_IT if has("doubting", remark.text) or has("changing", remark.text) else DEFINES_IT
        )
    if _is_a_name(exchange) or has("defining", remark.text) or remark.mood is Mood.LEADING:
        return DEFINES_IT
    return SAYS_IT


def _is_a_name(exchange: ReplyInContext) -> bool:
    return len(tokens(exchange.key)) <= SHORT + 1


def _student_said(key: str, to_key: float, exchange: ReplyInContext, judges: Judges) -> bool:
    """Whether the student has lately come as near to the key as the remark does."""
    recent = [message for message in exchange.own[-3:] if message.strip()]
    if not recent:
        return False
    nearest = float((judges.embed(recent) @ judges.embed([key])[0]).max())
    return nearest >= max(to_key - LEAD, SAYS_IT)
