"""The boxes in which a problem and its lesson plan are written."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from string import ascii_uppercase
from typing import Any, TypeVar

import streamlit as st

from core.problems.plan import Plan, Step
from core.problems.problem import LIST_KINDS, LIST_SEPARATOR, Kind, Problem
from core.text.wording import LANGUAGES
from ui.teacher import parts
from ui.teacher.lasting_form import LastingForm
from ui.teacher.problems import key_kind

Fields = dict[str, Any]
T = TypeVar("T")


class ProblemForm:
    """Each method draws some boxes, and returns what is in them now."""

    def __init__(self, problem: Problem, form: LastingForm) -> None:
        self._problem = problem
        self._form = form
        self._key = form.key
        self.gaps: list[str] = []
        """What is half filled in, and so missing from what the methods return."""
        self.plan_gaps: list[str] = []

    def problem(self) -> Fields:
        problem = self._problem
        fields: Fields = {"question": self._area("Question", "question", problem.question)}
        typed = {}
        with st.container():  # A new row must not displace the boxes below.
            for index, option in self._rows("option", problem.options, len(ascii_uppercase)):
                letter, example = ascii_uppercase[index], "Leave empty if it is not needed"
                typed[letter] = self._line(f"Option {letter}", f"option{index}", option, example)
        options = {letter: text for letter, text in typed.items() if text}
        above, fields["options"] = st.container(), [*options.values()]
        fields |= self._marking(bool(options))
        with above:
            is_a_list = options and fields["kind"] in LIST_KINDS
            fields["answer"] = (
                self._right_options(options, fields["kind"]) if is_a_list else self._answer(options)
            )
        return fields | {"accepted": self._list("Other right answers", "also", problem.accepted)}

    def skills(self, known: Sequence[str]) -> list[str]:
        named = self._problem.skills
        return st.multiselect(
            "Skills",
            [*dict.fromkeys([*named, *known])],
            named,
            key=self._key("skills"),
            placeholder="Pick one, or type a new name",
            accept_new_options=True,
        )

    def details(self) -> Fields:
        problem, key = self._problem, self._key
        languages = {problem.language: problem.language} | LANGUAGES
        with st.container(horizontal=True):
            fields: Fields = {
                "title": self._line("Title", "title", problem.title),
                "subject": self._line("Subject", "subject", problem.subject),
            }
        with st.container(horizontal=True):
            fields["grade"] = st.number_input(
                "Grade", value=problem.grade, step=1, key=key("grade")
            )
            fields["language"] = st.selectbox(
                "Language", languages, format_func=languages.__getitem__, key=key("language")
            )
        with st.container(horizontal=True):
            labels, ends = ("Lowest right number", "Highest"), problem.range or (None, None)
            bounds = [
                st.number_input(label, value=end, format="%g", key=key(label))
                for label, end in zip(labels, ends, strict=True)
            ]
        return fields | {
            "range": None if bounds == [None, None] else bounds,
            "solution": self._area("Worked solution", "solution", problem.solution),
            "hint": self._line("Hint", "hint", problem.hint),
            "knowledge_point": self._line("Idea being taught", "idea", problem.knowledge_point),
            "code": self._area("A program to show with the question", "code", problem.code),
        }

    def plan(self) -> Fields:
        plan = self._problem.plan or Plan()
        fields: Fields = {}
        steps, mistakes, ending, words = st.tabs(["Steps", "Wrong answers", "Ending", "Words"])
        with steps:
            rows = self._rows("step", plan.steps)
            typed = [self._step(f"Step {at + 1}", f"step{at}", step) for at, step in rows]
            fields["steps"] = [*filter(None, typed)]
            fields["other_ways"] = [*filter(None, self._other_ways(plan))]
        with mistakes:
            fields["misconceptions"] = [*self._misconceptions(plan)]
        with ending:
            fields["concept"] = self._line("The rule, without the answer", "concept", plan.concept)
            fields["example"] = self._area("An example on other numbers", "example", plan.example)
            fields["transfer"] = self._step("A new case for the rule", "transfer", plan.transfer)
            fields["summary"] = self._area("Summary: the answer, and why", "summary", plan.summary)
        with words:
            fields["glossary"] = dict(self._glossary(plan))
        written = {name: value for name, value in fields.items() if value}
        return written and written | {"working": plan.working}

    def _marking(self, has_options: bool) -> Fields:
        problem = self._problem
        kinds = key_kind.WITH_OPTIONS if has_options else key_kind.WITHOUT_OPTIONS
        with st.container(horizontal=True):
            kind = key_kind.pick_kind(kinds, problem.kind, self._key(f"kind{has_options}"))
            form = None if has_options else key_kind.pick_form(problem.form, self._key("form"))
        return {"kind": kind, "form": form}

    def _right_options(self, options: dict[str, str], kind: Kind) -> str | None:
        letters = {text: letter for letter, text in options.items()}
        right = st.multiselect(
            "The options, in the right order" if kind is Kind.ORDERED_LIST else "Right options",
            options,
            [letters[text] for text in self._problem.listed_options if text in letters],
            key=self._key("rights"),
        )
        return LIST_SEPARATOR.join(options[letter] for letter in right) or None

    def _answer(self, options: dict[str, str]) -> str | None:
        answer = self._problem.answer
        if not options:
            return self._line("Answer", "answer", answer, "Meno works one out if this is empty")
        stored = zip(ascii_uppercase, self._problem.options, strict=False)
        same = [letter for letter, text in stored if text.casefold() == (answer or "").casefold()]
        exact = [letter for letter in same if options.get(letter) == answer]
        first = next((letter for letter in (*exact, *same) if letter in options), None)
        index = [*options].index(first) if first else None
        key, typed = self._key("right"), self._form.typed.get("answer", answer or "").strip()
        if st.session_state.get(key, first) not in options and (
            meant := _option_for(typed, options)
        ):
            st.session_state[key] = meant
        right = st.radio("Right option", options, index, horizontal=True, key=key)
        if typed and not right:
            self.gaps.append(f'The answer "{typed}" is none of the options. Pick the right one.')
            parts.say(self.gaps[-1], "caution")
        return options.get(right or "")

    def _other_ways(self, plan: Plan) -> Iterator[list[Fields]]:
        if plan.other_ways:
            st.caption("Meno asks these instead, if a student sets out on another method.")
        for number, way in enumerate(plan.other_ways, start=2):
            typed = [
                self._step(f"Method {number}, step {at}", f"way{number}step{at}", step)
                for at, step in enumerate(way, start=1)
            ]
            yield [*filter(None, typed)]

    def _misconceptions(self, plan: Plan) -> Iterator[Fields]:
        for index, known in self._rows("mistake", plan.misconceptions):
            name = f"mistake{index}"
            wrong, why = st.columns([2, 5])
            with wrong:
                answer = self._line(f"Wrong answer {index + 1}", name, known and known.answer)
            with why:
                belief = self._line("The belief behind it", f"{name}why", known and known.belief)
            case = known.counter if known else None
            counter = self._step("A case that it gets wrong", f"{name}case", case)
            if answer or belief or counter:
                given = {"answer": answer, "belief": belief or "", "counter": counter}
                yield {field: value for field, value in given.items() if value is not None}

    def _glossary(self, plan: Plan) -> Iterator[tuple[str, str]]:
        words: set[str] = set()
        for index, known in self._rows("word", [*plan.glossary.items()]):
            left, right = st.columns([2, 5])
            with left:
                word = self._line(f"Word {index + 1}", f"word{index}", known and known[0])
            with right:
                meaning = self._line("What it means", f"word{index}is", known and known[1])
            if word in words:
                self.plan_gaps.append(f'Under "Words", "{word}" is there twice. Clear one.')
            elif word and meaning:
                words.add(word)
                yield word, meaning
            elif word or meaning:
                self.plan_gaps.append(
                    f'Under "Words", give "{word or meaning}" its {"meaning" if word else "word"}, '
                    "or clear it."
                )

    def _step(self, label: str, name: str, step: Step | None) -> Fields | None:
        """A step whose boxes are all cleared is taken out."""
        step = step or Step(question="")
        asked, answered = st.columns([5, 2], vertical_alignment="bottom")
        with asked:
            question = " ".join((self._area(label, name, step.question, 68) or "").split())
        with answered:
            answer = self._line("Its answer", f"{name}answer", step.answer)
        # Not a popover: Escape closes one before its boxes have reported what is in them.
        with st.expander("More", type="compact"), st.container(horizontal=True):
            fields = {
                "accepted": self._list("Other ways to say it", f"{name}also", step.accepted),
                "wrong": self._list("Likely wrong answers", f"{name}wrong", step.wrong),
                "smaller": self._line("An easier way to ask", f"{name}easier", step.smaller),
                "why": self._line("What to say if it is missed", f"{name}told", step.why),
            }
        if question:
            return fields | {"question": question, "answer": answer}
        if answer or any(fields.values()):
            self.plan_gaps.append(
                f'"{label}" has no question. Type one, or clear its answer and all under More.'
            )
        return None

    def _rows(
        self, name: str, known: Sequence[T], most: int = 20
    ) -> Iterator[tuple[int, T | None]]:
        """Those that there are, and an empty one after the last that is filled."""
        filled = (re.match(rf"{name}(\d+)", box) for box, text in self._form.typed.items() if text)
        typed = [int(found[1]) for found in filled if found]
        rows = max(len(known), min(max([len(known) - 1, *typed]) + 2, most))
        return zip(count(), [*known, *[None] * (rows - len(known))])

    def _line(self, label: str, name: str, text: Any, example: str | None = None) -> str | None:
        typed = st.text_input(label, text or "", key=self._key(name), placeholder=example)
        return typed.strip() or None

    def _area(
        self, label: str, name: str, text: str | None, height: int | None = None
    ) -> str | None:
        typed = st.text_area(label, text or "", height, key=self._key(name))
        return typed.rstrip() or None

    def _list(self, label: str, name: str, texts: Sequence[str]) -> Sequence[str]:
        joined = "; ".join(texts)
        typed = self._line(label, name, joined, "Put ; between them") or ""
        # Left alone, an answer may hold a semicolon of its own.
        return texts if typed == joined else [*filter(None, map(str.strip, typed.split(";")))]


def _option_for(typed: str, options: dict[str, str]) -> str | None:
    """The letter that an answer means, if it was typed before there were options."""
    same = (letter for letter, text in options.items() if text.casefold() == typed.casefold())
    return next(same, typed.upper() if typed.upper() in options else None)
