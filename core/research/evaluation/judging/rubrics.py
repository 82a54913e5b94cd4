"""The nine dimensions of the KELE paper's evaluation, from `assets/rubrics/`."""

from typing import Literal

from core import assets
from core.problems.plan import Record


class Rubric(Record):
    key: str
    name: str
    paper_name: str
    question: str
    levels: dict[int, str]
    """What each value means, best first: 1 (yes) and 0 (no), or 5 down to 1."""
    note: str | None = None
    applies_to: Literal["questions", "summary", "all"] = "all"
    shows: Literal["key", "action"] | None = None

    def applies(self, is_summary: bool) -> bool:
        return self.applies_to in ("all", "summary" if is_summary else "questions")


def _read(name: str) -> dict[str, Rubric]:
    return {key: Rubric(key=key, **row) for key, row in assets.load(f"rubrics/{name}").items()}


TURN_RUBRICS = _read("turn")
DIALOGUE_RUBRICS = _read("dialogue")
