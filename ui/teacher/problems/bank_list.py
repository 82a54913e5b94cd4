"""The bank as a list, with what each problem still needs."""

from collections.abc import Callable

import streamlit as st

from core.problems.entry import Entry, PlanStatus
from core.problems.recall import needs_picture, pure_recall
from ui import shared
from ui.teacher import parts, refreshing
from ui.teacher.actions import doing
from ui.teacher.markup import html

ON_A_PAGE = 25
REFRESH_SECONDS = 3

_KINDS: dict[str, Callable[[Entry], object]] = {
    "All problems": lambda entry: True,
    "Mine": lambda entry: entry.owner is not None,
    "The school's": lambda entry: entry.owner is None and not entry.built_in,
    "Meno's own": lambda entry: entry.built_in,
    "Lacking a picture": lambda entry: needs_picture(entry.problem),
    "Lacking a checked answer": lambda entry: not entry.problem.verified,
    "Pure recall": lambda entry: pure_recall(entry.problem),
}


def entries() -> list[Entry]:
    return shared.classroom().bank.entries(shared.teacher().id)


def page_of(count: int, size: int, key: str) -> slice:
    """Draws a picker when there is more than one page. Its place is kept when there is not."""
    starts, slot = range(0, count, size), st.container(width=200)
    if len(starts) < 2:
        return slice(size)
    names = {start: f"{start + 1} to {min(start + size, count)} of {count}" for start in starts}
    start = slot.selectbox("Page", starts, format_func=names.__getitem__, key=key)
    return slice(start, start + size)


def show() -> None:
    st.html(html("bank#heading"))
    everything = entries()
    sources = dict.fromkeys(entry.source for entry in everything if entry.source)
    files = {f"From {source}": source for source in sources}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        words = (
            st.text_input("Search", placeholder="A word, a subject or a skill").casefold().split()
        )
        kind = st.selectbox("Show", [*_KINDS, *files])

        def is_shown(entry: Entry) -> bool:
            problem = entry.problem
            labels = [problem.title or "", problem.subject or "", *problem.skills]
            text = " ".join([*labels, problem.question]).casefold()
            chosen = entry.source == files[kind] if kind in files else _KINDS[kind](entry)
            return all(word in text for word in words) and bool(chosen)

        shown = [entry for entry in everything if is_shown(entry)]
        page = shown[page_of(len(shown), ON_A_PAGE, "bank-page")]
        if words or kind != next(iter(_KINDS)):
            _removal([entry.id for entry in shown if not entry.built_in])
    drafting = any(map(_is_queued, everything))
    refreshing.every(REFRESH_SECONDS if drafting else None)(_table)([e.id for e in page])


def _table(ids: list[str]) -> None:
    with parts.reporting():
        current = {entry.id: entry for entry in entries()}
        rows = [current[name] for name in ids if name in current]
        st.html(
            html(
                "bank#table",
                rows=[(row, needs_picture(row.problem), pure_recall(row.problem)) for row in rows],
                queued=sum(map(_is_queued, current.values())),
                drafts=sum(entry.status is PlanStatus.DRAFT for entry in current.values()),
            )
        )


def _is_queued(entry: Entry) -> bool:
    return (
        entry.status is PlanStatus.WAITING and entry.ready and not (entry.trouble or entry.built_in)
    )


def _removal(ids: list[str]) -> None:
    def remove() -> None:
        shared.classroom().bank.remove(shared.teacher().id, ids)

    if ids:
        with st.popover(f"Remove these {len(ids)}" if len(ids) > 1 else "Remove this one"):
            parts.say(
                "The school's go for every teacher. Assignments that name one keep it.", "note"
            )
            st.button("Remove from the bank", on_click=doing(remove, "Removed."))
