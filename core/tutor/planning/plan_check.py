"""Tells a teacher which lines of their plan the guard would hold back, or would mislead with."""

from collections.abc import Iterator
from typing import NamedTuple

from core.engine import Judges
from core.guard import gives_away
from core.guard.truth import value_of
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.words import normalised
from core.tutor.guard.form import question_count
from core.tutor.guard.guard import Guard


class Fault(NamedTuple):
    where: str
    what: str


def faults_in(problem: Problem, judges: Judges) -> list[Fault]:
    return [Fault(where, what) for where, what in _checks(problem, judges) if what]


def _checks(problem: Problem, judges: Judges) -> Iterator[tuple[str, str | None]]:
    plan = problem.plan or Plan()

    def harm(text: str) -> str | None:
        found = Guard(judges).harm_in_plan(text, problem)
        return found and f"{found} Meno will hold it back."

    if problem.title and gives_away(problem.title, problem, [], judges):
        yield "The title", "Students see it, and it gives the answer away."
    for name, step in _steps(plan):
        for where, text in ((name, step.question), (f"{name}, the easier way", step.smaller)):
            if text:
                yield where, harm(text) or _misshapen(text)
        # The new case is asked once the answer has been found.
        if step.why and step != plan.transfer:
            yield f"{name}, if it is missed", harm(step.why) or _misstated(step.why)
        yield name, _bad_key(step, problem)
    told = {"The rule": plan.concept} | {f'"{word}"': text for word, text in plan.glossary.items()}
    for where, text in told.items():
        if text:
            yield where, harm(text) or _misstated(text)
    if plan.summary:
        yield "The summary", unfit(plan.summary) or _misstated(plan.summary)
    right = {normalised(text) for text in (problem.answer or "", *problem.accepted)}
    for mistake in plan.misconceptions:
        if normalised(mistake.answer) in right:
            yield f'The wrong answer "{mistake.answer}"', "It is a right answer to the problem."


def _steps(plan: Plan) -> Iterator[tuple[str, Step]]:
    for number, step in enumerate(plan.steps, start=1):
        yield f"Step {number}", step
    for method, way in enumerate(plan.other_ways, start=2):
        yield from ((f"Method {method}, step {at}", step) for at, step in enumerate(way, start=1))
    for mistake in plan.misconceptions:
        yield f'The question after "{mistake.answer}"', mistake.counter
    if plan.transfer:
        yield "The new case", plan.transfer


def _misshapen(question: str) -> str | None:
    if question_count(question) == 1:
        return None
    return "Meno asks one question at a time, so it needs exactly one question mark."


def _misstated(text: str) -> str | None:
    if question_count(text):
        return "It should tell, and not ask a question."
    return "A sum in it does not work out." if false_sums(text) else None


def _bad_key(step: Step, problem: Problem) -> str | None:
    right = {normalised(text) for text in (step.answer, *step.accepted) if text}
    if both := [text for text in step.wrong if normalised(text) in right]:
        return f'"{both[0]}" is listed as both right and wrong.'
    # Many a step is answered "yes" without being the problem again.
    if problem.answer and normalised(problem.answer) in right and value_of(problem.answer) is None:
        return "It has the problem's own answer. Meno asks for that itself, after the steps."
    return None
