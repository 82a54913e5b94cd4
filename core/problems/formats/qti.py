"""QTI 1.2, as Canvas exports it. The key is in the conditions that award the score."""

import re
from collections.abc import Collection, Iterator
from functools import partial

from core.problems.formats import numeric_keys, question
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
from core.problems.formats.xml_tree import Element, content

_TAUGHT = re.compile(
    r"multiple.?(choice|answers|response|blanks|dropdowns)|true.?false|short.?answer|numeric"
    r"|\bfib\b|pattern.match|ordering"
)
_RESPONSES = ("response_lid", "response_str", "response_num", "response_xy", "response_grp")
_NOT_NEGATED = "[count(ancestor::not) mod 2 = 0]"


def read(root: Element, banks: Collection[str] = ()) -> Iterator[FileItem]:
    """`banks` are the idents of the question banks that came in the same export."""
    items = list(root.iter("item"))
    by_ident = {item.get("ident", ""): item for item in items}
    passages = [by_ident.get(_field(item, "parent_stimulus_item_ident") or "?") for item in items]
    used = set(passages)
    for count, (item, passage) in enumerate(zip(items, passages, strict=True), start=1):
        if item in used:
            continue
        place = f"question {count} (line {item.sourceline})"
        start = re.sub(r"<[^<>]*>", " ", item.findtext("presentation//mattext", "")[:500])
        has_feedback = item.xpath("itemfeedback[@ident != 'general_fb']")
        unused = ("feedback on single answers",) if has_feedback else ()
        yield FileItem(place, start, partial(_question, item, passage), unused)
    here = {*banks, *root.xpath("//objectbank/@ident")}
    for group in root.xpath("//sourcebank_ref | //*[@sourcebank_ref]"):
        if (group.get("sourcebank_ref") or content(group).strip()) not in here:
            reason = "this group draws on a question bank that is not here: export the whole course"
            yield question.unusable(f"line {group.sourceline}", "", reason)


def _field(owner: Element, label: str) -> str:
    path = "(itemmetadata | .)/qtimetadata/qtimetadatafield[fieldlabel = $label]/fieldentry"
    return next((content(each).strip() for each in owner.xpath(path, label=label)), "")


def _question(item: Element, passage: Element | None) -> Question:
    kind = (_field(item, "question_type") or _field(item, "cc_profile")).lower()
    if kind and not _TAUGHT.search(kind):
        raise wrong_kind(re.sub(r"^cc\.|\.v\dp\d$", "", kind))
    responses = list(item.iter(*_RESPONSES))
    if len(responses) != 1:
        raise wrong_kind("cloze" if responses else "description")
    path = "presentation//material[not(ancestor::response_label)]"
    materials = [] if passage is None else passage.xpath(path)
    if has_gap := kind.startswith(("fill_in_multiple_blanks", "multiple_dropdowns")):
        path += "[not(parent::response_lid)]"  # That one is the gap's name.
    stem = _rich([*materials, *item.xpath(path)])
    if has_gap:
        gap = responses[0].get("ident", "").removeprefix("response_")
        for name in (gap, responses[0].findtext("material/mattext", gap)):
            stem = stem._replace(text=stem.text.replace(f"[{name}]", BLANK))
    solution = feedback(lambda: _rich(item.xpath("itemfeedback[@ident = 'general_fb']//material")))
    title = next((_field(bank, "bank_title") for bank in item.iterancestors("objectbank")), "")
    fields = {"solution": solution, "subject": None if title == "Unfiled Questions" else title}
    return Question(stem, _key(item, responses[0], kind), fields)


def _key(item: Element, response: Element, kind: str) -> ImportedKey:
    conditions = _full_marks(item)
    equal = f".//*[self::varequal or self::varsubstring]{_NOT_NEGATED}"
    right = [content(each).strip() for condition in conditions for each in condition.xpath(equal)]
    if labels := response.xpath("(.//render_choice | .//render_extension)//response_label"):
        options = [_rich(each.xpath(".//material")) for each in labels]
        offered = response.xpath(".//@answer_type[. = 'dropdown' or . = 'wordbank']")
        if kind.startswith("fill_in") and not offered:
            # Canvas lists a blank's right answers as if they were options, and scores the first.
            return question.typed(option.text for option in options)
        idents = [each.get("ident") for each in labels]
        marked = [idents.index(ident) for ident in right if ident in idents]
        cardinality = response.get("rcardinality", "Single").lower()
        if cardinality == "ordered":
            return question.ordered(options, marked)
        if cardinality == "multiple" or question.is_type(kind, "select all"):
            return question.select_all(options, marked)
        return question.choice(options, sorted(marked))
    takes_numbers = response.xpath(
        "self::response_num | .//render_fib[@fibtype and @fibtype != 'String']"
    )
    if takes_numbers or "numeric" in kind:
        return numeric_keys.numeric([span for each in conditions for span in _spans(each)])
    return question.typed(right)


def _full_marks(item: Element) -> list[Element]:
    """The other conditions only show feedback, and name wrong answers too."""
    scored = [
        (float(numeric_keys.number(content(score))), condition)
        for condition in item.iter("respcondition")
        for score in condition.findall("setvar")[:1]
        if score.get("action", "Set").lower() in ("set", "add")
    ]
    best = max((score for score, _ in scored), default=0)
    return [condition for score, condition in scored if score == best > 0]


def _spans(condition: Element) -> list[Span]:
    def values(*tags: str) -> list[str]:
        return [content(each) for each in condition.iter(*tags)]

    exact, lows, highs = values("varequal"), values("vargte", "vargt"), values("varlte", "varlt")
    if len(lows) != len(highs):
        raise Unusable("its range of right numbers has only one end")
    spans = [Span.between(low, high) for low, high in zip(lows, highs, strict=True)]
    if len(exact) == len(spans) == 1:  # A number with a margin.
        value = numeric_keys.number(exact[0])
        return [Span(value, min(value, spans[0].low), max(value, spans[0].high))]
    return [*map(Span.around, exact), *spans]


def _rich(materials: list[Element]) -> Rich:
    texts: list[str] = []
    pictures: list[str] = []
    for part in (part for material in materials for part in material):
        if part.tag in ("mattext", "matemtext"):
            shown = plain(content(part), part.get("texttype", "text/plain"))
            texts.append(shown.text)
            pictures += shown.pictures
        elif part.tag == "matimage":
            pictures.append(part.get("uri") or f"data:;base64,{content(part)}")
        elif part.tag in ("mataudio", "matvideo"):
            raise Unusable("it needs a sound or a video, which Meno cannot show")
    return Rich("\n".join(filter(None, texts)), tuple(pictures))
