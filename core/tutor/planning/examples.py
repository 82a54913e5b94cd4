"""A number problem's worked example and transfer case: the same problem on other numbers."""

import re
from collections.abc import Iterator

from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.wording import joined, wording
from core.text.words import sentences
from core.tutor.guard.form import question_count
from core.tutor.notes.note import Note
from core.tutor.variants.vary import vary

SEEDS = 6


def worked_example(problem: Problem) -> str | None:
    if (variant := next(_variants(problem), None)) is None or not variant.solution:
        return None
    return as_example(variant.question, sentences(variant.solution), problem.language)


def noted_example(note: Note) -> str:
    assert note.worked
    lines = [step.rpartition("? ")[2] for step in note.worked.steps]
    return as_example(note.worked.question, lines, "en")


def as_example(question: str, lines: list[str], language: str) -> str:
    """Its question loses its mark, since a reply asks only one."""
    told = [re.sub("[?？]$", ":", each).replace("¿", "") for each in sentences(question)]
    return joined(language, wording(language)["example"], *told, *map(as_sentence, lines))


def transfer_case(problem: Problem) -> Step | None:
    variants = _variants(problem)
    example = next(variants, None)
    variant = example and next((each for each in variants if each.answer != example.answer), None)
    if variant is None:
        return None
    case = Step(question=variant.question, answer=variant.answer, from_solution=True)
    return as_transfer(case, problem.language)


def as_transfer(case: Step, language: str) -> Step:
    """A problem may only give an order, and a reply must ask."""
    if question_count(case.question):
        return case
    question = joined(language, as_sentence(case.question), wording(language)["what_do_you_get"])
    return case.model_copy(update={"question": question})


def as_sentence(line: str) -> str:
    return line if line.endswith((".", "!", "。", "！", ":", "：")) else f"{line}."


def _variants(problem: Problem) -> Iterator[Problem]:
    solution = problem.solution or (problem.plan and problem.plan.working)
    solved = problem.model_copy(update={"solution": solution, "plan": None})
    for seed in range(1, SEEDS):
        if (variant := vary(solved, seed)) is None:
            return
        yield variant
