"""Checks a working line by line: each sum, and whether each step follows from the one before."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from core.problems.problem import Problem
from core.text.arithmetic import Calculation, calculations
from core.text.maths.algebra import Point, are_equivalent, value_at
from core.text.maths.latex import without_latex
from core.text.maths.scanning import TokenRole
from core.text.maths.solving import Relation, are_same_region, relations_of, solutions_of
from core.text.maths.statements import MOST_STATEMENTS, Statement, find_statements, unknowns_in
from core.text.quantities import numbers_in
from core.text.words import cue, normalised, tokens


@dataclass(frozen=True)
class Slip:
    quote: str
    """Exactly as it stands in its line."""
    line: int
    kind: Literal["sum", "step"]
    calculation: Calculation | None = None
    previous: str | None = None
    """For a step: what it should have followed from."""


def first_slip(text: str, problem: Problem) -> Slip | None:
    """The first false sum, or step that does not follow. What is in doubt is never blamed, and
    neither is a wrong answer that comes with no working."""
    slips = [
        Slip(each.quote, each.line, "sum", calculation=each)
        for each in calculations(text, problem.language)
        if not each.is_right
    ]
    slips += _false_percentages(text, problem)
    slips += [step for step in _Steps(text, problem).check() if step]
    lines = text.splitlines()

    def place(slip: Slip) -> tuple[int, int]:
        return slip.line, lines[slip.line].find(slip.quote) + len(slip.quote)

    return min(slips, key=place, default=None)


def _false_percentages(text: str, problem: Problem) -> Iterator[Slip]:
    """In "10% is 24 so 30% is 62", the first claim says which amount the others are shares of."""
    language, equals = problem.language, cue("equals", problem.language).pattern
    said = rf"(?i)(\d+(?:\.\d+)?)% ?(?:=|{equals}) ?[$£€]?(\d+(?:\.\d+)?)(?![.,]?\d| ?[-−+*x×/÷%p])"
    claims = [
        (index, found[0], Fraction(found[1]), Fraction(found[2]))
        for index, line in enumerate(text.splitlines())
        for found in re.finditer(said, line)
        if not re.search(r"[-−+*x×/÷] ?$", line[: found.start()])
    ]
    amounts = numbers_in(re.sub(r"[\d.]+ ?%", "", problem.question), language)
    if not claims or problem.question.count("%") != 1:
        return
    *_, first, part = claims[0]
    amount = next((each for each in amounts if first * each == 100 * part), None)
    if amount is None:
        return
    for index, quote, percent, stated in claims[1:]:
        if any(percent * each == 100 * stated for each in amounts):
            continue
        value = percent * amount / 100
        if abs(value - stated) >= 1:
            shown = f"{float(percent):g}% × {float(amount):g}"
            wrong = Calculation(quote, index, shown, (percent, amount), stated, value, False)
            yield Slip(quote, index, "sum", calculation=wrong)


def checked_steps(text: str, problem: Problem) -> int:
    """How many steps of algebra were shown to follow, up to the first that does not."""
    return sum(step is None for step in _Steps(text, problem).check())


@dataclass(frozen=True)
class _Line:
    statement: Statement
    quote: str


@dataclass
class _Steps:
    text: str
    problem: Problem
    chain: list[_Line] = field(default_factory=list)
    """What has been established: the problem's own maths, if it is to be solved, and on."""

    def check(self) -> Iterator[Slip | None]:
        """None for each step that follows, then the first that does not."""
        language, question = self.problem.language, without_latex(self.problem.question)
        letters = unknowns_in(question, self.problem.answer or "", language=language)
        found = [s for s in find_statements(self.text, language, letters) if s.letters]
        if not found or len(found) > MOST_STATEMENTS:
            return
        self.chain = self._premise(question, letters)
        is_given, since = bool(self.chain), 0
        for statement in found:
            before, since = self.text[since : statement.start], statement.end
            if not self._is_claimed(statement) or any(
                statement.spelling == line.statement.spelling for line in self.chain
            ):
                continue
            line = _Line(statement, self.text[statement.start : statement.end])
            if not is_given and not self._carries_on(statement, before):
                self.chain = []
            follows = self._follows(statement, before)
            is_bare = statement.subject() and len(found) == 1 and len(statement.tokens) <= 6
            if follows is False and not is_bare:
                index = len(f"{self.text[: statement.start]}.".splitlines()) - 1
                first_side = self.text[statement.start : statement.parts[0].end]
                previous = self.chain[-1].quote if self.chain else first_side
                yield Slip(line.quote, index, "step", previous=previous)
                return
            if follows:
                yield None
            if statement.relations and (follows or not self.chain) and not _is_identity(statement):
                self.chain.append(line)

    def _premise(self, question: str, letters: str) -> list[_Line]:
        """The problem's one equation or expression, if the key bears it out."""
        language, answer = self.problem.language, without_latex(self.problem.answer or "")
        found = [
            each
            for each in find_statements(question, language, letters)
            if each.letters and each.sides and len(each.tokens) > 1
        ]
        if len(found) != 1:
            return []
        given, keys = found[0], find_statements(answer, language, letters)
        fits: bool | None
        if not keys:
            fits = not answer and bool(cue("asks_to_solve", language).search(normalised(question)))
        elif not given.relations:
            fits = bool(keys[0].sides) and are_equivalent(keys[0].sides[-1], given.sides[0])
        elif keys[0].relations:
            fits = _follows_from(keys[0], given)
        else:
            equation, values = relations_of(given)[0], numbers_in(answer, language)
            fits = bool(values) and equation.holds_at(dict.fromkeys(given.letters, values[0]))
        return [_Line(given, question[given.start : given.end])] if fits else []

    def _is_claimed(self, statement: Statement) -> bool:
        """Whether it is whole, and is stated rather than tried out or denied."""
        language = self.problem.language
        lead = normalised(re.split(r"[\n;]|\.(?!\d)", self.text[: statement.start])[-1])
        after = self.text[statement.end :].partition("\n")[0]
        return bool(
            statement.sides
            and not cue("supposing", language).search(lead)
            and not (
                statement.tokens[0].role is TokenRole.OPERATOR and re.search(r"\d[a-z ]*$", lead)
            )
            and not cue("before_part_of_a_sum", language).search(f"{lead} ¤")
            and not re.match(r"[A-Za-z_]|[:,]\d|(?: [a-z]{2,}){1,2} ?[-+*/=×÷]", after)
            and not cue("unfinished_step", language).match(normalised(after))
        )

    def _carries_on(self, statement: Statement, before: str) -> bool:
        """In a word problem an equation may be a fresh start, unless nothing new is brought in."""
        if not self.chain or self.chain[-1].statement.subject():
            return False
        rest = cue("next_step", self.problem.language).sub(" ", normalised(before))
        is_plain = not any(word.isalpha() and len(word) > 1 for word in tokens(rest))
        letters = self.chain[-1].statement.letters
        return is_plain and len(letters) == 1 and statement.letters == letters

    def _follows(self, statement: Statement, before: str) -> bool | None:
        """None if it cannot be told."""
        if statement.relations and _is_identity(statement):
            return True
        if not self.chain:
            return False if _is_misexpanded(statement) else None
        premise = self.chain[0].statement
        if premise.relations:
            return _follows_from(statement, premise) if statement.relations else None
        (given,) = premise.sides
        if set(statement.relations) - {"="} or statement.letters != premise.letters:
            return None
        same = [are_equivalent(side, given) for side in statement.sides]
        # A piece of the whole, such as "3 times x is 3x", is no step.
        if same[0] or before.rstrip(" ").endswith("="):
            return None if None in same else all(same)
        return False if _is_misexpanded(statement) else None


