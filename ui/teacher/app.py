"""The teacher's dashboard: the script that Streamlit runs."""

import streamlit as st
from streamlit import config

from ui.shared import classroom
from ui.teacher import live
from ui.teacher.markup import asset
from ui.teacher.place import Place

# Streamlit sends a large block only by name once the browser says that it has it. If a click
# crosses a refresh on a slow network, the browser has dropped it by then and disconnects for good.
config.set_option("global.minCachedMessageSize", 1e12)

st.set_page_config(page_title="Meno: your class", layout="wide")
st.html(f"<style>{asset('styles/teacher.css')}</style>")
st.html(f"<script>{asset('pages/teacher/place.js')}</script>", unsafe_allow_javascript=True)
live.show(classroom(), Place.of_query(st.query_params.to_dict()))
