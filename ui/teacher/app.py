"""The teacher's dashboard: the script that Streamlit runs."""

import streamlit as st

from ui.shared import classroom

st.set_page_config(page_title="Meno: your class", layout="wide")
st.title("Your class")
st.text(f"Tutor: {classroom().status().model}")
