"""Keeps the page current while taking almost nothing from the model, which shares the machine.

Only the bar runs every second. It reads the class again when something has changed, and has the
page redrawn only if it would look different.
"""

import time
from dataclasses import dataclass
from typing import Protocol

import streamlit as st

from core.classroom import overview
from core.classroom.classroom import Classroom
from ui.teacher.class_pages import bar, class_page, earlier_page, map_page
from ui.teacher.place import Place
from ui.teacher.student_page import student_page

POLL_SECONDS = 1
CLOCK_SECONDS = 10
"""How often "2 min ago" and "gone quiet" are worked out again when nothing else happens."""


class Page(Protocol):
    """Two pages are equal when they would look the same."""

    def draw(self) -> None: ...


@dataclass(frozen=True)
class Snapshot:
    stamp: object
    bar: str
    page: Page


def show(classroom: Classroom, place: Place) -> None:
    # A redraw that the bar asked for uses what the bar has just read.
    if not st.session_state.pop("just_read", False) or st.session_state.place != place:
        _snapshot(classroom, place)
    st.session_state.place = place
    st.session_state.drawn = None
    with st.container(key="bar"):
        _watch(classroom, place)
    page = st.session_state.drawn = st.session_state.snapshot.page
    with st.container(key="page"):
        page.draw()


@st.fragment(run_every=POLL_SECONDS)
def _watch(classroom: Classroom, place: Place) -> None:
    drawn = st.session_state.drawn
    if drawn is not None and _snapshot(classroom, place).page != drawn:
        st.session_state.just_read = True
        st.rerun()
    st.html(st.session_state.snapshot.bar)


def _snapshot(classroom: Classroom, place: Place) -> Snapshot:
    now = time.time()
    stamp = (place, classroom.store.revision(), classroom.worker.trouble, now // CLOCK_SECONDS)
    if "snapshot" not in st.session_state or st.session_state.snapshot.stamp != stamp:
        seats = overview.seats(classroom.store, now)
        page = _page(classroom, place, seats, now)
        st.session_state.snapshot = Snapshot(stamp, bar(classroom, place, seats), page)
    return st.session_state.snapshot


def _page(classroom: Classroom, place: Place, seats: list[overview.Seat], now: float) -> Page:
    if place.view == "map":
        return map_page(seats)
    if place.view == "earlier":
        return earlier_page(classroom.store, now)
    return student_page(classroom.store, place, seats, now) or class_page(seats, now)
