"""Other people's words, made fit to stand in a reply that asks one question."""

from textwrap import shorten

LONGEST_QUOTE = 200


def quoted(words: str) -> str:
    plain = words.replace("?", "").replace("？", "").replace("¿", "").strip(" .。,")
    return shorten(plain, LONGEST_QUOTE, placeholder="…") if len(plain) > LONGEST_QUOTE else plain
