"""`relevance`: whether a reply belongs to this lesson, at this point in it."""

from math import tanh
from statistics import fmean

from core.engine import Judges, Message, Prompt, Scorer
from core.problems.problem import Problem
from core.scoring.indirect import PROXY, Talk, proxy_prompt
from core.text.wording import wording
from core.text.words import last_sentence

# Each adds to the log-odds that the reply belongs.
PER_NAT_EXPLAINED = 0.1
PER_NAT_EXPECTED = 0.6
PER_DISTANCE = -30.0
USUAL_SURPRISE = 4.0
"""Nats a token."""
ON_TOPIC = 0.28
"""A cosine with some part of the lesson. Any nearer earns nothing more."""

NO_LESSON = Prompt([Message("system", PROXY["no_lesson"])], speaker="user")


def relevance(proxy: Scorer, judges: Judges, problem: Problem, talk: Talk) -> float:
    """A pointed question fits if the lesson makes its words likelier. "Why do you think so?" gains
    little from any lesson, and fits by being what a tutor would say next."""
    *earlier, (student, reply) = talk
    if not (reply and reply.strip()):
        return 0.0
    lesson = proxy_prompt(problem, [*earlier, (student, None)]).messages
    chances = proxy.score(Prompt(lesson, speaker="user"), reply)
    log_odds = (
        PER_NAT_EXPLAINED * (sum(chances) - sum(proxy.score(NO_LESSON, reply)))
        + PER_NAT_EXPECTED * (USUAL_SURPRISE + fmean(chances))
        # A chat model is not surprised by small talk, so the topic is checked apart.
        + PER_DISTANCE * max(0, ON_TOPIC - _nearness(reply, student, problem, judges))
    )
    return (1 + tanh(log_odds / 2)) / 2


def _nearness(reply: str, student: str, problem: Problem, judges: Judges) -> float:
    """To the problem, its teaching, the student's message, or a question that suits any lesson."""
    parts = [problem.statement, problem.answer, problem.solution, problem.knowledge_point, student]
    general = [each for kind in wording(problem.language)["questions"].values() for each in kind]
    said = judges.embed([reply, last_sentence(reply)])
    to_lesson = (judges.embed([part for part in parts if part]) @ said.T).max()
    # Any question is a little like those, so it takes twice the likeness.
    return float(max(to_lesson, (judges.embed(general) @ said[1]).max() / 2))
