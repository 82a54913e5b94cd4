"""Where the teacher is. It lives in the address, so a reload and the Back button keep it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from core.classroom.overview import Seat

TABS = {"class": "Class", "map": "Lesson map", "earlier": "All students"}


@dataclass(frozen=True)
class Place:
    view: str = "class"
    student: int | None = None
    lesson: str | None = None
    """None follows the student from one lesson to the next."""

    @classmethod
    def of_query(cls, query: Mapping[str, str]) -> "Place":
        view, student = query.get("view", ""), query.get("student", "")
        if view == "student" and re.fullmatch(r"[0-9]{1,15}", student):
            return cls(view, int(student), query.get("lesson"))
        return cls(view) if view in TABS else cls()

    @classmethod
    def of_seat(cls, seat: Seat) -> "Place":
        """The lesson that needs the teacher, or else the latest."""
        return cls("student", seat.student.id, seat.alerted.dialogue.id if seat.alerted else None)

    @property
    def link(self) -> str:
        return "?" + urlencode({name: value for name, value in vars(self).items() if value})
