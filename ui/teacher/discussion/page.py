"""The Discussion page: start a simulated class, or open an earlier one."""

import secrets
import time

import streamlit as st

from core.errors import MenoError
from core.problems.files import MAX_FILE
from core.research.simulation.content import GRADE, MAX_TOPIC, content_of, outlined
from core.research.simulation.discussion import TURNS, Setup
from core.research.simulation.experience import Experience, assumed
from core.research.simulation.strategy import EPSILON, StrategyMethod
from core.research.simulation.transcripts import read_lessons, read_scheme
from ui import shared
from ui.teacher import parts
from ui.teacher.discussion import room
from ui.teacher.discussion.room import PLAYING, own_discussions
from ui.teacher.markup import html

METHODS = {
    StrategyMethod.EPSILON_GREEDY: "As real classes do, with some surprises (ε-greedy)",
    StrategyMethod.RECOMMENDATION: "As real classes do (recommendation-based)",
    StrategyMethod.CONCEPT: "From the moves' definitions alone (concept-based)",
    StrategyMethod.PURE: "Not at all: lines are coded afterwards (pure)",
}
MOST_TURNS = 120
_TABLES = ["csv", "tsv", "xlsx"]


def show() -> None:
    parts.style("discussion")
    opened = st.query_params.get("discussion", "")
    if opened.isdecimal() and len(opened) < 15:
        room.show(own_discussions().get(int(opened)))
        return
    parts.heading(
        "Class discussion",
        "Watch a simulated class talk through a lesson, or take the teacher's turn to rehearse.",
    )
    new, earlier = st.columns([3, 2], gap="large")
    with earlier:
        st.html(html("discussion#listing", listed=own_discussions().listed(), now=time.time()))
    with new, parts.reporting():
        _start()


def _start() -> None:
    with st.form("discussion", border=False):
        topic = st.text_input("Topic", max_chars=MAX_TOPIC, placeholder="Why do puddles dry up?")
        notes = st.text_area(
            "Lesson notes (optional)",
            placeholder="One idea to a line or paragraph. With none, the model outlines the topic",
        )
        left, right = st.columns(2)
        grade = left.number_input("Grade", 1, 12, GRADE)
        turns = right.number_input("Lines of talk", 4, MOST_TURNS, TURNS)
        with st.expander("Method, and your own coded lessons"):
            method = st.selectbox("How moves are chosen", METHODS, format_func=METHODS.__getitem__)
            epsilon = st.slider("Chance of a surprise (ε)", 0.0, 1.0, EPSILON, 0.05)
            lessons = st.file_uploader(
                "Coded lessons to learn from, with columns for role, text and code",
                [*_TABLES, "jsonl"],
                accept_multiple_files=True,
                max_upload_size=MAX_FILE // 10**6,
            )
            scheme = st.file_uploader(
                "What their codes mean (optional)", _TABLES, max_upload_size=MAX_FILE // 10**6
            )
        with st.container(horizontal=True):
            watch = st.form_submit_button("Watch the class", type="primary")
            teach = st.form_submit_button("I will teach")
    if not (watch or teach):
        return
    content = content_of(topic, notes, grade)
    if scheme and not lessons:
        raise MenoError("A scheme has no frequencies of its own. Add lessons that are coded in it.")
    with st.spinner("Preparing the lesson…"):
        codes = read_scheme(scheme.name, scheme.getvalue()) if scheme else None
        real = [each for file in lessons for each in read_lessons(file.name, file.getvalue())]
        experience = Experience.of(real, codes) if real else assumed()
        writer = shared.models().teacher
        setup = Setup(
            content=outlined(content, writer),
            method=method,
            epsilon=epsilon,
            turns=turns,
            seed=secrets.randbits(31),
        )
    started = own_discussions().add(setup, experience, writer.name)
    st.session_state[PLAYING] = started if watch else None
    st.query_params["discussion"] = str(started)
    st.rerun()
