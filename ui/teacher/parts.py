"""What every teacher's page is built from, so that all look alike and anyone's text stays text.

Streamlit reads Markdown in its labels, messages and table cells, so those hold fixed words only.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

import streamlit as st

from core.errors import MenoError
from ui.teacher.markup import asset, html

Tone = Literal["plain", "note", "done", "caution", "error"]
KEPT_SECONDS = 10


def heading(title: str, lead: str = "") -> None:
    st.html(html("page#heading", title=title, lead=lead))


def section(title: str, note: str = "") -> None:
    st.html(html("page#section", title=title, note=note))


def say(text: str, tone: Tone = "plain") -> None:
    st.html(html("page#say", text=text, tone=tone))


def say_next(text: str, tone: Tone = "done") -> None:
    """Says it over the page when that is next drawn: for a callback, or before a rerun."""
    st.session_state.to_say = (text, tone, time.time(), None)


def say_kept(view: str) -> None:
    """It outlasts a few redraws, but not its view: a seat code must not reach the projector."""
    text, tone, since, said_on = st.session_state.pop("to_say", ("", "plain", 0, None))
    if time.time() - since < KEPT_SECONDS and said_on in (None, view):
        st.session_state.to_say = (text, tone, since, view)
        st.html(html("page#kept", text=text, tone=tone, since=since, seconds=KEPT_SECONDS))


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    st.html(html("page#table", header=header, rows=rows))


def style(name: str) -> None:
    st.html(f"<style>{asset(f'styles/{name}.css')}</style>")


@contextmanager
def reporting() -> Iterator[None]:
    """Shows a refusal in place, and lets the rest of the page go on with what was typed in it."""
    try:
        yield
    except MenoError as error:
        say(str(error), "error")
