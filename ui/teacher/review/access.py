"""What the coordinator's pages share."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

from core.research.review.round import Round
from core.research.review.store import Reviews
from ui import shared

T = TypeVar("T")


def reviews() -> Reviews:
    return Reviews.of(shared.classroom())


def own_round(round_id: int) -> Round:
    """A fragment or a callback asks again, since its teacher may have been signed out."""
    return reviews().round(shared.teacher().id, round_id)


def remembered(name: str, stamp: object, work: Callable[[], T]) -> T:
    """What `work` gave on this page's last run, for as long as `stamp` is the same."""
    key = f"review_{name}"
    if key not in st.session_state or st.session_state[key][0] != stamp:
        st.session_state[key] = stamp, work()
    return st.session_state[key][1]


def about(seconds: float) -> str:
    hours, minutes = divmod(max(round(seconds / 60), 1), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"
