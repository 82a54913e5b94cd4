"""Other people's words, made fit to stand in a reply that asks one question."""

from textwrap import shorten

LONGEST_QUOTE = 200
LONGEST_REQUOTED = 14
"""Words. To say more back, unless it is to show a mistake, is parroting."""


def quoted(words: str) -> str:
    plain = words.replace("?", "").replace("？", "").replace("¿", "").strip(" .。,")
    return shorten(plain, LONGEST_QUOTE, placeholder="…") if len(plain) > LONGEST_QUOTE else plain
