"""What each child understands, what to reteach tomorrow, and what to set next."""

from collections import Counter
from collections.abc import Sequence

import streamlit as st

from core.classroom.text_checks import same_name
from core.learning.history import LearningHistory
from core.learning.mastery import SkillLevel
from ui.teacher import parts
from ui.teacher.actions import doing, markbook
from ui.teacher.current import choose_class, follow_student
from ui.teacher.pilot import marking, one_child, reteach
from ui.teacher.pilot.markup import pilot_html
from ui.teacher.place import Place

_IN_NEED = (SkillLevel.WEAK, SkillLevel.GROWING)


def show() -> None:
    parts.style("pilot")
    if student_id := Place.of_query(st.query_params.to_dict()).student:
        follow_student(student_id)
        one_child.show(markbook().history(student_id))
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        parts.heading("Skills")
        if (school_class := choose_class()) is None:
            return
    histories = sorted(
        markbook().histories(school_class.id), key=lambda h: same_name(h.student.name)
    )
    if any(each.student.simulated for each in histories):
        st.html(pilot_html("parts#simulated"))
    marking.show([school_class.id])
    levels: dict[str, Counter[SkillLevel]] = {
        skill: Counter(each.mastery(skill).level for each in histories)
        for skill in sorted({skill for each in histories for skill in each.skills})
    }
    skills = sorted(levels, key=lambda s: [-levels[s][level] for level in _IN_NEED])
    grid, tomorrow = st.columns([3, 2], gap="medium")
    with grid:
        parts.section("The class by skill")
        st.html(pilot_html("grid", histories=histories, skills=skills, levels=levels))
        if skills:
            _set_practice(school_class.id, histories, skills)
    with tomorrow:
        reteach.show(histories)


def _set_practice(class_id: int, histories: Sequence[LearningHistory], skills: list[str]) -> None:
    parts.section("Set practice for a group", "Those who are not yet secure are chosen for you.")
    skill = st.selectbox("Skill to practise", skills, key=f"practice-skill-{class_id}")
    names = {each.student.id: each.student.name for each in histories}
    in_need = [each.student.id for each in histories if each.mastery(skill).level in _IN_NEED]
    key = f"practice-group-{class_id}-{skill}"
    st.multiselect("Students", names, in_need, format_func=names.__getitem__, key=key, wrap=True)
    st.button(
        "Set the practice",
        on_click=doing(
            lambda: markbook().set_practice(class_id, skill, st.session_state[key]),
            "Set. It is on their pages now, and under Classes and assignments.",
        ),
    )
