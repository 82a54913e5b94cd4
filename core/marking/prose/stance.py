"""Which of the answers that a message mentions the student stands by."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.marking.key import Key
from core.marking.match import Match, Outcome
from core.marking.prose.outline import Seen, survey
from core.marking.prose.passage import Mention, Passage
from core.marking.prose.working import final_number
from core.text.words import cue

_MOST_MENTIONS = 200
"""Of more than these only the last are read, since a working ends on its answer."""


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
    in_a_claim: bool = False
    """It is only mentioned, in a statement that says something else of it."""
    outcome: Outcome | None = None
    sentence: str = ""
    outline: str = ""
    mentioned: tuple[str, ...] = ()
    """The answer that each ¤ of the outline stands for."""


def stance_of(passage: Passage, mentions: Sequence[Mention], key: Key) -> Stance:
    """`mentions` are in order and do not overlap."""
    outline, everything = survey(passage, mentions[-_MOST_MENTIONS:])
    denied: set[str] = set()
    live: list[Seen] = []
    refused = False
    for seen in everything:
        refused = _is_denied(seen, key) or (refused and seen.linked_by("denial_link"))
        if refused:
            denied.add(seen.mention.answer)
            live = [other for other in live if other.mention.answer != seen.mention.answer]
        elif not (seen.operand or seen.follows("set_aside")):
            live.append(seen)
    live = _after_correction(live, outline, key.language)
    chosen = _choose(live, everything, key)
    if not chosen:
        return Stance(denied=frozenset(denied))
    held = [*chosen[:-1], *_alternatives(chosen[-1], live, everything, key)]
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
        in_a_claim=_is_in_a_claim(last, key),
        outcome=last.mention.outcome,
        sentence=outline.split("\n")[last.line],
        outline=outline,
        mentioned=tuple(seen.mention.answer for seen in everything),
    )


def _is_denied(seen: Seen, key: Key) -> bool:
    if seen.follows("denied_before") or seen.precedes("denied_after"):
        return True
    # "A mirror is not a light source" denies the mirror, unless the question asks which is not.
    plain = Passage(cue("negation", key.language).sub(" ", seen.rest.text), key.language)
    return (
        seen.precedes("negated_after")
        and not key.asking.has("negation")
        and plain.stems <= key.asking.stems
    )


def _is_in_a_claim(seen: Seen, key: Key) -> bool:
    """As "dolphin" is in "a dolphin is a fish", but not in "a dolphin is a mammal" when that is
    what was asked, nor in "my money is on the dolphin"."""
    if _is_declared(seen):
        return False
    language = key.language
    own = key.told.stems | key.read(seen.mention.answer).stems
    # "Mars, not Jupiter" says nothing more of Mars.
    following = cue("denied_before", language).sub(" ", seen.after[1:].rstrip(" ."))
    before, after = Passage(seen.before[:-1], language), Passage(following, language)
    if seen.mention.number:
        # Maths that is not the answer may be any piece of the working.
        is_offered = seen.result or seen.follows("outcome") or seen.follows("concluded")
        return (
            seen.mention.outcome is Match.WRONG and not is_offered and bool(seen.rest.stems - own)
        )
    if Passage(seen.before.split("¤")[-2], language).has("negation"):
        return not key.asking.has("negation")
    spoken = Passage(cue("chatter", language).sub(" ", seen.rest.text), language)
    if spoken.has("choosing"):
        return False
    # One word before it describes it. A Chinese word is about two characters.
    size = 1 if language != "zh" else 2
    return len(after.stems - own) >= size or len(before.stems - own) > size


def _is_declared(seen: Seen) -> bool:
    return seen.follows("declared_before") or seen.precedes("declared_after")


def _after_correction(live: list[Seen], outline: str, language: str) -> list[Seen]:
    if not live or cue("taken_back", language).match(outline, live[-1].at):
        return []
    turns = [found.start() for found in cue("correction", language).finditer(outline)]
    cut = max((turn for turn in turns if turn < live[-1].at), default=-1)
    later = [seen for seen in live if seen.at > cut]
    return live if all(seen.aside for seen in later) else later


def _choose(live: list[Seen], everything: list[Seen], key: Key) -> list[Seen]:
    if declared := [seen for seen in live if _is_declared(seen)]:
        return declared[-1:]
    live = [seen for seen in live if not seen.aside] or live
    if live and all(seen.mention.number for seen in live):
        return final_number(live, everything, key)
    return [seen for seen in live if seen.rest.stems <= key.told.stems] or live


def _alternatives(chosen: Seen, live: list[Seen], everything: list[Seen], key: Key) -> list[Seen]:
    """The chosen mention with those listed beside it, as in "12, 13 or 14"."""
    standing = {seen.at for seen in live}
    start = end = next(index for index, seen in enumerate(everything) if seen is chosen)

    def joined(index: int) -> bool:
        left, right = everything[index - 1], everything[index]
        if right.mention.number:  # In a working, "3 boxes, 4 pencils" lists no guesses.
            is_more = left.result or right.result or len(left.rest.stems) > ("\n" not in right.link)
        else:
            is_apart = any(mark in right.link for mark in ",;\n")
            is_more = is_apart and not right.rest.stems <= key.told.stems
        listed = right.linked_by("listed") and not is_more
        return {left.at, right.at} <= standing and (listed or right.linked_by("or_else"))

    while start > 0 and joined(start):
        start -= 1
    while end + 1 < len(everything) and joined(end + 1):
        end += 1
    return everything[start : end + 1]