def _is_identity(statement: Statement) -> bool:
    first, *others = statement.sides
    return set(statement.relations) == {"="} and all(are_equivalent(first, o) for o in others)


def _is_misexpanded(statement: Statement) -> bool:
    """As "3(x + 4) = 3x + 4" is: it opens a bracket, and no value makes it true."""
    if statement.relations != ["="] or len(statement.letters) != 1:
        return False
    opens = [any(token.role is TokenRole.OPEN for token in part.tokens) for part in statement.parts]
    return opens == [True, False] and solutions_of(relations_of(statement)[0]) == [[]]


def _follows_from(statement: Statement, premise: Statement) -> bool | None:
    given, said = relations_of(premise), relations_of(statement)
    if not said or statement.letters != premise.letters:
        return None
    if premise.relations != ["="]:
        # Finding where the two sides are equal is a fair way to start an inequality.
        if set(statement.relations) <= {"=", "≈"} or "=" in premise.relations:
            return None
        same = are_same_region([said], [given])
        # One half of "1 < x + 3 < 8" follows from it, and so may one branch of a quadratic.
        is_linear = len(given) == len(said) and all(
            len((solutions_of(each._replace(sign="=")) or [[]])[0]) == 1 for each in given
        )
        return same if same or is_linear else None
    trials = [points for points in solutions_of(given[0]) or () if points]
    if not trials or set(statement.relations) - {"=", "≈"}:
        return None
    # A chain may run on: in "3x = 25 - 7 = 18 ÷ 3 = 6", one later side is enough.
    equations = [Relation(statement.sides[0], "=", side) for side in statement.sides[1:]]
    holds = [
        [_holds(equation, point, statement) for equation in equations for point in points]
        for points in trials
    ]
    if all(True in trial for trial in holds):
        return True
    return False if any(set(trial) == {False} for trial in holds) else None


def _holds(equation: Relation, point: Point, statement: Statement) -> bool | None:
    """Exactly, or to the decimal places that are given."""
    places = [len(t.text.partition(".")[2]) for t in statement.tokens if t.role is TokenRole.NUMBER]
    left, right = value_at(equation.left, point), value_at(equation.right, point)
    if left is None or right is None:
        return None
    gap, slack = abs(left - right), Fraction(1, 10 ** max(places, default=0))
    if equation.holds_at(point) or (slack < 1 and gap < slack * Fraction(99, 100)):
        return True
    is_rounded = "≈" in statement.relations or max(places, default=0) > 1
    return None if is_rounded and gap < max(abs(left), abs(right)) / 100 else False
