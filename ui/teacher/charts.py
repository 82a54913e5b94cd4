"""Plotly charts in the dashboard's style, and those of one lesson: its path and its scores."""

from collections.abc import Sequence
from html import escape
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from core.classroom.teacher.overview import score_trend
from core.domain.lesson import Lesson
from core.scoring.meter import Score
from core.tutor.socrule import STAGES, STATES

TEAL = "#0f766e"
AMBER = "#b45309"
COLOURS = (TEAL, AMBER, "#3b4a8c", "#9d174d", "#566469", "#65a30d")
GRID = "#efece4"
HEIGHT = 120


def draw(lesson: Lesson) -> None:
    turns = len(lesson.dialogue.turns)
    if not turns:
        return
    with st.container(key="charts"):
        st.html("<h3>Path through the stages, by turn</h3>")
        _chart("path", _path(lesson), turns)
        if scores := score_trend(lesson):
            st.html("<h3>How much Meno gave away, by turn</h3>")
            _chart("scores", _scores(scores), turns)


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
    names = [stage.name for stage in STAGES.values()]
    return line, {"tickvals": list(range(len(names))), "ticktext": names, "range": [-0.4, 4.4]}


def _scores(scores: dict[int, Score]) -> tuple[go.Scatter, dict[str, Any]]:
    line = go.Scatter(
        x=list(scores),
        y=[score.give_away for score in scores.values()],
        text=[each.reading for each in scores.values()],
        hovertemplate="Turn %{x}: %{y:.2f}<br>%{text}<extra></extra>",
        mode="lines+markers",
        line={"color": AMBER},
        marker={
            "size": 8,
            "symbol": ["x" if each.is_off_topic else "circle" for each in scores.values()],
        },
    )
    return line, {
        "tickvals": [0, 0.5, 1],
        "ticktext": ["Nothing", "Half", "All"],
        "range": [-0.1, 1.1],
    }


def _chart(name: str, plot: tuple[go.Scatter, dict[str, Any]], turns: int) -> None:
    trace, y_axis = plot
    x_axis = {"range": [0.5, turns + 0.5], "dtick": 1 + turns // 12, "showgrid": False}
    show(name, [trace], HEIGHT, xaxis=x_axis, yaxis=y_axis)


def show(name: str, traces: Sequence[Any], height: int = 260, **layout: Any) -> None:
    """Draws Plotly traces in the dashboard's style. `layout` adds to that style or overrides it."""
    axis = {"fixedrange": True, "automargin": True, "zeroline": False, "gridcolor": GRID}
    style = {
        "template": {},  # Copying the default one is most of the cost of a figure.
        "height": height,
        "margin": {"l": 0, "r": 0, "t": 4, "b": 22},
        "font": {"family": "Source Sans, sans-serif", "size": 13, "color": "#566469"},
        "colorway": COLOURS,
        "paper_bgcolor": "#fff",
        "plot_bgcolor": "#fff",
    }
    axes = {each: axis | layout.get(each, {}) for each in ("xaxis", "yaxis")}
    figure = go.Figure(list(traces), style | layout | axes)
    with st.container(key=f"chart-{name}"):
        st.plotly_chart(figure, theme=None, height=height, config={"displayModeBar": False})


def label(text: str) -> str:
    """Anyone's words, safe in a chart: Plotly reads HTML in every label."""
    return escape(text, quote=False)
