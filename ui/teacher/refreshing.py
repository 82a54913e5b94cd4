"""The parts of a page that redraw themselves on a timer."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import streamlit as st

Arguments = ParamSpec("Arguments")


def note_address() -> dict[str, str]:
    """The address that the whole page is about to be drawn for."""
    address = st.session_state.address = st.query_params.to_dict()
    return address


def every(
    seconds: float | None,
) -> Callable[[Callable[Arguments, None]], Callable[Arguments, None]]:
    """Like `st.fragment(run_every=seconds)`, but the page follows the browser's address.

    A session's runs share one `st.query_params`, so one that crosses a click can draw the old page.
    """

    def refreshed(draw: Callable[Arguments, None]) -> Callable[Arguments, None]:
        @st.fragment(run_every=seconds)
        @wraps(draw)
        def part(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            if st.query_params.to_dict() != st.session_state.address:
                st.rerun()
            draw(*args, **kwargs)

        return part

    return refreshed
