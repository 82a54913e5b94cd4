"""The form for a new round. It shows what the round will cost before anything is stored."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core.problems.files import MAX_FILE
from core.research.review.blind import masked_words
from core.research.review.masking import MASK
from core.research.review.planning import RoundPlan, plan_round
from core.research.review.questions import PACE, Task
from core.research.review.round import Design
from core.research.review.sources import (
    built_in_gold,
    filtered,
    imported,
    last_reply_only,
    stored,
)
from core.research.review.specimen import Specimen, tutors_of
from ui import shared
from ui.teacher import parts
from ui.teacher.actions import access
from ui.teacher.review.access import about, remembered, reviews

MAX_TITLE = 120
TASKS = {
    Task.JUDGEMENTS: "Each reply: four yes/no judgements (PRR, NDAR, SPR, IAR)",
    Task.STATE: "Each turn: confirm or correct its state",
    Task.SCALES: "Each dialogue: five 1–5 scales and a comment",
    Task.RANKING: "Rank candidate replies by indirectness",
    Task.COMPARISON: "Choose between two tutors, side by side",
}
USUAL_TASKS = (Task.JUDGEMENTS, Task.SCALES)


def show() -> None:
    parts.heading("A new round")
    what, how, who = st.columns(3, gap="large")
    specimens: list[Specimen] = []
    with what:
        parts.section("1. Dialogues")
        with parts.reporting():
            specimens = _dialogues()
    with how:
        parts.section("2. Tasks")
        tasks = [task for task, name in TASKS.items() if st.checkbox(name, task in USUAL_TASKS)]
        if st.checkbox("Check the annotators with four built-in gold dialogues", True):
            specimens += built_in_gold()
        with st.container(horizontal=True):
            sample = st.number_input("Dialogues to draw", 1, value=100)
            seed = st.number_input("Seed", 0, value=1, help="The same seed draws the same sample.")
    with who:
        parts.section("3. Annotators")
        names = st.text_area("Names, one on each line", "Annotator 1\nAnnotator 2\nAnnotator 3")
        with st.container(horizontal=True):
            per_item = st.number_input("Raters per item", 1, value=None, placeholder="Everyone")
            shared_share = st.number_input("% that everyone rates", 0, 100, disabled=not per_item)
    design = Design(
        tasks=tuple(tasks),
        raters=tuple(filter(None, map(str.strip, names.splitlines()))),
        sample=sample,
        seed=seed,
        raters_per_item=per_item,
        shared=shared_share / 100,
    )
    with who, parts.reporting():
        if not tutors_of(specimens):
            parts.section("4. How long it takes", "Choose some dialogues first.")
            return
        plan = plan_round(specimens, design)
        with how:
            for gap in plan.gaps:
                parts.say(gap, "caution")
            plan = _masking(plan)
        _offer(plan)


def _dialogues() -> list[Specimen]:
    names = {each.id: each.name for each in access().classes()}
    classes = st.multiselect("From your classes", names, format_func=names.__getitem__)
    specimens = _lessons(classes) if classes else []
    files = st.file_uploader(
        "From files: dialogues as JSON Lines, or SocratDataset",
        ["jsonl", "json"],
        accept_multiple_files=True,
        max_upload_size=MAX_FILE // 10**6,
    )
    specimens += _uploaded(files)
    if not specimens:
        return []
    tutors = st.multiselect("Tutors", tutors_of(specimens), placeholder="All")
    with st.container(horizontal=True):
        turns = st.number_input("Fewest turns", 1)
        words = st.text_input("The problem mentions")
    specimens = filtered(specimens, tutors, turns, words)
    if st.checkbox(
        "Judge only the last reply of each", help="For files whose earlier turns are only history."
    ):
        specimens = list(map(last_reply_only, specimens))
    count = sum(not each.is_gold for each in specimens)
    parts.say(f"Dialogues to draw from: {count:,}", "note" if count else "caution")
    return specimens


def _lessons(classes: list[int]) -> list[Specimen]:
    with st.container(horizontal=True):
        since = st.date_input("Begun on or after", None) or date.min
        until = st.date_input("Begun on or before", None) or date.max
    classroom = shared.classroom()
    draw = partial(stored, classroom, shared.teacher(), classes, since, until)
    found, left_out = remembered("lessons", (draw.args, classroom.revision()), draw)
    if left_out:
        why = "a student has no research consent, or said something about their safety"
        parts.say(f"Lessons left out because {why}: {left_out:,}", "note")
    return found


def _uploaded(files: Sequence[UploadedFile]) -> list[Specimen]:
    """The form reruns at every change, and each file is read only the first time."""
    known = st.session_state.get("review_files", {})
    st.session_state.review_files = read = {
        file.file_id: known.get(file.file_id) or imported(file.name, file.getvalue())
        for file in files
    }
    return [specimen for found in read.values() for specimen in found]


def _masking(plan: RoundPlan) -> RoundPlan:
    """Shows what will be masked, and returns the plan with the coordinator's changes to that."""
    parts.section("What will be masked", f"Annotators see {MASK} wherever a tutor is named.")
    listing = st.container()
    hide = st.text_input("Also mask", placeholder="Names, with commas between")
    keep = st.text_input("Do not mask", placeholder="Words from the list, with commas between")
    design = plan.design.model_copy(update={"hide": _listed(hide), "keep": _listed(keep)})
    find = partial(masked_words, plan.items, plan.specimens, design)
    found = remembered("masked", find.args, find)
    with listing:
        if found:
            parts.table(["Words", "Times", "For example"], found)
        else:
            parts.say("Nothing: no tutor is named in these dialogues.")
    return replace(plan, design=design)


def _listed(typed: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, typed.split(","))))


def _offer(plan: RoundPlan) -> None:
    items = [item for item in plan.items if item.gold is None]
    dialogues = len({item.dialogue for item in items})
    parts.section("4. How long it takes", f"Dialogues: {dialogues:,}. Items: {len(items):,}.")
    rows = [(name, len(queue), about(plan.seconds(name))) for name, queue in plan.queues.items()]
    parts.table(["Annotator", "Items, with gold", "About"], rows)
    parts.say(f"At {PACE['words_a_minute']} words a minute, without breaks.", "note")
    if not plan.overlap:
        parts.say("No item has two raters, so their agreement cannot be measured.", "caution")
    title = st.text_input("Name of the round", f"Round of {date.today()}", max_chars=MAX_TITLE)
    if st.button("Make the round", type="primary", disabled=not title.strip()):
        round_ = reviews().add(shared.teacher().id, title.strip(), plan)
        st.session_state.pop("review_files")
        st.query_params["round"] = str(round_.id)
        st.rerun()
