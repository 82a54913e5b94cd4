"""A lesson's path and scores, in Plotly. Its labels read HTML, so they hold no one's words."""

from typing import Any

import plotly.graph_objects as go
import streamlit as st

from core.classroom.lesson import Lesson
from core.classroom.overview import score_trend
from core.tutor.socrule import STAGES, STATES
from ui.teacher.markup import WORDS

TEAL = "#0f766e"
GRID = "#efece4"
HEIGHT = 140


def draw(lesson: Lesson) -> None:
    turns = len(lesson.dialogue.turns)
    if not turns:
        return
    with st.container(key="charts"):
        st.html("<h3>Path through the stages, by turn</h3>")
        _chart("path", _path(lesson), turns)
        if scores := score_trend(lesson):
            st.html(f"<h3>{WORDS['score']['name']}, by turn</h3>")
            _chart("scores", _scores(scores), turns)
            st.html(f"<p class='note'>{WORDS['score']['meaning']}</p>")


def _path(lesson: Lesson) -> tuple[go.Scatter, dict[str, Any]]:
    states = [STATES[turn.advice.state] for turn in lesson.dialogue.turns]
    line = go.Scatter(
        x=list(range(1, len(states) + 1)),
        y=[list(STAGES).index(state.stage) for state in states],
        text=[f"{state.name} ({state.code})" for state in states],
        hovertemplate="Turn %{x}: %{text}<extra></extra>",
        mode="lines+markers",
        line={"shape": "hv", "color": TEAL},
        marker={"size": 8},
    )
    names = [f"{stage.name} ({code})" for code, stage in STAGES.items()]
    return line, {"tickvals": list(range(len(names))), "ticktext": names, "range": [-0.4, 4.4]}


def _scores(scores: dict[int, float]) -> tuple[go.Bar, dict[str, Any]]:
    bars = go.Bar(
        x=list(scores),
        y=list(scores.values()),
        hovertemplate="Turn %{x}: %{y:.1f}<extra></extra>",
        marker={"color": TEAL},
        width=0.6,
    )
    return bars, {"rangemode": "tozero"}


def _chart(name: str, plot: tuple[go.Scatter | go.Bar, dict[str, Any]], turns: int) -> None:
    trace, y_axis = plot
    axis = {"fixedrange": True, "automargin": True, "zeroline": False, "gridcolor": GRID}
    x_axis = {"range": [0.5, turns + 0.5], "dtick": 1 + turns // 12, "showgrid": False}
    layout = {
        "template": {},  # Copying the default one is most of the cost of a figure.
        "height": HEIGHT,
        "margin": {"l": 0, "r": 0, "t": 4, "b": 22},
        "font": {"family": "Source Sans, sans-serif", "size": 13, "color": "#566469"},
        "paper_bgcolor": "#fff",
        "plot_bgcolor": "#fff",
        "xaxis": axis | x_axis,
        "yaxis": axis | y_axis,
    }
    figure = go.Figure(trace, layout)
    with st.container(key=f"chart-{name}"):
        st.plotly_chart(figure, theme=None, height=HEIGHT, config={"displayModeBar": False})
