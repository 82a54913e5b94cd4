"""A plan for a problem that is worked out: the steps of a working that reaches the key."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from typing import NamedTuple

from core.problems.plan import ENOUGH_STEPS, Plan, Step
from core.problems.problem import Problem
from core.text.numbers import numbers_in
from core.text.sums import calculations
from core.text.wording import joined, wording
from core.text.words import sentences
from core.tutor.guard.form import question_count
from core.tutor.planning.draft import (
    MOST_STEPS,
    TEMPERATURES,
    Draft,
    labelled,
    question_and_answer,
)
from core.tutor.planning.equation_steps import equation_steps
from core.tutor.planning.examples import as_sentence, transfer_case, worked_example
from core.tutor.planning.linear import Linear, linear_equation, write_working
from core.tutor.planning.worked import WorkedLine, worked_lines
from core.tutor.reading.workings import as_answer

WORKING_TOKENS = 220
COMMON_NUMBERS = {1, 2, 4, 7, 10, 12, 24, 52, 60, 100, 180, 360, 1000}
"""That a working may use although the problem does not give them."""


class Chain(NamedTuple):
    """A model's solution, as questions with the sentences that answer them."""

    links: list[tuple[str, str]]
    rule: str | None


def number_plan(draft: Draft) -> Plan:
    problem = draft.problem
    equation = linear_equation(problem)
    plan = _equation_plan(equation, draft) if equation else _worked_plan(draft)
    planned = problem.model_copy(update={"plan": plan})
    more = {"example": worked_example(planned), "transfer": transfer_case(planned)}
    return plan.model_copy(update=more | {"summary": _summary(planned)})


def _equation_plan(equation: Linear, draft: Draft) -> Plan:
    problem = draft.problem
    steps = equation_steps(equation, problem.language)
    working = write_working(*equation.sides, equation.letter, "(" in equation.plain)
    return Plan(
        steps=tuple(step for step in steps if draft.is_safe(step.question)),
        concept=wording(problem.language)["equation"]["rule"],
        working=None if problem.solution else working,
    )


def _worked_plan(draft: Draft) -> Plan:
    problem, language = draft.problem, draft.problem.language
    steps = _solution_steps(draft)
    chain = _checked_chain(draft) if len(steps) < ENOUGH_STEPS else None
    if chain:
        steps = max(steps, list(_chain_steps(chain, draft)), key=len)
    rules = [problem.knowledge_point, chain and chain.rule]
    told = [said for _, said in chain.links if calculations(said, language)] if chain else []
    working = None if problem.solution else joined(language, *told) or None
    return Plan(
        steps=tuple({step.question: step for step in steps}.values())[:MOST_STEPS],
        concept=next((rule for rule in rules if rule and draft.is_safe(rule)), None),
        working=working,
    )


def _solution_steps(draft: Draft) -> list[Step]:
    def step(worked: WorkedLine) -> Step | None:
        written = draft.write("worked_step", f"Step: {worked.line}\nResult: {worked.result}", 40)
        written = "" if draft.copies_example("worked_step", written) else written
        wordings = worked.questions(written, draft.problem)
        question = next(filter(draft.is_step, wordings), None)
        if question is None:
            return None
        smaller = wordings[-1] if wordings[-1] != question else None
        return Step(question=question, answer=worked.result, smaller=smaller, from_solution=True)

    with ThreadPoolExecutor(MOST_STEPS) as pool:
        return list(filter(None, pool.map(step, worked_lines(draft.problem)[:MOST_STEPS])))


def _checked_chain(draft: Draft) -> Chain | None:
    """The model is not shown the key, or it would bend a wrong working to reach it."""
    problem = draft.problem
    for attempt in range(len(TEMPERATURES)):
        written = draft.write("chain", problem.question, WORKING_TOKENS, attempt, lines=True)
        links = list(filter(None, map(question_and_answer, labelled(written, "Step"))))
        if _reaches_the_key([said for _, said in links], problem):
            return Chain(links, next(filter(draft.is_fact, labelled(written, "Rule")), None))
    return None


def _reaches_the_key(lines: list[str], problem: Problem) -> bool:
    """Every sum is true, is made of what came before it, and the last of them give the key."""
    language = problem.language
    known = {*numbers_in(problem.question, language), *map(Fraction, COMMON_NUMBERS)}
    sums = calculations("\n".join(lines), language)
    for each in sums:
        shares = {number * 100 for number in known} | {number / 100 for number in known}
        if not each.is_right or not set(each.operands) <= known | shares:
            return False
        known.add(each.result)
    key = set(numbers_in(problem.answer or "", language))
    return bool(sums) and sums[-1].result in key and key <= known


def _chain_steps(chain: Chain, draft: Draft) -> Iterator[Step]:
    problem, language = draft.problem, draft.problem.language
    key = numbers_in(problem.answer or "", language)
    for question, said in chain.links:
        sums, numbers = calculations(said, language), numbers_in(said, language)
        result = sums[-1].result if sums else numbers[-1] if numbers else None
        if result is None or result in key or not draft.is_step(question):
            continue
        if sums or result not in numbers_in(question, language):
            answer = as_answer(result)
            bare = sums and wording(language)["sum_question"].format(sum=sums[-1].expression)
            if sums or draft.answers(question, answer, problem):
                smaller = bare if bare and bare != question else None
                yield Step(question=question, answer=answer, smaller=smaller, from_solution=True)


def _summary(problem: Problem) -> str | None:
    if not problem.verified or not problem.explanation or problem.plan is None:
        return None
    answer = (problem.answer or "").rstrip(".。")
    lines = [each for each in sentences(problem.explanation) if not question_count(each)]
    told = [as_sentence(line) for line in lines if line != answer]
    stated = wording(problem.language)["summary"].format(answer=answer)
    return joined(problem.language, stated, *told, problem.plan.concept)
