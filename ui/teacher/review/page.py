"""The coordinator's pages: their rounds, a new one, and the four views of one."""

from datetime import datetime

import streamlit as st

from core.errors import NotFound
from ui import shared
from ui.teacher import parts
from ui.teacher.markup import html
from ui.teacher.review import adjudication, annotators, downloads, figures, new_round
from ui.teacher.review.access import own_round, reviews

VIEWS = {
    "annotators": ("Annotators", annotators.show),
    "agreement": ("Results and agreement", figures.show),
    "disagreements": ("Disagreements", adjudication.show),
    "export": ("Export", downloads.show),
}


def show() -> None:
    parts.style("review")
    wanted = st.query_params.get("round")
    if wanted is None:
        _rounds()
    elif wanted == "new":
        new_round.show()
    elif wanted.isdecimal():
        _round(int(wanted[:20]), st.query_params.get("part", ""))
    else:
        raise NotFound("There is no such round.")


def _rounds() -> None:
    parts.heading("Review", "Have people rate dialogues blind, and see how far they agree.")
    rounds = reviews().rounds(shared.teacher().id)
    st.html(html("review#listing", rounds=rounds, when=datetime.fromtimestamp))


def _round(round_id: int, part: str) -> None:
    round_ = own_round(round_id)
    part = part if part in VIEWS else "annotators"
    parts.heading(round_.title, "Closed: its links do not work." if round_.closed else "")
    names = {key: name for key, (name, _) in VIEWS.items()}
    st.html(html("review#tabs", round=round_, views=names, part=part))
    with st.container(key=f"review-{part}"):
        VIEWS[part][1](round_)
