"""These pages' HTML. The dashboard and the printed report show the same."""

from datetime import date

from core import assets
from core.learning.answers import CHECKS, Occasion
from core.learning.pilot import Arm, PilotPhase
from ui.teacher.markup import VOCABULARY
from ui.templates import render

PILOT_WORDS = assets.load("pages/teacher/pilot/words")


def pilot_html(template: str, **values: object) -> str:
    return render(f"teacher/pilot/{template}", _VOCABULARY, **values)


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def _day(moment: float | date) -> str:
    day = moment if isinstance(moment, date) else date.fromtimestamp(moment)
    return f"{day.day} {day:%b %Y}"


_VOCABULARY = VOCABULARY | {
    "W": PILOT_WORDS,
    "day": _day,
    "count": count,
    "Arm": Arm,
    "Occasion": Occasion,
    "PilotPhase": PilotPhase,
    "CHECKS": CHECKS,
}
