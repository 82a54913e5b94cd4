"""The views of the whole class, and the tabs that stand above them."""

from collections import Counter
from dataclasses import dataclass
from math import ceil

import streamlit as st

from core.classroom.classroom import Status
from core.classroom.teacher.overview import Seat
from core.domain.alerts import SAFEGUARDING
from core.domain.people import SchoolClass
from core.tutor.socrule import STATES
from ui import shared
from ui.teacher.actions import access, controls, doing
from ui.teacher.joining import joining_html
from ui.teacher.markup import WORDS, html
from ui.teacher.place import Place

SHEET = 36
"""Rows of the class's table. Only their lessons are read, however large the class is."""
MOST_REVEALING = 10


@dataclass(frozen=True)
class ClassView:
    """One block of HTML: a widget for each of thirty students would slow the model down."""

    body: str
    alert_ids: tuple[int, ...] = ()
    """Those on it that may be acknowledged all at once."""

    def draw(self) -> None:
        st.html(self.body)
        if self.alert_ids:
            # A new alert gets a new button, so a click cannot acknowledge one that was not shown.
            st.button(
                "Acknowledge all except safety alerts",
                key=f"acknowledge-all-{max(self.alert_ids)}",
                on_click=doing(self._acknowledge),
            )

    def _acknowledge(self) -> None:
        for alert_id in self.alert_ids:
            controls().acknowledge(alert_id)


def toolbar(
    status: Status, place: Place, school_class: SchoolClass, seats: list[Seat]
) -> tuple[str, str]:
    """The tabs, and the notices beneath them."""
    values = {"place": place, "school_class": school_class, "status": status}
    in_need = sum(seat.needs_help for seat in seats)
    held = sum(seat.held for seat in seats)
    tabs = html("live#tabs", in_need=in_need, held=held, **values)
    return tabs, html("live#notices", **values).strip()


def class_page(school_class: SchoolClass, place: Place, seats: list[Seat], now: float) -> ClassView:
    nothing_set = not any(each.open for each in access().assignments(school_class.id))
    if not seats:
        return ClassView(
            html("live#welcome", joining=joining_html(school_class), nothing_set=nothing_set)
        )
    sheets = ceil(len(seats) / SHEET)
    sheet = min(place.sheet or 1, sheets)
    shown = seats[(sheet - 1) * SHEET : sheet * SHEET]
    lessons = access().lessons_named(school_class.id, [seat.lesson_id for seat in shown])
    body = html(
        "live#students",
        seats=shown,
        lessons=lessons,
        sheet=sheet,
        sheets=sheets,
        address=shared.address(),
        code=school_class.code,
        nothing_set=nothing_set,
        now=now,
    )
    alerts = (alert for seat in shown for alert in seat.alerts)
    return ClassView(body, tuple(alert.id for alert in alerts if alert.kind not in SAFEGUARDING))


def map_page(seats: list[Seat]) -> ClassView:
    by_state: dict[str, list[Seat]] = {code: [] for code in STATES}
    for seat in seats:
        if seat.present:
            by_state[seat.state or "a0"].append(seat)
    return ClassView(html("map", by_state=by_state, by_stage=_by_stage(seats)))


def projector_page(school_class: SchoolClass, seats: list[Seat]) -> ClassView:
    """Its template is given counts only, so no name, key or alert can reach the wall."""
    return ClassView(
        html(
            "projector",
            school_class=school_class,
            joining=joining_html(school_class),
            by_stage=_by_stage(seats),
            simulated=sum(seat.simulated and seat.present for seat in seats),
        )
    )


def revealing_page(school_class: SchoolClass, place: Place, now: float) -> ClassView:
    days = next((each for each in WORDS["periods"] if each == place.days), 1)
    found = access().most_revealing(school_class.id, now - days * 86_400, MOST_REVEALING)
    return ClassView(html("revealing", found=found, days=days))


def _by_stage(seats: list[Seat]) -> Counter[str]:
    return Counter((seat.state or "a0")[0] for seat in seats if seat.present)
