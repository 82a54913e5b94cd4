"""Inequalities and intervals, each standing for the other: -2 < x ≤ 5 and (-2, 5]."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from core.marking.exact.wanted import Found, Wanted
from core.marking.match import Match, Outcome
from core.problems.problem import Form
from core.text.maths.grammar import letters_in
from core.text.maths.solving import Relation, are_same_region, relations_of
from core.text.maths.statements import Statement, find_statements
from core.text.words import cue, normalised

INTERVAL = re.compile(r"([(\[\]]) ?([^,;()\[\]]{1,20}?) ?[,;] ?([^,;()\[\]]{1,20}?) ?([)\]\[])")
_ENDLESS = re.compile(r"[-+−]? ?(?:∞|inf\w*|oo)", re.IGNORECASE)
_ORDERS = set("<>≤≥≠")


class _Claim(NamedTuple):
    start: int
    end: int
    region: list[list[Relation]]
    """Empty if it cannot be read."""
    is_given: bool = False


def find(text: str, wanted: Wanted) -> Iterator[Found]:
    statements = wanted.statements(wanted.text)
    letter = min(
        set(wanted.letters).intersection(*(s.letters for s in statements if s.letters)) or "x"
    )
    key = next(iter(_claims(wanted.text, letter, wanted)), None)
    if key is None or not key.region:
        return
    claims = _claims(text, letter, wanted)
    for claim in claims:
        yield Found(claim.start, claim.end, _compare(claim, key, wanted))
    for other in () if claims else wanted.statements(text):
        # "x = 4" or "4" is no range of values.
        is_a_value = other.subject() or (other.sides and not other.letters)
        yield Found(other.start, other.end, Match.WRONG if is_a_value else Match.UNCLEAR)


def _claims(text: str, letter: str, wanted: Wanted) -> list[_Claim]:
    """With those that "and" or "or" join as one."""
    singles = [
        _Claim(*found.span(), _region(_as_inequality(found, letter), letter, wanted))
        for found in INTERVAL.finditer(text)
    ]
    singles += [
        _Claim(each.start, each.end, _region(each, letter, wanted), wanted.is_given(each))
        for each in wanted.statements(text)
        if _ORDERS & set(each.relations)
    ]
    claims: list[_Claim] = []
    for claim in sorted(singles, key=lambda each: each.start):
        last = claims[-1] if claims else claim
        link = normalised(text[last.end : claim.start]) if claims else "?"
        either = link in ("u", "∪") or cue("either", wanted.language).fullmatch(link.strip(", "))
        both = link == "&" or cue("both_hold", wanted.language).fullmatch(link)
        if not either and not both:
            claims.append(claim)
            continue
        union = [*last.region, *claim.region] if last.region and claim.region else []
        meeting = [[*mine, *theirs] for mine in last.region[:1] for theirs in claim.region]
        # Nothing is below -2 and above 3, so there "and" lists two ranges.
        is_apart = meeting and are_same_region(meeting, [])
        claims[-1] = _Claim(last.start, claim.end, union if either or is_apart else meeting)
    return claims


def _as_inequality(interval: re.Match[str], letter: str) -> Statement:
    opening, low, high, closing = interval.groups()
    text = "" if _ENDLESS.fullmatch(low) else f"{low} {'≤' if opening == '[' else '<'} "
    text += letter + (
        "" if _ENDLESS.fullmatch(high) else f" {'≤' if closing == ']' else '<'} {high}"
    )
    found = find_statements(text, letters=letter)
    return found[0] if len(found) == 1 else Statement(())


def _region(statement: Statement, letter: str, wanted: Wanted) -> list[list[Relation]]:
    if statement.tokens and not statement.parts[0].tokens:  # "More than 4"
        statement = Statement(
            (*find_statements(letter, letters=letter)[0].tokens, *statement.tokens)
        )
    return [relations_of(statement)] if len(statement.sides) > 1 and statement.letters else []


def _compare(said: _Claim, key: _Claim, wanted: Wanted) -> Outcome:
    if said.is_given and not wanted.options:
        return Match.TYPED_BACK
    same = are_same_region(said.region, key.region) if said.region else None
    if same and _is_solved(key) and not _is_solved(said):
        return Form.SIMPLEST
    return Match.of(same)


def _is_solved(claim: _Claim) -> bool:
    return all(
        any(
            alone.data == "letter" and not letters_in(other)
            for alone, other in (sides, sides[::-1])
        )
        for part in claim.region
        for sides in ((relation.left, relation.right) for relation in part)
    )
