"""A class's assignments: the list, and the form in which one is written."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from core.domain.assignment import Assignment
from core.domain.people import SchoolClass
from core.problems.problem import Problem
from core.text.wording import LANGUAGES
from core.tutor.dialogue import Limits
from core.tutor.socrule import STAGES
from ui.teacher import parts
from ui.teacher.actions import access, doing, register
from ui.teacher.classes.problem_order import arrange, name_problems
from ui.teacher.lasting_form import LastingForm
from ui.teacher.markup import html

MOST_STAGE_TURNS = 20
MOST_LESSON_TURNS = 200


def show(school_class: SchoolClass) -> None:
    problems = access().problems()
    if form := LastingForm.find(_form_name(school_class.id)):
        _form(form, problems)
        return
    blank = Assignment(class_id=school_class.id, title="")
    st.button("New assignment", type="primary", on_click=_edit, args=(blank,))
    assignments = access().assignments(school_class.id)
    with st.container():
        if not any(each.open for each in assignments):
            parts.say("No assignment is open, so this class has nothing to work on.", "caution")
    for assignment in assignments:
        _listed(assignment, problems)


def _form_name(class_id: int) -> str:
    return f"assignment of class {class_id}"


def _edit(assignment: Assignment) -> None:
    LastingForm.open(_form_name(assignment.class_id), assignment.model_dump(mode="json"))
    st.query_params["assign"] = "1"  # So that a reload comes back to this tab.


def _listed(assignment: Assignment, problems: Mapping[str, Problem]) -> None:
    number = assignment.id
    assert number is not None

    def open_or_close() -> None:
        stored = access().assignment(number)
        register().save_assignment(stored.model_copy(update={"open": not assignment.open}))

    with st.container(key=f"card-{number}", horizontal=True, vertical_alignment="center"):
        st.html(html("classes#assignment_card", assignment=assignment, problems=problems))
        label = "Close" if assignment.open else "Open"
        st.button(label, key=f"{label}-{number}", on_click=doing(open_or_close))
        st.button("Edit", key=f"edit-{number}", on_click=_edit, args=(assignment,))
        with st.popover("Delete"):
            parts.say("The lessons that students took in it stay.", "note")
            deleted = doing(lambda: register().delete_assignment(number), "Deleted.")
            st.button("Delete the assignment", key=f"delete-assignment-{number}", on_click=deleted)


def _form(form: LastingForm, problems: Mapping[str, Problem]) -> None:
    assignment = Assignment.model_validate(form.subject)
    with st.container():
        if form.is_restored:
            parts.say("This is the assignment that you left here. It is not saved yet.", "caution")
    what, how = st.container(key="lasting").columns([3, 2], gap="medium")
    with what:
        fields = _contents(assignment, problems, form) | _for_whom(assignment, form)
    with how:
        fields |= _teaching(assignment, form)
    form.keep()
    with st.container(horizontal=True):
        saved = st.button("Save the assignment", type="primary")
        with st.popover("Cancel"):
            parts.say("All that you have changed here goes, for good.", "note")
            st.button("Yes, discard it", on_click=form.close)
    if saved:
        with parts.reporting():
            register().save_assignment(assignment.model_copy(update=fields))
            form.close()
            parts.say_next("Saved.")
            st.rerun()


def _contents(
    assignment: Assignment, problems: Mapping[str, Problem], form: LastingForm
) -> dict[str, Any]:
    key = form.key
    title = st.text_input(
        "Title", assignment.title, placeholder="Light and shadows", key=key("title")
    )
    ids = arrange(assignment.problem_ids, problems, form)
    whole_bank = st.checkbox(
        "Students may also pick any of my other problems", assignment.whole_bank, key=key("bank")
    )
    own = st.checkbox(
        "Students may bring their own problems", assignment.own_problems, key=key("own")
    )
    closing = st.checkbox(
        "Close each lesson with a similar question, answered without help",
        assignment.closing_question,
        key=key("closing"),
    )
    closers = {}
    if closing and ids:
        named = name_problems(problems, *ids, *assignment.closing_problems.values())
        with st.expander("Choose the closing questions yourself"):
            closers = {each: _closer(assignment, each, named, form) for each in ids}
        if lacking := sum(not (closers[each] or _has_closer(problems.get(each))) for each in ids):
            parts.say(
                f"Problems with no closing question in their plan: {lacking}. Their lessons end "
                "without one, unless you choose it above.",
                "caution",
            )
    return {
        "title": title,
        "whole_bank": whole_bank,
        "problem_ids": tuple(ids),
        "own_problems": own,
        "closing_question": closing,
        "closing_problems": {each: closer for each, closer in closers.items() if closer},
    }


def _for_whom(assignment: Assignment, form: LastingForm) -> dict[str, Any]:
    adaptive = st.checkbox(
        "Adaptive: Meno picks each student's next question, until they are secure in its skills",
        assignment.adaptive,
        key=form.key("adaptive"),
    )
    names = {each: f"Has left the class ({each})" for each in assignment.student_ids}
    names |= {each.id: each.name for each in access().students(assignment.class_id)}
    group = st.multiselect(
        "Only for these students",
        names,
        assignment.student_ids,
        format_func=names.__getitem__,
        key=form.key("group"),
        placeholder="The whole class",
    )
    return {"adaptive": adaptive, "student_ids": tuple(group)}


def _has_closer(problem: Problem | None) -> bool:
    return bool(problem and problem.plan and problem.plan.transfer)


def _closer(
    assignment: Assignment, problem_id: str, named: dict[str, str], form: LastingForm
) -> str | None:
    parts.say(f"After {named[problem_id]}", "note")
    others = [each for each in named if each != problem_id]
    chosen = assignment.closing_problems.get(problem_id)
    return st.selectbox(
        "Closing question",
        [None, *others],
        index=others.index(chosen) + 1 if chosen in others else 0,
        format_func=lambda each: named[each] if each else "The one in its lesson plan",
        key=form.key(f"closer-{problem_id}"),
        label_visibility="collapsed",
    )


def _teaching(assignment: Assignment, form: LastingForm) -> dict[str, Any]:
    languages = {None: "Each problem's own"} | LANGUAGES
    with st.container(horizontal=True):
        grade = st.number_input(
            "Grade",
            1,
            12,
            assignment.grade,
            placeholder="Each problem's own",
            key=form.key("grade"),
        )
        language = st.selectbox(
            "Language of Meno's replies",
            languages,
            index=list(languages).index(assignment.language),
            format_func=languages.__getitem__,
            key=form.key("language"),
        )
    parts.say("The most turns that Meno spends on each stage before it moves on:", "note")
    with st.container(horizontal=True):
        limits = {
            stage: st.number_input(
                STAGES[stage].name,
                1,
                MOST_STAGE_TURNS,
                getattr(assignment.limits, stage),
                key=form.key(stage),
            )
            for stage in "bcd"
        }
    limits["lesson"] = st.number_input(
        "Pause a lesson and call me after this many turns",
        1,
        MOST_LESSON_TURNS,
        assignment.limits.lesson,
        key=form.key("turns"),
    )
    is_open = st.checkbox("Open to students", assignment.open, key=form.key("open"))
    return {"grade": grade, "language": language, "limits": Limits(**limits), "open": is_open}
