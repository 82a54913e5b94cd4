"""Research consent, the notice for parents, how long lessons are kept, and deleting a student."""

from functools import partial

import streamlit as st

from core.classroom.text_checks import same_name
from core.domain.people import Student
from core.errors import Refusal
from core.records.findings import by_name
from core.records.privacy import PERIODS, Privacy
from ui import shared
from ui.teacher import parts
from ui.teacher.actions import access, doing, register
from ui.teacher.current import choose_class
from ui.teacher.markup import html
from ui.teacher.records import documents
from ui.teacher.records.wording import TERMS


def show() -> None:
    parts.style("records")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        parts.heading("Privacy")
        school_class = choose_class()
    everyone = access().students(school_class.id) if school_class else []
    students = [student for student in by_name(everyone) if not student.simulated]
    left, right = st.columns(2, gap="large")
    with left:
        parts.section(
            "Notice for parents",
            "One page: what Meno stores, who sees it and for how long, with a slip for consent.",
        )
        st.html(html("records/links#notice", address=documents.address))
        _consents(students)
    with right:
        _retention()
        _deleting(students)
        _terminal_lessons()


def _privacy() -> Privacy:
    return Privacy(shared.classroom(), shared.teacher())


def _consents(students: list[Student]) -> None:
    parts.section(
        "Consent to research",
        "Tick a student when their slip comes back with a yes. The others use Meno just the same, "
        "but are left out of research exports and review rounds.",
    )
    if not students:
        parts.say("Nobody is in this class yet.", "note")
        return
    parts.say(f"{sum(each.consent for each in students)} of {len(students)} have consent.")
    with st.container(horizontal=True, key="consents"):
        for student in students:
            st.checkbox(
                _as_plain_label(student.name),
                student.consent,
                key=f"consent-{student.id}-{student.consent}",
                on_change=doing(partial(_set_consent, student.id, not student.consent)),
                width=185,
            )


def _set_consent(student_id: int, consent: bool) -> None:
    register().set_consent(student_id, consent)


def _as_plain_label(name: str) -> str:
    """A label is Markdown, which leaves alone only what is in a code span."""
    fence = "`" * (name.count("`") + 1)
    return f"{fence} {name} {fence}"


def _retention() -> None:
    parts.section(
        "How long lessons are kept",
        "In all your classes. A lesson is deleted this long after its last message, and a student "
        "who has not been back in that time goes too. An unread safety alert keeps its lesson.",
    )
    saved = _privacy().period() or 0
    choices = [0, *PERIODS]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        days = st.selectbox(
            "Keep lessons",
            choices,
            index=choices.index(saved),
            format_func=TERMS["periods"].__getitem__,
            key=f"period-{saved}",
            width=220,
        )
        save = doing(lambda: _privacy().set_period(days or None), "Saved.")
        st.button("Save the period", on_click=save, disabled=days == saved, type="primary")
    with st.container():
        if days and days != saved and any(gone := _privacy().would_expire(days)):
            parts.say(
                f"Saving deletes {_counted(gone.lessons, 'lesson')} and "
                f"{_counted(gone.students, 'student')} at once, for good."
                + f" It also deletes {_counted(gone.answers, 'unaided answer')}."
                * bool(gone.answers),
                "caution",
            )


def _deleting(students: list[Student]) -> None:
    parts.section(
        "Delete a student",
        "Their name, work and alerts are wiped from Meno's files. Printouts, downloads and "
        "backups that were made earlier still have them.",
    )
    by_id = {student.id: student for student in students}
    chosen = st.selectbox(
        "Student to delete",
        by_id,
        index=None,
        format_func=lambda each: by_id[each].name,
        placeholder="Choose a student",
        width=300,
    )
    if chosen in by_id:
        confirm_deletion(by_id[chosen])
    if _privacy().traces_remain():
        parts.say("Meno is still wiping an earlier deletion from its files.", "caution")


def confirm_deletion(student: Student) -> None:
    key = f"confirm-student-{student.id}"

    def has_joined() -> bool:
        return student.class_id is not None and student.id in access().joined(student.class_id)

    def delete() -> None:
        # Asked again here, as they may have joined since the page was drawn.
        typed = same_name(st.session_state.get(key, ""))
        if has_joined() and typed != same_name(student.name):
            raise Refusal(f'Nothing was deleted. To delete this student, type "{student.name}".')
        _privacy().delete_student(student.id)

    if not has_joined():
        parts.say(f"{student.name} has not joined, so no lesson is lost.", "note")
        st.button("Delete the student", key=f"{key}-unused", on_click=doing(delete, "Deleted."))
        return
    lessons = _counted(len(access().lessons_of(student.id)), "lesson")
    parts.say(f"{student.name} has {lessons}. This cannot be undone.", "caution")
    if any(alert.student.id == student.id for alert in access().alerts(student.class_id)):
        parts.say("They have an alert that you have not acknowledged. Read it first.", "caution")
    form = st.form(f"delete-student-{student.id}", border=False)
    with form, st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Type their name to confirm", key=key, width=300)
        st.form_submit_button("Delete the student", on_click=doing(delete, "Deleted."))


def _terminal_lessons() -> None:
    if not (count := _privacy().count_terminal_lessons()):
        return
    parts.section(
        "Lessons from the terminal",
        f"Meno has {_counted(count, 'lesson')} from the command meno chat. They are in no class, "
        "and are kept for the shortest period that any teacher has set.",
    )
    with st.popover("Delete them now"):
        parts.say("This cannot be undone.", "caution")
        delete = doing(lambda: _privacy().delete_terminal_lessons(), "Deleted.")
        st.button("Delete the terminal's lessons", on_click=delete)


def _counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
