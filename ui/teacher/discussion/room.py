"""One simulated discussion as it unfolds. Each run of the page draws it, then adds one line."""

import time
from collections import Counter

import streamlit as st

from core.errors import MenoError
from core.research.simulation.discussion import Discussion
from core.research.simulation.lesson import SpeakerRole
from core.research.simulation.store import Discussions, StoredDiscussion
from ui import shared
from ui.teacher import parts
from ui.teacher.discussion import move_charts
from ui.teacher.markup import html

PLAYING = "discussion_playing"
"""In the session: the id of the discussion that is going on by itself."""
MAX_LINE = 500
READING_SECONDS = 2.0
"""The least between two lines, so that a fast model can be followed."""
_KEPT = "discussion_kept"
_TYPED = "discussion_typed"
"""The teacher's line, which is shown while the model works out its code."""


def own_discussions() -> Discussions:
    return Discussions.of(shared.classroom(), shared.teacher())


def show(stored: StoredDiscussion) -> None:
    playing = st.session_state.get(PLAYING) == stored.id and not stored.is_over
    typed = st.session_state.get(_TYPED, {}).get(stored.id)
    st.html(html("discussion#heading", stored=stored))
    talk, charts = st.columns(2, gap="medium")
    with talk:
        waiting = playing or typed or stored.awaits_answer or st.session_state.get("next_line")
        words = {"typed": typed, "waiting": waiting, "move_name": move_charts.move_name}
        st.html(html("discussion#talk", stored=stored, **words))
        with st.form("turn", clear_on_submit=True, border=False):
            row = st.container(horizontal=True, vertical_alignment="bottom")
            row.text_input("Take the teacher's turn", max_chars=MAX_LINE, key="teacher_line")
            row.form_submit_button("Say it", on_click=_hear, args=[stored.id])
        one_more = _controls(stored, playing)
        with st.container():
            _own_moves(stored)
    with charts:
        move_charts.draw(stored)
    if typed:
        _rehearse(stored, typed)
    elif playing or one_more or stored.awaits_answer:
        _advance(stored, READING_SECONDS if playing else 0)


def _controls(stored: StoredDiscussion, playing: bool) -> bool:
    """Whether one more line was asked for."""
    with st.container(horizontal=True):
        st.button(
            "Pause" if playing else "Play",
            "play",
            type="primary",
            on_click=st.session_state.update,
            args=[{PLAYING: None if playing else stored.id}],
            disabled=stored.is_over,
        )
        one_more = st.button("Next line", "next_line", disabled=playing or stored.is_over)
        with st.popover("Export"):
            name, as_json = stored.lesson.id, f"{stored.lesson.model_dump_json()}\n"
            st.download_button("Spreadsheet", stored.as_csv(), f"{name}.csv", key="as_csv")
            st.download_button("JSON Lines", as_json, f"{name}.jsonl", key="as_json")
        with st.popover("Delete"):
            st.button("Delete this discussion", on_click=_delete, args=[stored.id])
    return one_more


def _own_moves(stored: StoredDiscussion) -> None:
    if not stored.rehearsed:
        return
    scheme = stored.experience.scheme
    made = Counter(line.code for line in stored.rehearsed.values())
    codes = scheme.codes_of(SpeakerRole.TEACHER)
    usual = dict(zip(codes, stored.experience.tally.shares(SpeakerRole.TEACHER), strict=True))
    untried = [code for code in sorted(codes, key=lambda c: -usual[c]) if code not in made]
    st.html(html("discussion#moves", scheme=scheme, made=made, untried=untried[:3]))
    with st.expander("Correct a code"):
        for place, line in stored.rehearsed.items():
            key = f"recode-{stored.id}-{place}"
            parts.say(line.text)
            st.selectbox(
                f"The move in line {place + 1}",
                codes,
                codes.index(line.code or ""),
                lambda code: scheme[code].name,
                key,
                on_change=_recode,
                args=[stored.id, place, key],
            )


def _advance(stored: StoredDiscussion, seconds: float) -> None:
    started, discussion = time.monotonic(), _taken_up(stored)
    try:
        line = discussion.step(SpeakerRole.STUDENT if stored.awaits_answer else None)
    except MenoError as error:
        st.session_state[PLAYING] = None
        parts.say_next(f"The discussion has stopped. {error}", "error")
        if stored.awaits_answer:
            raise  # Drawing the page again would try again, for ever.
    else:
        own_discussions().append(stored.id, line, after=len(stored.said))
        st.session_state[_KEPT] = (stored.id, discussion)
        time.sleep(max(0, started + seconds - time.monotonic()))
    st.rerun()


def _hear(discussion_id: int) -> None:
    text = " ".join(st.session_state.teacher_line.split())
    st.session_state.update({PLAYING: None, _TYPED: {discussion_id: text}})


def _rehearse(stored: StoredDiscussion, text: str) -> None:
    discussions, discussion = own_discussions(), _taken_up(stored)
    # A click can end this run wherever it uses the session, so nothing does until the line is kept.
    del st.session_state[_TYPED]
    try:
        discussions.append(stored.id, discussion.rehearse(text))
        st.session_state[_KEPT] = (stored.id, discussion)
    except MenoError as error:
        parts.say_next(f'{error} This was not kept: "{text}"', "error")
    st.rerun()


def _taken_up(stored: StoredDiscussion) -> Discussion:
    """The session's own, which has learned the model's biases, unless the lines have changed."""
    kept_id, kept = st.session_state.pop(_KEPT, (None, None))
    if kept_id == stored.id and kept.said == stored.said:
        return kept
    models = shared.models()
    return Discussion(stored.setup, stored.experience, models.teacher, models.proxy, stored.said)


def _recode(discussion_id: int, place: int, key: str) -> None:
    own_discussions().recode(discussion_id, place, st.session_state[key])


def _delete(discussion_id: int) -> None:
    own_discussions().delete(discussion_id)
    st.query_params.pop("discussion", None)
    parts.say_next("The discussion is deleted.")
