"""Moodle XML: a `quiz` of `question` elements, whose right answers have `fraction="100"`."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from core.problems.formats import moodle_answers, numeric_keys, question
from core.problems.formats.markup import feedback, plain
from core.problems.formats.numeric_keys import Span
from core.problems.formats.question import BLANK, FileItem, ImportedKey, Question, Rich, Unusable
from core.problems.formats.xml_tree import Element, content

_TAUGHT = ("multichoice", "truefalse", "shortanswer", "numerical", "ordering")
_UNUSED = {
    "feedback on single answers": "answer/feedback/text[normalize-space()]",
    "hints after the first": "hint[2]/text[normalize-space()]",
    "tags": "tags/tag",
}


def read(quiz: Element) -> Iterator[FileItem]:
    subject, count = None, 0
    for element in quiz.iter("question"):
        if element.get("type") == "category":
            subject = question.subject_of(element.findtext("category/text", ""))
        else:
            count += 1
            place = f"question {count} (line {element.sourceline})"
            name = element.findtext("name/text", "")
            unused = tuple(field for field, path in _UNUSED.items() if element.xpath(path))
            yield FileItem(place, name, partial(_question, element, subject), unused)


def _question(element: Element, subject: str | None) -> Question:
    style = (element.xpath("questiontext/@format") or ["moodle"])[0]
    kind, body = element.get("type", "").strip().lower(), element.find("questiontext")
    if kind in ("cloze", "multianswer"):
        text, key = moodle_answers.read_gap(_source(body))
    elif kind in ("gapselect", "ddwtos"):
        text, key = _read_missing_word(element, _source(body))
    else:
        text, key = _source(body), _key(element, kind, style)
    stem = _rich(body, style, text)
    # Before Moodle 2, a question's one picture stood beside its text.
    if old := element.findtext("image_base64", "").strip():
        stem = stem._replace(pictures=(*stem.pictures, f"data:;base64,{old}"))
    elif named := element.findtext("image", "").strip():
        stem = stem._replace(pictures=(*stem.pictures, named))
    fields = {
        "subject": subject,
        "solution": feedback(lambda: _rich(element.find("generalfeedback"), style)),
        "hint": feedback(lambda: _rich(element.find("hint"), style)),
    }
    return Question(stem, key, fields)


def _read_missing_word(element: Element, text: str) -> tuple[str, ImportedKey]:
    """[[2]] is a gap for the second choice, and offers the others of that one's group."""
    gaps = re.findall(r"\[\[(\d{1,3})\]\]", text)
    choices = element.xpath("selectoption | dragbox")
    if len(gaps) != 1:
        raise question.wrong_kind("cloze" if gaps else "description")
    if not 0 < int(gaps[0]) <= len(choices):
        raise Unusable(f"its gap [[{gaps[0]}]] names none of its choices")
    right = choices[int(gaps[0]) - 1]
    offered = [each for each in choices if each.findtext("group") == right.findtext("group")]
    key = question.choice([_rich(each, "moodle") for each in offered], [offered.index(right)])
    return text.replace(f"[[{gaps[0]}]]", BLANK), key


def _key(element: Element, kind: str, style: str) -> ImportedKey:
    ticks = question.is_type(kind, "select all")
    if not ticks and kind not in _TAUGHT:
        raise question.wrong_kind(kind)
    answers = element.findall("answer")
    marks = [float(numeric_keys.number(each.get("fraction") or "0")) for each in answers]
    if kind == "ordering":  # Its fractions are the items' places.
        order = sorted(range(len(marks)), key=marks.__getitem__)
        return question.ordered([_rich(each, style) for each in answers], order)
    if ticks:
        ticked = [index for index, mark in enumerate(marks) if mark > 0]
        return question.select_all([_rich(each, style) for each in answers], ticked)
    right = [each for each, mark in zip(answers, marks, strict=True) if mark >= question.FULL_MARKS]
    if kind == "multichoice":
        single = element.findtext("single", "true").strip().lower() not in ("false", "0")
        return question.weighted_choice([_rich(each, style) for each in answers], marks, single)
    if kind == "truefalse":
        if len(right) != 1:
            raise Unusable("it does not mark exactly one of true and false as right")
        if (word := _typed(right[0]).lower()) in ("true", "false"):
            return question.true_or_false(word == "true")
        # Old exports have the site's own words, which serve as they are.
        return question.weighted_choice([Rich(_typed(each)) for each in answers], marks, True)
    if kind == "shortanswer":
        return moodle_answers.short_answer(map(_typed, right), _is_set(element, "usecase"))
    spans = [
        Span.around(_typed(each), each.findtext("tolerance", ""))
        for each in right
        if _typed(each) != "*"
    ]
    units = element.xpath("units/unit[number(multiplier) = 1]/unit_name/text()")
    return numeric_keys.numeric(
        spans, units[0].strip() if units else "", _is_set(element, "unitsleft")
    )


def _is_set(element: Element, flag: str) -> bool:
    return element.findtext(flag, "").strip() in ("1", "true")


def _typed(answer: Element) -> str:
    return (answer.findtext("text") or answer.text or "").strip()


def _source(element: Element | None) -> str:
    return "" if element is None else content(element.find("text")) or element.text or ""


def _rich(element: Element | None, style: str, text: str | None = None) -> Rich:
    """`text` stands in for the element's own."""
    if element is None:
        return Rich("")
    shown = plain(_source(element) if text is None else text, element.get("format", style))
    files = {file.get("name"): file.text or "" for file in element.iter("file")}

    def embedded(source: str) -> str:
        name = unquote(re.split("[?#]", source)[0].rpartition("/")[2])
        if source.startswith("@@PLUGINFILE@@"):
            return f"data:;base64,{files[name]}" if name in files else name
        return source

    return shown._replace(pictures=tuple(map(embedded, shown.pictures)))
