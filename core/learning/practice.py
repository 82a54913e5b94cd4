"""Chooses one child's next question in an adaptive assignment."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import chain

from core.learning.answers import Occasion
from core.learning.history import LearningHistory
from core.learning.mastery import REVIEW_DAYS
from core.learning.versions import PRACTICE_SEEDS, list_variants
from core.problems.problem import Problem

MOST_A_DAY = 4
"""Questions on one skill. A child who is not getting it needs the teacher, not a fifth."""


def list_skills(problems: Sequence[Problem]) -> list[str]:
    return list(dict.fromkeys(skill for problem in problems for skill in problem.skills))


def choose_question(
    problems: Sequence[Problem], history: LearningHistory, reserved: Collection[str], today: date
) -> Problem | None:
    """None when there is nothing more for today. `reserved` are the statements kept for checks."""
    met = {each.question: each.at for each in sorted(history.observations, key=lambda e: e.at)}
    for answer in history.answers:
        statement = answer.problem.statement
        if answer.text is not None:
            met[statement] = max(answer.at, met.get(statement, 0))
    for skill in _list_due(list_skills(problems), history, today):
        used = []
        for question in _list_questions([p for p in problems if skill in p.skills], skill, history):
            if question.statement in reserved:
                continue
            if question.statement not in met:
                return question
            used.append(question)
        oldest = min(used, key=lambda each: met[each.statement], default=None)
        if oldest and (today - date.fromtimestamp(met[oldest.statement])).days >= REVIEW_DAYS[0]:
            return oldest
    return None


def _list_due(skills: Sequence[str], history: LearningHistory, today: date) -> list[str]:
    """Secure skills whose day has come round. Then the one under way, and the longest left.

    So one hard skill does not take every session, and keep the child from the others.
    """
    days: dict[str, list[date]] = {skill: [] for skill in skills}
    for each in history.answers:
        for skill in (
            days.keys() & each.problem.skills if each.occasion is Occasion.PRACTICE else ()
        ):
            days[skill].append(date.fromtimestamp(each.at))
    review_on = {
        s: history.mastery(s).review_on for s in skills if days[s].count(today) < MOST_A_DAY
    }
    reviews = [skill for skill, day in review_on.items() if day and day <= today]
    insecure = [skill for skill, day in review_on.items() if day is None]
    return reviews + sorted(insecure, key=lambda s: (today not in days[s], days[s][-1:]))


def _list_questions(
    problems: Sequence[Problem], skill: str, history: LearningHistory
) -> Iterator[Problem]:
    """First from a problem on which the child showed a wrong belief, then the least practised."""
    tried = Counter(each.problem.id for each in history.answers)
    believed = {each.problem.id for each in history.beliefs_about([skill])}
    for problem in sorted(problems, key=lambda each: tried[each.id] - 1.5 * (each.id in believed)):
        yield from chain([problem], list_variants(problem, PRACTICE_SEEDS))
