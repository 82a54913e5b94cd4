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


def move_to(address: dict[str, str]) -> None:
    """To another address on the same page."""
    st.session_state.address_left = st.query_params.to_dict()
    st.query_params.from_dict(address)


def every(
    seconds: float | None,
) -> Callable[[Callable[Arguments, None]], Callable[Arguments, None]]:
    """Like `st.fragment(run_every=seconds)`, but it cannot cost the teacher a click on a link.

    A session's runs share one `st.query_params`, so a refresh that crosses a click brings the old
    address back. The first one after a link is not believed. After that the page follows the
    browser's address, which also mends a crossed click on Back.
    """

    def refreshed(draw: Callable[Arguments, None]) -> Callable[Arguments, None]:
        @st.fragment(run_every=seconds)
        @wraps(draw)
        def part(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
            if (heard := st.query_params.to_dict()) != st.session_state.address:
                if heard != st.session_state.pop("address_left", None):
                    st.rerun()
                st.query_params.from_dict(st.session_state.address)
            draw(*args, **kwargs)

        return part

    return refreshed
