"""The form for a new pilot, beside the checks that it would give."""

from collections import Counter

import streamlit as st

from core.classroom.learning.pilots import MOST_PER_SKILL, MOST_SKILLS
from core.domain.people import SchoolClass
from core.learning.pilot import ComparedWith
from ui.teacher import parts
from ui.teacher.actions import access, pilots
from ui.teacher.pilot.markup import PILOT_WORDS, count, pilot_html

FEW_QUESTIONS = 8


def show(school_class: SchoolClass) -> None:
    parts.say(
        "A check without help, four weeks of practice, a second check, and a third some weeks "
        "later. A comparison group practises the same problems without the tutor. Students see "
        "nothing until you open the first check."
    )
    form, preview = st.columns([2, 3], gap="medium")
    with form:
        title = st.text_input("Title, which students see", placeholder="Number skills")
        known = pilots().list_skills()
        skills = st.multiselect(
            "Skills, in the order to be practised",
            sorted(known),
            format_func=lambda skill: f"{skill} ({count(known[skill], 'problem')})",
            max_selections=MOST_SKILLS,
            placeholder="Type to search",
            filter_mode="contains",
            wrap=True,
        )
        per_skill = st.number_input("Questions on each skill in a check", 1, MOST_PER_SKILL, 2)
        compared_with, other = _comparison(school_class)
        if st.button("Set up the pilot", type="primary"):
            with parts.reporting():
                pilots().set_up(school_class.id, title, skills, per_skill, compared_with, other)
                st.rerun()
    with preview:
        if skills:
            _preview(skills, per_skill)


def _comparison(school_class: SchoolClass) -> tuple[ComparedWith, int | None]:
    words = PILOT_WORDS["compared_with"]
    others = {each.id: each.name for each in access().classes() if each.id != school_class.id}
    choices = [each for each in ComparedWith if others or each is not ComparedWith.OTHER_CLASS]
    chosen = st.radio(
        "Comparison group",
        choices,
        format_func=lambda each: words[each]["name"],
        captions=[words[each]["help"] for each in choices],
    )
    if chosen is not ComparedWith.OTHER_CLASS:
        return chosen, None
    return chosen, st.selectbox("Class without the tutor", others, format_func=others.__getitem__)


def _preview(skills: list[str], per_skill: int) -> None:
    items = pilots().preview(skills, per_skill).items
    parts.section(f"Each check has {count(len(items), 'question')}")
    made = Counter(each.skill for each in items)
    for skill in skills:
        if made[skill] < per_skill:
            parts.say(
                f"{skill}: {count(made[skill], 'question')} to spare for the checks. "
                "Add problems with this skill to get more.",
                "caution",
            )
    if 0 < len(items) < FEW_QUESTIONS:
        parts.say(f"With fewer than {FEW_QUESTIONS}, luck decides much of a score.", "caution")
    st.html(pilot_html("forms", items=items))
