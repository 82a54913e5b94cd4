"""The screen on which a student picks a problem."""

import threading
from functools import partial

from cachetools import LRUCache, cached
from markupsafe import Markup

from core.classroom.student.view import AssignmentView, LessonView, ProblemView
from ui.student.parts import Words
from ui.templates import render

REMEMBERED_CARDS = 50_000


def draw_picker(
    words: Words,
    assignments: list[AssignmentView],
    lesson: LessonView | None,
    seat_code: str | None,
    paused: bool = False,
    practices: str = "",
) -> str:
    free = [problem for each in assignments if not each.in_order for problem in each.problems]
    return render(
        "student-picker#picker",
        words=words,
        assignments=sorted(assignments, key=lambda each: not each.in_order),
        subjects=sorted({problem.subject for problem in free if problem.subject}),
        grades=sorted({problem.grade for problem in free if problem.grade}),
        name_subject=partial(_name_subject, words),
        cards=partial(_draw_cards, words),
        lesson=lesson,
        seat_code=seat_code,
        paused=paused,
        practices=practices,
    )


def _draw_cards(words: Words, assignment: AssignmentView) -> Markup:
    """Only the few cards that differ from one student to the next are drawn for each."""
    cards, finished = list(_draw_plain_cards(words, assignment)), set(assignment.finished)
    wants_next = assignment.in_order
    for index, problem in enumerate(assignment.problems):
        done, begun = problem.id in finished, problem.id in assignment.in_progress
        if done or begun or wants_next:
            mark = "in_progress" if begun else "done" if done else "next"
            cards[index] = _draw_card(words, assignment, index, problem, mark)
            wants_next = wants_next and done
    return Markup("".join(cards))


@cached(
    LRUCache(REMEMBERED_CARDS, getsizeof=len),
    key=lambda words, each: (repr(words), each.id, each.in_order, each.digest),
    lock=threading.Lock(),
)
def _draw_plain_cards(words: Words, assignment: AssignmentView) -> tuple[str, ...]:
    problems = enumerate(assignment.problems)
    return tuple(_draw_card(words, assignment, *each) for each in problems)


def _draw_card(
    words: Words,
    assignment: AssignmentView,
    index: int,
    problem: ProblemView,
    mark: str | None = None,
) -> str:
    return render(
        "student-picker#card",
        words=words,
        assignment=assignment,
        problem=problem,
        subject=problem.subject and _name_subject(words, problem.subject),
        place=index + 1 if assignment.in_order else None,
        mark=mark,
    )


def _name_subject(words: Words, subject: str | int) -> str:
    return words["subjects"].get(subject) or str(subject).capitalize()
