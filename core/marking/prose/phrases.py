"""Finds the key's answers in a passage by their words: all of them, or a telling part."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product

from rapidfuzz import fuzz

from core.marking.key import Key
from core.marking.prose.passage import Mention, Passage, Word
from core.text.words import HAN, are_opposites, cue, word_lists


def phrases(passage: Passage, key: Key) -> list[Mention]:
    wordings = [
        w for w in key.answers if w not in key.exact and not (key.is_number and w in key.numbers)
    ]
    whole = [
        (mention, exact)
        for wording in wordings
        for mention, exact in _whole(passage, wording, key)
        if not _inside_a_longer_name(mention, passage)
    ]
    # "Salt water" before "water", and "metres" before "metre".
    whole.sort(key=lambda found: (found[0].start - found[0].end, not found[1]))
    found = [mention for mention, _ in whole]
    parts = [
        part
        for _, clause in groupby(passage.words, key=lambda word: word.clause)
        for part in _part(list(clause), wordings, passage, key)
        if not _inside_a_longer_name(part, passage)
    ]
    # Options such as "wind, oil, coal" run over several clauses.
    quoted = {mention.answer for mention in found}
    lists = [w for w in wordings if key.read(w).has("list_link") and key.answers[w] not in quoted]
    listed = list(_part(passage.words, lists, passage, key, fully=True)) if lists else []
    return apart([*sorted(found + listed, key=lambda m: m.start - m.end), *parts])


def apart(mentions: Sequence[Mention]) -> list[Mention]:
    """In the passage's order, without any that overlaps one listed before it."""
    kept: list[Mention] = []
    taken: set[int] = set()
    for mention in mentions:
        if taken.isdisjoint(range(mention.start, mention.end)):
            kept.append(mention)
            taken.update(range(mention.start, mention.end))
    return sorted(kept, key=lambda mention: mention.start)


def _whole(passage: Passage, wording: str, key: Key) -> Iterator[tuple[Mention, bool]]:
    articles = word_lists(key.language)["articles"]
    wanted = key.read(wording).words
    if len(wanted) == 1 and wanted[0].text == "a":
        return  # Letters are read as labels, which know an "a" from the article.
    # In "vitamin A" and "the A", the last word is no article.
    wanted = [word for word in wanted if word.text not in articles or word is wanted[-1]]
    texts = [word.text for word in wanted]
    words = [word for word in passage.words if word.text not in articles or word.text in texts]
    # A space too few or too many: "carbondioxide", "photo synthesis".
    length = 1 if len(wanted) > 1 else 2
    for run in zip(*(words[skipped:] for skipped in range(length)), strict=False):
        if (joined := "".join(word.text for word in run)) == "".join(texts) and joined.isalpha():
            yield Mention(run[0].start, run[-1].end, key.answers[wording]), False
    for start in range(len(words) - len(wanted) + 1 if wanted else 0):
        if all(words[start + at].stem == word.stem for at, word in enumerate(wanted)):
            said = words[start : start + len(wanted)]
            if not _runs_on(said, words[max(start - 1, 0) : start + len(wanted) + 1], key):
                mention = Mention(said[0].start, said[-1].end, key.answers[wording])
                yield mention, [word.text for word in said] == texts


def _runs_on(said: Sequence[Word], around: Sequence[Word], key: Key) -> bool:
    """Whether it is only a piece of something else: 水 in 水蒸气, H2O in H2O2, 1, 2 in 1, 2, 3."""
    for edge, other in ((said[0], around[0]), (said[-1], around[-1])):
        if other is edge:
            continue
        touching = edge.start == other.end or edge.end == other.start
        if re.match(f"[{HAN}]", edge.text):
            if touching and len(said) == 1 and other.content and other.stem not in key.told.stems:
                return True
        elif not other.text.isalpha() and other.text != "=":
            if touching or not all(word.text.isalpha() for word in said):
                return True
        elif touching and other.text.isascii() and other.text.isalpha() and len(other.text) < 2:
            return True
    return False


