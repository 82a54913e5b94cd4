"""The one page on which a pilot is set up, moved on and reported."""

import streamlit as st

from core.domain.people import SchoolClass
from core.learning.pilot import Pilot, PilotPhase
from core.records.privacy import Privacy
from ui import shared
from ui.teacher import parts
from ui.teacher.actions import access, doing, pilots
from ui.teacher.current import choose_class
from ui.teacher.pilot import marking, report, set_up
from ui.teacher.pilot.markup import PILOT_WORDS, pilot_html

LONG_ENOUGH_DAYS = 90


def show() -> None:
    parts.style("records")
    parts.style("pilot")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        parts.heading("Pilot")
        if (school_class := choose_class()) is None:
            return
        pilot = _choose_pilot(school_class)
    days = Privacy(shared.classroom(), shared.teacher()).period()
    if days and days < LONG_ENOUGH_DAYS:
        parts.say(
            f"You keep work for {days} days, so the first check would be deleted before the pilot "
            "is over. Choose a longer period on the Privacy page.",
            "caution",
        )
    if pilot is None:
        set_up.show(school_class)
    else:
        _run(pilot)


def _choose_pilot(school_class: SchoolClass) -> Pilot | None:
    """None is a new one, which is on offer once all the others have ended."""
    its = {each.id: each for each in pilots().of_class(school_class.id)}
    names = {n: f"{len(its) - place}. {its[n].title}" for place, n in enumerate(its)}
    if all(each.phase is PilotPhase.ENDED for each in its.values()):
        names[0] = "A new pilot"
    if len(names) == 1:
        return next(iter(its.values()), None)
    chosen = st.selectbox(
        "Pilot",
        names,
        format_func=names.__getitem__,
        key=f"pilot-{school_class.id}-{len(its)}",
        label_visibility="collapsed",
        width=220,
    )
    return its.get(chosen)


def _run(pilot: Pilot) -> None:
    results = pilots().results(pilot.id)
    if results.is_simulated:
        st.html(pilot_html("parts#simulated"))
    st.html(pilot_html("phases", pilot=pilot, results=results))
    _controls(pilot)
    is_running = pilot.phase is not PilotPhase.ENDED
    if is_running and (rivals := pilots().list_rivals(pilot)):
        parts.say(
            "Only the tutor group can use these other assignments, and may meet the pilot's "
            f"problems there: {', '.join(each.title for each in rivals)}. That makes the "
            "comparison unfair.",
            "caution",
        )
        st.button("Close them", on_click=doing(lambda: pilots().close_rivals(pilot.id), "Closed."))
    marking.show(pilot.class_ids)
    with st.expander("The groups, and the checks' questions"):
        st.html(pilot_html("parts#groups", results=results))
        st.html(pilot_html("forms", items=pilot.items))
    if pilot.drawn:
        st.html(pilot_html("parts#downloads", address=f"{report.PREFIX}/{pilot.id}"))
        st.html(report.report_html(results, access()))


def _controls(pilot: Pilot) -> None:
    def button(label: str, to: PilotPhase, primary: bool = False) -> None:
        move = doing(lambda: pilots().move(pilot.id, to))
        st.button(
            label,
            f"move-{pilot.phase}-{label}",
            on_click=move,
            type="primary" if primary else "secondary",
        )

    with st.container(horizontal=True):
        if pilot.next_phase:
            button(PILOT_WORDS["phases"][pilot.next_phase]["open"], pilot.next_phase, primary=True)
            st.button("Refresh")
        with st.popover("More", key=f"more-{pilot.id}-{pilot.phase}"):
            if pilot.last_phase:
                button("Go back a step", pilot.last_phase)
            if pilot.next_phase not in (None, PilotPhase.ENDED):
                button("End it early", PilotPhase.ENDED)
            if pilot.phase in (PilotPhase.READY, PilotPhase.ENDED):
                parts.say("Deleting removes its groups and its report, for good.", "caution")
                delete = doing(lambda: pilots().delete(pilot.id), "Deleted.")
                st.button("Delete the pilot", on_click=delete)
