"""What each column of a sheet holds, from its heading."""

import re
from functools import lru_cache

from core import assets
from core.problems.files.tables import Names, plain_heading

KEY_COLUMNS = ("position", "correct", "answer", "solution or answer")
"""The first of these that a sheet has holds its key."""
_WORDS = assets.load("words/import")
_BLOOKET = (None, "question", *(f"option {n}" for n in "1234"), "time", "correct")


@lru_cache(maxsize=1024)
def column_of(heading: str) -> str | None:
    """`heading` is as `plain_heading` writes it."""
    heading = re.sub(_WORDS["heading_asides"], "", heading)
    if found := re.fullmatch(_WORDS["option_heading"], heading):
        label = found[1] or found[2]
        return f"option {int(label) if label.isdigit() else ord(label) - ord('a') + 1}"
    names = (name for name, words in _WORDS["headings"].items() if re.fullmatch(words, heading))
    return next(names, None)


def name_heading(heading: str) -> str | None:
    return column_of(plain_heading(heading[:200]))


def is_bookkeeping(heading: str) -> bool:
    """Whether a column that Meno does not use is known to hold no part of a question."""
    return bool(re.fullmatch(_WORDS["bookkeeping"], plain_heading(heading)))


def revise_names(own: Names, headings: list[str]) -> Names:
    """Some headings mean something only in the absence of others."""
    names = list(own)
    for at, heading in enumerate(headings):
        bare = re.sub(r"[(\[].*", "", heading[:200], flags=re.DOTALL)  # "Answer (cm)"
        if not names[at] and bare != heading and (name := name_heading(bare)) not in names:
            names[at] = name
    if "question" not in names and {"term", "definition"} <= set(names):
        # A term can be marked, and a definition in the student's own words cannot.
        names = [{"definition": "question", "term": "answer"}.get(n or "", n) for n in names]
    options = [name for name in names if name and name.startswith("option")]
    if options == ["option 1"] and not {*KEY_COLUMNS[:3], "wrong"} & set(names):  # "Q, A"
        names[names.index("option 1")] = "answer"
    return [None if name in ("term", "definition") else name for name in names]


def name_blooket_columns(cells: list[str]) -> Names | None:
    """Blooket goes by position, so its users' tools leave the headings blank."""
    shape = (r"\d+(\.0)?", ".+", ".+", ".+", ".*", ".*", r"\d+(\.0)?", r"[1-4](\.0)?(, ?[1-4])*")
    pairs = zip(shape, cells, strict=False)
    fits = len(cells) >= len(shape) and all(re.fullmatch(*pair, re.DOTALL) for pair in pairs)
    return _BLOOKET if fits else None
