"""Writes or edits one problem: its boxes, its picture, and what the guard makes of its plan."""

from dataclasses import replace

import streamlit as st
from pydantic import ValidationError

from core.errors import Refusal
from core.marking.kinds import name_marking, why_unmarkable
from core.problems import pictures
from core.problems.entry import Entry, PlanStatus
from core.problems.files import describe
from core.problems.old_key import OldKey, outgrows_its_draft
from core.problems.problem import Problem
from core.problems.recall import why_not_teachable
from core.problems.skills import list_skills
from core.tutor.planning.plan_check import faults_in
from ui import shared
from ui.teacher import parts
from ui.teacher.lasting_form import LastingForm
from ui.teacher.markup import html
from ui.teacher.problems import skill_suggestions
from ui.teacher.problems.form import Fields, ProblemForm

_INCOMPLETE = {
    "question": "Type the question first.",
    "range": "Give both the lowest and the highest right number, or neither.",
    "plan": 'Under "Wrong answers", each needs the answer itself and a case to ask about.',
}


def show(problem_id: str | None) -> None:
    entry, lasting = _opened(problem_id)
    form = ProblemForm(entry.problem, lasting)
    # A part that comes and goes has a container of its own, so that it displaces no other.
    top = st.container(key="editor-top", horizontal=True, vertical_alignment="center")
    notices = st.container()
    left, right = st.container(key="lasting").columns([2, 3], gap="large")
    with left:
        fields, marking = form.problem(), st.container()
        bank = shared.classroom().bank.ready(shared.teacher().id).values()
        fields["skills"] = form.skills(list_skills(bank))
        with st.container():
            skill_suggestions.offer(fields["question"], entry.problem.code, lasting.key("skills"))
        with st.container():
            fields["image"] = _picture(entry.problem, lasting)
        plan = entry.problem.plan
        wants_solution = bool(plan and plan.is_thin and not entry.problem.solution)
        with st.expander("Title, grade, language, solution and more", expanded=wants_solution):
            fields |= form.details()
        with marking:
            _say_marking(fields)
    with right:
        parts.section("Lesson plan", "Small questions, easiest first. Leave it empty for a draft.")
        fields["plan"] = form.plan() or None
    lasting.keep()
    with top:
        st.html(html("editor#heading", entry=entry))
        action = _action(entry, lasting)
    with notices:
        with st.container(), parts.reporting():
            if action:
                _act(action, entry, form, fields, lasting)
        caution = why_not_teachable(entry.problem) if entry.id else None
        saved, faults = st.session_state.get("faults", (None, []))
        st.html(
            html(
                "editor#notices",
                entry=entry,
                faults=faults if saved == entry.problem else [],
                caution=caution,
                restored=lasting.is_restored,
            )
        )


def _opened(problem_id: str | None) -> tuple[Entry, LastingForm]:
    """The problem as it was when the typing began, so that a draft's arrival wipes none of it."""
    entry = _stored(problem_id) if problem_id else Entry("", Problem.model_construct(question=""))
    name = f"problem {entry.id}"
    lasting = LastingForm.find(name) or LastingForm.open(
        name, entry.problem.model_dump(mode="json")
    )
    if problem_id:
        entry = replace(entry, problem=Problem.model_validate(lasting.subject))
    return entry, lasting


def _stored(problem_id: str) -> Entry:
    return shared.classroom().bank.entry(shared.teacher().id, problem_id)


def _say_marking(fields: Fields) -> None:
    try:
        problem = Problem.model_validate(fields)
    except ValidationError:
        return  # Saving says what is missing.
    if name := name_marking(problem):
        parts.say(why_unmarkable(problem) or f"Marked as: {name}")


