"""One student's lesson, with what the tutor made of each turn."""

from dataclasses import dataclass

import streamlit as st

from core.classroom.teacher.overview import Seat, is_private
from core.domain.alerts import SAFEGUARDING, AlertKind, RaisedAlert
from core.domain.lesson import Lesson
from core.domain.people import Student
from ui import shared
from ui.teacher import charts
from ui.teacher.actions import access, controls
from ui.teacher.live import closer_look, stepping_in
from ui.teacher.markup import html
from ui.teacher.place import Place

SHOW_PRIVATE = "Show this lesson. Check first that the class cannot see your screen."
TRANSCRIPT_HEIGHT = 500
"""Pixels, until the style sheet fits it to the screen."""


@dataclass(frozen=True)
class StudentPage:
    heading: str
    student: Student
    alerts: tuple[RaisedAlert, ...]
    lesson: Lesson | None
    is_latest: bool
    place: Place
    measured: int

    def draw(self) -> None:
        lesson = self.lesson
        st.html(self.heading)
        # A part that comes and goes has a container of its own, so that it displaces no other.
        with st.container(key="fold"):
            folded = bool(lesson and is_private(lesson) and not _show_private(lesson))
        with st.container(key="alerts"):
            for alert in self.alerts:
                here = alert.lesson_id in (None, lesson and lesson.dialogue.id)
                # A disclosure is read before it is acknowledged.
                unread = alert.kind in SAFEGUARDING and (folded or not here)
                stepping_in.show_alert(alert, here, unread)
        with st.container():
            if lesson and not folded:
                self._lesson(lesson)
        with st.container(key="dock"):
            stepping_in.dock(self.student, lesson if self.is_latest else None, folded)

    def _lesson(self, lesson: Lesson) -> None:
        talk, side = st.columns([5, 2], gap="small")
        with side:
            with st.container():
                _problem(lesson)
            show_drafts = _switch("Show drafts that were not sent", lesson)
            numbers = list(range(1, len(lesson.exchanges) + 1))
            charts.draw(lesson)
        opened = self.place.turn if self.place.turn in numbers else None
        cut = numbers.index(opened) + 1 if opened else len(numbers)
        values = {
            "lesson": lesson,
            "place": self.place,
            "show_drafts": show_drafts,
            "flagged": [
                alert.message_id for alert in self.alerts if alert.kind is AlertKind.FLAGGED
            ],
        }
        # It opens at the newest turn, and follows the lesson unless the teacher has scrolled back.
        with talk, st.container(key="transcript", height=TRANSCRIPT_HEIGHT, autoscroll=not opened):
            st.html(html("transcript", numbers=numbers[:cut], top=True, **values))
            if opened:
                with st.container(key="closer-look"):
                    closer_look.draw(lesson, opened)
            if numbers[cut:]:
                st.html(html("transcript", numbers=numbers[cut:], top=False, **values))
            _closing(lesson)


def student_page(seat: Seat, place: Place, now: float) -> StudentPage:
    handle = access()
    lessons = sorted(
        handle.lessons_of(seat.id), key=lambda each: each.dialogue.id == seat.lesson_id
    )
    latest = lessons[-1] if lessons else None
    lesson = next((each for each in lessons if each.dialogue.id == place.lesson), latest)
    heading = html("lesson#heading", seat=seat, lessons=lessons, lesson=lesson, now=now)
    student, measured = handle.student(seat.id), closer_look.progress()
    alerts = tuple(handle.alerts_of(student.id))
    return StudentPage(heading, student, alerts, lesson, lesson is latest, place, measured)


def _closing(lesson: Lesson) -> None:
    if lesson.closing is None or not lesson.dialogue.finished:
        return
    with st.container(key="closing"):
        st.html(html("lesson#closing_turn", closing=lesson.closing))
        if lesson.closing.verdict:
            stepping_in.overrule(
                lesson.dialogue.id,
                lesson.closing.verdict,
                lambda verdict: controls().overrule_closing(lesson.dialogue.id, verdict),
            )


def _problem(lesson: Lesson) -> None:
    if problem := lesson.dialogue.problem:
        st.html(
            html(
                "lesson#problem_card",
                problem=problem,
                picture=shared.classroom().bank.picture(problem),
            )
        )
        if problem.answer is not None and _switch("Show the answer key", lesson):
            st.html(html("lesson#key", problem=problem))


def _show_private(lesson: Lesson) -> bool:
    """Off again for a disclosure that follows a dismissed worry."""
    first = next((each.id for each in lesson.exchanges if each.text in lesson.private_texts), None)
    return st.toggle(SHOW_PRIVATE, key=f"{lesson.dialogue.id} private {first}", width="stretch")


def _switch(label: str, lesson: Lesson) -> bool:
    """Off again whenever a lesson is opened, as a student may be looking on."""
    return st.toggle(label, key=f"{lesson.dialogue.id} {label}", width="stretch")
