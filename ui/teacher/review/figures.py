"""The round's results and agreement, kept current, and the machines' part in them."""

import streamlit as st

from core.research.evaluation.judge import Judge
from core.research.review.machines import MachineRun, Machines
from core.research.review.ratings import Ratings
from core.research.review.round import Role, Round
from core.research.review.tables import MACHINES, tables
from ui import shared
from ui.teacher import parts, refreshing
from ui.teacher.actions import doing
from ui.teacher.markup import html
from ui.teacher.review.access import own_round, remembered, reviews

POLL_SECONDS = 15
"""The intervals take a second or two, on the machine that also serves the class."""

_runs: dict[int, MachineRun] = {}


def show(round_: Round) -> None:
    _machines(round_.id)
    _tables(round_.id)


@refreshing.every(POLL_SECONDS)
def _tables(round_id: int) -> None:
    with parts.reporting():
        ratings = Ratings(reviews(), own_round(round_id))
        with st.spinner("Working out the figures"):
            found = remembered("tables", (round_id, ratings.labels), lambda: tables(ratings))
        st.html(html("review#figures", tables=found))


@refreshing.every(2)
def _machines(round_id: int) -> None:
    run = _runs.get(round_id)
    running = run is not None and run.is_alive()
    if st.session_state.get("review_running") == round_id and not running:
        del st.session_state.review_running
        st.rerun()
    with st.container(key="card-machines", horizontal=True, vertical_alignment="center"):
        if run and running:
            st.session_state.review_running = round_id
            parts.say(f"The machines have done {run.done:,} of {run.total:,} items.")
            st.button("Stop", on_click=run.stop)
            return
        roles = [role for role, name in MACHINES.items() if st.checkbox(name, True)]
        st.button(
            "Have these label the items too",
            disabled=not roles,
            on_click=doing(lambda: _start(own_round(round_id), roles)),
        )
        if run and run.trouble:
            parts.say(f"They stopped. {run.trouble} What they had done is kept.", "error")


def _start(round_: Round, roles: list[Role]) -> None:
    if round_.id in _runs and _runs[round_.id].is_alive():
        return
    classroom, models = shared.classroom(), shared.models()
    scorer = models.teacher if models.proxy is models.teacher else None
    judge = Judge(models.teacher, scorer)
    machines = Machines(judge, models.judges, models.meter, models.proxy.name)
    run = MachineRun(reviews(), round_, machines, roles, lambda: classroom.status().waiting > 0)
    _runs[round_.id] = run
    st.session_state.review_running = round_.id
    run.start()
