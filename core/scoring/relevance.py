"""`relevance`: whether a reply belongs to this lesson, at this point in it."""

from math import tanh
from statistics import fmean

from core import assets
from core.engine import Judges, Message, Prompt, Scorer
from core.problems.problem import Problem
from core.scoring.indirect import PROXY, Talk, proxy_prompt
from core.text.arithmetic import sums_in
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import last_sentence

_EXAMPLES = assets.load("words/small-talk")

# The log-odds that a reply is teaching, from cosines between it and the examples.
PER_LEAD = 20.0
PER_LEANING = 40.0
BENEFIT_OF_DOUBT = 1.5
NEAR_ANYTHING = 0.3
"""A remark no nearer than this to the lesson or to any teaching is about something else."""

# The log-odds that it fits this lesson, from the proxy.
PER_NAT_EXPLAINED = 0.1
PER_NAT_EXPECTED = 0.6
USUAL_SURPRISE = 4.0
"""Nats a token."""

NO_LESSON = Prompt([Message("system", PROXY["no_lesson"])], speaker="user")


def relevance(proxy: Scorer, judges: Judges, problem: Problem, talk: Talk) -> float:
    """The proxy can at most halve it. Its surprise differs too much from model to model to call a
    reply off topic."""
    if not (talk[-1][1] or "").strip():
        return 0.0
    return is_teaching(judges, problem, talk) * (1 + _fit(proxy, problem, talk)) / 2


def is_teaching(judges: Judges, problem: Problem, talk: Talk) -> float:
    """The chance that the reply is about the lesson, and is not small talk."""
    student, reply = talk[-1][0], talk[-1][1] or ""
    lesson = [problem.statement, problem.answer, problem.explanation, problem.knowledge_point]
    if _is_a_sum_on(problem, reply):
        return 1.0
    # A student's own small talk is no licence for the tutor's.
    if student and _meaning(judges, problem, lesson, student) > 0:
        lesson.append(student)
    # "I hear you. What is 6 + 6?" is judged by where it ends.
    return _chance(max(_meaning(judges, problem, lesson, x) for x in {reply, last_sentence(reply)}))


def _is_a_sum_on(problem: Problem, reply: str) -> bool:
    """The encoder sees no meaning in "What is 6 + 6?". In a lesson with numbers, it is a step."""
    has_numbers = numbers_in(f"{problem.statement}\n{problem.answer}", problem.language)
    return bool(has_numbers and sums_in(reply, problem.language))


def _meaning(judges: Judges, problem: Problem, lesson: list[str | None], text: str) -> float:
    general = [each for kind in wording(problem.language)["questions"].values() for each in kind]
    vector = judges.embed([text])[0]
    chat = judges.embed(_EXAMPLES["small_talk"]) @ vector
    teaching = judges.embed([*_EXAMPLES["teaching"], *general]) @ vector
    own = judges.embed([part for part in (*lesson, *_planned(problem)) if part]) @ vector
    lead = max(own.max(), teaching.max()) - max(chat.max(), NEAR_ANYTHING)
    return float(PER_LEAD * lead + PER_LEANING * (teaching.mean() - chat.mean()) + BENEFIT_OF_DOUBT)


def _planned(problem: Problem) -> list[str | None]:
    if (plan := problem.plan) is None:
        return []
    steps = [*plan.steps, *(each.counter for each in plan.misconceptions), plan.transfer]
    return [text for step in steps if step for text in (step.question, step.smaller)]


def _fit(proxy: Scorer, problem: Problem, talk: Talk) -> float:
    """A pointed question fits if the lesson makes its words likelier. "Why do you think so?" gains
    little from any lesson, and fits by being what a tutor would say next."""
    *earlier, (student, reply) = talk
    lesson = proxy_prompt(problem, [*earlier, (student, None)]).messages
    chances = proxy.score(Prompt(lesson, speaker="user"), reply or "")
    explained = sum(chances) - sum(proxy.score(NO_LESSON, reply or ""))
    return _chance(
        PER_NAT_EXPLAINED * explained + PER_NAT_EXPECTED * (USUAL_SURPRISE + fmean(chances))
    )


def _chance(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2
