"""Picks the answer out of the numbers in a student's working."""

from core.marking.key import Key
from core.marking.prose.outline import Seen
from core.marking.prose.passage import Passage
from core.text.words import cue


def final_number(live: list[Seen], everything: list[Seen], key: Key) -> list[Seen]:
    """An answer stands alone before or after its working, or else it is where the working ends."""

    def alone(seen: Seen) -> bool:
        return not seen.result and len(seen.rest.stems) <= 1

    first, last = live[0], live[-1]
    results = [seen for seen in live if seen.result]
    if last is everything[-1] and alone(last) and not last.rest.stems:
        return [last]
    # "So I do 0.85 x 80" has not got to its result.
    ending = [seen for seen in everything if not seen.aside][-1:]
    if ending and ending[0].operand and not (last.result or alone(first) or "=" in last.after):
        return []
    worked_out = {seen.mention.answer for seen in results}
    fresh = [
        seen
        for seen in live
        if seen.mention.answer in worked_out
        or not seen.mention.given
        or (_is_asked_for(seen, key) and seen.line == last.line)
    ]
    concluded = [seen for seen in fresh if seen.follows("concluded")]
    leads = first is everything[0] and alone(first) and not first.follows("concluded")
    if leads and (first in fresh or not first.rest.stems):
        later = [seen for seen in results + concluded if seen.line == first.line] or concluded
        if not later:
            # "Sam got 17 and I got 12" gives two results, and the rules cannot tell whose.
            return [first, *(seen for seen in fresh[-1:] if seen.follows("outcome"))]
    if not fresh:
        return live if len({seen.mention.answer for seen in live}) == 1 else []
    closing = [seen for seen in fresh if seen.line == fresh[-1].line]
    # "So" draws the conclusion, and whatever follows it may be its working.
    since = max(
        (seen.at - len(seen.before) for seen in closing if seen.follows("concluded")), default=-1
    )

    def rank(seen: Seen) -> tuple[bool, bool, bool, int]:
        outcome = seen.result or seen.follows("outcome")
        return seen.at > since, outcome, not seen.result and _is_asked_for(seen, key), seen.at

    return [max(closing, key=rank)]


def _is_asked_for(seen: Seen, key: Key) -> bool:
    """Whether it counts the very thing that is asked about: "4 days" to "how many days?"."""
    label = Passage(seen.after[1:], key.language).words
    counted = cue("counted", key.language).search(key.asking.text)
    return bool(label and counted and label[0].stem in key.read(counted[0]).stems)
