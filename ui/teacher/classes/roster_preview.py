"""A pasted class list, shown as Meno reads it before anyone is given a seat."""

from collections.abc import Sequence

import streamlit as st

from core.classroom.teacher.roster import Roster, match_name, preview_roster
from core.classroom.text_checks import same_name
from core.domain.people import SchoolClass, Student
from ui.teacher import parts
from ui.teacher.actions import doing, register
from ui.teacher.markup import html

LONGEST_HEADING = 30


def names_key(class_id: int) -> str:
    """Of the box that the list is pasted into."""
    return f"names-{class_id}"


def show(school_class: SchoolClass, students: Sequence[Student], pasted: str) -> None:
    class_id = school_class.id
    parts.section("Check the list", "Nobody is added yet. To correct a name, edit what you pasted.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        roster = _read_as_told(pasted)
        left_out = st.multiselect(
            "Leave out", roster.names, placeholder="Nobody", key=f"left-out-{class_id}"
        )
    seated = {same_name(student.name) for student in students}
    kept = [name for name in roster.names if name not in left_out]
    new = [name for name in kept if same_name(name) not in seated]
    listed = {same_name(name) for name in kept}
    others = [student for student in students if same_name(student.name) not in listed]
    with st.container(horizontal=True, vertical_alignment="center"):
        closes = f"closes-{class_id}"
        st.button(
            f"Add {len(new)} to the class" if new else "Save the list",
            type="primary",
            disabled=not kept,
            on_click=doing(lambda: _add(class_id, new, st.session_state[closes])),
        )
        st.button("Cancel", key="cancel-roster", on_click=_clear, args=(class_id,))
        st.checkbox("Only those in the class can join", True, key=closes)
    st.html(
        html(
            "classes#roster_preview",
            lines=roster.lines,
            new=new,
            left_out=left_out,
            namesakes=_find_namesakes(new, others),
        )
    )


def _read_as_told(pasted: str) -> Roster:
    roster = preview_roster(pasted)
    columns = [f"{n}. {cell.strip()[:LONGEST_HEADING]}" for n, cell in enumerate(roster.columns, 1)]
    chosen = st.multiselect(
        "Name columns, first name first",
        range(len(columns)),
        format_func=columns.__getitem__,
        placeholder="As Meno finds them" if columns else "The list has one column",
        disabled=not columns,
        key=f"name-columns-{hash(tuple(columns))}",
    )
    return preview_roster(pasted, chosen) if chosen else roster


def _find_namesakes(new: Sequence[str], others: Sequence[Student]) -> dict[str, str]:
    """A child who joined as "Ada" would get a second seat as the list's "Ada Li"."""
    coming = [Student(0, name) for name in new]
    return {
        each.name: other.name
        for other in others
        for each in match_name(other.name, coming, in_part=True)
    }


def _add(class_id: int, names: Sequence[str], closed: bool) -> None:
    added = register().add_students(class_id, names)
    register().allow_nicknames(class_id, not closed)
    _clear(class_id)
    who = "Only those in the class can join." if closed else "Anyone with the code can also join."
    parts.say_next(f"Added {len(added)}. {who}")


def _clear(class_id: int) -> None:
    st.session_state[names_key(class_id)] = ""
