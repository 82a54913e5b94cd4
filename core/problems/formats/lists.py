"""Cuts a line or a cell that holds several options, without cutting an option in two."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_uppercase

from core.problems.formats.question import Unusable

_LABEL = re.compile(r"(?:^|(?<=[\s,;|]))(\*?)(\(?)([A-Za-z])([.):．、])(?:\s+|(?<=[)．、]))")
_TICKED = re.compile(
    r"(?:\*(?!.*\*)|[✓✔]|\[x\]) *(?P<after>.+)|(?P<before>[^*]+?) *(?:\*|[✓✔]|[(\[]correct[)\]])",
    re.IGNORECASE | re.DOTALL,
)
_PART_OF_A_SUM = re.compile(r"\|[+=^*/<>≤≥ ]+\w|\w[+=^*/<>≤≥ -]+\||\|[a-z]\| ?- ?\d")


def split_labelled(text: str) -> list[tuple[str, str]]:
    """Options side by side, as in "A) iron  B) salt": each one's letter, and its text with any
    star. Labels are all of one style and rise, though two columns may run A, C and B, D."""
    labels: list[re.Match[str]] = []
    for found in _LABEL.finditer(text):
        if not labels:
            if found.start():
                return []
        elif (
            (found[2], found[4]) != (labels[0][2], labels[0][4])
            or not 0 < ord(found[3]) - ord(labels[-1][3]) <= 3
            or found.start() == labels[-1].end()
        ):
            continue
        labels.append(found)
    ends = [label.start() for label in labels[1:]] + [len(text)]
    texts = [text[label.end() : end].strip() for label, end in zip(labels, ends, strict=False)]
    separator = next((s for s in ",;|" if all(t.endswith(s) for t in texts[:-1])), "")
    texts[:-1] = [text.removesuffix(separator).strip() for text in texts[:-1]]
    return [(label[3].upper(), label[1] + text) for label, text in zip(labels, texts, strict=True)]


def take_options(stem: str) -> tuple[str, list[str]]:
    """A question without the labelled options that end it, and those."""
    if first := re.search(r"(?<=\s)\*?\(?[Aa][.)]\s", stem):
        options = _in_order(split_labelled(stem[first.start() :]))
        if options:
            return stem[: first.start()].rstrip(), options
    return stem, []


def _in_order(labelled: list[tuple[str, str]]) -> list[str]:
    """Their texts, if there are several and their letters run from A."""
    letters = "".join(letter for letter, _ in labelled)
    is_list = len(letters) > 1 and ascii_uppercase.startswith(letters)
    return [text for _, text in labelled] if is_list else []


def split_cell(text: str, commas: bool = False) -> list[str]:
    """A JSON list, labelled options, or texts parted by line ends, ; or |. With `commas`, those
    too, if there is nothing else."""
    if text.startswith("["):
        with suppress(ValueError, RecursionError):
            as_json = text if '"' in text else text.replace("'", '"')
            listed = json.loads(as_json, parse_float=str, parse_int=str)
            if commas or '"' in as_json:  # Or it is an interval.
                return [str(each) for each in listed]
    if labelled := _in_order(split_labelled(text)):
        return labelled
    parts = text.split("\n") if "\n" in text else _split_line(text, commas)
    return [part for part in map(str.strip, parts) if part]


def find_ticked(options: Sequence[str]) -> tuple[list[str], list[int]]:
    """The options without their stars or ticks, and which of them had one."""
    marks = [_TICKED.fullmatch(option) if len(option) < 1000 else None for option in options]
    bare = [m["after"] or m["before"] if m else o for m, o in zip(marks, options, strict=True)]
    if len(set(bare)) < len(set(options)):  # The star is what tells *p from p.
        return [*options], []
    return bare, [index for index, mark in enumerate(marks) if mark]


def _split_line(text: str, commas: bool) -> list[str]:
    by_semicolon = _split_outside_brackets(text, ";")
    if len(by_semicolon) > 1 and all(part.count("|") % 2 == 0 for part in by_semicolon):
        return by_semicolon
    if len(spaced := _split_outside_brackets(text, r" \| ")) > 1:
        return spaced
    by_bar = _split_outside_brackets(text, r"\|")
    # In pairs, bars may be those of |x|.
    is_modulus = len(by_bar) % 2 and (
        not all(map(str.strip, by_bar)) or _PART_OF_A_SUM.search(text)
    )
    if len(by_bar) > 1 and not is_modulus:
        return by_bar
    if not commas:
        return by_semicolon
    if "," not in text:
        return _split_outside_brackets(text, " / ")
    if ", " in text:
        return _split_outside_brackets(text, r"(?<!\d),|,(?!\d)")
    if re.search(r"(?<![\d.])\d{1,2},\d{3}(?!\d)|,0\d", text):
        raise Unusable(f'the commas in "{text[:40]}" could part options or digits: use ; instead')
    return _split_outside_brackets(text, ",")


def _split_outside_brackets(text: str, separator: str) -> list[str]:
    """Any bracket closes any other, as in the interval [0, 1). One left open is just a sign."""
    is_paired = len(re.findall(r"[(\[{]", text)) == len(re.findall(r"[)\]}]", text))
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf"([(\[{{])|([)\]}}])|{separator}", text):
        if found[1] or found[2]:
            depth += is_paired * (1 if found[1] else -1)
        elif depth <= 0:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]
