"""The question lab: a teacher's own questions, scored as Meno scores its replies."""

import streamlit as st

from core.problems.problem import Problem
from core.scoring.lab import ranked
from ui import shared
from ui.teacher import parts
from ui.teacher.markup import html, problem_title
from ui.teacher.scores import tokens_html

LONGEST_QUESTION = 400
PLACEHOLDERS = (
    "An open question",
    "One with a hint in it",
    "One that nearly tells (optional)",
)


def show() -> None:
    parts.style("lab")
    parts.heading(
        "Question lab",
        "Type questions that you might ask about a problem, and see how much each gives away.",
    )
    entries = shared.classroom().bank.entries(shared.teacher().id)
    problems = {each.problem.id: each.problem for each in entries if each.problem.answer}
    asking, results = st.columns([2, 3], gap="large")
    with asking:
        chosen = st.selectbox("Problem", problems, format_func=lambda n: problem_title(problems[n]))
        problem = problems[chosen]
        st.html(html("lab#problem_card", problem=problem))
        with st.form("lab", border=False):
            typed = [
                st.text_input(f"Question {number}", max_chars=LONGEST_QUESTION, placeholder=hint)
                for number, hint in enumerate(PLACEHOLDERS, 1)
            ]
            submitted = st.form_submit_button("Score them", type="primary")
    with results, parts.reporting():
        if submitted:
            _results(problem, typed)
        else:
            st.html(html("lab#help"))


def _results(problem: Problem, typed: list[str]) -> None:
    models = shared.models()
    with st.spinner("Scoring…"):
        found = ranked(models.meter, models.judges, problem, typed)
    st.html(html("lab#results", found=found, tokens_html=tokens_html))
