"""The Problems page: the bank's list, one problem's editor, or the drafts that await approval."""

import streamlit as st

from ui.teacher import parts
from ui.teacher.problems import bank_list, editor, plan_approval


def show() -> None:
    parts.style("problems")
    if "problem" in st.query_params or "new" in st.query_params:
        editor.show(st.query_params.get("problem"))
    elif "drafts" in st.query_params:
        plan_approval.show()
    else:
        bank_list.show()
