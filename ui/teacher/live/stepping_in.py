"""What the class teacher can do for one student, from that student's page."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core.domain.alerts import PAUSING, AlertKind, RaisedAlert
from core.domain.lesson import Lesson
from core.domain.people import Student
from core.marking.judgement import Verdict
from ui.teacher.actions import controls, doing
from ui.teacher.live.approval import approve
from ui.teacher.markup import WORDS, html


def show_alert(alert: RaisedAlert, here: bool, unread: bool) -> None:
    with st.container(key=f"alert-{alert.id}", horizontal=True, vertical_alignment="center"):
        st.html(html("lesson#alert_banner", alert=alert, here=here))
        doubtful = alert.kind is AlertKind.CONCERN
        if doubtful:
            st.button(
                "Raise as a safety alert",
                key=f"raise-{alert.id}",
                disabled=unread,
                on_click=doing(lambda: controls().raise_concern(alert.id)),
            )
        label = "Acknowledge and let the lesson go on" if alert.kind in PAUSING else "Acknowledge"
        st.button(
            "Dismiss" if doubtful else label,
            key=f"acknowledge-{alert.id}",
            type="secondary" if doubtful else "primary",
            disabled=unread,
            on_click=doing(lambda: controls().acknowledge(alert.id)),
        )


def dock(student: Student, lesson: Lesson | None, folded: bool) -> None:
    """Stays at the foot of the screen. `lesson` is the one that the student has before them."""
    with st.container(key="dock-held"):
        if lesson and lesson.held and not folded:
            approve(lesson)
    with st.container(horizontal=True, vertical_alignment="center"):
        if lesson:
            _write(student, lesson)
            _move_on(lesson)
        st.button(
            "Let them go on" if student.paused else "Pause this student",
            key=f"pause-student-{student.id}-{student.paused}",
            type="primary" if student.paused else "secondary",
            on_click=doing(lambda: controls().pause_student(student.id, not student.paused)),
        )


def _write(student: Student, lesson: Lesson) -> None:
    # Each message gets a box of its own, so that a double click finds nothing left to send.
    key = f"note-{student.id}-{st.session_state.setdefault('notes_sent', 0)}"

    def send() -> None:
        controls().write(lesson.dialogue.id, st.session_state[key])
        st.session_state.notes_sent += 1

    with st.form(f"{key}-form", border=False), st.container(horizontal=True):
        st.text_input(
            "Write to this student",
            key=key,
            placeholder="Write to this student, under your own name",
            label_visibility="collapsed",
            autocomplete="off",
        )
        st.form_submit_button("Send", on_click=doing(send))


def _move_on(lesson: Lesson) -> None:
    dialogue = lesson.dialogue
    state = dialogue.turns[-1].advice.state if dialogue.turns else "a0"
    moving = dialogue.stage_ended == state[0]
    st.button(
        "Moving on at the next reply" if moving else "Move on a stage",
        key=f"move-on-{dialogue.id}-{state[0]}",
        disabled=moving or dialogue.finished or state == "a0",
        on_click=doing(lambda: controls().move_on(dialogue.id)),
    )


def overrule(name: str, current: Verdict | None, rule: Callable[[Verdict], None]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html("<h3>Overrule: this answer was</h3>", width="content")
        for verdict in (Verdict.CORRECT, Verdict.PARTIAL, Verdict.INCORRECT, Verdict.NO_ATTEMPT):
            st.button(
                WORDS["verdicts"][verdict],
                key=f"overrule-{name}-{verdict}",
                disabled=verdict is current,
                on_click=doing(partial(rule, verdict)),
            )
