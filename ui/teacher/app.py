"""The teacher's pages: the script that Streamlit runs."""

from collections import defaultdict
from contextlib import suppress
from functools import partial
from importlib import import_module

import streamlit as st
from streamlit import config

from core.errors import Refusal
from ui import shared
from ui.address import is_unencrypted
from ui.teacher import parts, refreshing
from ui.teacher.lasting_form import keep_open_form
from ui.teacher.markup import asset, html
from ui.teacher.place import HOME, PAGES, PROJECTED, Place

# Streamlit sends a large block only by name once the browser says that it has it. If a click
# crosses a refresh on a slow network, the browser has dropped it by then and disconnects for good.
config.set_option("global.minCachedMessageSize", 1e12)


def _show(module: str) -> None:
    # Imported only now: some pages need libraries that take seconds to load.
    import_module(f"ui.teacher.{module}").show()


pages, menu = {}, defaultdict(list)
for name, entry in PAGES.items():
    show = partial(_show, entry.module)
    pages[name] = st.Page(show, title=entry.title, url_path=name, default=name == HOME)
    menu[entry.group].append(pages[name])
with suppress(Refusal):  # That the teacher is signed out is said below.
    keep_open_form()
query = refreshing.note_address()
page = st.navigation(menu, position="hidden" if query.get("view") == "projector" else "top")
if query.get("view") in PAGES:  # A bookmark may name its page in this way.
    st.switch_page(pages[query.pop("view")], query_params=query)
place = Place.of_query(query, page.url_path or HOME)
st.set_page_config(page_title=f"Meno: {page.title}", layout="wide")
parts.style("teacher")
scripts = "".join(asset(f"pages/teacher/{name}.js") for name in ("links", "workarounds", "alarm"))
st.html(f"<script>{scripts}</script>", unsafe_allow_javascript=True)
with parts.reporting():
    teacher = shared.teacher()
    with st.container(key="bar"):
        projected = place.view in PROJECTED
        st.html(html("page#bar", place=place, teacher=teacher, projected=projected))
        parts.say_kept(place.view)
    with st.container():
        if is_unencrypted(shared.address()) and not projected:
            st.html(html("page#unencrypted"))
    with st.container(key=f"page-{place.page}"), parts.reporting():
        page.run()
