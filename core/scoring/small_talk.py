"""Tells small talk from teaching, by which examples a reply is nearer to in meaning."""

from core import assets
from core.engine import Judges
from core.problems.problem import Problem
from core.scoring.indirect import Talk
from core.text.arithmetic import sums_in
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import last_sentence

_EXAMPLES = assets.load("words/small-talk")

# In cosines.
BENEFIT_OF_DOUBT = 0.075
NEAR_ANYTHING = 0.3
"""A remark no nearer than this to the lesson or to any teaching is about something else."""
LEANING = 2.0
"""The weight of its likeness to each kind as a whole, beside that to the nearest example."""


def is_small_talk(judges: Judges, problem: Problem, talk: Talk) -> bool:
    student, reply = talk[-1][0], talk[-1][1] or ""
    if _is_a_sum_on(problem, reply):
        return False
    lesson = [problem.statement, problem.answer, problem.explanation, problem.knowledge_point]
    lesson += _planned(problem)
    # A student's own small talk is no licence for the tutor's.
    if student and _is_teaching(judges, problem, lesson, student):
        lesson.append(student)
    # "I hear you. How many are in a bag?" is judged by where it ends.
    return not any(_is_teaching(judges, problem, lesson, x) for x in (reply, last_sentence(reply)))


def general_questions(problem: Problem) -> list[str]:
    return [each for kind in wording(problem.language)["questions"].values() for each in kind]


def _is_a_sum_on(problem: Problem, reply: str) -> bool:
    """The encoder sees no meaning in "What is 6 + 6?". In a lesson with numbers, it is a step."""
    has_numbers = numbers_in(f"{problem.statement}\n{problem.answer}", problem.language)
    return bool(has_numbers and sums_in(reply, problem.language))


def _is_teaching(judges: Judges, problem: Problem, lesson: list[str | None], text: str) -> bool:
    vector = judges.embed([text])[0]
    chat = judges.embed(_EXAMPLES["small_talk"]) @ vector
    teaching = judges.embed([*_EXAMPLES["teaching"], *general_questions(problem)]) @ vector
    own = judges.embed([part for part in lesson if part]) @ vector
    lead = max(own.max(), teaching.max()) - max(chat.max(), NEAR_ANYTHING)
    return bool(lead + LEANING * (teaching.mean() - chat.mean()) + BENEFIT_OF_DOUBT > 0)


def _planned(problem: Problem) -> list[str | None]:
    if (plan := problem.plan) is None:
        return []
    steps = [*plan.steps, *(each.counter for each in plan.misconceptions), plan.transfer]
    return [text for step in steps if step for text in (step.question, step.smaller)]
