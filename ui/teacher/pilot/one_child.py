"""One child's skills, the answers that they rest on, and the teacher's word on both."""

import streamlit as st

from core.learning.history import LearningHistory
from core.learning.mastery import Help
from ui.teacher import parts
from ui.teacher.actions import doing, markbook
from ui.teacher.pilot import marking, reteach
from ui.teacher.pilot.markup import pilot_html

ON_A_SHEET = 10


def show(history: LearningHistory) -> None:
    parts.heading(history.student.name)
    st.html(pilot_html("parts#child_links", student=history.student))
    if history.student.simulated:
        st.html(pilot_html("parts#simulated"))
    left, right = st.columns([3, 2], gap="medium")
    with left:
        parts.section("Skills", "Your word counts from now, and later answers move it on.")
        for number, skill in enumerate(sorted(history.skills)):
            _skill(history, skill, f"{history.student.id}-{number}")
        if not history.skills:
            parts.say("They have done nothing yet on a problem that has a skill.", "note")
        _answers(history)
    with right:
        reteach.show([history])


def _skill(history: LearningHistory, skill: str, name: str) -> None:
    def button(label: str, secure: bool | None) -> None:
        rule = doing(lambda: markbook().rule(history.student.id, skill, secure))
        st.button(label, f"{label}-{name}", on_click=rule)

    mastery = history.mastery(skill)
    with st.container(key=f"card-skill-{name}", horizontal=True, vertical_alignment="center"):
        st.html(pilot_html("parts#skill_level", skill=skill, mastery=mastery))
        if any(each.help is Help.RULING and each.skill == skill for each in history.observations):
            button("Take back my word", None)
        if mastery.is_secure:
            button("Mark as not secure", False)
        else:
            button("Mark as secure", True)


def _answers(history: LearningHistory) -> None:
    answers = [each for each in history.answers[::-1] if each.text is not None]
    if not answers:
        return
    parts.section("Unaided answers", "The latest first. You can change any mark.")
    starts = range(0, len(answers), ON_A_SHEET)
    start = st.selectbox(
        "Answers to show",
        starts,
        format_func=lambda n: f"{n + 1} to {min(n + ON_A_SHEET, len(answers))} of {len(answers)}",
        label_visibility="collapsed",
        width=200,
    )
    for answer in answers[start : start + ON_A_SHEET]:
        marking.show_answer(answer, with_details=True)
