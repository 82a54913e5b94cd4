"""The round's results and agreement, kept current, and the machines' part in them."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from core.probes import shipped_probes
from core.research.evaluation.judging.judge import Judge
from core.research.evaluation.judging.trust import known_of
from core.research.review.machines import MachineRun, Machines
from core.research.review.ratings import Ratings
from core.research.review.round import Role, Round
from core.research.review.tables import MACHINES, Chart, tables
from ui import shared
from ui.teacher import charts, parts, refreshing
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
        for table in found:
            parts.section(table.title)
            columns = st.columns(2) if table.charts else []
            for column, chart in zip(columns, table.charts, strict=False):
                with column:
                    _draw(chart)
            st.html(html("review#figures", table=table))


def _draw(chart: Chart) -> None:
    """A dot for each figure, on a line that is its interval."""
    st.html(f"<h3>{charts.label(chart.title)}</h3>")
    traces = []
    for name, estimates in chart.series.items():
        values = np.array([each.value for each in estimates.values()], float)
        ends = [each.interval or (each.value, each.value) for each in estimates.values()]
        low, high = np.array(ends, float).reshape(-1, 2).T
        dots = go.Scatter(
            name=charts.label(name),
            x=values,
            y=list(map(charts.label, estimates)),
            error_x={"array": high - values, "arrayminus": values - low, "width": 0},
            hovertemplate="%{y}: %{x:.2f}",
            mode="markers",
            marker={"size": 9},
            orientation="h",
        )
        traces.append(dots)
    measures = {measure for estimates in chart.series.values() for measure in estimates}
    line = {"type": "line", "yref": "paper", "y0": 0, "y1": 1, "line": {"dash": "dot", "width": 1}}
    least, most = chart.limits
    room = (most - least) / 30
    charts.show(
        f"review-{chart.title[:10]}",
        traces,
        70 + len(measures) * (18 + 10 * len(traces)),
        scattermode="group",
        scattergap=0.4,
        showlegend="" not in chart.series,
        legend={"orientation": "h", "y": 1, "yanchor": "bottom"},
        margin={"l": 0, "r": 0, "t": 24, "b": 22},
        shapes=[line | {"x0": at, "x1": at} for at, _ in chart.marks],
        annotations=[
            {
                "x": at,
                "text": word,
                "y": 1,
                "yref": "paper",
                "yanchor": "bottom",
                "showarrow": False,
            }
            for at, word in chart.marks
        ],
        xaxis={"range": [least - room, most + room]},
        yaxis={"type": "category", "range": [len(measures) - 0.5, -0.5], "dtick": 1},
    )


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
    known, probes = known_of(Judge.rater(models.teacher)), shipped_probes("judge", models.teacher)
    judge = Judge(models.teacher, known.calibration, probes)
    machines = Machines(judge, models.judges, models.meter, models.proxy.name)
    run = MachineRun(reviews(), round_, machines, roles, lambda: classroom.status().waiting > 0)
    _runs[round_.id] = run
    st.session_state.review_running = round_.id
    run.start()
