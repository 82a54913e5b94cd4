"""The teacher's own account, and the school's words for a child who may not be safe."""

import streamlit as st

from core.errors import Refusal
from core.text.wording import LANGUAGES
from ui import shared
from ui.teacher import parts
from ui.teacher.actions import doing


def show() -> None:
    parts.heading("Settings")
    school, account = st.columns([3, 2], gap="large")
    with school:
        _safety_text()
    with account:
        _name()
        _password()


def _safety_text() -> None:
    parts.section(
        "If a student may not be safe",
        "Meno stops its questions, alerts you, and says this. Name the adults whom a child can go "
        "to. It holds for every class in the school.",
    )
    language = st.selectbox("Language", LANGUAGES, format_func=LANGUAGES.__getitem__, width=220)
    key = f"safety-text-{language}"

    def save() -> None:
        shared.teacher()
        shared.classroom().set_safety_text(language, st.session_state[key])
        st.session_state[key] = shared.classroom().safety_text(language)

    st.session_state.setdefault(key, shared.classroom().safety_text(language))
    with st.form("safety-text", border=False):
        st.text_area("What the student reads", key=key, height=170)
        parts.say("Save it empty to go back to Meno's own words.", "note")
        st.form_submit_button("Save the text", type="primary", on_click=doing(save, "Saved."))


def _name() -> None:
    def save() -> None:
        shared.classroom().accounts.rename(shared.teacher(), st.session_state["teacher-name"])

    parts.section("Your name", "Students see it when you write to them, and you sign in with it.")
    with st.form("teacher-name-form", border=False), st.container(horizontal=True):
        name = shared.teacher().name
        st.text_input("Your name", name, key="teacher-name", label_visibility="collapsed")
        st.form_submit_button("Save the name", on_click=doing(save, "Saved."))


def _password() -> None:
    parts.section("Your password", "Changing it signs you out everywhere, and here too.")
    with st.form("password", border=False):
        old = st.text_input("Current password", type="password", autocomplete="current-password")
        new = st.text_input("New password", type="password")
        again = st.text_input("The new one again", type="password")
        if st.form_submit_button("Change the password"):
            with parts.reporting():
                if new != again:
                    raise Refusal("The two new passwords differ. Nothing was changed.")
                shared.classroom().accounts.change_password(shared.teacher(), old, new)
                parts.say("Changed. Sign in again with the new one.", "done")
