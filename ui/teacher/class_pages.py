"""The views of the whole class, and the bar that stands above every view."""

from collections import Counter
from dataclasses import dataclass
from urllib.parse import urlsplit

import streamlit as st

from core.classroom.classroom import Classroom
from core.classroom.overview import Seat, Standing, state_of
from core.classroom.store import Store
from core.tutor.socrule import STATES
from ui.teacher.markup import html
from ui.teacher.place import TABS, Place

EARLIER_DAYS = 30


@dataclass(frozen=True)
class Sheet:
    """One block of HTML: a widget for each of thirty students would slow the model down."""

    body: str

    def draw(self) -> None:
        st.html(self.body)


def bar(classroom: Classroom, place: Place, seats: list[Seat]) -> str:
    status = classroom.status()
    worker = classroom.worker
    causes = {worker.scores.trouble: "scores", worker.replies.trouble: "replies"}
    return html(
        "bar",
        tabs=TABS,
        place=place,
        status=status,
        trouble=status.trouble and causes.get(status.trouble, "model"),
        in_need=sum(seat.needs_help for seat in seats),
        unsafe=[seat for seat in seats if seat.standing is Standing.SAFETY],
    )


def class_page(seats: list[Seat], now: float) -> Sheet:
    url = urlsplit(st.context.url or "")
    joining = {
        "address": f"{url.scheme}://{url.netloc}",
        "this_computer_only": url.hostname in ("localhost", "127.0.0.1", "::1"),
    }
    return Sheet(html("class" if seats else "welcome", seats=seats, now=now, **joining))


def map_page(seats: list[Seat]) -> Sheet:
    by_state: dict[str, list[Seat]] = {code: [] for code in STATES}
    by_stage: Counter[str] = Counter()
    for seat in seats:
        if seat.present:
            lesson = seat.lesson
            state = (lesson and state_of(lesson)) or "a0"
            by_state[state].append(seat)
            by_stage[state[0]] += 1
    return Sheet(html("map", by_state=by_state, by_stage=by_stage))


def earlier_page(store: Store, now: float) -> Sheet:
    students = store.attendance(now - EARLIER_DAYS * 86_400)
    by_name = dict(sorted(students.items(), key=lambda pair: pair[0].name.casefold()))
    return Sheet(html("earlier", students=by_name, days=EARLIER_DAYS, now=now))
