"""Chemical formulas, compared atom by atom, and equations, compared side by side."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match, Outcome
from core.problems.problem import Form
from core.text.words import content_words, stop_words

_SYMBOLS = """H He Li Be B C N O F Ne Na Mg Al Si P S Cl Ar K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge
    As Se Br Kr Rb Sr Y Zr Nb Mo Tc Ru Rh Pd Ag Cd In Sn Sb Te I Xe Cs Ba La Ce Pr Nd Pm Sm Eu Gd
    Tb Dy Ho Er Tm Yb Lu Hf Ta W Re Os Ir Pt Au Hg Tl Pb Bi Po At Rn Fr Ra Ac Th Pa U Np Pu e"""
_ELEMENTS = frozenset(_SYMBOLS.split())
_STATE = r" ?\((?:s|l|g|aq)\)"
_FORMULA = re.compile(
    r"(?<![\w'’])(?:[A-Za-z]|\((?=[A-Za-z]\w*\)\w))"
    r"(?:[A-Za-z\d₀-₉_]|\((?!(?:s|l|g|aq)\))\w+\)|\)(?=\w)|·){0,40}"
    r"(?:[⁰¹²³⁴-⁹]*[⁺⁻]|\^\(?(?:\d?[-+−]|[-+−]\d)\)?"
    r"| ?\d?[-+−](?![\w>-]| ?[\w(]*[A-Z])|[-+−]\d\b|\+\+)?"
    rf"(?:{_STATE})?"
)
ARROW = re.compile(r"<?[-=–—]*>|[→⟶⇌⇄↔➔=]|\b(?:yields|gives|makes|produces)\b")


class Species(NamedTuple):
    atoms: frozenset[tuple[str, int]]
    charge: int


def _plain(formula: str) -> tuple[str, int]:
    """Without its state, and with its charge apart."""
    formula = re.sub(r"(?<![⁰¹²³⁴-⁹])(?=[⁰¹²³⁴-⁹]*[⁺⁻])", "^", re.sub(_STATE, "", formula), count=1)
    formula = (
        unicodedata.normalize("NFKC", formula)
        .replace("−", "-")
        .replace("_", "")
        .replace("++", "^2+")
    )
    # The 2 of Mg2+ is its charge and the 4 of NH4+ is not; SO42- has one of each.
    found = re.search(r"[ ^]\(?(\d?)([-+])(\d?)\)?$", formula) or re.search(
        r"((?:(?<=^[A-Z][a-z])|(?<=^[A-Z])|(?<=\d))\d|)([-+])(\d?)$", formula
    )
    if not found:
        return formula, 0
    return formula[: found.start()], int(found[2] + (found[1] or found[3] or "1"))


def species_of(formula: str) -> Species | None:
    """None unless it is all elements, with matching brackets."""
    body, charge = _plain(formula)
    atoms: Counter[str] = Counter()
    for part in body.split("·"):
        times = re.match(r"\d{0,3}", part)
        groups: list[Counter[str]] = [Counter()]
        for symbol, count in re.findall(r"([A-Z][a-z]?|\D)(\d{0,4})", part):
            if symbol == "(":
                groups.append(Counter())
                continue
            if symbol not in _ELEMENTS and (symbol != ")" or len(groups) == 1):
                return None
            added = groups.pop() if symbol == ")" else {symbol: 1}
            groups[-1].update({name: each * int(count or 1) for name, each in added.items()})
        if len(groups) > 1:
            return None
        atoms.update(
            {name: each * int((times and times[0]) or 1) for name, each in groups[0].items()}
        )
    return Species(frozenset(atoms.items()), charge) if atoms else None


def is_formula(text: str) -> bool:
    return bool(_FORMULA.fullmatch(text) and species_of(text))


def find_formulas(text: str, wanted: Wanted) -> Iterator[Found]:
    found = [
        (each, outcome)
        for each in _FORMULA.finditer(text)
        if (outcome := _compare_formula(each[0], each[0] == text.strip(" .!?"), wanted))
    ]
    # In "C and O make CO2", the elements are only talk of the working.
    compounds = [pair for pair in found if not re.fullmatch("[A-Z][a-z]?", pair[0][0])]
    for each, outcome in compounds if len(wanted.text) > 2 and compounds else found:
        yield Found(*each.span(), outcome)


def _compare_formula(said: str, is_alone: bool, wanted: Wanted) -> Outcome | None:
    """None for a word that is no formula."""
    mine, theirs = _plain(said), _plain(wanted.text)
    if mine == theirs:
        return Match.RIGHT
    if said.lower() in stop_words(wanted.language) and not is_alone:
        return None
    is_careless = said.islower() or (said.isupper() and not species_of(said))
    if (mine[0].lower(), mine[1]) == (theirs[0].lower(), theirs[1]):
        if species_of(said) and not is_careless:
            return Match.WRONG  # Co is not CO.
        return Form.AS_ASKED if wanted.asks("asks_for_a_formula") else Match.RIGHT
    if species := species_of(said):
        return Form.AS_ASKED if species == species_of(wanted.text) else Match.WRONG
    return Match.WRONG if re.search(r"[A-Za-z]\d", said) and len(said) < 10 else None


Side = dict[Species | frozenset[str], Fraction]


def sides_of(equation: str, language: str) -> list[Side]:
    """How much of each substance, by formula or by name, is on each side. Empty if unreadable."""
    sides: list[Side] = []
    for half in ARROW.split(equation.strip(" .")):
        sides.append({})
        for term in re.split(r" \+ | \+(?=\w)|(?<=[\w)₀-₉⁺⁻+])\+(?= ?[\w(])| and ", half.strip()):
            found = re.fullmatch(r"([1-9]\d?/[1-9]|\d{1,3}(?:\.\d)?|½)? ?(\D.*)", term.strip())
            if not found:
                return []
            name = species_of(found[2]) if is_formula(found[2]) else None
            if not name and not re.fullmatch(r"[^\W\d]{3,}(?: [^\W\d]+){0,2}", found[2]):
                return []
            substance = name or frozenset(content_words(found[2], language))
            amount = Fraction((found[1] or "1").replace("½", "1/2"))
            sides[-1][substance] = sides[-1].get(substance, 0) + amount
    return sides if len(sides) == 2 else []


def find_equations(text: str, wanted: Wanted) -> Iterator[Found]:
    known = sides_of(wanted.text, wanted.language)
    given = [sides for _, _, sides in _equations(wanted.question, wanted.language)]
    for start, end, said in _equations(text, wanted.language) if known else ():
        if said and said != known and said in given and not wanted.options:
            yield Found(start, end, Match.TYPED_BACK)
            continue
        outcome = _compare_equation(said, known) if said else Match.UNCLEAR
        lacks_states = wanted.asks("asks_for_states") and _states(text) != _states(wanted.text)
        yield Found(
            start, end, Form.AS_ASKED if outcome is Match.RIGHT and lacks_states else outcome
        )


def _states(equation: str) -> list[str]:
    return sorted(state.strip() for state in re.findall(_STATE, equation))


def _equations(text: str, language: str) -> Iterator[tuple[int, int, list[Side]]]:
    """Each clause with an arrow in it, without the words that lead up to the equation."""
    for clause in re.finditer(r"(?:[^\n,;:?!.]|\.(?=\d))+", text):
        if not ARROW.search(clause[0]):
            continue
        starts = [word.start() for word in re.finditer(r"(?<!\S)\S", clause[0].partition("+")[0])][
            :12
        ]
        readings = ((at, sides_of(clause[0][at:], language)) for at in starts)
        at, sides = next((each for each in readings if each[1]), (0, []))
        yield clause.start() + at, clause.end(), sides


def _compare_equation(said: list[Side], known: list[Side]) -> Outcome:
    if [side.keys() for side in said] != [side.keys() for side in known]:
        names = [{name for side in sides for name in side} for sides in (said, known)]
        # A name may be another name for the same substance.
        has_other_names = any(not isinstance(name, Species) for name in names[0] - names[1])
        return Match.UNCLEAR if has_other_names else Match.WRONG
    scales = {
        mine[name] / amount
        for mine, theirs in zip(said, known, strict=True)
        for name, amount in theirs.items()
        if amount
    }
    return Match.RIGHT if scales == {1} else Form.SIMPLEST if len(scales) == 1 else Match.WRONG
