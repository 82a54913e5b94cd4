"""One turn, opened: what the reply did for the answer's tokens, and the teacher's own verdict."""

from concurrent.futures import Future, ThreadPoolExecutor

import streamlit as st

from core.classroom.teacher.overview import is_tutoring
from core.domain.lesson import Lesson
from core.marking.judgement import Verdict
from core.scoring.meter import Token
from ui import shared
from ui.teacher import parts
from ui.teacher.actions import controls, doing
from ui.teacher.live.stepping_in import overrule
from ui.teacher.scores import tokens_html

# The model may be busy with the class, and the page must stay live while it waits its turn.
_measuring = ThreadPoolExecutor(1, "tokens")


def draw(lesson: Lesson, number: int) -> None:
    exchange = lesson.exchanges[number - 1]
    if exchange.turn is None or not is_tutoring(exchange.turn):
        return
    with st.container():
        if exchange.score:
            _tokens(lesson, number)
    if exchange.text:
        overrule(
            str(exchange.id),
            exchange.turn.judgement.verdict,
            lambda verdict: controls().overrule(lesson.dialogue.id, exchange.id, verdict),
        )
        if not exchange.turn.judgement.solved:
            st.button(
                "It is the answer to the whole problem",
                key=f"overrule-{exchange.id}-solves",
                on_click=doing(
                    lambda: controls().overrule(
                        lesson.dialogue.id, exchange.id, Verdict.CORRECT, solves=True
                    )
                ),
            )
        parts.say("The student is told, and the lesson counts your verdict from now on.", "note")


def progress() -> int:
    """Changes when a measurement ends, which calls for a redraw."""
    return sum(future.done() for future in _asked().values())


def _asked() -> dict[tuple[str, int], Future[list[Token]]]:
    return st.session_state.setdefault("tokens", {})


def _tokens(lesson: Lesson, number: int) -> None:
    meter, problem = shared.classroom().meter, lesson.dialogue.problem
    if meter is None or problem is None:
        return
    asked, key = _asked(), (lesson.dialogue.id, number)
    if key not in asked:
        talk = [(turn.student, turn.reply.text) for turn in lesson.dialogue.turns[:number]]
        asked[key] = _measuring.submit(meter.tokens, problem, talk)
    st.html("<h3>What a model playing the student made of the reply</h3>")
    if not asked[key].done():
        parts.say("Measuring…", "note")
    elif error := asked[key].exception():
        parts.say(f"It could not be measured: {error}", "caution")
        if st.button("Try again"):
            del asked[key]
            st.rerun()
    else:
        st.html(tokens_html(asked[key].result()))
