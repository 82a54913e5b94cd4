"""The kind of a problem's key and the form that it asks for, in a teacher's words."""

from core.marking.key import Key
from core.marking.prose.code import is_code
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
    if problem.kind or problem.options or not key:
        return problem.kind or (Kind.OPTION if problem.options else Kind.WORD)
    if key.code and is_code(key.answer):
        return Kind.CODE
    return Kind.NUMBER if key.is_number else Kind.SENTENCE if key.is_sentence else Kind.WORD


def form_of(problem: Problem) -> Form:
    """The teacher's choice, or else what the question asks for."""
    return problem.form or Form.ANY
