"""A plan for a problem that is worked out: the steps of a working that reaches the key."""

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import tee

from core.marking.kinds import kind_of
from core.problems.plan import ENOUGH_STEPS, Plan, Step
from core.problems.problem import Kind, Problem
from core.text.arithmetic import Calculation, calculations
from core.text.quantities import number_of, numbers_in
from core.text.units import is_a_unit
from core.text.wording import joined, wording
from core.text.words import content_words, sentences, tokens
from core.tutor.guard.form import question_count
from core.tutor.planning.chains import (
    Chain,
    checked_chains,
    gives_the_key,
    whole_numbers_beside,
    workings,
)
from core.tutor.planning.draft import (
    MOST_STEPS,
    Draft,
)
from core.tutor.planning.equation_steps import equation_steps
from core.tutor.planning.examples import as_sentence, transfer_case, worked_example
from core.tutor.planning.linear import Linear, equation_set_up, linear_equation, write_working
from core.tutor.planning.note_plan import note_on_the_method, with_the_note
from core.tutor.planning.worked import WorkedLine, worked_lines
from core.tutor.reading.workings import as_answer, mended

QUESTION_TOKENS = 40
PERCENT = 100
TIMES_TABLES = 12


def number_plan(draft: Draft) -> Plan:
    problem = draft.problem
    if equation := linear_equation(problem):
        plan = _equation_plan(equation, draft)
    elif equation := equation_set_up(problem.answer or "", problem):
        plan = _set_up_plan(equation, draft)
    else:
        plan = _worked_plan(draft)
    planned = problem.model_copy(update={"plan": plan})
    more = {
        "steps": tuple(map(draft.with_safe_helps, plan.steps)),
        "example": worked_example(planned),
        "transfer": transfer_case(planned),
        "summary": summary_of(planned),
    }
    plan = plan.model_copy(update=more)
    note = note_on_the_method(plan.working or problem.explanation, draft)
    return with_the_note(plan, note, draft) if note else plan


def _equation_plan(equation: Linear, draft: Draft) -> Plan:
    problem = draft.problem
    steps = equation_steps(equation, problem.language)
    working = write_working(*equation.sides, equation.letter, "(" in equation.plain)
    return Plan(
        steps=tuple(step for step in steps if draft.is_safe(step.question)),
        concept=wording(problem.language)["equation"]["rule"],
        working=None if problem.solution else working,
    )


def _set_up_plan(equation: Linear, draft: Draft) -> Plan:
    """For a problem in words. The equation is a model's, and code has checked its root."""
    plan, words = _equation_plan(equation, draft), wording(draft.problem.language)["equation"]
    question = words["set_up"].format(letter=equation.letter)
    first = Step(question=question, answer=equation.written, from_solution=True)
    working = plan.working and f"{equation.written}. {plan.working}"
    return plan.model_copy(update={"steps": (first, *plan.steps), "working": working})


def _worked_plan(draft: Draft) -> Plan:
    problem, language = draft.problem, draft.problem.language
    steps, chain = _solution_steps(draft), None
    tries, again = tee(workings(draft))
    chains = checked_chains(tries, draft)
    # A later try is drawn more freely, so one with more steps is seldom better.
    while not steps and (tried := next(chains, None)):
        steps = list(_chain_steps(tried, draft))
        chain = tried if chain is None or steps else chain
    if not steps:
        equations = (equation_set_up(written, problem) for written in again)
        if equation := next(filter(None, equations), None):
            return _set_up_plan(equation, draft)
    lines = [said for _, said in chain.links] if chain else []
    told = [said for said in lines[:-1] if calculations(said, language)] + lines[-1:]
    working = None if problem.solution else joined(language, *told) or None
    note = note_on_the_method(working or problem.explanation, draft)
    rules = [problem.knowledge_point, note and note.idea, chain and chain.rule]
    if len(steps) < ENOUGH_STEPS:
        steps += filter(None, [_operation_step(working or problem.explanation, steps, language)])
    return Plan(
        steps=tuple({step.question: step for step in steps}.values())[:MOST_STEPS],
        concept=next((rule for rule in rules if rule and draft.is_safe(rule)), None),
        working=working,
    )


def _solution_steps(draft: Draft) -> list[Step]:
    def step(worked: WorkedLine) -> Step | None:
        written = _worded(worked.line, worked.result, draft)
        wordings = worked.questions(written, draft.problem)
        question = next(filter(draft.is_sum_step, wordings), None)
        if question is None:
            return None
        return Step(
            question=question,
            answer=worked.result,
            smaller=wordings[-1] if wordings[-1] != question else None,
            why=as_sentence(worked.line),
            from_solution=True,
        )

    with ThreadPoolExecutor(MOST_STEPS) as pool:
        return list(filter(None, pool.map(step, worked_lines(draft.problem)[:MOST_STEPS])))


