"""A class's students: pasting their names in, and their seats."""

import streamlit as st

from core.domain.people import SchoolClass, Student
from ui.teacher import parts
from ui.teacher.actions import access, doing, register
from ui.teacher.classes import roster_preview
from ui.teacher.markup import html
from ui.teacher.records.privacy_page import confirm_deletion


def show(school_class: SchoolClass) -> None:
    class_id = school_class.id
    students = sorted(access().students(class_id), key=lambda student: student.name.casefold())
    listed, adding = st.columns(2, gap="large")
    with listed:
        _roll(school_class, students)
        with st.container(border=bool(students)):
            by_id = {student.id: student for student in students}
            if students and (chosen := _pick(class_id, by_id)):
                _seat(by_id[chosen])
    with adding:
        pasted = st.text_area(
            "Paste names, one on each line",
            key=roster_preview.names_key(class_id),
            placeholder="First names are enough. A spreadsheet's columns work too.",
            persist_state="session",
        )
        st.button("Preview the list")  # Leaving the box is what sends it.
        with st.container(), parts.reporting():
            if pasted.strip():
                roster_preview.show(school_class, students, pasted)


def _roll(school_class: SchoolClass, students: list[Student]) -> None:
    class_id = school_class.id
    with st.container():
        shown = bool(students) and st.toggle("Show seat codes", key=f"seat-codes-{class_id}")
    st.html(
        html(
            "classes#roster",
            school_class=school_class,
            students=students,
            joined=access().joined(class_id),
            codes=access().seat_codes(class_id) if shown else {},
        )
    )


def _pick(class_id: int, students: dict[int, Student]) -> int | None:
    return st.selectbox(
        "Reset a seat, change a name or remove someone",
        students,
        index=None,
        format_func=lambda each: students[each].name + " (simulated)" * students[each].simulated,
        placeholder="Choose a student",
        key=f"seat-{class_id}",
    )


def _seat(student: Student) -> None:
    def reset() -> None:
        code = register().reset_seat(student.id)
        parts.say_next(f"{student.name} is signed out everywhere. Their new seat code is {code}.")

    st.button("Reset the seat", key=f"reset-{student.id}", on_click=doing(reset))
    parts.say("This signs them out on every device. Their lessons stay.", "note")
    name = f"student-name-{student.id}"
    with st.form(f"rename-student-{student.id}", border=False):
        st.text_input("Student's name", student.name, key=name)
        renamed = doing(lambda: register().rename_student(student.id, st.session_state[name]))
        st.form_submit_button("Rename the student", on_click=renamed)
    with st.expander("Remove from the class"):
        confirm_deletion(student)
