"""Follows the links in the dashboard's HTML without loading the page again.

`st.page_link` cannot stand in a table or a sentence, so a component reports the click instead.
"""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlsplit

import streamlit as st

from ui.teacher import refreshing
from ui.teacher.markup import asset
from ui.teacher.place import HOME

_clicks = st.components.v2.component("links", js=asset("pages/teacher/links.js"))


def listen(page: str) -> None:
    """`page` is the one that is being drawn."""
    st.session_state.page_drawn = page
    _clicks(key="links", on_followed_change=_note_click)


def follow(pages: Mapping[str, st.Page]) -> None:
    """Call it before `st.navigation`, which would put the old page into the browser's history."""
    if (href := st.session_state.pop("followed", None)) is None:
        return
    address = urlsplit(href)
    name, query = address.path.removeprefix("./") or HOME, dict(parse_qsl(address.query))
    if name == st.session_state.page_drawn:
        refreshing.move_to(query)
    elif name in pages:
        st.switch_page(pages[name], query_params=query)


def _note_click() -> None:
    # Kept, as a trigger lasts for one run, and the next click may cut that short.
    if href := st.session_state.links.followed:
        st.session_state.followed = href
