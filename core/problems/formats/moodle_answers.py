"""What GIFT and Moodle XML share: wildcards in short answers, and answers embedded in a text."""

import html
import re
from collections.abc import Iterable
from dataclasses import replace

from core.problems.formats import numeric_keys, question
from core.problems.formats.markup import plain
from core.problems.formats.question import BLANK, FULL_MARKS, ImportedKey, Unusable
from core.problems.problem import Kind

GAP = re.compile(r"\{\d*:([A-Z_]+):((?:\\.|[^\\}]){1,5000}+)\}", re.DOTALL)
_STARS = re.compile(r"(?<!\\)\*+")


def short_answer(patterns: Iterable[str], case_matters: bool = False) -> ImportedKey:
    """Moodle takes any text for a *. Meno allows for other words round an answer anyway, but has
    nothing that stands for part of a word."""
    whole: list[tuple[str, str]] = []
    trimmed: list[tuple[str, str]] = []
    broken: list[str] = []
    for pattern in filter(None, (each.strip() for each in patterns)):
        bare = re.sub(r"^\*+|(?<!\\)\*+$", "", pattern).strip()
        if _STARS.search(bare) and not _is_product(bare):
            if not (pattern.startswith("*") and pattern.endswith("*")) and _splits_word(bare):
                broken.append(pattern)
                continue
            bare = " ".join(_STARS.sub(" ", bare).split())
        (whole if bare == pattern else trimmed).append((pattern, bare.replace("\\*", "*")))
    if broken and not whole and not trimmed:
        raise Unusable(
            f'the * in its answer "{broken[0][:40]}" stands for any letters: list each spelling, '
            r"or write a times sign as \*"
        )
    key = question.typed(bare for _, bare in whole + trimmed)
    if wild := broken + [pattern for pattern, bare in trimmed if bare]:
        note = f'Moodle takes any text for the * in "{wild[0][:40]}". Check the answers here.'
        key = replace(key, note=note)
    if case_matters:
        if len((key.answer or "").split()) == 1 and not numeric_keys.is_number(key.answer or ""):
            return replace(key, kind=Kind.SYMBOL)
        return replace(key, note="Moodle checks this answer's capitals, and Meno may not.")
    return key


def _is_product(text: str) -> bool:
    """Whether its stars are the teacher's times signs, as in 2*x+1, l*w and mass * speed."""
    if re.search(r"[=+^/()\\]|\d ?\*|\* ?\d", text):
        return True
    factors = _STARS.split(text)
    is_spaced = len(factors) - 1 == text.count(" * ")
    return is_spaced or all(re.fullmatch(r"\w|pi", factor.strip()) for factor in factors)


def _splits_word(text: str) -> bool:
    return bool(re.search(r"\w\*+\w", text))


def read_gap(text: str) -> tuple[str, ImportedKey]:
    """A cloze text with a blank in place of its one gap, and the gap's key."""
    gaps = list(GAP.finditer(text))
    if len(gaps) != 1:
        raise question.wrong_kind("cloze" if gaps else "description")
    kind, texts, marks = gaps[0][1], [], []
    for answer in filter(str.strip, re.split(r"(?<!\\)~", gaps[0][2])):
        weight = re.match(r"\s*(?:(=)|%(-?\d+(?:[.,]\d*)?)%)?", answer)
        assert weight
        marks.append(100.0 if weight[1] else float((weight[2] or "0").replace(",", ".")))
        bare = re.split(r"(?<![\\&])#", answer[weight.end() :])[0]
        texts.append(re.sub(r"\\([}#~/\"])", r"\1", bare).strip())
    right = [html.unescape(t) for t, mark in zip(texts, marks, strict=True) if mark >= FULL_MARKS]
    if kind in ("NUMERICAL", "NM"):
        spans = [numeric_keys.Span.around(*each.split(":", 1)) for each in right if each != "*"]
        key = numeric_keys.numeric(spans)
    elif kind.startswith(("SHORTANSWER", "SA", "MW")):
        key = short_answer(right, case_matters=kind.endswith("C"))
    else:
        single = not kind.startswith(("MULTIRESPONSE", "MR"))
        key = question.weighted_choice([plain(each, "moodle") for each in texts], marks, single)
    return text[: gaps[0].start()] + BLANK + text[gaps[0].end() :], key
