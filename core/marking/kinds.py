"""The kind of a problem's key and the form that it asks for, in a teacher's words."""

from core.marking.exact.finding import mask_answers
from core.marking.inference import NUMERIC
from core.marking.key import Key
from core.marking.match import Match
from core.problems.problem import Form, Kind, Problem

KIND_LABELS = {
    Kind.NUMBER: "Number",
    Kind.QUANTITY: "Quantity with a unit",
    Kind.EXPRESSION: "Expression",
    Kind.EQUATION: "Equation",
    Kind.INEQUALITY: "Inequality or interval",
    Kind.SOLUTIONS: "Set of solutions",
    Kind.POINT: "Point",
    Kind.RATIO: "Ratio",
    Kind.TIME: "Time of day",
    Kind.DURATION: "Duration",
    Kind.CHEMICAL_FORMULA: "Chemical formula",
    Kind.CHEMICAL_EQUATION: "Chemical equation",
    Kind.SYMBOL: "Symbol in which case matters",
    Kind.ORDERED_LIST: "Ordered list",
    Kind.SELECT_ALL: "Select all",
    Kind.OPTION: "Option",
    Kind.WORD: "Word or phrase",
    Kind.SENTENCE: "Sentence",
    Kind.CODE: "Code",
}
FORM_LABELS = {
    Form.ANY: "Any form",
    Form.SIMPLEST: "Simplest form",
    Form.FACTORISED: "Factorised",
    Form.EXPANDED: "Expanded",
    Form.FRACTION: "Fraction",
    Form.MIXED_NUMBER: "Mixed number",
    Form.IMPROPER_FRACTION: "Improper fraction",
    Form.DECIMAL: "Decimal",
    Form.PERCENTAGE: "Percentage",
    Form.STANDARD_FORM: "Standard form",
    Form.ROUNDED: "Rounded",
    Form.UNIT: "In the key's unit",
    Form.AS_ASKED: "Laid out like the key",
}


def kind_of(problem: Problem) -> Kind:
    """The teacher's choice, or else what the key looks like."""
    key = Key.of_problem(problem)
    return key.kind if key else problem.kind or (Kind.OPTION if problem.options else Kind.WORD)


def form_of(problem: Problem) -> Form:
    """The teacher's choice, or else what the question asks for."""
    key = Key.of_problem(problem)
    return key.form if key else problem.form or Form.ANY


def name_marking(problem: Problem) -> str:
    """As in "Expression · Factorised". Empty while there is no key."""
    if problem.answer is None:
        return ""
    kind, form = KIND_LABELS[kind_of(problem)], form_of(problem)
    return kind if form is Form.ANY else f"{kind} · {FORM_LABELS[form]}"


def why_unmarkable(problem: Problem) -> str | None:
    """What is amiss, if the key cannot be read as the kind that was chosen for it."""
    key = Key.of_problem(problem)
    if key is None or problem.kind is None or key.options:
        return None
    if key.answer in key.exact:
        found = mask_answers(key.answer, key).mentions
        fits = [mention.outcome for mention in found] == [Match.RIGHT]
    else:
        fits = key.kind not in NUMERIC or key.is_number
    label = KIND_LABELS[problem.kind]
    return None if fits else f'Meno cannot read "{key.answer}" as this kind of answer: {label}.'
