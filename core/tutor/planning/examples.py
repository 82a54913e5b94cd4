"""A number problem's worked example and transfer case: the same problem on other numbers."""

from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.wording import joined, wording
from core.text.words import sentences
from core.tutor.planning.variants import vary


def worked_example(problem: Problem) -> str | None:
    """Without the variant's question, since a reply asks only one."""
    if (variant := _varied(problem, seed=1)) is None or not variant.solution:
        return None
    told = [each for each in sentences(variant.question) if not each.endswith(("?", "？"))]
    lead_in = wording(problem.language)["example"]
    return joined(problem.language, lead_in, *told, *map(as_sentence, sentences(variant.solution)))


def transfer_case(problem: Problem) -> Step | None:
    if (variant := _varied(problem, seed=2)) is None:
        return None
    question = variant.question
    if not question.endswith(("?", "？")):
        closing = wording(problem.language)["what_do_you_get"]
        question = joined(problem.language, as_sentence(question), closing)
    return Step(question=question, answer=variant.answer, from_solution=True)


def as_sentence(line: str) -> str:
    return line if line.endswith((".", "!", "。", "！", ":", "：")) else f"{line}."


def _varied(problem: Problem, seed: int) -> Problem | None:
    solution = problem.solution or (problem.plan and problem.plan.working)
    return vary(problem.model_copy(update={"solution": solution, "plan": None}), seed)
