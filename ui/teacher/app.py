"""The teacher's dashboard: the script that Streamlit runs."""

import streamlit as st

from ui.shared import classroom
from ui.teacher import live
from ui.teacher.markup import asset
from ui.teacher.place import Place

st.set_page_config(page_title="Meno: your class", layout="wide")
st.html(f"<style>{asset('page.css')}</style>")
st.html(f"<script>{asset('place.js')}</script>", unsafe_allow_javascript=True)
live.show(classroom(), Place.of_query(st.query_params.to_dict()))
