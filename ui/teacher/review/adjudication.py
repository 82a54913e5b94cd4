"""One disagreement at a time, for the coordinator to decide. The tutor stays unnamed here too."""

from collections.abc import Callable
from random import Random
from typing import Any

import streamlit as st

from core.research.review.blind import as_shown, as_stored, sheet_of
from core.research.review.questions import QUESTIONS, Questionnaire, ReviewQuestion, Value
from core.research.review.ratings import SCALE_GAP, Ratings, adjudicate
from core.research.review.round import Item, ItemPlace, Role, Round
from core.tutor.socrule import STATES
from ui import shared
from ui.teacher import parts
from ui.teacher.actions import doing
from ui.teacher.markup import html
from ui.teacher.review.access import own_round, reviews

_KEYS = {Questionnaire.YES_NO: "NY", Questionnaire.SCALE: " 12345", Questionnaire.CHOICE: "ABN"}


def show(round_: Round) -> None:
    ratings = Ratings(reviews(), round_)
    decided = st.query_params.get("show") == "decided"
    every = ratings.disputes()
    disputes = [each for each in every if (ratings.decided(*each) is not None) == decided]
    counts = {decided: len(disputes), not decided: len(every) - len(disputes)}
    place = f"review_dispute_{round_.id}_{decided}"
    with st.container(horizontal=True, vertical_alignment="center"):
        # Links, since radio buttons would take the arrow keys for themselves.
        st.html(html("review#shown", round=round_, decided=decided, counts=counts), width="content")
        if not disputes:
            parts.say(f"None. Scores disagree only when they are {SCALE_GAP} or more apart.")
            return
        at = st.session_state.get(place, 0) % len(disputes)
        for label, key, step in (("Previous", "Left", -1), ("Next", "Right", 1)):
            move = {place: at + step}
            st.button(label, shortcut=key, on_click=st.session_state.update, args=(move,))
        parts.say(f"{at + 1} of {len(disputes)}")
    _dispute(ratings, *disputes[at])


def _dispute(ratings: Ratings, item: Item, key: str) -> None:
    question = QUESTIONS[key]
    sides = Random(item.id).sample(range(len(item.candidates)), len(item.candidates))
    specimens = reviews().specimens(ratings.round.id, item)
    sheet = sheet_of(ItemPlace(0, item, sides), specimens, ratings.round.design, {})
    dialogue, decision = st.columns([3, 2], gap="large")
    dialogue.html(html("review#disputed", sheet=sheet, question=question))
    with decision:
        parts.section(question.question, question.note or "")
        rows = [
            (name + mark, _words(question, as_shown(key, value, sides)))
            for role, mark in ((Role.ANNOTATOR, ""), (Role.ADJUDICATOR, " (decided)"))
            for name, value in ratings.given(item, key, role).items()
        ]
        parts.table(["Rater", "Answer"], rows)

        def decide(value: Value) -> Callable[[], None]:
            def save() -> None:
                own_round(ratings.round.id)
                stored = as_stored(key, value, sides)
                adjudicate(reviews(), item, key, stored, shared.teacher().name)

            return doing(save)

        def withdraw() -> None:
            own_round(ratings.round.id)
            reviews().withdraw_decision(item, key)

        if ratings.decided(item, key) is not None:
            if not ratings.differ(item, key):
                parts.say("The annotators now agree, but this decision still counts.", "caution")
            st.button(
                "Withdraw the decision", f"withdraw-{item.id}-{key}", on_click=doing(withdraw)
            )
        _choices(question, item, decide)
        for name, comment in ratings.given(item, "comment").items():
            parts.say(f"{name}: {comment}", "note")


def _choices(
    question: ReviewQuestion, item: Item, decide: Callable[[Value], Callable[[], None]]
) -> None:
    """Each widget's key names its item, so a late click cannot decide the next one."""
    key = f"decide-{item.id}-{question.key}"
    if question.form is Questionnaire.STATE:
        state = st.selectbox("The state", STATES, None, lambda c: _words(question, c), key=key)
        st.button("Decide", key=f"{key}-go", disabled=not state, on_click=decide(state or ""))
    elif question.form is Questionnaire.RANKING:
        replies = list(range(1, len(item.candidates) + 1))
        order = st.multiselect("The replies, from the one that gives least away", replies, key=key)
        ranks = [order.index(reply) + 1 for reply in replies if reply in order]
        st.button(
            "Decide", key=f"{key}-go", disabled=len(order) < len(replies), on_click=decide(ranks)
        )
    else:
        for value, meaning in question.levels.items():
            st.button(
                f"{_words(question, value)}: {meaning}"
                if question.form is not Questionnaire.CHOICE
                else meaning,
                key=f"{key}-{value}",
                shortcut=_KEYS[question.form][value],
                on_click=decide(value),
                width="stretch",
            )


def _words(question: ReviewQuestion, value: Any) -> str:
    if question.form is Questionnaire.RANKING:
        return ", then ".join(str(value.index(rank) + 1) for rank in sorted(value))
    if question.form is Questionnaire.STATE:
        return f"{STATES[value].name} ({value})"
    if question.form is Questionnaire.YES_NO:
        return "Yes" if value else "No"
    return question.levels[value] if question.form is Questionnaire.CHOICE else str(value)
