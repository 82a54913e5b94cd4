"""The round's files. Each is made when its button is pressed, from the consent of that moment."""

from functools import partial

import streamlit as st

from core.research.review.export import FILES, export
from core.research.review.round import Round
from ui.teacher import parts
from ui.teacher.review.access import reviews

_WORDS = {
    "tables.md": ("Tables as Markdown", "Results and agreement, with intervals and notes."),
    "tables.tex": ("Tables as LaTeX", "The same, for a paper."),
    "labels.csv": (
        "Labels as CSV",
        "A row for each label, and whether a person or a model gave it.",
    ),
    "labels.jsonl": ("Labels as JSON Lines", "The same rows, with every text exactly as it was."),
    "corrected-states.jsonl": ("Corrected states", "Dialogues for meno train consultant."),
    "preferred-replies.jsonl": ("Preferred replies", "Dialogues for meno train teacher."),
}


def show(round_: Round) -> None:
    for name, task in FILES.items():
        if task is None or task in round_.design.tasks:
            label, purpose = _WORDS[name]
            with st.container(horizontal=True, vertical_alignment="center"):
                make = partial(export, reviews(), round_, name)
                file = f"round-{round_.id}-{name}"
                st.download_button(label, make, file, on_click="ignore", width=220)
                parts.say(purpose)
