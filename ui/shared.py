"""The running app, kept where the dashboard's script can import it.

Streamlit runs that script as `__main__` and passes it no arguments.
"""

from typing import TYPE_CHECKING, NamedTuple

from core.classroom.classroom import Classroom
from core.domain.people import Teacher
from core.errors import MenoError, Refusal
from ui import cookies

if TYPE_CHECKING:
    from ui.startup import Models


class _Running(NamedTuple):
    classroom: Classroom
    models: "Models"
    address: str


_running: _Running | None = None


def share(classroom: Classroom, models: "Models", address: str) -> None:
    global _running
    _running = _Running(classroom, models, address)


def classroom() -> Classroom:
    return _app().classroom


def models() -> "Models":
    return _app().models


def address() -> str:
    """Where students reach Meno, with no slash at the end."""
    return _app().address


def teacher() -> Teacher:
    """Who is at this page. Their session is checked on every call, as it may have been ended."""
    import streamlit as st

    if found := classroom().accounts.signed_in(st.context.cookies.get(cookies.TEACHER)):
        return found
    raise Refusal("You have been signed out. Reload the page to sign in again.")


def _app() -> _Running:
    if _running is None:
        raise MenoError("The dashboard is part of the app. Start it with `meno serve`.")
    return _running
