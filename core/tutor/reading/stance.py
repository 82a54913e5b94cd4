"""Which of the answers that a message mentions the student stands by.

Each mention is replaced by ¤, so that the word lists can describe what surrounds it: "not ¤",
"¤ because", "the answer is ¤".
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from core.tutor.reading.key import Key
from core.tutor.reading.passage import Mention, Passage
from core.tutor.reading.words import HAN, are_opposites, cue

_WINDOW = 120
"""Characters read on each side of a mention, so that a long message costs no more than its length."""
_OPERATOR = r"(?:[-+*/×÷^·]|\bx\b)"


@dataclass(frozen=True)
class Stance:
    held: tuple[str, ...] = ()
    """One answer, or several that the student will not choose between."""
    denied: frozenset[str] = frozenset()
    firm: bool = False
    """Its clause says nothing else, or only repeats the question."""
    declared: bool = False
    """It is called the answer."""
    bare: bool = False
    given: bool = False
    """It is a number of the question, in a sentence, so it may only be repeated on the way."""
    sentence: str = ""


@dataclass(frozen=True)
class _Seen:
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
        return self.mention.number and self.before.replace(" ", "").endswith("=¤")


def stance_of(passage: Passage, mentions: Sequence[Mention], key: Key) -> Stance:
    """`mentions` are in order and do not overlap."""
    outline, everything = _survey(passage, mentions)
    denied: set[str] = set()
    live: list[_Seen] = []
    refused = False
    for seen in everything:
        refused = _is_denied(seen, key) or (refused and seen.linked_by("denial_link"))
        if refused:
            denied.add(seen.mention.answer)
            live = [other for other in live if other.mention.answer != seen.mention.answer]
        elif not (seen.operand or seen.follows("set_aside") or _is_doubted(seen, key)):
            live.append(seen)
    live = _after_correction(live, outline, key.language)
    chosen = _choose(live, everything, key)
    if not chosen:
        return Stance(denied=frozenset(denied))
    held = [other for seen in chosen for other in _alternatives(seen, live, everything, key)]
    last = chosen[-1]
    leftover = Passage(outline, key.language).stems - (key.told.stems if len(held) == 1 else set())
    return Stance(
        held=tuple(dict.fromkeys(seen.mention.answer for seen in held)),
        denied=frozenset(denied),
        firm=last.rest.stems <= key.told.stems or _is_declared(last),
        declared=_is_declared(last),
        bare=len(leftover) <= last.mention.number
        and "=" not in outline
        and not passage.has("reason"),
        given=last.mention.given and not last.result and bool(last.rest.stems),
        sentence=outline.split("\n")[last.line],
    )


def _survey(passage: Passage, mentions: Sequence[Mention]) -> tuple[str, list[_Seen]]:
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
        seen.append(_Seen(mention, at, before, after, gap[:_WINDOW], at in asides, line, rest))
    return outline, seen


def _is_denied(seen: _Seen, key: Key) -> bool:
    if seen.follows("denied_before") or seen.precedes("denied_after"):
        return True
    # "A mirror is not a light source" denies the mirror, unless the question asks which is not.
    plain = Passage(cue("negation", key.language).sub(" ", seen.rest.text), key.language)
    return (
        seen.precedes("negated_after")
        and not seen.mention.number
        and not key.asking.has("negation")
        and plain.stems <= key.asking.stems
    )


def _is_doubted(seen: _Seen, key: Key) -> bool:
    """Its clause turns the question round, so it may be a remark and no answer."""
    if seen.mention.number or _is_declared(seen):
        return False
    near = Passage(seen.before.split("¤")[-2], key.language)
    negated = near.has("negation") or seen.precedes("negated_after")
    said, asked = ([w.text for w in text.words if w.content] for text in (seen.rest, key.asking))
    return (negated and not key.asking.has("negation")) or any(
        are_opposites(mine, theirs, key.language) and mine not in asked and theirs not in said
        for mine, theirs in product(said, asked)
    )


def _is_declared(seen: _Seen) -> bool:
    return seen.follows("declared_before") or seen.precedes("declared_after")


def _after_correction(live: list[_Seen], outline: str, language: str) -> list[_Seen]:
    if not live or cue("taken_back", language).match(outline, live[-1].at):
        return []
    turns = [found.start() for found in cue("correction", language).finditer(outline)]
    cut = max((turn for turn in turns if turn < live[-1].at), default=-1)
    later = [seen for seen in live if seen.at > cut]
    if all(seen.aside for seen in later):
        later = live
    return [seen for seen in later if not seen.follows("once_thought")] or later


def _choose(live: list[_Seen], everything: list[_Seen], key: Key) -> list[_Seen]:
    if declared := [seen for seen in live if _is_declared(seen)]:
        return declared[-1:]
    live = [seen for seen in live if not seen.aside] or live
    if any(seen.mention.number for seen in live) and all(
        seen.mention.number or seen.rest.stems for seen in live
    ):
        return _choose_number([seen for seen in live if seen.mention.number], everything, key)
    firm = [seen for seen in live if seen.rest.stems <= key.told.stems]
    return firm or [seen for seen in live if seen.follows("concluded")][-1:] or live


def _choose_number(live: list[_Seen], everything: list[_Seen], key: Key) -> list[_Seen]:
    """An answer stands alone before or after its working, or else it is where the working ends."""

    def alone(seen: _Seen) -> bool:
        return not seen.result and len(seen.rest.stems) <= 1 and not seen.follows("on_the_way")

    first, last = live[0], live[-1]
    results = [seen for seen in live if seen.result]
    if last is everything[-1] and alone(last) and not last.rest.stems:
        return [last]
    worked_out = {seen.mention.answer for seen in results}
    fresh = [
        seen
        for seen in live
        if seen.mention.answer in worked_out
        or not seen.mention.given
        or (_is_asked_for(seen, key) and not _repeats_a_given(seen, key) and seen.line == last.line)
    ]
    concluded = [seen for seen in fresh if seen.follows("concluded")]
    leads = first is everything[0] and alone(first) and not first.follows("concluded")
    if leads and (first in fresh or not first.rest.stems):
        later = [seen for seen in results + concluded if seen.line == first.line] or concluded
        if not later:
            return [first]
    if not fresh:
        fresh = [seen for seen in live if not _repeats_a_given(seen, key)]
        return fresh if len({seen.mention.answer for seen in fresh}) == 1 else []
    closing = [seen for seen in fresh if seen.line == fresh[-1].line]
    # "So" draws the conclusion, and whatever follows it may be its working.
    since = max(
        (seen.at - len(seen.before) for seen in closing if seen.follows("concluded")), default=-1
    )

    def rank(seen: _Seen) -> tuple[bool, bool, bool, int]:
        outcome = seen.result or seen.follows("outcome")
        return seen.at > since, outcome, not seen.result and _is_asked_for(seen, key), seen.at

    return [max(closing, key=rank)]


def _is_asked_for(seen: _Seen, key: Key) -> bool:
    """Whether it counts the very thing that the question asks about: "4 days" to "how many days?"."""
    label = Passage(seen.after[1:], key.language).words[:1]
    counted = cue("counted", key.language).search(key.asking.text)
    return (
        bool(label and counted) and label[0].stem in key.read(counted[0] if counted else "").stems
    )


def _repeats_a_given(seen: _Seen, key: Key) -> bool:
    label = re.match(rf"¤ ?([a-z]+|[{HAN}]{{1,2}})", seen.after)
    quoted = label and re.search(rf"\d ?{label[1]}", key.told.text)
    return bool(quoted and not seen.rest.stems <= key.asking.stems)


def _alternatives(
    chosen: _Seen, live: list[_Seen], everything: list[_Seen], key: Key
) -> list[_Seen]:
    """The chosen mention with those listed beside it, as in "12, 13 or 14"."""
    standing = {seen.at for seen in live}
    start = end = next(index for index, seen in enumerate(everything) if seen is chosen)

    def joined(index: int) -> bool:
        left, right = everything[index - 1], everything[index]
        listed = right.linked_by("listed") and not left.result and not right.result
        if left.mention.number and len(left.rest.stems) > ("\n" not in right.link):
            listed = False
        remark = not right.mention.number and not right.rest.stems <= key.told.stems
        return {left.at, right.at} <= standing and (
            right.linked_by("or_else")
            or (listed and not (remark and re.search(r"[,;\n]", right.link)))
        )

    while start > 0 and joined(start):
        start -= 1
    while end + 1 < len(everything) and joined(end + 1):
        end += 1
    return everything[start : end + 1]
