"""Infers a key's kind from how it is written, and the form wanted from what the question asks."""

import re
from dataclasses import replace

from core.marking.exact import chemistry, clock, named_lists, value_lists
from core.marking.exact.inequality import INTERVAL
from core.marking.exact.symbol import GENOTYPE
from core.marking.exact.wanted import Wanted
from core.marking.prose.passage import written
from core.problems.problem import Form, Kind
from core.text.maths.grammar import exact_value, nodes
from core.text.maths.scanning import TokenRole
from core.text.maths.statements import unknowns_in
from core.text.quantities import quantity_of
from core.text.units import MONEY, PERCENT, TIME
from core.text.words import cue, normalised

NUMERIC = (Kind.NUMBER, Kind.QUANTITY, Kind.DURATION)
PROSE = (Kind.OPTION, Kind.WORD, Kind.SENTENCE, Kind.CODE)

_SHORT = 3
"""The most content words in a short answer."""
_LONGEST_EXACT = 200


def infer_kind(key: Wanted) -> Kind:
    """Of one wording, whatever options there are."""
    if len(key.text) <= _LONGEST_EXACT:
        for infer in (_science, _clock_or_ratio, _number, _maths, _list):
            if kind := infer(key):
                return kind
    answer = written(key.text, key.language)
    closed = key.text.endswith((".", "。")) and len(answer.words) > _SHORT
    return Kind.SENTENCE if answer.size > _SHORT + 1 or closed else Kind.WORD


def _science(key: Wanted) -> Kind | None:
    text = key.text
    is_mixed = not (text.islower() or text.isupper())
    if GENOTYPE.fullmatch(text) and (is_mixed or key.asks("asks_for_a_genotype")):
        return Kind.SYMBOL
    if chemistry.is_formula(text) and len(text) > 1:
        is_compound = is_mixed and not text.istitle() and len(text) > 2
        has_numbers = not text.isalpha() and not text[0].islower()
        if has_numbers or is_compound or (not text.istitle() and key.asks("asks_for_a_formula")):
            return Kind.CHEMICAL_FORMULA
    if re.fullmatch(r"[A-Za-z]{1,3}", text) and key.asks("asks_for_a_symbol"):
        return Kind.SYMBOL if len(text) < 3 or not text.islower() else None
    sides = chemistry.sides_of(text, key.language)
    is_a_reaction = "=" not in text or (re.search(r"[A-Z][a-z\d₀-₉]", text) and "+" in text)
    has_formulas = any(isinstance(name, chemistry.Species) for side in sides for name in side)
    if (
        sides
        and is_a_reaction
        and ("+" in text or (has_formulas and re.search(r"\d.*[-=]>|→", text)))
    ):
        return Kind.CHEMICAL_EQUATION
    return None


def _clock_or_ratio(key: Wanted) -> Kind | None:
    is_a_ratio = len(value_lists.key_values(replace(key, kind=Kind.RATIO))) > 1
    if is_a_ratio and key.asks("asks_for_a_ratio"):
        return Kind.RATIO
    figures = clock.in_figures(key.text, key.language).strip(" .")
    time = next(clock.times_in(figures, key.language), None)
    is_a_time = time and (time.start, time.end) == (0, len(figures))
    if time and is_a_time and (time.has_am_or_pm or re.search(r":\d\d", normalised(key.text))):
        return Kind.DURATION if key.asks("asks_how_long") and not time.has_am_or_pm else Kind.TIME
    if is_a_time and ":" in figures and key.asks("asks_the_time"):
        return Kind.TIME
    return Kind.RATIO if is_a_ratio and ":" in key.text else None


def _number(key: Wanted) -> Kind | None:
    quantity = quantity_of(key.text, key.language)
    if quantity is None:
        return None
    # 9m is algebra in "Simplify 4m + 5m", and 4,7 a point where one is asked for.
    letters = re.fullmatch(r"-?[\d./]+([A-Za-z]{1,3})(?:\^?\d|[²³])?", key.text)
    if letters and key.asks("asks_for_algebra") and set(letters[1]) <= set(key.question):
        return Kind.EXPRESSION
    if re.fullmatch(r"-?\d+,\d{1,2}", key.text) and key.language != "es":
        return None
    unit = quantity.unit
    if unit is None or unit == PERCENT:
        return Kind.NUMBER
    is_a_duration = unit.kind == TIME and MONEY not in (each.kind for each in unit.others)
    return Kind.DURATION if is_a_duration else Kind.QUANTITY


