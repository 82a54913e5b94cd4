"""Suggests skills when a teacher asks: for the problem in the editor, or for a whole import."""

import re
from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from core.problems.importing import ImportedFile
from core.problems.problem import Problem
from core.problems.skills import suggest_skills
from ui import shared
from ui.teacher import parts

MOST_AT_ONCE = 2000


def offer(question: str | None, code: str | None, box: str) -> None:
    """`box` is the key of the Skills box, which a suggestion joins when it is pressed."""

    def accept(skill: str) -> None:
        st.session_state[box] = [*st.session_state[box], skill]

    with st.container(horizontal=True, vertical_alignment="center"):
        if st.button("Suggest skills", disabled=not question):
            asked = Problem.model_construct(question=question or "", code=code)
            st.session_state.suggested = (box, question, *_suggest([asked]))
        *asked_for, skills = st.session_state.get("suggested", (None, None, []))
        if asked_for != [box, question]:
            return
        if not skills:
            parts.say("None that Meno knows fits. Type a name for it.", "note")
        for skill in skills:
            if skill not in st.session_state[box]:
                label = re.sub(
                    r"[!-/:-@\[-`{-~]", r"\\\g<0>", f"+ {skill}"
                )  # It is read as Markdown.
                st.button(label, on_click=accept, args=(skill,))


def fill_in(reading: ImportedFile, key: str) -> ImportedFile:
    """With the likeliest skill for each question that names none, if the teacher wants that."""
    bare = [problem for problem in reading.problems if not problem.skills]
    label = f"Suggest a skill for each question that names none ({len(bare):,})"
    if not 0 < len(bare) <= MOST_AT_ONCE or not st.checkbox(label, key=key):
        return reading
    kept = st.session_state.get("with_skills")
    if not kept or kept[0] is not reading:
        likeliest = (tuple(skills[:1]) for skills in _suggest(bare))
        problems = [
            each if each.skills else each.model_copy(update={"skills": next(likeliest)})
            for each in reading.problems
        ]
        kept = st.session_state.with_skills = reading, replace(reading, problems=problems)
    parts.say("Each is shown under its question. Some will be wrong, so read them.", "note")
    return kept[1]


def _suggest(problems: Sequence[Problem]) -> list[list[str]]:
    bank = shared.classroom().bank.ready(shared.teacher().id).values()
    with st.spinner("Comparing with known skills"):
        return suggest_skills(problems, bank, shared.models().judges)
