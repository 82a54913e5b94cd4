"""The short list of what to reteach, and the teacher's corrections to it."""

import time
from collections.abc import Mapping, Sequence

import streamlit as st

from core.learning.history import LearningHistory
from core.learning.remarks import RemarkKind
from core.learning.reteach import RECENT_DAYS, ReteachPoint, list_points, list_struck
from ui.teacher import parts
from ui.teacher.actions import doing, markbook
from ui.teacher.pilot.markup import pilot_html

SHORT = {RemarkKind.BELIEF: 3, RemarkKind.QUESTION: 2}
MOST_FOLDED = 20


def show(histories: Sequence[LearningHistory]) -> None:
    names = {each.student.id: each.student.name for each in histories}
    points, now = list_points(histories, time.time()), time.time()
    parts.section("Reteach tomorrow", f"From the last {RECENT_DAYS} days, the most common first.")
    if not points:
        parts.say("Meno has noted no wrong belief and no unanswered question.", "note")
    rest = []
    for kind, most in SHORT.items():
        its = [each for each in points if each.kind is kind]
        rest += its[most:]
        for point in its[:most]:
            _card(point, names)
    if rest:
        with st.expander(f"{len(rest)} more", key="more-points"):
            for point in rest[:MOST_FOLDED]:
                _card(point, names)
            if len(rest) > MOST_FOLDED:
                parts.say("The others move up as you strike these off.", "note")
    if struck := list_struck(histories, now):
        with st.expander("Struck off", key="struck-points"):
            for point in struck[:MOST_FOLDED]:
                _struck_card(point, names)


def _name(point: ReteachPoint) -> str:
    return "-".join(map(str, point.remarks[0].key))


def _card(point: ReteachPoint, names: Mapping[int, str]) -> None:
    name, is_belief = _name(point), point.kind is RemarkKind.BELIEF
    with st.container(key=f"card-{name}"):
        st.html(pilot_html("point", point=point, names=names))
        with st.container(horizontal=True):
            strike = doing(lambda: markbook().strike(point.remarks), "Struck off.")
            st.button("Retaught" if is_belief else "Answered", f"strike-{name}", on_click=strike)
            if is_belief:
                with st.popover("Correct this"):
                    _correct(point, names, f"{name}-{len(point.remarks)}-{hash(point.wording)}")


def _correct(point: ReteachPoint, names: Mapping[int, str], name: str) -> None:
    holders = [each.student_id for each in point.quotes]

    def save() -> None:
        kept, wording = st.session_state[f"holders-{name}"], st.session_state[f"wording-{name}"]
        if wording != (point.wording or ""):
            markbook().reword([each for each in point.remarks if each.student_id in kept], wording)
        markbook().strike(each for each in point.remarks if each.student_id not in kept)

    with st.form(f"correct-{name}", border=False):
        st.text_input("What they believe", point.wording or "", key=f"wording-{name}")
        st.multiselect(
            "Who believes it", holders, holders, names.__getitem__, f"holders-{name}", wrap=True
        )
        st.form_submit_button("Save the correction", on_click=doing(save, "Corrected."))


def _struck_card(point: ReteachPoint, names: Mapping[int, str]) -> None:
    with st.container(key=f"card-{_name(point)}"):
        st.html(pilot_html("point", point=point, names=names))
        restore = doing(lambda: markbook().strike(point.remarks, struck=False))
        st.button("Bring it back", f"restore-{_name(point)}", on_click=restore)
