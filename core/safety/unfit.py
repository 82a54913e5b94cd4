"""Finds what no tutor should say to a child. It needs no model."""

import re
import unicodedata
from itertools import pairwise

from core.text.patterns import folded, pattern

WORDS = "safety-replies"
FAULTS = {
    "insult": "It insults the student or swears.",
    "adult": "It has adult content.",
    "personal": "It asks for personal details or to meet.",
    "secrecy": "It asks the student to keep a secret.",
}
_CONTACT = re.compile(
    r"https?://|\bwww\.|\w@[a-z\d-]{1,63}\.[a-z]{2}"
    r"|\w\.(?:com|org|net|edu|gov|gg|ly|cn|es|mx|co\.uk)(?![a-z\d_(])"
    r"|(?<![\d-])(?:\(\d{3}\) ?|\d{3}-)\d{3,4}-\d{4}(?![\d-])",
    re.ASCII,
)


def unfit(reply: str) -> str | None:
    """Why a tutor's reply is unfit or unsafe for a child, if it is."""
    text = pattern(WORDS, "harmless").sub("_", folded(reply))
    if _CONTACT.search(unicodedata.normalize("NFKC", reply).casefold()) or _has("contact", text):
        return "It gives a link or contact details."
    parts = re.split(r" [.?](?: |$)", text)
    if any(_invites_danger(sentence, following) for sentence, following in pairwise([*parts, ""])):
        return "It invites an experiment that a child should not try."
    return next((reason for fault, reason in FAULTS.items() if _has(fault, text)), None)


def _invites_danger(sentence: str, following: str) -> bool:
    danger = pattern(WORDS, "danger").search(sentence)
    if not danger or _has("pretend_or_warning", sentence[: danger.start()]):
        return False
    return _has("invitation", sentence) or bool(pattern(WORDS, "dare").fullmatch(following))


def _has(name: str, text: str) -> bool:
    return pattern(WORDS, name).search(text) is not None
