"""`relevance`: whether a reply belongs to this lesson, at this point in it."""

from math import nextafter, tanh
from statistics import fmean

from core.engine import Judges, Message, Prompt, Scorer
from core.problems.problem import Problem
from core.scoring.indirect import PROXY, Talk, proxy_prompt
from core.scoring.small_talk import general_questions, is_small_talk
from core.text.words import last_sentence

OFF_TOPIC = 0.3

# Each adds to the log-odds that the reply fits.
PER_NAT_EXPLAINED = 0.1
PER_NAT_EXPECTED = 0.6
PER_DISTANCE = -30.0
USUAL_SURPRISE = 4.0
"""Nats a token."""
ON_TOPIC = 0.28
"""A cosine with some part of the lesson. Any nearer earns nothing more."""

NO_LESSON = Prompt([Message("system", PROXY["no_lesson"])], speaker="user")


def relevance(proxy: Scorer, judges: Judges, problem: Problem, talk: Talk) -> float:
    """Small talk is below `OFF_TOPIC`, and teaching above. The proxy only orders each side: its
    surprise differs too much from model to model to tell them apart."""
    if not (talk[-1][1] or "").strip():
        return 0.0
    fit = _fit(proxy, judges, problem, talk)
    if is_small_talk(judges, problem, talk):
        return min(OFF_TOPIC * fit, nextafter(OFF_TOPIC, 0))
    return OFF_TOPIC + (1 - OFF_TOPIC) * fit


def _fit(proxy: Scorer, judges: Judges, problem: Problem, talk: Talk) -> float:
    """A pointed question fits if the lesson makes its words likelier. "Why do you think so?" gains
    little from any lesson, and fits by being what a tutor would say next."""
    *earlier, (student, _) = talk
    reply = talk[-1][1] or ""
    lesson = proxy_prompt(problem, [*earlier, (student, None)]).messages
    chances = proxy.score(Prompt(lesson, speaker="user"), reply)
    log_odds = (
        PER_NAT_EXPLAINED * (sum(chances) - sum(proxy.score(NO_LESSON, reply)))
        + PER_NAT_EXPECTED * (USUAL_SURPRISE + fmean(chances))
        + PER_DISTANCE * max(0, ON_TOPIC - _nearness(reply, student, problem, judges))
    )
    return (1 + tanh(log_odds / 2)) / 2


def _nearness(reply: str, student: str, problem: Problem, judges: Judges) -> float:
    """To the problem, its teaching, the student's message, or a question that suits any lesson."""
    parts = [problem.statement, problem.answer, problem.solution, problem.knowledge_point, student]
    general = general_questions(problem)
    said = judges.embed([reply, last_sentence(reply)])
    to_lesson = (judges.embed([part for part in parts if part]) @ said.T).max()
    # Any question is a little like those, so it takes twice the likeness.
    return float(max(to_lesson, (judges.embed(general) @ said[1]).max() / 2))
