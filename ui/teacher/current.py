"""The class that the teacher is working with. All pages share it, and it is kept for next time."""

from contextlib import suppress

import streamlit as st

from core.domain.people import SchoolClass
from core.errors import NotFound, StorageError
from ui.teacher.actions import access, register
from ui.teacher.markup import html


def current_class() -> SchoolClass | None:
    return _chosen(access().classes())


def choose_class() -> SchoolClass | None:
    """Draws the picker, or says that there is no class yet."""
    classes = access().classes()
    if (chosen := _chosen(classes)) is None:
        st.html(html("page#no_class"))
        return None
    names = {each.id: each.name for each in classes}
    # A new widget for each choice, so that it follows a choice that was made elsewhere.
    key = f"class-picker-{hash((chosen.id, *names.items()))}"
    st.selectbox(
        "Class",
        names,
        index=list(names).index(chosen.id),
        format_func=names.__getitem__,
        key=key,
        on_change=lambda: select_class(st.session_state[key]),
        label_visibility="collapsed",
        width=220,
    )
    return chosen


def select_class(class_id: int) -> None:
    st.session_state.class_id = class_id
    if st.query_params.get("view") == "student":
        st.query_params.clear()
    # A full disk must not keep a teacher from looking at a class.
    with suppress(StorageError, NotFound):
        register().remember_class(class_id)


def follow_student(student_id: int) -> None:
    """An alert's link may lead into another of the teacher's classes."""
    with suppress(NotFound):
        st.session_state.class_id = access().student(student_id).class_id


def _chosen(classes: list[SchoolClass]) -> SchoolClass | None:
    if "class_id" not in st.session_state:
        st.session_state.class_id = access().last_class_id()
    wanted = (each for each in classes if each.id == st.session_state.class_id)
    return next(wanted, classes[0] if classes else None)
