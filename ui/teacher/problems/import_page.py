"""Uploads a question bank, shows how it was read, and adds it to the teacher's problems."""

from collections.abc import Collection

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core.marking.kinds import FORM_LABELS, KIND_LABELS, form_of, kind_of
from core.problems.files import MAX_LIBRARY
from core.problems.formats.sheets.keys import Answers
from core.problems.importing import Doubt, ImportedFile, read_upload
from core.problems.plan import Hint
from core.problems.problem import Form, Problem
from core.problems.recall import pure_recall
from core.tutor.planning.hint_plan import with_hints
from ui import shared
from ui.teacher import parts
from ui.teacher.markup import html
from ui.teacher.problems import skill_suggestions
from ui.teacher.problems.bank_list import page_of

ON_A_PAGE = 25
DOUBTS_ON_A_PAGE = 5
_ANSWER_COLUMN = {
    Answers.AUTO: "It differs from row to row",
    Answers.TEXT: "The option's text",
    Answers.POSITION: "The option's number or letter",
    Answers.FROM_ZERO: "The option's number, from 0",
}


def show() -> None:
    parts.style("problems")
    parts.heading("Import questions", "Nothing is added until you have seen how it was read.")
    round_ = st.session_state.setdefault("imports", 0)
    upload = st.file_uploader(
        "A question bank", key=f"bank-file-{round_}", max_upload_size=MAX_LIBRARY // 10**6
    )
    if upload is None:
        st.session_state.pop("readings", None)
        st.session_state.pop("with_skills", None)
        st.html(html("import-help", added=st.session_state.pop("imported", None)))
        return
    # A part that comes and goes has a container of its own, so that it displaces no other.
    with st.container():
        reading = _read_as_told(upload)
    with st.container():
        reading = skill_suggestions.fill_in(reading, f"skills-{upload.file_id}")
    bank, teacher = shared.classroom().bank, shared.teacher()
    new = reading.list_new(bank.identities(teacher.id))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(html("import#summary", reading=reading, new=len(new)))
        is_wanted = bool(new) and st.button(f"Add {len(new):,} to my problems", type="primary")
    slot = st.container()
    if is_wanted:
        with slot:
            checked = _checked(new.values())
        st.session_state.imported = len(bank.add(teacher.id, checked, upload.name))
        st.session_state.imports += 1
        st.rerun()
    _preview(reading, new)


def _read(upload: UploadedFile, answers: Answers, settled: dict[str, Answers]) -> ImportedFile:
    """Keeps the file's reading as it stands, and the latest one that the teacher has settled."""
    untold = (upload.file_id, Answers.AUTO, ())
    key = (upload.file_id, answers, tuple(settled.items()))
    readings = st.session_state.get("readings", {})
    slot = st.container()
    if key not in readings:
        with slot, st.spinner("Reading the file"):
            reading = read_upload(upload.name, upload.getvalue(), answers, settled)
        kept = {untold: readings[untold]} if untold in readings else {}
        st.session_state.readings = readings = kept | {key: reading}
    return readings[key]


def _read_as_told(upload: UploadedFile) -> ImportedFile:
    """Asks only what the file leaves open."""
    reading, key = _read(upload, Answers.AUTO, {}), f"answers-{upload.file_id}"
    if reading.doubts:
        label = "Some answers could mean two things. What does the answer column hold?"
        names = _ANSWER_COLUMN
        told = st.radio(label, names, format_func=names.__getitem__, horizontal=True, key=key)
        return _read(upload, told, _settle(reading.doubts, key) if told is Answers.AUTO else {})
    if reading.first_could_be_right and st.checkbox("The first option is always right", key=key):
        return _read(upload, Answers.FIRST, {})
    return reading


def _settle(doubts: list[Doubt], key: str) -> dict[str, Answers]:
    """The teacher's pick for each unclear row. Picks are kept apart from the widgets, which forget
    theirs when the list is turned to another page."""
    settled: dict[str, Answers] = st.session_state.setdefault(f"{key}-rows", {})
    with st.container(border=True):
        for doubt in doubts[page_of(len(doubts), DOUBTS_ON_A_PAGE, f"{key}-page")]:
            readings = {answer: told for told, answer in reversed(doubt.keys.items())}
            names = {told: answer for answer, told in reversed(readings.items())}
            asked, picker = st.columns([3, 2], vertical_alignment="center")
            with asked:
                parts.say(f"{doubt.place}: {doubt.start}")
            before = settled.pop(doubt.place, None)
            if told := picker.selectbox(
                f"The answer in {doubt.place}",
                names,
                index=[*names].index(before) if before else None,
                format_func=names.__getitem__,
                placeholder="Choose the right answer",
                label_visibility="collapsed",
                key=f"{key}-{doubt.place}",
            ):
                settled[doubt.place] = told
    return dict(sorted(settled.items()))


def _checked(new: Collection[tuple[Problem, tuple[Hint, ...]]]) -> list[Problem]:
    bar, problems = st.empty(), list[Problem]()
    for problem, hints in new:
        if hints and len(problems) % ON_A_PAGE == 0:
            doing = f"Checking the hints: {len(problems):,} of {len(new):,}. Stay on this page."
            bar.progress(len(problems) / len(new), doing)
        problems.append(with_hints(problem, hints))
    return problems


def _preview(reading: ImportedFile, new: Collection[int]) -> None:
    for title, remarks, key in (
        ("Left out", reading.skipped, "skipped"),
        ("Read, but worth a look", reading.notes, "notes"),
    ):
        slot = st.container()
        if remarks:
            with slot.expander(f"{title}: {len(remarks):,}", expanded=key == "skipped"):
                page = remarks[page_of(len(remarks), ON_A_PAGE, f"import-{key}")]
                parts.table(["Place", "Question", "Why"], page)
    if reading.problems:
        indexes = range(len(reading.problems))[page_of(len(reading.problems), ON_A_PAGE, "read")]
        rows = [
            (reading.places[at], problem, _name_kind(problem), at in new, pure_recall(problem))
            for at in indexes
            for problem in [reading.problems[at]]
        ]
        st.html(html("import#preview", rows=rows))


def _name_kind(problem: Problem) -> str:
    if problem.answer is None:
        return ""
    kind, form = KIND_LABELS[kind_of(problem)], form_of(problem)
    return kind if form is Form.ANY else f"{kind} · {FORM_LABELS[form]}"
