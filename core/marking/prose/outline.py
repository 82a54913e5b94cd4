"""A message with each possible answer replaced by ¤, so that the word lists can describe what
surrounds it: "not ¤", "¤ because", "the answer is ¤".
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass

from core.marking.prose.passage import Mention, Passage
from core.text.words import cue

_WINDOW = 120
"""Characters read on each side of a mention, so that cost grows only with the length."""
_OPERATOR = r"(?:[-+*/×÷^·]|\bx\b)"


@dataclass(frozen=True)
class Seen:
    """A mention in its surroundings."""

    mention: Mention
    at: int
    before: str
    """Its clause up to and with the ¤."""
    after: str
    """Its clause from the ¤ on."""
    link: str
    """All between the previous mention and this one."""
    aside: bool
    """It is in a reason or in brackets."""
    line: int
    rest: Passage
    """Its clause without it."""

    def follows(self, name: str) -> bool:
        return cue(name, self.rest.language).search(self.before) is not None

    def precedes(self, name: str) -> bool:
        return cue(name, self.rest.language).match(self.after) is not None

    def linked_by(self, name: str) -> bool:
        return cue(name, self.rest.language).fullmatch(self.link) is not None

    @property
    def operand(self) -> bool:
        return self.mention.number and bool(
            re.search(rf"[\w)¤%] ?{_OPERATOR} ?\(?¤$", self.before)
            or re.match(rf"¤(?: [a-z]+)?\)? ?{_OPERATOR} ?\(?¤|¤[xyn]\b", self.after)
        )

    @property
    def result(self) -> bool:
        is_equated = self.mention.number and self.before.replace(" ", "").endswith("=¤")
        return is_equated or self.mention.result


def survey(passage: Passage, mentions: Sequence[Mention]) -> tuple[str, list[Seen]]:
    language, text = passage.language, passage.text.replace("¤", " ")
    ends = [0, *(mention.end for mention in mentions)]
    gaps = [text[end : mention.start] for end, mention in zip(ends, mentions, strict=False)]
    outline = "¤".join([*gaps, text[ends[-1] :]])
    breaks = [0, *(found.start() for found in cue("clause_break", language).finditer(outline))]
    breaks.append(len(outline))
    lines = [found.start() for found in re.finditer("\n", outline)]
    asides = {
        position
        for found in cue("aside", language).finditer(outline)
        for position in range(*found.span())
    }
    seen = []
    for mention, gap, found in zip(mentions, gaps, re.finditer("¤", outline), strict=True):
        at = found.start()
        clause = bisect_right(breaks, at)
        before = outline[max(breaks[clause - 1], at - _WINDOW) : at + 1]
        after = outline[at : min(breaks[clause], at + _WINDOW)]
        rest = Passage(f"{before[:-1]} {after[1:]}", language)
        line = bisect_right(lines, at)
        seen.append(Seen(mention, at, before, after, gap[:_WINDOW], at in asides, line, rest))
    return outline, seen
