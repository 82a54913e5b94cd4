"""Moodle's GIFT: a question to a paragraph, with its answers in braces."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from core.problems.formats import moodle_answers, numeric_keys, question
from core.problems.formats.markup import feedback, plain
from core.problems.formats.numeric_keys import Span
from core.problems.formats.question import (
    BLANK,
    FileItem,
    ImportedKey,
    Question,
    Rich,
    Unusable,
    wrong_kind,
)

# While a question is cut up, each escaped sign hides as a character that no text uses.
_HIDDEN = {sign: chr(0xF0000 + index) for index, sign in enumerate(":#={}~n\\")}
_SHOWN = str.maketrans({mask: "\n" if sign == "n" else sign for sign, mask in _HIDDEN.items()})
_STYLE = re.compile(r"\s*\[(html|moodle|plain|markdown)\]", re.IGNORECASE)
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d*)?)%")
_EQUATION = re.compile(r"(?:\d|\b[a-zA-Z]|\))(?:=| = )|[^\s{]=-?\d")
_OWN_FEEDBACK = re.compile(r"[^&#{\s]\s*#(?!#)\s*[^\s=~}]")
_TRUTHS = ("T", "TRUE", "F", "FALSE")


class _Answer(NamedTuple):
    sign: str
    mark: float
    text: str


def read(text: str) -> Iterator[FileItem]:
    subject = None
    hidden = re.sub(r"\\([:#={}~n\\])", lambda found: _HIDDEN[found[1]], text)
    for number, block in _paragraphs(hidden):
        if block.upper().startswith("$CATEGORY:"):
            subject = question.subject_of(block.partition(":")[2].translate(_SHOWN))
        else:
            body = re.sub(r"^::.*?::", "", block, flags=re.DOTALL).strip()
            start = re.sub(r"<[^<>]*>", "", _STYLE.sub("", body.partition("{")[0][:500]))
            has_feedback = _OWN_FEEDBACK.search(body.partition("{")[2].partition("}")[0])
            unused = ("feedback on single answers",) if has_feedback else ()
            read = partial(_question, body, subject)
            yield FileItem(f"line {number}", start.translate(_SHOWN), read, unused)


def _paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Moodle cuts at each blank line. People also leave them inside braces, or forget them."""
    lines: list[str] = []
    first, depth, gap, closed = 0, 0, False, False
    for number, line in enumerate(text.split("\n"), start=1):
        bare = line.strip()
        if bare.startswith(("//", "```")):
            continue
        if not bare:
            gap = True
            continue
        if lines:
            only_title = len(lines) == 1 and re.fullmatch(r"\s*::[^{]*::\s*", lines[0])
            goes_on = bare[0] in "=~#}" if depth > 0 else not closed and bare[0] == "{"
            category = "$CATEGORY:" in (bare[:10].upper(), lines[0].lstrip()[:10].upper())
            new = bare.startswith("::") and (closed or gap)
            if category or new or (gap and not goes_on and not only_title):
                yield first, "\n".join(lines).strip()
                lines, depth, closed = [], 0, False
        first = first if lines else number
        lines.append(line)
        depth += line.count("{") - line.count("}")
        gap, closed = False, closed or "}" in line
    if lines:
        yield first, "\n".join(lines).strip()


def _question(body: str, subject: str | None) -> Question:
    braces = re.findall("[{}]", body)
    if not braces:
        raise Unusable("it has no answers in { }, so it is a description and not a question")
    if moodle_answers.GAP.search(body):
        text, key = moodle_answers.read_gap(body.translate(_SHOWN))
        return Question(_rich(text, "moodle"), key, {"subject": subject})
    if braces != ["{", "}"]:
        raise Unusable(
            "it needs exactly one pair of braces: leave a blank line between questions, "
            r"and write a brace in the text as \{ or \}"
        )
    before, inside, after = re.split("[{}]", body)
    inside, general = inside.rsplit("####", 1) if "####" in inside else (inside, "")
    style = found[1] if (found := _STYLE.match(before)) else "moodle"
    after = re.sub(r"^\s*//.*", "", after)
    is_over = not after.strip() or (after.strip() == "." and before.rstrip().endswith(("?", ".")))
    stem = _rich(before if is_over else f"{before}{BLANK}{after}", style)
    fields = {"subject": subject, "solution": feedback(lambda: _rich(general, style))}
    return Question(stem, _key(inside.strip(), style), fields)


def _key(inside: str, style: str) -> ImportedKey:
    if not inside:
        raise wrong_kind("essay")
    if inside.startswith("#"):
        right = [each.text for each in _answers(inside[1:]) if each.mark >= question.FULL_MARKS]
        return numeric_keys.numeric([_span(text) for text in right if text != "*"])
    if "~" in inside:
        answers = _answers(inside, unsigned="~")
        options = [_rich(each.text, style) for each in answers]
        single = any(each.sign == "=" for each in answers)
        return question.weighted_choice(options, [each.mark for each in answers], single)
    # Moodle needs two pairs to match, so a lone arrow is a reaction's.
    if sum("->" in part.partition("#")[0] for part in inside.split("=")[1:]) > 1:
        raise wrong_kind("matching")
    if (word := inside.partition("#")[0].strip()) in _TRUTHS:
        return question.true_or_false(word.startswith("T"))
    right = [each.text for each in _answers(inside) if each.mark >= question.FULL_MARKS]
    key = moodle_answers.short_answer(_typed(text) for text in right)
    if word.upper() in _TRUTHS:
        note = f'"{word}" is a short answer, as in Moodle. For true or false, write it in capitals.'
        return replace(key, note=note)
    return key


def _typed(text: str) -> str:
    """Moodle compares a short answer as it stands, but no student types H<sub>2</sub>O."""
    return _rich(text, "html" if re.search("</su[bp]>", text) else "plain").text


def _answers(inside: str, unsigned: str = "=") -> list[_Answer]:
    """`unsigned` is the sign of a first answer that has none."""
    lines = [line.strip() for line in inside.split("\n")]
    # With one option to a line, an = further along is part of the text, though it lacks its \.
    by_line = sum(line.startswith("~") for line in lines) == inside.count("~") > 0
    by_line = by_line and any(line.startswith("=") for line in lines)
    first, *rest = re.split(r"(?m)^[ \t]*([=~])" if by_line else "([=~])", inside)
    signed = [(unsigned, first)] * bool(first.strip())
    signed += zip(rest[::2], rest[1::2], strict=True)
    # A choice seldom has two right options, so there any = inside a text is in doubt.
    in_text = re.search(r"\S=| = ", inside) if unsigned == "~" else _EQUATION.search(inside)
    if in_text and not by_line and sum(sign == "=" for sign, _ in signed) > 1:
        raise Unusable(r"an = could be part of an answer or start a new one: write the first as \=")
    answers = []
    for sign, text in signed:
        mark = 100.0 if sign == "=" else 0.0
        if weight := _WEIGHT.match(text):
            mark, text = float(weight[1].replace(",", ".")), text[weight.end() :]
        answers.append(_Answer(sign, mark, re.split(r"(?<!&)#|#(?!\w+;)", text)[0].strip()))
    return answers


def _span(text: str) -> Span:
    if ".." in text:
        return Span.between(*text.split("..", 1))
    return Span.around(*text.translate(_SHOWN).split(":", 1))


def _rich(text: str, style: str) -> Rich:
    if own := _STYLE.match(text):
        text, style = text[own.end() :], own[1]
    return plain(text.translate(_SHOWN), style)
