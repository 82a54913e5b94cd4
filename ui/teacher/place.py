"""Where the teacher is. It lives in the address, so a reload and the Back button keep it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import urlencode


class MenuEntry(NamedTuple):
    title: str
    module: str
    """In `ui.teacher`. Its `show()` draws the page."""
    group: str
    """Its heading in the menu."""


PAGES = {
    "class": MenuEntry("Live class", "live.page", "Teaching"),
    "skills": MenuEntry("Skills", "pilot.skills_page", "Teaching"),
    "classes": MenuEntry("Classes and assignments", "classes.classes_page", "Preparing"),
    "problems": MenuEntry("Problems", "problems.page", "Preparing"),
    "import": MenuEntry("Import", "problems.import_page", "Preparing"),
    "pilot": MenuEntry("Pilot", "pilot.page", "Preparing"),
    "reports": MenuEntry("Reports", "records.report_pages", "Records"),
    "privacy": MenuEntry("Privacy", "records.privacy_page", "Records"),
    "lab": MenuEntry("Question lab", "lab", "Research"),
    "discussion": MenuEntry("Discussion", "discussion.page", "Research"),
    "review": MenuEntry("Review", "review.page", "Research"),
    "settings": MenuEntry("Settings", "settings_page", "Teaching"),
}
HOME = "class"
LIVE_VIEWS = ("student", "held", "map", "revealing", "projector")
"""The parts of the live class, beside its table."""
PROJECTED = ("projector", "discussion")
"""Made to be seen by the class, so an alert on them names nobody."""


def link(view: str, **details: object) -> str:
    """From any page to any other. The live class is at the dashboard's root."""
    path = view if view in PAGES and view != HOME else ""
    query = {"view": view in LIVE_VIEWS and view} | details
    return f"./{path}?{urlencode({name: v for name, v in query.items() if v})}".removesuffix("?")


@dataclass(frozen=True)
class Place:
    view: str = HOME
    student: int | None = None
    lesson: str | None = None
    """None follows the student from one lesson to the next."""
    turn: int | None = None
    """The one that is opened for a closer look, from 1."""
    sheet: int | None = None
    """Of a class too large for one."""
    days: int | None = None

    @classmethod
    def of_query(cls, query: Mapping[str, str], page: str = HOME) -> "Place":
        view = query["view"] if page == HOME and query.get("view") in LIVE_VIEWS else page
        numbers = {name: _number(query.get(name)) for name in ("student", "turn", "sheet", "days")}
        return cls(view, lesson=query.get("lesson"), **numbers)

    @property
    def page(self) -> str:
        return HOME if self.view in LIVE_VIEWS else self.view


def _number(text: str | None) -> int | None:
    return int(text) if text and re.fullmatch(r"[0-9]{1,15}", text) else None
