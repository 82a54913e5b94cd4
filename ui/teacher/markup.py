"""The dashboard's HTML. Students' and models' words reach the page only through here.

The templates escape them. Streamlit's own labels are Markdown, so those hold fixed text only.
"""

from functools import cache

from core import assets
from core.classroom.teacher import overview
from core.domain.lesson import Lesson
from core.domain.outcome import find_outcome
from core.problems.problem import Problem
from core.text.wording import LANGUAGES
from core.trust import JOBS
from core.tutor.dialogue import Turn
from core.tutor.socrule import STAGES, STATES
from ui.teacher.place import link
from ui.templates import render

WORDS = assets.load("pages/teacher/words")
MAX_TITLE = 48


def html(template: str, **values: object) -> str:
    return render(f"teacher/{template}", VOCABULARY, **values)


@cache
def asset(name: str) -> str:
    return (assets.FOLDER / name).read_text(encoding="utf-8")


def duration(seconds: float) -> str:
    for unit, size in (("d", 86_400), ("h", 3_600), ("min", 60)):
        if seconds >= size:
            return f"{seconds // size:.0f} {unit}"
    return f"{max(int(seconds), 0)} s"


def ago(seconds: float) -> str:
    """No finer than minutes, so that the clock alone seldom forces a redraw."""
    return "just now" if seconds < 60 else f"{duration(seconds)} ago"


def title_of(lesson: Lesson) -> str:
    problem = lesson.dialogue.problem
    # A disclosure can be what the student typed in as their problem.
    if problem is None or (problem.id is None and overview.is_private(lesson)):
        return "Their own problem"
    return problem_title(problem)


def problem_title(problem: Problem) -> str:
    title = problem.title or (problem.question if problem.id else f"Own: {problem.question}")
    return title if len(title) <= MAX_TITLE else f"{title[: MAX_TITLE - 1]}…"


def remark_on(turn: Turn) -> str:
    """The consultant's note, without an opening that says again what a badge or a quote does."""
    note, openings = turn.advice.evaluation, assets.load("consultant")["evaluations"]
    quoted = ["flawed"] if turn.judgement.mistake else []
    for kind in (*WORDS["repeating"], *quoted):
        note = note.removeprefix(openings[kind])
    return note.strip()


VOCABULARY = {
    "WORDS": WORDS,
    "LANGUAGES": LANGUAGES,
    "STAGES": STAGES,
    "JOBS": JOBS,
    "STATES": STATES,
    "link": link,
    "ago": ago,
    "duration": duration,
    "problem_title": problem_title,
    "remark_on": remark_on,
    "title_of": title_of,
    "find_outcome": find_outcome,
    "fell_back": overview.fell_back,
    "is_tutoring": overview.is_tutoring,
    "score_trend": overview.score_trend,
}
