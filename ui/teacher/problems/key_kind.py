"""The boxes that say how a key is marked, for the editor and the import's preview."""

from collections.abc import Sequence

import streamlit as st

from core.marking.kinds import FORM_LABELS, KIND_LABELS
from core.problems.problem import LIST_KINDS, Form, Kind

_AUTOMATIC = "automatic"
WITH_OPTIONS = (Kind.OPTION, *LIST_KINDS)
WITHOUT_OPTIONS = tuple(kind for kind in Kind if kind is not Kind.OPTION)


def pick_kind(kinds: Sequence[Kind], chosen: Kind | None, key: str) -> Kind | None:
    picked = _pick("Kind of answer", {kind: KIND_LABELS[kind] for kind in kinds}, chosen, key)
    return Kind(picked) if picked else None


def pick_form(chosen: Form | None, key: str) -> Form | None:
    picked = _pick("Form asked for", {form: FORM_LABELS[form] for form in Form}, chosen, key)
    return Form(picked) if picked else None


def _pick(label: str, choices: dict[str, str], chosen: str | None, key: str) -> str | None:
    names = {_AUTOMATIC: "Automatic"} | choices
    index = [*names].index(chosen) if chosen in names else 0
    picked = st.selectbox(label, names, index, format_func=names.__getitem__, key=key)
    return None if picked == _AUTOMATIC else picked
