"""The problems of an assignment, as a list that is added to and rearranged."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from core.problems.problem import Problem
from ui.teacher.lasting_form import LastingForm
from ui.teacher.markup import html, problem_title
from ui.teacher.problems import bank_list

ON_A_PAGE = 15
LONGEST_NAME = 110


def arrange(saved: Sequence[str], problems: Mapping[str, Problem], form: LastingForm) -> list[str]:
    """Draws the list, and returns its ids as they stand now."""

    def current() -> list[str]:
        return list(form.typed.get("problems", saved))

    def add(box: str, choices: Mapping[str, Sequence[str]]) -> None:
        added = choices.get(st.session_state[box], ())
        form.typed["problems"] = list(dict.fromkeys([*current(), *added]))
        st.session_state[box] = None

    def move(problem_id: str, by: int | None) -> None:
        """With no distance, out of the list."""
        if problem_id in (order := current()):
            order.pop(place := order.index(problem_id))
            if by is not None:
                order.insert(max(place + by, 0), problem_id)
            form.typed["problems"] = order

    ids = current()
    st.html("<h3>Problems, in the order to be worked</h3>")
    shown = range(len(ids))[bank_list.page_of(len(ids), ON_A_PAGE, "order-page")]
    with st.container(key="order"):
        for at in shown:
            with st.container(key=f"card-order-{at}", horizontal=True, vertical_alignment="center"):
                st.html(
                    html("classes#ordered_problem", place=at + 1, id=ids[at], problems=problems)
                )
                for label, by, ends in (
                    ("Up", -1, 0),
                    ("Down", 1, len(ids) - 1),
                    ("Remove", None, -1),
                ):
                    # Keyed by its problem, so that a click on a stale list moves no other.
                    moved = partial(move, ids[at], by)
                    st.button(label, f"{label}-{ids[at]}", on_click=moved, disabled=at == ends)
    # The choices stay the same, so that the list does not shift under a teacher who is typing.
    singly = {name: [each] for each, name in name_problems(problems).items()}
    with st.container(horizontal=True):
        for label, hint, choices in (
            ("Add a problem", "Type to search", singly),
            ("Or add all the problems of an imported file", "Choose a file", _by_file()),
        ):
            if choices:
                added = partial(add, label, choices)
                st.selectbox(
                    label,
                    choices,
                    index=None,
                    key=label,
                    on_change=added,
                    placeholder=hint,
                    filter_mode="contains",
                )
    return ids


def name_problems(problems: Mapping[str, Problem], *held: str) -> dict[str, str]:
    """A name for each id. No two are alike, as Streamlit tells options apart by their words."""
    names = dict.fromkeys(held, "No longer in your problems")
    for each, problem in problems.items():
        question = " ".join(problem.question.split())
        name = f"{problem_title(problem)}: {question}" if problem.title else question
        names[each] = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
    seen: Counter[str] = Counter()
    for each, name in names.items():
        seen[name] += 1
        if seen[name] > 1:
            names[each] = f"{name} ({seen[name]})"
    return names


def _by_file() -> dict[str, list[str]]:
    files: dict[str, list[str]] = {}
    for entry in bank_list.entries():
        if entry.source and entry.ready:
            files.setdefault(entry.source, []).append(entry.id)
    return files
