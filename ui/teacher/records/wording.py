"""The names that a report's page and its spreadsheet share."""

from core import assets
from core.domain.lesson import Closing
from core.problems.problem import Problem
from core.records.work import Work

TERMS = assets.load("pages/teacher/records/words")


def name_of(problem: Problem) -> str:
    return problem.title or problem.question


def subject_of(work: Work) -> str:
    """What a student typed in as their problem may be a disclosure."""
    if work.problem and work.problem_id:
        return name_of(work.problem)
    return (
        f"{TERMS['own']}: {work.problem.question}"
        if work.problem and work.quotable
        else TERMS["own"]
    )


def mark_of(closing: Closing) -> str:
    mark = "unanswered" if closing.answer is None else closing.verdict or "unmarked"
    return TERMS["closings"][mark]