def _chain_steps(chain: Chain, draft: Draft) -> Iterator[Step]:
    """One for each sum on the way to the key. A link's question belongs to its last."""
    language = draft.problem.language
    key = numbers_in(draft.problem.answer or "", language)
    key = [] if kind_of(draft.problem) is Kind.EXPRESSION else key
    for question, said in chain.links:
        sums = [(line, each) for line in sentences(said) for each in calculations(line, language)]
        for line, worked in sums:
            if worked.result in key or gives_the_key(worked, draft.problem):
                continue
            # The question asks for the number that its answer ends on: "3.54, so 4 coaches".
            after = numbers_in(said.rpartition(worked.quote)[2], language)
            ending = next(iter(after), worked.result)
            is_asked = question and worked is sums[-1][1]
            if is_asked and ending != worked.result and ending in whole_numbers_beside(worked):
                if ending not in key and draft.is_sum_step(question):
                    yield Step(question=question, answer=as_answer(ending), from_solution=True)
            elif worked.result == worked.value:
                is_asked = is_asked and ending == worked.result
                is_asked = is_asked and _counts_the_same(
                    question, line.rpartition(worked.quote)[2], language
                )
                asked = question if is_asked else _worded(line, mended(worked), draft)
                if asked and draft.is_sum_step(asked):
                    yield _sum_step(asked, worked, line, language)


def _counts_the_same(question: str, after_the_sum: str, language: str) -> bool:
    """A question on beads is not answered by "8 − 5 = 3 parts"."""
    counted = content_words("".join(tokens(after_the_sum)[:1]), language)
    is_plural = re.match(r" [a-z]{3,}s\b", after_the_sum) and not is_a_unit(
        tokens(after_the_sum)[0]
    )
    return not is_plural or counted <= content_words(question, language)


def _sum_step(question: str, worked: Calculation, line: str, language: str) -> Step:
    answer = mended(worked)
    # A share may be given in any of its forms, whichever the question's wording names.
    accepted: tuple[str, ...] = (
        (f"{answer}%", str(worked.result / 100)) if f"{answer}%" in line else ()
    )
    # A count of twelfths may be given as the fraction.
    counted = number_of(
        f"{answer} {''.join(tokens(line.rpartition(worked.quote)[2])[:1])}", language
    )
    if counted and counted < worked.result:
        accepted = (f"{answer}/{worked.result / counted}",)
    if worked.quote.endswith("%") and not accepted:
        percent = as_answer(PERCENT * worked.result)
        answer, accepted = f"{percent}%", (percent, answer)
    return Step(
        question=question,
        answer=answer,
        accepted=accepted,
        smaller=None if worked.expression in question else _with_the_sum(worked, line, language),
        why=as_sentence(line),
        from_solution=True,
    )


def _with_the_sum(worked: Calculation, line: str, language: str) -> str:
    """The line without its result, so that a lost child sees what the sum is for."""
    words, told = wording(language), line.replace(worked.quote, worked.expression, 1)
    question = words["sum_question"].format(sum=worked.expression)
    total, by = worked.operands[0], worked.operands[-1]
    is_in_the_tables = worked.result in range(TIMES_TABLES + 1) and by in range(3, TIMES_TABLES + 1)
    if worked.expression == f"{total} ÷ {by}" and is_in_the_tables:
        question = words["counting_question"].format(total=total, by=by)
    says_more = any(map(str.isalpha, content_words(told, language)))
    is_safe = worked.result not in numbers_in(told, language) and "=" not in told
    return joined(language, as_sentence(told) if says_more and is_safe else None, question)


def _operation_step(working: str, steps: Sequence[Step], language: str) -> Step | None:
    """With few sums, the hard part is to choose the last one."""
    last = next(reversed(calculations(working, language)), None)
    found = steps[-1].answer if steps else None
    if last is None or number_of(found or "", language) not in last.operands:
        return None
    if len(signs := {*re.findall(" ([+−×÷]) ", last.expression)}) != 1:
        return None
    words = wording(language)["operation"]
    name, *accepted = words[signs.pop()]
    question = words["question"].format(number=found)
    why = words["why"].format(sum=last.expression)
    return Step(question=question, answer=name, accepted=accepted, why=why, from_solution=True)


def _worded(line: str, result: str, draft: Draft) -> str:
    """The model's question for one result of a line, or nothing if it has that result in it."""
    written = draft.write("worked_step", f"Step: {line}\nResult: {result}", QUESTION_TOKENS).strip()
    language = draft.problem.language
    is_told = number_of(result, language) in numbers_in(written, language)
    return "" if is_told or draft.copies_example("worked_step", written, line) else written


def summary_of(problem: Problem) -> str | None:
    if not problem.verified or not problem.explanation or problem.plan is None:
        return None
    answer = (problem.answer or "").rstrip(".。")
    lines = [each for each in sentences(problem.explanation) if not question_count(each)]
    told = [as_sentence(line) for line in lines if line != answer]
    stated = wording(problem.language)["summary"].format(answer=answer)
    return joined(problem.language, stated, *told, problem.plan.concept)