def _picture(problem: Problem, lasting: LastingForm) -> str | None:
    def forget_the_last() -> None:
        lasting.typed.pop("picture", None)

    endings = ["png", "jpg", "jpeg", "gif", "webp", "bmp"]
    upload = st.file_uploader(
        "Picture",
        endings,
        key=lasting.key("upload"),
        max_upload_size=pictures.MAX_BYTES // 10**6,
        on_change=forget_the_last,
    )
    with st.container(), parts.reporting():
        if upload:
            lasting.typed["picture"] = _redrawn(upload.getvalue())
    image = lasting.typed.get("picture", problem.image)
    with st.container():
        if (
            image
            and not upload
            and st.checkbox("It needs no picture", key=lasting.key("no-picture"))
        ):
            return None
    if shown := shared.classroom().bank.picture(problem.model_copy(update={"image": image})):
        st.html(html("editor#thumbnail", picture=shown))
    return image


@st.cache_data(max_entries=4, show_spinner=False)
def _redrawn(file: bytes) -> str:
    return pictures.as_uri(pictures.redrawn(file))


def _action(entry: Entry, lasting: LastingForm) -> str | None:
    is_stored = bool(entry.id) and not entry.built_in
    save = "Save and approve" if entry.status is PlanStatus.DRAFT else "Save"
    pressed = {
        "save": st.button("Save as my copy" if entry.built_in else save, type="primary"),
        "try": st.button("Try it as a student"),
    }
    # A new key closes each of these once it has acted.
    with st.popover("Discard changes", key=f"discard-{lasting.id}"):
        parts.say("All that you have typed since it was last saved goes, for good.", "note")
        st.button("Yes, discard them", on_click=lasting.close)
    if is_stored:
        with st.popover("Drop the plan", key=f"drop-{lasting.id}"):
            parts.say("Its steps, wrong answers, ending and words go, for good.", "note")
            pressed["redraft"] = st.button("Yes, and draft a new one")
        with st.popover("Remove"):
            parts.say("Past lessons stay, and so does an assignment that names it.", "note")
            pressed["remove"] = st.button("Yes, remove it from the bank")
    chosen = st.session_state.pop("about_old_key", None)
    return chosen or next((name for name, was in pressed.items() if was), None)


def _act(
    action: str, entry: Entry, form: ProblemForm, fields: Fields, lasting: LastingForm
) -> None:
    classroom, teacher = shared.classroom(), shared.teacher()
    if action == "remove":
        classroom.bank.remove(teacher.id, [entry.id])
        lasting.close()
        parts.say_next("Removed.")
        st.query_params.pop("problem")
        st.rerun()
    redraft = action == "redraft"
    if gaps := form.gaps + ([] if redraft else form.plan_gaps):
        raise Refusal(" ".join(["It is not saved.", *gaps]))
    problem = _written(entry, fields | {"plan": None} if redraft else fields)
    if action == "try":
        st.html(html("editor#trial", path=classroom.trial(teacher, problem)))
        return
    if outgrows_its_draft(entry.problem, problem):
        problem = problem.model_copy(update={"plan": None})
    old_key = OldKey(entry.problem, problem)
    if action == "drop":
        problem = old_key.dropped()
    elif old_key.stating_it or (old_key.unchecked and action != "keep"):
        _ask_about(old_key)
        return
    if redraft and problem.answer == entry.problem.answer:
        # Asking for a new plan does not vouch for the model's answer.
        problem = problem.model_copy(update={"key_by": entry.problem.key_by})
    with st.spinner("Checking the plan"):
        faults = faults_in(problem, shared.models().judges) if problem.plan or problem.title else []
    saved = _stored(classroom.bank.save(teacher.id, problem))
    lasting.close()
    st.session_state.faults = saved.problem, faults
    st.query_params.from_dict({"problem": saved.id})
    parts.say_next("Saved." if problem.plan else "Saved. Meno will draft a plan for it.")
    st.rerun()


def _ask_about(old_key: OldKey) -> None:
    def choose(action: str) -> None:
        st.session_state.about_old_key = action

    st.html(html("editor#outdated", old_key=old_key))
    with st.container(horizontal=True):
        st.button("Drop them, and save", on_click=choose, args=("drop",))
        if not old_key.stating_it:
            st.button("They still hold: save", on_click=choose, args=("keep",))


def _written(entry: Entry, fields: Fields) -> Problem:
    try:
        problem = Problem.model_validate(
            fields | {"id": entry.id, "attribution": entry.problem.attribution}
        )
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
