"""A class's students: pasting their names in, and their seats."""

import streamlit as st

from core.domain.people import SchoolClass, Student
from ui.teacher import parts
from ui.teacher.actions import access, doing, register
from ui.teacher.markup import html


def show(school_class: SchoolClass) -> None:
    class_id = school_class.id
    students = sorted(access().students(class_id), key=lambda student: student.name.casefold())
    listed, side = st.columns([2, 1], gap="medium")
    with listed:
        shown = bool(students) and st.toggle("Show seat codes", key=f"seat-codes-{class_id}")
        st.html(
            html(
                "classes#roster",
                students=students,
                codes=access().seat_codes(class_id) if shown else {},
            )
        )
    with side:
        with st.form(f"roster-{class_id}"):
            st.text_area(
                "Paste names, one on each line",
                key=f"names-{class_id}",
                placeholder="First names or nicknames are enough.",
            )
            added = doing(lambda: _add(class_id))
            st.form_submit_button("Add to the class", type="primary", on_click=added)
        with st.container(border=bool(students)):
            by_id = {student.id: student for student in students}
            if students and (chosen := _pick(class_id, by_id)):
                _seat(by_id[chosen])


def _add(class_id: int) -> None:
    is_first_list = not access().students(class_id)
    added = register().add_roster(class_id, st.session_state[f"names-{class_id}"])
    st.session_state[f"names-{class_id}"] = ""
    if is_first_list:
        # Or "Ada" would get a seat of her own beside the list's "Ada Li".
        register().allow_nicknames(class_id, False)
        parts.say_next(f"Added {len(added)}. Only they can join, unless you allow nicknames again.")
    else:
        parts.say_next(f"Added {len(added)}." if added else "They are all in the class already.")


def _pick(class_id: int, students: dict[int, Student]) -> int | None:
    return st.selectbox(
        "Reset a seat, or change a name",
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