def _maths(key: Wanted) -> Kind | None:
    text = key.text.rstrip(". ")
    if interval := INTERVAL.fullmatch(re.split(r" ?[∪U] ?", text.rpartition("∈")[2].strip())[0]):
        is_marked = re.search(r"∞|inf|∪|\) ?U", text) or interval[1] + interval[4] != "()"
        if is_marked or key.asks("asks_for_an_interval"):
            return Kind.INEQUALITY
    statements = key.statements(text)
    rest = text
    for each in reversed(statements):
        rest = f"{rest[: each.start]} {rest[each.end :]}"
    words = re.findall(r"[^\W\d]+", rest)
    if not statements or len(words) > len(statements):
        return None
    first = statements[0]
    if first.letters and set(first.relations) & set("<>≤≥≠"):
        return Kind.INEQUALITY
    if not first.letters and set(first.relations) & set("<>") and not key.asks("in_order"):
        return None
    values = value_lists.key_values(key)
    if (
        len(values) > 1
        and (len(statements) > 1 or not first.letters or "±" in text)
        and "="
        not in "".join(
            "".join(each.relations) for each in statements if not each.subject() and "±" not in text
        )
    ):
        return _several(key, [value.name for value in values])
    if (len(statements) > 1 and statements[1].tokens[0].text != "^") or not first.sides:
        return None
    if first.relations:
        return Kind.EQUATION if first.letters and first.relations == ["="] else None
    if any(token.role is TokenRole.WORD for token in first.tokens) or re.fullmatch(
        r"\d+[-–]\d+", text
    ):
        return None  # 1939-1945 is no subtraction.
    if text.isalpha():
        is_algebra = first.letters <= set(unknowns_in(key.question, language=key.language))
        return (
            Kind.EXPRESSION
            if is_algebra and (key.asks("asks_for_algebra") or "π" in first.spelling)
            else None
        )
    starts_it = not text[: first.start].strip()
    return Kind.EXPRESSION if starts_it and len(first.tokens) > 1 else None


def _several(key: Wanted, names: list[str | None]) -> Kind:
    is_bracketed = re.match(r"\w? ?=? ?\([^()]*[,;]", key.text)
    if is_bracketed or len({*names} - {None}) > 1 or key.asks("asks_for_a_point"):
        return Kind.POINT
    if key.asks("in_order") or key.asks("in_turn") or re.search("[<>→]", key.text):
        return Kind.ORDERED_LIST
    return Kind.SELECT_ALL if key.asks("asks_for_all") else Kind.SOLUTIONS


def _list(key: Wanted) -> Kind | None:
    items = named_lists.items_of(key.text, key.language)
    if len(items) < 2 or any(len(written(item, key.language).words) > _SHORT + 1 for item in items):
        return None
    if key.asks("in_order") or key.asks("in_turn") or re.search(r"→|->|\bthen\b", key.text):
        return Kind.ORDERED_LIST
    are_letters = all(re.fullmatch("[a-h]", item) for item in items)
    return Kind.SELECT_ALL if len(items) > 2 or are_letters or key.asks("asks_for_all") else None


_ASKED = {
    Kind.EXPRESSION: (Form.AS_ASKED, Form.SIMPLEST, Form.FACTORISED, Form.EXPANDED),
    Kind.EQUATION: (Form.AS_ASKED, Form.FACTORISED, Form.EXPANDED),
    Kind.RATIO: (Form.AS_ASKED, Form.SIMPLEST),
    Kind.TIME: (Form.AS_ASKED,),
}


def infer_form(key: Wanted) -> Form:
    """A form counts only if the key itself is written in it."""
    if key.kind in NUMERIC:
        return _number_form(key)
    if key.kind is Kind.EQUATION and key.asks("asks_for_a_subject"):
        return Form.AS_ASKED
    if key.kind not in _ASKED:
        return Form.ANY
    asked = [form for form in _ASKED[key.kind] if key.asks(_cue(form))]
    trees = [each.sides[-1] for each in key.statements(key.text) if each.sides]
    if key.kind is Kind.EXPRESSION and trees:
        is_a_product = trees[0].data not in ("add", "subtract")
        has_brackets = any(nodes(trees[0], "bracket"))
        if Form.FACTORISED in asked and is_a_product:
            return Form.FACTORISED
        if Form.EXPANDED in asked and not (is_a_product and has_brackets):
            return Form.EXPANDED
        asked = [form for form in asked if form in (Form.AS_ASKED, Form.SIMPLEST)]
        if exact_value(trees[0]) is not None:
            return Form.AS_ASKED  # A key such as 2^7 or 25 - 7 is wanted for its shape.
        if not asked and key.asks("asks_for_exact"):
            return Form.SIMPLEST
    return next(iter(asked), Form.ANY)


def _cue(form: Form) -> str:
    return "laid_out" if form is Form.AS_ASKED else f"form_{form}"


def _number_form(key: Wanted) -> Form:
    text = written(key.text, key.language).text
    is_a_fraction, is_mixed = (bool(re.search(rf"{whole}\d+/\d", text)) for whole in ("", r"\d "))
    has_a_power = bool(re.search(r"\de-?\+?\d|10\^", text))
    quantity = quantity_of(key.text, key.language)
    fits = {
        Form.MIXED_NUMBER: is_mixed,
        Form.IMPROPER_FRACTION: is_a_fraction and not is_mixed,
        Form.STANDARD_FORM: has_a_power,
        Form.ROUNDED: not is_a_fraction,
        Form.SIMPLEST: "." not in text,
        Form.FRACTION: is_a_fraction,
        Form.PERCENTAGE: not is_a_fraction or "%" in text,
        Form.DECIMAL: not is_a_fraction and not has_a_power and "%" not in text,
        Form.UNIT: bool(quantity and quantity.unit),
    }
    question = normalised(key.question)
    asked = (form for form in fits if fits[form] and cue(_cue(form), key.language).search(question))
    return next(asked, Form.ANY)