def _inside_a_longer_name(mention: Mention, passage: Passage) -> bool:
    start = max(mention.start - 20, 0)
    names = cue("compounds", passage.language).finditer(passage.text, start, mention.end + 20)
    return any(
        name.start() <= mention.start
        and mention.end <= name.end()
        and name.span() != (mention.start, mention.end)
        for name in names
    )


def _part(
    clause: Sequence[Word], wordings: Sequence[str], passage: Passage, key: Key, fully: bool = False
) -> Iterator[Mention]:
    """The one answer that holds every word that the clause shares with any answer."""
    stems = {wording: key.read(wording).stems for wording in wordings}
    anywhere = frozenset[str]().union(*stems.values())
    hits = [word for word in clause if word.content and word.stem in anywhere]
    telling = {word.stem for word in hits} - key.told.stems or {word.stem for word in hits}
    fitting = [w for w in wordings if telling and telling <= stems[w]]
    if len({key.answers[w] for w in fitting}) > 1:
        fitting = _closest(fitting, hits, key)
    for wording in fitting:
        own = [word for word in hits if word.stem in stems[wording]]
        # The question's words may be left out ("dark" for "a dark room"), but no part of a formula.
        formula = any(not stem[0].isalnum() for stem in stems[wording])
        needed = stems[wording] - (set() if formula else key.told.stems) or stems[wording]
        covered = len(needed & {word.stem for word in own}) / len(needed)
        own = [word for word in own if word.stem in needed]
        extra = {w.stem for w in clause if w.content} - stems[wording] - key.told.stems
        # Only among options does a part tell which is meant: "carbon" is not "carbon dioxide".
        enough = covered == 1 or (
            wording in key.options and not fully and covered > 0 and (covered >= 0.5 or not extra)
        )
        if enough and _says_the_same(own, clause, key.read(wording), passage, key):
            yield Mention(own[0].start, own[-1].end, key.answers[wording])
            return


def _closest(wordings: Sequence[str], hits: Sequence[Word], key: Key) -> list[str]:
    """Of answers that share their words, the one that the clause all but quotes."""
    said = [word.stem for word in hits]

    def likeness(wording: str) -> float:
        stems = [word.stem for word in key.read(wording).words if word.content]
        listed = key.read(wording).has("list_link")
        return max(fuzz.ratio(said, stems), 99 * (listed and set(said) == set(stems)))

    second, first = sorted(wordings, key=likeness)[-2:]
    return [first] if likeness(first) >= 85 and likeness(first) > likeness(second) else []


def _says_the_same(
    own: Sequence[Word], clause: Sequence[Word], wording: Passage, passage: Passage, key: Key
) -> bool:
    wanted = [word for word in wording.words if word.content]
    order = [word.stem for word in wanted]
    # Words of the question count for the order only if there are enough of them to show one.
    shared = [word for word in clause if word.content and word.stem in order]
    said = list(dict.fromkeys(word.stem for word in (shared if len(order) > 2 else own)))
    places = [order.index(stem) for stem in said]
    in_sequence = any(not word.text.isalpha() for word in wanted) or key.asking.has("in_order")
    if in_sequence and said != [stem for stem in dict.fromkeys(order) if stem in said]:
        return False
    if any(not word.text.isalpha() for word in clause if word.stem not in order) and in_sequence:
        return False
    # "The Sun orbits the Earth" has every word of "the Earth orbits the Sun".
    turned = places[0] > places[-1] and (len(places) > 2 or wording.has("direction"))
    if turned and not wording.has("list_link"):
        return False
    span = Passage(passage.text[own[0].start : own[-1].end], key.language)
    if span.has("negation") != wording.has("negation") or (
        span.has("either") and not wording.has("either")
    ):
        return False
    others = [w for w in clause if w.content and w.stem not in order]
    if any(are_opposites(a.text, b.text, key.language) for a, b in product(others, wanted)):
        return False
    # "Red dwarf" is no part of "red giant": another word stands in the missing one's place.
    foreign = {w.stem for w in others} - key.told.stems
    return not any(
        0 <= order.index(word.stem) + step < len(order)
        and order[order.index(word.stem) + step] not in said
        and 0 <= at + step < len(clause)
        and clause[at + step].stem in foreign
        for at, word in enumerate(clause)
        if word.stem in said
        for step in (-1, 1)
    )
