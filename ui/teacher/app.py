"""The teacher's pages: the script that Streamlit runs."""

from importlib import import_module

import streamlit as st
from streamlit import config

from ui import shared
from ui.address import is_unencrypted
from ui.teacher import parts, refreshing
from ui.teacher.lasting_form import keep_open_form
from ui.teacher.markup import asset, html
from ui.teacher.place import PAGES, PROJECTED, Place

# Streamlit sends a large block only by name once the browser says that it has it. If a click
# crosses a refresh on a slow network, the browser has dropped it by then and disconnects for good.
config.set_option("global.minCachedMessageSize", 1e12)

place = Place.of_query(refreshing.note_address())
entry = PAGES[place.page]
st.set_page_config(page_title=f"Meno: {entry.title}", layout="wide")
parts.style("teacher")
scripts = asset("pages/teacher/place.js") + asset("pages/teacher/alarm.js")
st.html(f"<script>{scripts}</script>", unsafe_allow_javascript=True)
with parts.reporting():
    teacher = shared.teacher()
    keep_open_form()
    with st.container(key="bar"):
        projected = place.view in PROJECTED
        st.html(html("bar", pages=PAGES, place=place, teacher=teacher, projected=projected))
        parts.say_kept(place.view)
    if is_unencrypted(shared.address()) and not projected:
        st.html(html("unencrypted"))
    # Imported only now: some pages need libraries that take seconds to load.
    with st.container(key=f"page-{place.page}"), parts.reporting():
        import_module(f"ui.teacher.{entry.module}").show()
