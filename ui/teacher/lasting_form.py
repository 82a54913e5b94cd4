"""A form whose typing outlasts a click on the menu, a reload and a restart.

Streamlit forgets a widget once a run leaves it out, and a whole session at a reload.
"""

import secrets
from contextlib import suppress
from typing import Any

import streamlit as st

from core.domain.people import UnsavedForm
from core.errors import StorageError
from ui.teacher.actions import access, register

_OPEN = "open_form"
_KEPT_TYPES = (str, int, float, list, type(None))
"""What widgets hold, but for an uploaded file."""


class LastingForm:
    """Its widgets take their keys from `key`, and their defaults from `subject`."""

    def __init__(self, name: str, typing: UnsavedForm) -> None:
        self.name = name
        self.subject, self.typed = typing
        self.is_restored = bool(self.typed)
        self.id = secrets.token_hex(4)
        self._prefix = f"{self.id}-"
        self._defaults: dict[str, Any] = {}
        self._drawn: set[str] = set()
        self._stored = dict(self.typed)

    @classmethod
    def find(cls, name: str) -> "LastingForm | None":
        """The form if it is on the screen, or has typing in it."""
        form: LastingForm | None = st.session_state.get(_OPEN)
        if not (form and form.name == name and form._is_on_screen()):
            typing = access().unsaved_form(name)
            if typing is None:
                return None
            form = st.session_state[_OPEN] = cls(name, typing)
        return form

    @classmethod
    def open(cls, name: str, subject: dict[str, Any]) -> "LastingForm":
        form = st.session_state[_OPEN] = cls(name, UnsavedForm(subject, {}))
        return form

    def key(self, box: str) -> str:
        """Also puts back what was typed in the box, if Streamlit has forgotten it."""
        key = self._prefix + box
        self._drawn.add(box)
        if box in self.typed:
            st.session_state.setdefault(key, self.typed[box])
        return key

    def keep(self) -> None:
        """Call it once the widgets are drawn. A box's first value is taken for its default."""
        for box in self._drawn:
            value = st.session_state.get(self._prefix + box, ...)
            if not isinstance(value, _KEPT_TYPES):
                continue
            if box not in self.typed:
                self._defaults.setdefault(box, value)
            if value == self._defaults.get(box, ...):
                self.typed.pop(box, None)
            else:
                self.typed[box] = value
        if self.typed != self._stored:
            with suppress(StorageError):  # Every page already says when the disk is full.
                if self.typed:
                    register().keep_form(self.name, UnsavedForm(self.subject, self.typed))
                else:
                    register().discard_form(self.name)
                self._stored = dict(self.typed)

    def close(self) -> None:
        """For when it is saved, or thrown away."""
        st.session_state.pop(_OPEN, None)
        with suppress(StorageError):
            register().discard_form(self.name)

    def _is_on_screen(self) -> bool:
        return not self._drawn or any(self._prefix + box in st.session_state for box in self._drawn)


def keep_open_form() -> None:
    """For every run, as the last box may report its text in the one that leaves the page."""
    if form := st.session_state.get(_OPEN):
        form.keep()
