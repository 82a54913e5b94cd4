"""Finds the key's answers in a passage by their words: all of them, or a telling part."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from core.marking.key import Key
from core.marking.prose.passage import Mention, Passage, Word
from core.text.words import cue, word_lists


def phrases(passage: Passage, key: Key) -> list[Mention]:
    wordings = [
        w for w in key.answers if w not in key.exact and not (key.is_number and w in key.numbers)
    ]
    whole = [found for wording in wordings for found in _whole(passage, wording, key)]
    # "Salt water" before "water", and "metres" before "metre".
    whole.sort(key=lambda found: (found[0].start - found[0].end, not found[1]))
    clauses = groupby(passage.words, key=lambda word: word.clause)
    parts = [part for _, words in clauses for part in _part(list(words), wordings, passage, key)]
    return apart([*(mention for mention, _ in whole), *parts])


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
    for start in range(len(words) - len(wanted) + 1 if wanted else 0):
        said = words[start : start + len(wanted)]
        if all(mine.stem == theirs.stem for mine, theirs in zip(said, wanted, strict=True)):
            mention = Mention(said[0].start, said[-1].end, key.answers[wording])
            yield mention, [word.text for word in said] == texts


def _part(
    clause: Sequence[Word], wordings: Sequence[str], passage: Passage, key: Key
) -> Iterator[Mention]:
    """The one answer that holds every word that the clause adds to the question."""
    negation = cue("negation", key.language)
    said = [word for word in clause if word.content and not negation.fullmatch(word.text)]
    new = {word.stem for word in said} - key.told.stems or {word.stem for word in said}
    fitting = [wording for wording in wordings if new and new <= key.read(wording).stems]
    if len({key.answers[wording] for wording in fitting}) != 1:
        return
    for wording in fitting:
        known = key.read(wording)
        own = [word for word in said if word.stem in known.stems]
        # Only among options does a part tell which is meant: "carbon" is not "carbon dioxide".
        is_enough = wording in key.options or (known.stems - key.told.stems or known.stems) <= new
        span = Passage(passage.text[own[0].start : own[-1].end], key.language)
        if is_enough and _says_the_same(span, known):
            yield Mention(own[0].start, own[-1].end, key.answers[wording])
            return


def _says_the_same(span: Passage, wording: Passage) -> bool:
    """The order counts, as "the Sun orbits the Earth" has every word of its opposite."""
    said, wanted = (
        list(dict.fromkeys(w.stem for w in text.words if w.stem in span.stems & wording.stems))
        for text in (span, wording)
    )
    is_alike = all(span.has(name) == wording.has(name) for name in ("negation", "either"))
    return is_alike and said == wanted
