"""The plans that the model has drafted, to be read and approved many at a time."""

import streamlit as st

from core.problems.entry import PlanStatus
from core.problems.problem import Problem
from core.problems.recall import pure_recall
from ui import shared
from ui.teacher import parts
from ui.teacher.markup import html
from ui.teacher.problems.bank_list import entries, page_of

ON_A_PAGE = 10


def show() -> None:
    st.html(html("bank#back"))
    parts.heading(
        "Drafted plans",
        "Lessons use a draft already. Check the answers in bold: once you approve a plan, Meno "
        "tells a student who differs from them that they are wrong.",
    )
    drafts = [e.problem for e in entries() if e.status is PlanStatus.DRAFT and not e.built_in]
    if not drafts:
        parts.say("No draft is waiting for you.", "done")
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        page = drafts[page_of(len(drafts), ON_A_PAGE, "drafts-page")]
        # An answer that is only the model's own is ticked by itself.
        if keyed := [problem for problem in page if problem.verified]:
            label = f"Tick those on this page that have your answer ({len(keyed)})"
            ticks = dict.fromkeys(map(_tick, keyed), True)
            st.button(label, key="tick-all", on_click=lambda: st.session_state.update(ticks))
    with st.form("drafts", border=False):
        for problem in page:
            tick, card = st.columns([1, 11])
            tick.checkbox("Approve", key=_tick(problem))
            with card:
                picture = shared.classroom().bank.picture(problem)
                recall = pure_recall(problem)
                st.html(html("draft", problem=problem, picture=picture, recall=recall))
        st.form_submit_button(
            "Approve the ticked plans",
            type="primary",
            on_click=lambda: _approve([each for each in page if st.session_state[_tick(each)]]),
        )


def _tick(problem: Problem) -> str:
    """A tick is for the plan as it was shown, and does not pass to a new draft."""
    return f"approve-{hash(problem.model_dump_json())}"


def _approve(seen: list[Problem]) -> None:
    if not seen:
        parts.say_next("Tick the plans that you have read first.", "caution")
        return
    with parts.reporting():
        approved = shared.classroom().bank.approve(shared.teacher().id, seen)
        parts.say_next(f"Plans approved: {approved}.")
