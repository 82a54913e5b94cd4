"""Uploads a question bank, shows how it was read, and adds it to the teacher's problems."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core.problems.entry import identity
from core.problems.files import MAX_FILE
from core.problems.formats.sheets.keys import Answers
from core.problems.importing import Reading, read_upload
from core.problems.recall import pure_recall
from ui import shared
from ui.teacher import parts
from ui.teacher.markup import html
from ui.teacher.problem_list import page_of

ON_A_PAGE = 25
_ANSWER_COLUMN = {
    Answers.AUTO: "Leave out the unclear rows",
    Answers.TEXT: "The option's text",
    Answers.POSITION: "The option's number or letter",
    Answers.FROM_ZERO: "The option's number, from 0",
}


def show() -> None:
    parts.style("problems")
    parts.heading("Import questions", "Nothing is added until you have seen how it was read.")
    round_ = st.session_state.setdefault("imports", 0)
    upload = st.file_uploader(
        "A question bank", key=f"bank-file-{round_}", max_upload_size=MAX_FILE // 10**6
    )
    if upload is None:
        st.session_state.pop("readings", None)
        st.html(html("import-help", added=st.session_state.pop("imported", None)))
        return
    reading = _read(upload, _answers(upload))
    new = _new_ones(reading)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(html("import-summary", reading=reading, new=len(new)))
        if new and st.button(f"Add {len(new):,} to my problems", type="primary"):
            bank, teacher = shared.classroom().bank, shared.teacher()
            st.session_state.imported = len(bank.add(teacher.id, reading.to_store(), upload.name))
            st.session_state.imports += 1
            st.rerun()
    _preview(reading, new)


def _read(upload: UploadedFile, answers: Answers) -> Reading:
    readings = st.session_state.get("readings", {})
    readings = {key: each for key, each in readings.items() if key[0] == upload.file_id}
    if (key := (upload.file_id, answers)) not in readings:
        with st.spinner("Reading the file"):
            readings[key] = read_upload(upload.name, upload.getvalue(), answers)
    st.session_state.readings = readings
    return readings[key]


def _answers(upload: UploadedFile) -> Answers:
    """Asks only what the file leaves open."""
    reading, key = _read(upload, Answers.AUTO), f"answers-{upload.file_id}"
    if reading.ambiguous:
        label = "Some answers could mean two things. What does the answer column hold?"
        names = _ANSWER_COLUMN
        return st.radio(label, names, format_func=names.__getitem__, horizontal=True, key=key)
    if reading.first_could_be_right and st.checkbox("The first option is always right", key=key):
        return Answers.FIRST
    return Answers.AUTO


def _new_ones(reading: Reading) -> set[int]:
    known, new = shared.classroom().bank.identities(shared.teacher().id), set()
    for index, problem in enumerate(reading.problems):
        if (same := identity(problem)) not in known:
            known.add(same)
            new.add(index)
    return new


def _preview(reading: Reading, new: set[int]) -> None:
    for title, remarks, key in (
        ("Left out", reading.skipped, "skipped"),
        ("Read, but worth a look", reading.notes, "notes"),
    ):
        if remarks:
            with st.expander(f"{title}: {len(remarks):,}", expanded=key == "skipped"):
                page = remarks[page_of(len(remarks), ON_A_PAGE, f"import-{key}")]
                parts.table(["Place", "Question", "Why"], page)
    if reading.problems:
        indexes = range(len(reading.problems))[page_of(len(reading.problems), ON_A_PAGE, "read")]
        rows = [
            (reading.places[at], problem, at in new, pure_recall(problem))
            for at in indexes
            for problem in [reading.problems[at]]
        ]
        st.html(html("import-preview", rows=rows))
