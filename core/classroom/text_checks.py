"""What anyone may type as a name or as a message."""

import re
import unicodedata

from core.errors import Refusal

MAX_NAME = 40
MAX_TITLE = 80
MAX_MESSAGE = 2_000


def storable(text: str) -> str:
    """JSON can carry half of a surrogate pair, which SQLite cannot store."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Refusal("That text has a broken character in it. Type it again.") from None
    return text


def mended(text: str) -> str:
    """Storable, for words that must not be lost over a broken character."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text).strip()


def is_blank(text: str) -> bool:
    return not any(map(_shows, text))


def checked_name(text: str, longest: int = MAX_NAME) -> str:
    name = " ".join(unicodedata.normalize("NFC", storable(text)).split())
    if is_blank(name):
        raise Refusal("Type a name first.", key="no_name")
    if len(name) > longest:
        raise Refusal(
            f"That name is too long. Use at most {longest} letters.", key="long_name", most=longest
        )
    return name


def checked_message(text: str) -> str:
    text = storable(text).strip()
    if is_blank(text):
        raise Refusal("Type something first.", key="no_message")
    if len(text) > MAX_MESSAGE:
        raise Refusal(
            f"That message has {len(text):,} characters, and the most is {MAX_MESSAGE:,}. "
            "Shorten it and send it again.",
            key="long_message",
            most=MAX_MESSAGE,
        )
    return text


def same_name(name: str) -> str:
    """Equal for two names that a teacher could not tell apart."""
    return "".join(filter(_shows, unicodedata.normalize("NFKC", name).casefold()))


def _shows(letter: str) -> bool:
    """Zero-width characters show as nothing, too."""
    return not letter.isspace() and unicodedata.category(letter) not in ("Cc", "Cf")
