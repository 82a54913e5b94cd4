"""What Meno's code says for itself, from `assets/wording/`."""

from typing import Any

from core import assets

LANGUAGES = {"en": "English", "es": "Spanish", "zh": "Chinese"}


def wording(language: str) -> Any:
    """A language that has no file gets the English words."""
    return assets.load(f"wording/{language if language in LANGUAGES else 'en'}")


def joined(language: str, *parts: str | None) -> str:
    return ("" if language == "zh" else " ").join(part for part in parts if part)
