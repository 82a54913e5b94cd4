"""After the lesson: the class's report, and one child's lessons over the term."""

from datetime import date, timedelta
from itertools import chain, count
from typing import Any

import streamlit as st

from core.domain.people import SchoolClass, Student
from core.records.findings import by_name
from core.records.reports import Scope, class_report, student_report
from ui.teacher import parts
from ui.teacher.actions import access
from ui.teacher.current import choose_class, follow_student
from ui.teacher.markup import html
from ui.teacher.place import Place
from ui.teacher.records import documents, sheets

_DAYS_BACK = {"All dates": None, "Today": 0, "Last 7 days": 6, "Last 30 days": 29}
_CHOSEN_DAYS = "Choose dates"


def show() -> None:
    parts.style("records")
    wanted = Place.of_query(st.query_params.to_dict()).student
    # A link leads to the student's class, but the class picker may then lead away from it.
    if wanted and wanted != st.session_state.get("reported-student"):
        follow_student(wanted)
    st.session_state["reported-student"] = wanted
    with st.container(horizontal=True, vertical_alignment="bottom", key="report-choices"):
        parts.heading("Reports")
        if (school_class := choose_class()) is None:
            return
        student = _choose_student(school_class, wanted)
        scope = Scope(_choose_assignment(school_class), *_choose_days())
    if student:
        report = student_report(access(), student.id, scope)
        path, tables = f"student/{student.id}", sheets.OF_STUDENT
    else:
        report = class_report(access(), school_class.id, scope)
        path, tables = f"class/{school_class.id}", sheets.OF_CLASS
    if report.work:
        links = {"address": documents.address, "path": path, "scope": scope}
        st.html(html("records/links#report", tables=tables, of_student=bool(student), **links))
    st.html(documents.student_html(report) if student else documents.class_html(report))


def _choose_student(school_class: SchoolClass, wanted: int | None) -> Student | None:
    students = {each.id: each for each in by_name(access().students(school_class.id))}
    names = {0: "The whole class"} | {
        each.id: each.name + " (simulated)" * each.simulated for each in students.values()
    }
    shown = wanted if wanted in students else 0
    key = f"report-student-{school_class.id}-{shown}"

    def go() -> None:
        chosen = st.session_state.pop(key)
        st.query_params.from_dict({"student": chosen} if chosen else {})

    _pick("Student", names, index=list(names).index(shown), key=key, on_change=go)
    return students.get(shown)


def _choose_assignment(school_class: SchoolClass) -> int | None:
    titles = {each.id or 0: each.title for each in access().assignments(school_class.id)}
    key = f"report-assignment-{school_class.id}"
    return _pick("Assignment", {0: "All assignments"} | titles, key=key) or None


def _choose_days() -> tuple[date | None, date | None]:
    choice = st.selectbox(
        "Dates", [*_DAYS_BACK, _CHOSEN_DAYS], label_visibility="collapsed", width=160
    )
    today = date.today()
    if choice != _CHOSEN_DAYS:
        back = _DAYS_BACK[choice]
        return None if back is None else today - timedelta(back), None
    days = st.date_input(
        "First and last day", (today - timedelta(6), today), label_visibility="collapsed", width=220
    )
    return min(days, default=None), max(days, default=None)


def _pick(label: str, names: dict[int, str], **options: Any) -> int:
    # Streamlit tells options apart by their words, and two assignments may share a title.
    distinct: dict[int, str] = {}
    for number, name in names.items():
        numbered = chain([name], (f"{name} ({nth})" for nth in count(2)))
        distinct[number] = next(each for each in numbered if each not in distinct.values())
    return st.selectbox(
        label,
        distinct,
        format_func=distinct.__getitem__,
        label_visibility="collapsed",
        width=200,
        **options,
    )
