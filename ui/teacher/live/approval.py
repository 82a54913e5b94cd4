"""Replies that wait for the class teacher's word before a student sees them."""

from dataclasses import dataclass

import streamlit as st

from core.classroom.teacher.overview import is_private
from core.domain.lesson import Lesson
from core.domain.people import SchoolClass
from ui.teacher import parts
from ui.teacher.actions import access, controls, doing
from ui.teacher.markup import html

SHOWN = 6


@dataclass(frozen=True)
class HeldPage:
    approving: bool
    lessons: tuple[Lesson, ...]
    more: int

    def draw(self) -> None:
        for lesson in self.lessons:
            assert lesson.held
            with st.container(key=f"card-held-{lesson.held.id}"):
                asked, reply = st.columns([2, 3], vertical_alignment="center")
                asked.html(html("live#held", lesson=lesson, private=is_private(lesson)))
                if not is_private(lesson):
                    with reply:
                        approve(lesson)
        if self.more:
            parts.say(f"{self.more} more will follow.", "note")
        elif not self.lessons:
            why = "" if self.approving else ' Switch on "Approve each reply" to see each one first.'
            parts.say(f"No reply is waiting for you.{why}", "note")


def held_page(school_class: SchoolClass) -> HeldPage:
    """A new one goes last, so that it never moves the one that is being read."""
    waiting = {lesson.held.id: lesson for lesson in access().held(school_class.id) if lesson.held}
    earlier = [each for each in st.session_state.get("held_order", ()) if each in waiting]
    order = st.session_state.held_order = list(dict.fromkeys([*earlier, *sorted(waiting)]))
    lessons = [waiting[each] for each in order]
    return HeldPage(school_class.approving, tuple(lessons[:SHOWN]), len(lessons[SHOWN:]))


def approve(lesson: Lesson) -> None:
    held = lesson.held
    assert held and held.draft
    key, drafted = f"draft-{held.id}", held.draft.reply.text
    send = doing(lambda: controls().approve(lesson.dialogue.id, held.id, st.session_state[key]))
    form = st.form(f"approve-{held.id}", border=False)
    with form, st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_area("Meno's reply, not sent yet. You may edit it.", drafted, key=key, height=96)
        st.form_submit_button("Approve and send", type="primary", on_click=send)
