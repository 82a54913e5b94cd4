"""A pilot as tidy data: one observation a row, under pseudonyms, with none of a child's words."""

from collections.abc import Callable, Iterator, Mapping
from datetime import date

from core.learning.answers import CHECKS
from core.learning.results import Participant, PilotResults
from core.spreadsheet import Cell, Table

Rows = Iterator[list[Cell]]


def _child(results: PilotResults, child: Participant) -> Rows:
    scores = [_rounded(results.score(child, check)) for check in CHECKS]
    yield [*scores, child.practised, len(child.lesson_days), child.days]


def _scores(results: PilotResults, child: Participant) -> Rows:
    for check in CHECKS:
        for skill in results.pilot.skills if results.has_sat(child, check) else ():
            yield [check.value, skill, _rounded(results.score(child, check, skill))]


def _answers(results: PilotResults, child: Participant) -> Rows:
    for each in child.answers:
        item: list[Cell] = [None, None, "; ".join(each.problem.skills)]
        if each.place is not None:
            form = "ABC"[results.pilot.form(child.student.id, each.occasion)]
            item = [each.place + 1, form, results.pilot.items[each.place].skill]
        is_marked = each.mark and not each.is_for_the_teacher
        marked_by = "teacher" if each.teachers_verdict else "meno"
        marks: list[Cell] = [int(each.is_right), marked_by] if is_marked else [None, None]
        yield [each.occasion.value, date.fromtimestamp(each.at), *item, *marks]


TABLES: dict[str, tuple[list[str], Callable[[PilotResults, Participant], Rows]]] = {
    "children": ([*map(str, CHECKS), "practice_questions", "lessons", "days"], _child),
    "scores": (["check", "skill", "percent"], _scores),
    "answers": (["occasion", "day", "item", "form", "skill", "right", "marked_by"], _answers),
}


def list_rows(
    results: PilotResults, pseudonyms: Mapping[int, str], for_research: bool, table: str
) -> Table:
    """`for_research` leaves out the children who have no consent."""
    header, rows_of = TABLES[table]
    yield ["student", "group", "simulated", *header]
    # The roster's order would undo the pseudonyms.
    for child in sorted(results.everyone, key=lambda each: pseudonyms[each.student.id]):
        student = child.student
        if student.consent or not for_research:
            who = pseudonyms[student.id], child.arm and child.arm.value, int(student.simulated)
            yield from ([*who, *row] for row in rows_of(results, child))


def _rounded(score: float | None) -> float | None:
    return None if score is None else round(score, 2)
