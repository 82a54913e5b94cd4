"""Each annotator's link, progress and record on the gold items."""

from functools import partial
from urllib.parse import urlsplit

import streamlit as st

from core.research.review.annotator import GOLD_PASS, progress
from core.research.review.questions import QUESTIONS
from core.research.review.round import Round
from ui import shared
from ui.review.routes import PREFIX
from ui.teacher import parts, refreshing
from ui.teacher.actions import doing
from ui.teacher.markup import html
from ui.teacher.review.access import about, own_round, remembered, reviews

POLL_SECONDS = 4


def show(round_: Round) -> None:
    _progress(round_.id)
    parts.section("Links", "Give each annotator their own. It needs no password.")
    if urlsplit(shared.address()).hostname in ("localhost", "127.0.0.1", "::1"):
        parts.say(
            "These open on this computer only. For others, start Meno with --host 0.0.0.0.",
            "caution",
        )
    for rater in reviews().raters(round_):
        name, address, renew = st.columns([2, 7, 2], vertical_alignment="center")
        with name:
            parts.say(rater.name)
        address.code(f"{shared.address()}{PREFIX}/{rater.token}", None, wrap_lines=True)
        renew.button(
            "Replace link",
            key=f"renew-{rater.id}",
            help="The old link stops working. The answers stay, and any that wait in the "
            "annotator's browser are sent when the new link is opened there.",
            on_click=doing(partial(_renew, round_.id, rater.id)),
        )
    with st.container(horizontal=True):
        st.button(
            "Reopen the round" if round_.closed else "Close the round",
            on_click=doing(lambda: reviews().set_closed(own_round(round_.id), not round_.closed)),
        )
        with st.popover("Delete the round"):
            parts.say("Its labels go with it, for good.")
            st.button("Delete", type="primary", on_click=doing(lambda: _delete(round_.id)))


@refreshing.every(POLL_SECONDS)
def _progress(round_id: int) -> None:
    with parts.reporting():
        round_ = own_round(round_id)
        stamp = (round_id, shared.classroom().revision())
        raters = remembered("progress", stamp, lambda: progress(reviews(), round_))
        words = {"about": about, "QUESTIONS": QUESTIONS, "gold_pass": GOLD_PASS}
        st.html(html("review#progress", raters=raters, **words))


def _renew(round_id: int, rater_id: int) -> None:
    reviews().renew_link(own_round(round_id), rater_id)


def _delete(round_id: int) -> None:
    reviews().delete(own_round(round_id))
    del st.query_params["round"]
