"""A discussion's moves and transitions, beside those of the lessons that it learned from."""

import plotly.graph_objects as go
import streamlit as st

from core.research.simulation.experience import MoveTally
from core.research.simulation.lesson import SpeakerRole
from core.research.simulation.scheme import Code, Scheme
from core.research.simulation.store import StoredDiscussion
from ui.teacher import charts, parts

THIS = "This discussion"
WHOSE = {SpeakerRole.TEACHER: "Teacher", SpeakerRole.STUDENT: "Students"}
SHORT_CODE = 4
_AXIS = {"type": "category", "dtick": 1, "tickfont": {"size": 11}}


def draw(stored: StoredDiscussion) -> None:
    experience = stored.experience
    tallies = {THIS: stored.tally, "Real" if experience.lessons else "Assumed": experience.tally}
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html("<h3>Each move's share of the lines</h3>")
        role = st.radio(
            "Whose", WHOSE, 0, WHOSE.__getitem__, horizontal=True, label_visibility="collapsed"
        )
    _shares(role, experience.scheme, tallies)
    st.html(f"<h3>What follows each move: {role} down, {role.other} across</h3>")
    for column, (name, tally) in zip(st.columns(2), tallies.items(), strict=True):
        with column:
            _transitions(role, name, tally)
    parts.say(f"{experience.provenance}.", "note")


def move_name(move: Code) -> str:
    short = len(move.code) <= SHORT_CODE and move.code != move.name
    return f"{move.name} ({move.code})" if short else move.name


def _shares(role: SpeakerRole, scheme: Scheme, tallies: dict[str, MoveTally]) -> None:
    """Each move has its name here, which makes this the key to the heat maps' codes too."""
    names = [charts.label(move_name(scheme[code])) for code in scheme.codes_of(role)]
    bars = [
        go.Bar(name=name, x=tally.shares(role), y=names, orientation="h")
        for name, tally in tallies.items()
    ]
    legend = {"orientation": "h", "x": 1, "xanchor": "right", "y": 1, "yanchor": "bottom"}
    x_axis = {"tickformat": ".0%"}
    y_axis = _AXIS | {"autorange": "reversed", "showgrid": False, "tickfont": {"size": 12}}
    charts.show("shares", bars, 50 + 15 * len(names), legend=legend, xaxis=x_axis, yaxis=y_axis)


def _transitions(role: SpeakerRole, name: str, tally: MoveTally) -> None:
    scheme = tally.scheme
    pairs = [
        [charts.label(f"{scheme[a].name} → {scheme[b].name}") for b in scheme.codes_of(role.other)]
        for a in scheme.codes_of(role)
    ]
    colour = charts.TEAL if name == THIS else charts.AMBER
    heat = go.Heatmap(
        z=tally.transitions(role),
        x=_ticks(scheme, role.other),
        y=_ticks(scheme, role),
        text=pairs,
        hovertemplate="%{text}: %{z:.0%}<extra></extra>",
        colorscale=[[0, "#f6f4ee"], [1, colour]],
        zmin=0,
        zmax=1,
        xgap=1,
        ygap=1,
        showscale=False,
    )
    axis = _AXIS | {"showgrid": False, "ticks": ""}
    key = f"after-{name.split()[0]}"
    x_axis = axis | {"side": "top", "title": {"text": name, "standoff": 4, "font": {"size": 13}}}
    charts.show(key, [heat], 240, xaxis=x_axis, yaxis=axis | {"autorange": "reversed"})


def _ticks(scheme: Scheme, role: SpeakerRole) -> list[str]:
    codes = scheme.codes_of(role)
    return [charts.label(code if len(code) <= SHORT_CODE else scheme[code].name) for code in codes]
