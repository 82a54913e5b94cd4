"""Before the lesson: the teacher's classes, who is in each, and what is set for them."""

import streamlit as st

from core.domain.people import SchoolClass
from core.errors import Refusal
from ui.teacher import parts
from ui.teacher.actions import doing, register
from ui.teacher.classes import assignments, roster
from ui.teacher.current import choose_class, select_class
from ui.teacher.joining import joining_html

_LINKED_TABS = {"assign": "Assignments", "roster": "Students"}


def show() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        parts.heading("Classes and assignments")
        school_class = choose_class()
        # A new key closes it once the class is made.
        adding = st.popover("New class", key=f"new-class-{school_class and school_class.id}")
        with adding, st.form("new-class", border=False):
            st.text_input("Name of the new class", key="new-class-name", placeholder="7B Science")
            st.form_submit_button("Make the class", type="primary", on_click=doing(_add_class))
    if school_class is None:
        return
    linked = next((tab for name, tab in _LINKED_TABS.items() if name in st.query_params), None)
    joining, students, set_work = st.tabs(["Joining", "Students", "Assignments"], default=linked)
    with joining:
        _joining(school_class)
    with students:
        roster.show(school_class)
    with set_work:
        assignments.show(school_class)


def _add_class() -> None:
    added = register().add_class(st.session_state["new-class-name"])
    st.session_state["new-class-name"] = ""
    select_class(added.id)
    parts.say_next(f"Made {added.name}. Give it an assignment before the lesson.")


def _joining(school_class: SchoolClass) -> None:
    class_id = school_class.id
    how, settings = st.columns([2, 1], gap="medium")
    how.html(joining_html(school_class))
    with settings:
        st.toggle(
            "Anyone with the code may join under a nickname",
            school_class.nicknames,
            key=f"nicknames-{class_id}-{school_class.nicknames}",
            on_change=doing(
                lambda: register().allow_nicknames(class_id, not school_class.nicknames)
            ),
        )
        parts.say(
            "When this is off, only those under Students can join, and a first name will do.",
            "note",
        )
        st.button(
            "Make a new code and link",
            on_click=doing(
                lambda: register().new_code(class_id),
                "The old code and link no longer work. Students who are signed in stay so.",
            ),
        )
        name = f"class-name-{class_id}"
        with st.expander("Rename this class"), st.form(f"rename-{class_id}", border=False):
            st.text_input("Name of this class", school_class.name, key=name)
            renamed = doing(lambda: register().rename_class(class_id, st.session_state[name]))
            st.form_submit_button("Rename the class", on_click=renamed)
        with st.expander("Delete this class"), st.form(f"delete-{class_id}", border=False):
            parts.say("Its students and all their lessons go too, for good.", "caution")
            st.text_input("Type its name to confirm", key=f"confirm-{class_id}")
            deleted = doing(lambda: _delete(school_class), f"Deleted {school_class.name}.")
            st.form_submit_button("Delete the class", on_click=deleted)


def _delete(school_class: SchoolClass) -> None:
    typed = st.session_state[f"confirm-{school_class.id}"]
    if typed.casefold().split() != school_class.name.casefold().split():
        raise Refusal(f'Nothing was deleted. To delete this class, type "{school_class.name}".')
    register().delete_class(school_class.id)
