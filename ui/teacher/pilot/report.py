"""The report for the head teacher."""

from statistics import median

from core.classroom.teacher.access import TeacherAccess
from core.learning.effect import FEWEST, Effect
from core.learning.results import PilotResults
from ui.teacher.pilot.markup import pilot_html

PREFIX = "/teacher/records/pilot"


def report_html(results: PilotResults, access: TeacherAccess, on_paper: bool = False) -> str:
    return pilot_html(
        "report",
        results=results,
        pilot=results.pilot,
        classes=[access.school_class(each).name for each in results.pilot.class_ids],
        on_paper=on_paper,
        median=median,
        place_on_axis=_place_on_axis,
        FEWEST=FEWEST,
    )


def _place_on_axis(effect: Effect, points: float) -> float:
    """Per cent of the way along it. No difference is in the middle."""
    reach = 1.25 * max(-effect.low, effect.high, 10)
    return round(50 * (1 + points / reach), 1)
