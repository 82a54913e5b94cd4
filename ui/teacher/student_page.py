"""One student's lesson, with what the tutor made of each turn."""

from dataclasses import dataclass

import streamlit as st

from core.classroom.lesson import Lesson
from core.classroom.overview import Seat, is_private, open_alert
from core.classroom.store import Store
from ui.shared import classroom
from ui.teacher import charts
from ui.teacher.markup import html
from ui.teacher.place import Place

SHOW_PRIVATE = "Show this lesson. Check first that the class cannot see your screen."


@dataclass(frozen=True)
class StudentPage:
    heading: str
    lesson: Lesson | None

    def draw(self) -> None:
        st.html(self.heading)
        if (lesson := self.lesson) is None:
            return
        # A part that comes and goes has a container of its own, so that it displaces no other.
        with st.container():
            if is_private(lesson) and not _switch(SHOW_PRIVATE, lesson):
                return
        with st.container(key="alert", horizontal=True, vertical_alignment="center"):
            _alert(lesson)
        talk, side = st.columns([5, 2], gap="small")
        with side:
            with st.container():
                _problem(lesson)
            show_drafts = _switch("Show drafts that Meno rejected", lesson)
            exchanges = list(enumerate(lesson.exchanges, start=1))
            if _switch("Put the newest turn first", lesson):
                exchanges.reverse()
            charts.draw(lesson)
        talk.html(html("transcript", lesson=lesson, exchanges=exchanges, show_drafts=show_drafts))


def student_page(store: Store, place: Place, seats: list[Seat], now: float) -> StudentPage | None:
    student = store.student_numbered(place.student) if place.student else None
    if student is None:
        return None
    seat = next((seat for seat in seats if seat.student == student), None)
    lessons = store.lessons_of(student)
    latest = lessons[-1] if lessons else None
    lesson = next((each for each in lessons if each.dialogue.id == place.lesson), latest)
    name = seat.name if seat else student.name
    heading = html(
        "student", student=student, name=name, seat=seat, lessons=lessons, lesson=lesson, now=now
    )
    return StudentPage(heading, lesson)


def _alert(lesson: Lesson) -> None:
    dialogue = lesson.dialogue
    if (alert := open_alert(lesson)) is None:
        return
    st.html(html("alert", alert=alert))
    # A new alert gets a new button, so a click meant for the last one cannot clear it unread.
    raised = sum(turn.alert is not None for turn in dialogue.turns)
    st.button(
        "Clear the alert and let the lesson go on" if dialogue.paused_for else "Clear the alert",
        key=f"clear-{dialogue.id}-{raised}",
        type="primary",
        on_click=classroom().resume,
        args=(dialogue.id, len(dialogue.turns)),
    )


def _problem(lesson: Lesson) -> None:
    if problem := lesson.dialogue.problem:
        st.html(html("problem", problem=problem))
        if problem.answer is not None and _switch("Show the answer key", lesson):
            st.html(html("key", problem=problem))


def _switch(label: str, lesson: Lesson) -> bool:
    """Off again whenever a lesson is opened, as the screen may be projected."""
    return st.toggle(label, key=f"{lesson.dialogue.id} {label}", width="stretch")
