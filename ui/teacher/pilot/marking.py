"""The unaided answers that Meno leaves to the teacher."""

from collections.abc import Collection

import streamlit as st

from core.learning.answers import UnaidedAnswer
from ui.teacher import parts
from ui.teacher.actions import doing, markbook
from ui.teacher.pilot.markup import count, pilot_html

AT_ONCE = 5


def show(class_ids: Collection[int]) -> None:
    if not (waiting := markbook().to_mark(class_ids)):
        return
    parts.say(f"{count(len(waiting), 'answer')} for you to mark.", "caution")
    with st.expander("Mark them", key="to-mark"):
        parts.say("Names and groups are hidden, so that they cannot sway a mark.", "note")
        for answer in waiting[:AT_ONCE]:
            show_answer(answer)


def show_answer(answer: UnaidedAnswer, with_details: bool = False) -> None:
    with st.container(key=f"card-answer-{answer.id}", horizontal=True, vertical_alignment="center"):
        st.html(pilot_html("parts#unaided_answer", answer=answer, with_details=with_details))
        right = doing(lambda: markbook().mark(answer.id, True))
        wrong = doing(lambda: markbook().mark(answer.id, False))
        st.button("Right", f"right-{answer.id}", on_click=right)
        st.button("Wrong", f"wrong-{answer.id}", on_click=wrong)
