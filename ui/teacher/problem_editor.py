"""Writes or edits one problem: its boxes, its picture, and what the guard makes of its plan."""

import secrets
from dataclasses import dataclass, field

import streamlit as st
from pydantic import ValidationError

from core.errors import Refusal
from core.marking.kinds import name_marking, why_unmarkable
from core.problems import pictures
from core.problems.entry import Entry, PlanStatus
from core.problems.files import describe
from core.problems.problem import Problem
from core.problems.recall import why_not_teachable
from core.tutor.planning.plan_check import Fault, faults_in
from ui import shared
from ui.teacher import parts
from ui.teacher.markup import html
from ui.teacher.problem_form import Fields, Form

_INCOMPLETE = {
    "question": "Type the question first.",
    "range": "Give both the lowest and the highest right number, or neither.",
    "plan": 'Under "Wrong answers", each needs the answer itself and a case to ask about.',
}


@dataclass
class _Editing:
    """The problem as it was when it was opened, so that a draft's arrival wipes no typing."""

    entry: Entry
    faults: list[Fault] = field(default_factory=list)
    prefix: str = field(default_factory=lambda: secrets.token_hex(4))
    just_saved: bool = False


def show(problem_id: str | None) -> None:
    editing = _opened(problem_id)
    entry, form = editing.entry, Form(editing.entry.problem, editing.prefix)
    top = st.container(key="editor-top", horizontal=True, vertical_alignment="center")
    notices = st.container()
    left, right = st.columns([2, 3], gap="large")
    with left:
        fields, marking = form.problem(), st.container()
        bank = shared.classroom().bank.ready(shared.teacher().id).values()
        fields["skills"] = form.skills(sorted({name for each in bank for name in each.skills}))
        fields["image"] = _picture(entry.problem, editing.prefix)
        with st.expander("Title, grade, language, solution and more"):
            fields |= form.details()
        with marking:
            _say_marking(fields)
    with right:
        parts.section("Lesson plan", "Small questions, easiest first. Leave it empty for a draft.")
        fields["plan"] = form.plan() or None
    with top:
        st.html(html("editor-heading", entry=entry))
        action = _action(entry)
    with notices:
        with parts.reporting():
            if action:
                _act(action, entry, fields)
        caution = why_not_teachable(entry.problem) if entry.id else None
        st.html(html("editor-notices", entry=entry, faults=editing.faults, caution=caution))


def _opened(problem_id: str | None) -> _Editing:
    editing: _Editing | None = st.session_state.get("editing")
    if editing and editing.entry.id == (problem_id or ""):
        # Streamlit forgets the boxes of a page that was left.
        is_open = editing.just_saved or f"{editing.prefix}-question" in st.session_state
        editing.just_saved = False
        if is_open:
            return editing
    entry = _stored(problem_id) if problem_id else Entry("", Problem.model_construct(question=""))
    st.session_state.editing = _Editing(entry)
    return st.session_state.editing


def _stored(problem_id: str) -> Entry:
    return shared.classroom().bank.entry(shared.teacher().id, problem_id)


def _say_marking(fields: Fields) -> None:
    try:
        problem = Problem.model_validate(fields)
    except ValidationError:
        return  # Saving says what is missing.
    if name := name_marking(problem):
        parts.say(why_unmarkable(problem) or f"Marked as: {name}")


def _picture(problem: Problem, prefix: str) -> str | None:
    image, shown = problem.image, shared.classroom().bank.picture(problem)
    endings = ["png", "jpg", "jpeg", "gif", "webp", "bmp"]
    upload = st.file_uploader(
        "Picture", endings, key=f"{prefix}-picture", max_upload_size=pictures.MAX_BYTES // 10**6
    )
    if upload:
        with parts.reporting():
            image = shown = _redrawn(upload.getvalue())
    elif image and st.checkbox("It needs no picture", key=f"{prefix}-no-picture"):
        return None
    if shown:
        st.html(html("picture", picture=shown))
    return image


@st.cache_data(max_entries=4, show_spinner=False)
def _redrawn(file: bytes) -> str:
    return pictures.as_uri(pictures.redrawn(file))


def _action(entry: Entry) -> str | None:
    is_stored = bool(entry.id) and not entry.built_in
    save = "Save and approve" if entry.status is PlanStatus.DRAFT else "Save"
    pressed = {
        "save": st.button("Save as my copy" if entry.built_in else save, type="primary"),
        "try": st.button("Try it as a student"),
    }
    if is_stored:
        with st.popover("Other"):
            pressed["redraft"] = st.button("Drop the plan for a new draft")
            pressed["remove"] = st.button("Remove from the bank")
    return next((name for name, was in pressed.items() if was), None)


def _act(action: str, entry: Entry, fields: Fields) -> None:
    classroom, teacher = shared.classroom(), shared.teacher()
    if action == "remove":
        classroom.bank.remove(teacher.id, [entry.id])
        parts.say_next("Removed.")
        st.query_params.pop("problem")
        st.rerun()
    problem = _written(entry, fields)
    if action == "try":
        st.html(html("trial", path=classroom.trial(teacher, problem)))
        return
    if action == "redraft":
        # Asking for a new plan does not vouch for the model's answer.
        key_by = entry.problem.key_by if problem.answer == entry.problem.answer else None
        problem = problem.model_copy(update={"plan": None, "key_by": key_by})
    with st.spinner("Checking the plan"):
        faults = faults_in(problem, shared.models().judges) if problem.plan or problem.title else []
    saved = _stored(classroom.bank.save(teacher.id, problem))
    st.session_state.editing = _Editing(saved, faults, just_saved=True)
    st.query_params.from_dict({"view": "problems", "problem": saved.id})
    parts.say_next("Saved." if problem.plan else "Saved. Meno will draft a plan for it.")
    st.rerun()


def _written(entry: Entry, fields: Fields) -> Problem:
    try:
        problem = Problem.model_validate(fields | {"id": entry.id})
    except ValidationError as error:
        first = error.errors()[0]
        is_gap = first["type"] in ("missing", "float_type")
        known = _INCOMPLETE.get(str(first["loc"][0])) if is_gap else None
        raise Refusal(known or f"It is not saved: {describe(error)}.") from error
    if len(problem.options) == 1 or len(set(problem.options)) < len(problem.options):
        raise Refusal("Give at least two options, all different, or none.")
    if problem.answer is None and (problem.accepted or problem.range):
        raise Refusal("Give the answer too, beside the other right ones.")
    if reason := why_unmarkable(problem):
        raise Refusal(f"{reason} Change the answer or its kind.")
    return problem
