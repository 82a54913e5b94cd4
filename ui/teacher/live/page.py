"""Keeps the live class current while taking little from the model, which shares the machine.

Only the line of tabs runs every second. It reads the class again when something has changed, and
has the page redrawn only if it would look different.
"""

import time
from dataclasses import dataclass, field
from typing import Protocol

import streamlit as st

from core.classroom.teacher.overview import Seat
from core.domain.people import SchoolClass
from ui import shared
from ui.teacher import parts, refreshing
from ui.teacher.actions import access, controls, doing
from ui.teacher.current import choose_class, current_class, follow_student
from ui.teacher.live import class_pages, closer_look
from ui.teacher.live.approval import held_page
from ui.teacher.live.student_page import student_page
from ui.teacher.place import Place

POLL_SECONDS = 1
CLOCK_SECONDS = 10
"""How often "2 min ago" is worked out again when nothing else happens."""


class Page(Protocol):
    """Two pages are equal when they would look the same."""

    def draw(self) -> None: ...


@dataclass(frozen=True)
class Snapshot:
    """Two are equal when all below the tabs would look the same."""

    place: Place
    school_class: SchoolClass
    notices: str
    page: Page
    tabs: str = field(compare=False)
    stamp: object = field(compare=False)


def show() -> None:
    place = Place.of_query(st.query_params.to_dict())
    parts.style("live-class")
    if place.view == "student" and place.student:
        follow_student(place.student)
    toolbar = st.container(key="toolbar", horizontal=True, vertical_alignment="center")
    with toolbar:
        school_class = current_class() if place.view == "projector" else choose_class()
    if school_class is None:
        return
    # A redraw that the tabs asked for uses what they have just read.
    snapshot = _snapshot(place, school_class, st.session_state.pop("just_read", False))
    st.session_state.drawn = None
    with toolbar:
        _watch(place)
        if place.view != "projector":
            _switches(school_class)
    st.session_state.drawn = snapshot
    # A part that comes and goes has a container of its own, so that it displaces no other.
    with st.container(key="notices"):
        if snapshot.notices:
            st.html(snapshot.notices)
    with st.container(key=f"view-{place.view}"):
        snapshot.page.draw()


@refreshing.every(POLL_SECONDS)
def _watch(place: Place) -> None:
    if (drawn := st.session_state.drawn) is not None:
        school_class = current_class()
        if school_class is None or _snapshot(place, school_class) != drawn:
            st.session_state.just_read = True
            st.rerun()
    st.html(st.session_state.snapshot.tabs)


def _switches(school_class: SchoolClass) -> None:
    """Each is keyed by what it would do, so that a click on a stale page cannot undo it."""
    class_id, approving, paused = school_class.id, school_class.approving, school_class.paused
    st.toggle(
        "Approve each reply",
        approving,
        key=f"approving-{class_id}-{approving}",
        on_change=doing(lambda: controls().set_approving(class_id, not approving)),
    )
    st.button(
        "Let the class go on" if paused else "Pause the class",
        key=f"pause-{class_id}-{paused}",
        type="primary" if paused else "secondary",
        on_click=doing(lambda: controls().pause_class(class_id, not paused)),
    )


def _snapshot(place: Place, school_class: SchoolClass, just_read: bool = False) -> Snapshot:
    now = time.time()
    classroom = shared.classroom()
    revision, status = classroom.revision(), classroom.status()
    trouble = (status.trouble, status.unread)
    stamp = (revision, trouble, closer_look.progress(), now // CLOCK_SECONDS)
    last: Snapshot | None = st.session_state.get("snapshot")
    same_view = last is not None and (last.place, last.school_class) == (place, school_class)
    if last and same_view and (just_read or last.stamp == stamp):
        return last
    seats = access().seats(school_class.id, now)
    tabs, notices = class_pages.toolbar(status, place, school_class, seats)
    page = _page(place, school_class, seats, now)
    st.session_state.snapshot = Snapshot(place, school_class, notices, page, tabs, stamp)
    return st.session_state.snapshot


def _page(place: Place, school_class: SchoolClass, seats: list[Seat], now: float) -> Page:
    match place.view:
        case "held":
            return held_page(school_class)
        case "map":
            return class_pages.map_page(seats)
        case "revealing":
            return class_pages.revealing_page(school_class, place, now)
        case "projector":
            return class_pages.projector_page(school_class, seats)
        case "student" if seat := next((each for each in seats if each.id == place.student), None):
            return student_page(seat, place, now)
    return class_pages.class_page(school_class, place, seats, now)
