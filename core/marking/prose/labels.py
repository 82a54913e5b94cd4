"""Finds an option by its letter or its place, and the many ways to say yes and no."""

import re
from string import ascii_lowercase

from core.marking.key import Key
from core.marking.prose.passage import Mention, Passage
from core.text.words import cue, word_lists

_LETTER = re.compile(
    r"(?<![a-z\d°])(?<!\d )(?<![a-z]-)(?<![a-z]{2}/)[a-z](?![a-z\d]|-[a-z]|/[a-z]{2})"
)
_LONGEST_GAP = 8


def letters(passage: Passage, key: Key) -> list[Mention]:
    """An option's own letter, as in "vitamin C", comes before the letter printed beside it."""
    if key.listed:
        return []
    printed = dict(zip(ascii_lowercase, key.options, strict=False))
    own = {
        words[-1].text: wording
        for wording in key.answers
        if 0 < len(words := key.read(wording).words) <= 2 and not (key.is_number or key.exact)
    }
    mentions = []
    for found in _LETTER.finditer(passage.text):
        before, after = passage.text[: found.start()][-30:], passage.text[found.end() :][:30]
        named = cue("option_called", key.language).search(before.rstrip() + " ¤")
        choices = own | printed if named else printed | own
        is_word = found[0] in word_lists(key.language)["one_letter_words"]
        if found[0] in choices and (
            named or not is_word or cue("after_a_letter", key.language).match("¤" + after)
        ):
            # Its brackets are part of it, and make no aside of it.
            closed = after.startswith(")")
            start = found.start() - (closed and before.endswith("("))
            mentions.append(Mention(start, found.end() + closed, key.answers[choices[found[0]]]))
    return mentions


def places(passage: Passage, key: Key) -> list[Mention]:
    count = 0 if key.listed else len(key.options)
    names = {f"place_{index + 1}": index for index in range(min(count, 5))} | {"place_last": -1}
    if count % 2:
        names["place_middle"] = count // 2
    placed = [
        (found, index)
        for name, index in names.items()
        for found in cue(name, key.language).finditer(passage.text)
    ]
    # Where the options are numbers, only "option 3" is a place, and "number 3" is not.
    for found in cue("option_number", key.language).finditer(passage.text):
        if not key.numbers or found[0].startswith(("op", "choice", "选项")):
            placed.append((found, int(re.sub(r"\D", "", found[0])) - 1))
    return [
        Mention(*found.span(), key.answers[key.options[index]])
        for found, index in placed
        if count and index < count and found[0] not in key.told.text
    ]


def with_labels(named: list[Mention], labels: list[Mention], passage: Passage) -> list[Mention]:
    """In "B. a mirror", the label and the words are one mention, whatever stands between them."""
    ends = {(label.end, label.answer): label.start for label in labels}
    between = re.compile(
        rf"[\s.:,)-]*(?:(?:{'|'.join(word_lists(passage.language)['articles'])}) )?"
    )

    def start_of(mention: Mention) -> int:
        starts = (
            ends[end, mention.answer]
            for end in range(max(mention.start - _LONGEST_GAP, 0), mention.start)
            if (end, mention.answer) in ends and between.fullmatch(passage.text, end, mention.start)
        )
        return next(starts, mention.start)

    return [mention._replace(start=start_of(mention)) for mention in named]


def truth_of(answer: str, key: Key) -> bool | None:
    """Whether an answer is just a yes or a no, and which."""
    text = key.read(answer).text.strip(" .!")
    if cue("truth_keys_yes", key.language).fullmatch(text):
        return True
    return False if cue("truth_keys_no", key.language).fullmatch(text) else None


def truths(passage: Passage, key: Key) -> list[Mention]:
    """The words "true" and "false" outrank "yes" and "no", as in "yes, it's false"."""
    answers = {truth_of(wording, key): answer for wording, answer in key.answers.items()}
    for names in (("false", "true"), ("no", "yes")):
        mentions = [
            Mention(*found.span(), answers.get(truth, name))
            for truth, name in zip((False, True), names, strict=True)
            for found in cue(f"says_{name}", key.language).finditer(passage.text)
        ]
        if mentions:
            return mentions
    return []
