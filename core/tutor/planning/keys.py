"""A key for a problem that came without one: computed, or agreed by several tries, or none."""

import re
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

from core.marking.verdict import judge
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.maths.algebra import value_at
from core.text.maths.solving import relations_of, solutions_of
from core.text.maths.statements import find_statements, unknowns_in
from core.text.wording import wording
from core.text.words import tokens
from core.tutor.planning.draft import TEMPERATURES, Draft, labelled
from core.tutor.reading.workings import as_answer

WORKING_TOKENS = 160


def with_key(draft: Draft) -> Problem:
    problem = draft.problem
    if (value := None if problem.options else computed(problem)) is not None:
        return problem.model_copy(update={"answer": as_answer(value)})

    def attempt(number: int) -> str | None:
        working = draft.write("key", problem.statement, WORKING_TOKENS, number, lines=True)
        answers = labelled(working, "Answer")
        return answers[0].rstrip(".。") if answers and not false_sums(working) else None

    with ThreadPoolExecutor(len(TEMPERATURES)) as pool:
        first, *others = pool.map(attempt, range(len(TEMPERATURES)))
    if first is None or unfit(first):
        return problem
    for key in problem.options or [first]:
        keyed = problem.model_copy(update={"answer": key})
        if all(each and judge(keyed, None, each, draft.judges).solved for each in [first, *others]):
            return keyed.model_copy(update={"key_by": draft.examined.model.name})
    return problem


def computed(problem: Problem) -> Fraction | None:
    """The value of a question that is nothing but one sum, or an equation with one solution."""
    language, words = problem.language, wording(problem.language)["computing"]
    question = re.sub(words["share_of"], " × ", problem.question)
    statements = find_statements(question, language, unknowns_in(question, language=language))
    maths = max(statements, key=lambda each: len(each.tokens), default=None)
    if maths is None or len(maths.tokens) < 3 or not maths.sides:
        return None
    around = tokens(question[: maths.start] + " " + question[maths.end :])
    if not set(around) <= {*tokens(words["lead_in"]), *map(str.lower, maths.letters)}:
        return None
    if not maths.letters:
        return None if maths.relations else value_at(maths.sides[0])
    is_equation = len(maths.letters) == 1 and maths.relations == ["="]
    solutions = solutions_of(relations_of(maths)[0]) if is_equation else None
    return next(iter(solutions[0][0].values())) if solutions and len(solutions[0]) == 1 else None
