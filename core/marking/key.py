"""What a message is judged against: the problem, or one step of its plan."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from core.marking.exact.wanted import Wanted
from core.marking.inference import NUMERIC, PROSE, infer_form, infer_kind
from core.marking.prose.passage import Passage, written
from core.problems.plan import Step
from core.problems.problem import LIST_KINDS, Form, Kind, Problem
from core.text.maths.latex import without_latex
from core.text.maths.solving import relations_of
from core.text.quantities import Quantity, quantity_of
from core.text.words import cue, sentences

_NOT_FOR_OPTIONS = (*PROSE, *NUMERIC, *LIST_KINDS, Kind.SYMBOL)
"""An option of these kinds is found by its words or its number."""


def is_code(text: str) -> bool:
    marks = r"\w[(\[]|[\w)\]] ?(?:[-+*/<>=!]?=|[<>]) ?[\w\[(\"'-]|^(?:return|else:|def |import )"
    words_in_a_row = re.search(r"(?:\b[A-Za-z]+,? ){6}", re.sub(r"\"[^\"]*\"|'[^']*'", "", text))
    return re.search(marks, text) is not None and not words_in_a_row


@lru_cache(maxsize=4096)
def _described(wording: str, question: str, language: str, kind: Kind | None) -> Wanted:
    wanted = Wanted(without_latex(wording).strip(), without_latex(question), language)
    wanted = replace(wanted, kind=kind or infer_kind(wanted))
    return replace(wanted, form=infer_form(wanted))


def _code_in_the_question(answer: str, problem: Problem) -> str | None:
    """Where the key is a line of code, a question with no `code` has the program in its text."""
    if problem.options or problem.kind or not (is_code(answer) and answer.endswith((":", ")"))):
        return None
    is_prose = _described(answer, problem.question, problem.language, None).kind in PROSE
    return problem.question if is_prose else None


@dataclass(frozen=True)
class Key:
    question: str
    answer: str
    language: str
    accepted: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    code: str | None = None
    chosen_kind: Kind | None = None
    """The teacher's, as is the form. Otherwise each is inferred."""
    chosen_form: Form | None = None
    listed: tuple[str, ...] = ()
    """The options that a select-all or an ordered list holds."""

    @classmethod
    def of_problem(cls, problem: Problem) -> Self | None:
        answer = problem.answer or (problem.range and f"{problem.range[0]:f}")
        if not answer:
            return None
        # A key may differ from its option in case, unless the case is what tells options apart.
        if answer not in problem.options:
            answer = next((o for o in problem.options if o.casefold() == answer.casefold()), answer)
        known = [mistake.answer for mistake in problem.plan.misconceptions] if problem.plan else []
        listed = problem.listed_options if problem.kind in LIST_KINDS else ()
        return cls(
            problem.question,
            answer,
            problem.language,
            problem.accepted,
            tuple(
                other
                for other in (known if listed else problem.options or known)
                if other != answer and other not in problem.accepted
            ),
            problem.options,
            problem.range,
            problem.code or _code_in_the_question(answer, problem),
            problem.kind,
            problem.form,
            listed,
        )

    @classmethod
    def of_step(cls, step: Step, problem: Problem) -> Self | None:
        if not step.answer:
            return None
        return cls(
            step.question,
            step.answer,
            problem.language,
            step.accepted,
            step.wrong,
            code=problem.code,
        )

    @property
    def right(self) -> tuple[str, ...]:
        return (self.answer, *self.accepted)

    @cached_property
    def kind(self) -> Kind:
        if self.options and not self.listed:
            return Kind.OPTION
        if self.chosen_kind and self.chosen_kind is not Kind.OPTION:
            return self.chosen_kind
        if self.code and is_code(self.answer):
            return Kind.CODE
        kind = self._describe(self.answer).kind
        if self.code and kind not in (*NUMERIC, *PROSE):
            return Kind.WORD  # What a program prints is no maths.
        return Kind.NUMBER if self.range and kind not in NUMERIC else kind

    @cached_property
    def form(self) -> Form:
        if self.options:
            return Form.ANY
        return self.chosen_form or self._describe(self.answer, self.kind).form

    @cached_property
    def exact(self) -> dict[str, Wanted]:
        """The wordings that are compared exactly. None are, if the answer is prose or a number."""
        found = {wording: self._describe(wording) for wording in self.answers}
        if self.kind is Kind.OPTION:
            is_exact = any(wanted.kind not in _NOT_FOR_OPTIONS for wanted in found.values())
            if not is_exact or self.code or found[self.answer].kind in (*PROSE, *LIST_KINDS):
                return {}
        elif self.kind in (*PROSE, *NUMERIC):
            return {}
        else:
            found[self.answer] = self._describe(self.answer, self.kind)
        form = Form.AS_ASKED if self.kind is Kind.OPTION else self.form
        return {
            wording: replace(
                wanted,
                form=form,
                options=self.options,
                listed=self.listed if wording == self.answer else (),
            )
            for wording, wanted in found.items()
            if wanted.kind not in PROSE
        }

    @cached_property
    def unknown(self) -> str | None:
        """The letter whose value a numeric key is: the x of "x = 6", or of "Solve 3x = 18"."""
        wanted = self._describe(self.answer)
        for each in wanted.statements(wanted.text):
            if subject := each.subject():
                return subject[0]
        for each in wanted.statements(wanted.question) if self.answer in self.numbers else ():
            if each.relations == ["="] and len(each.letters) == 1 and each.sides:
                point = dict.fromkeys(each.letters, self.numbers[self.answer].value)
                if relations_of(each)[0].holds_at(point):
                    return min(each.letters)
        return None

    def _describe(self, wording: str, kind: Kind | None = None) -> Wanted:
        return _described(wording, self.question, self.language, kind)

    @cached_property
    def answers(self) -> dict[str, str]:
        """Each wording that the key knows, and the answer that it stands for."""
        wrong = {wording: wording for wording in (*self.wrong, *self._offered())}
        return wrong | dict.fromkeys(self.right, self.answer)

    @cached_property
    def numbers(self) -> dict[str, Quantity]:
        """The wordings that are just a number."""
        found = {
            wording: quantity_of(self.with_units(wording), self.language)
            for wording in self.answers
        }
        return {wording: quantity for wording, quantity in found.items() if quantity}

    @cached_property
    def is_number(self) -> bool:
        """Not so for options such as "2 legs" and "2 wings", which their words tell apart."""
        values = {(q.value, q.unit) for text, q in self.numbers.items() if text in self.options}
        distinct = len(values) == sum(option in self.numbers for option in self.options)
        is_plain = self.kind in (*NUMERIC, Kind.OPTION) and not self.exact
        return self.range is not None or (is_plain and self.answer in self.numbers and distinct)

    def with_units(self, text: str) -> str:
        """Where a duration is wanted, with "1:30" and "1 hour 30" as "1 h 30 min"."""
        if self.kind is not Kind.DURATION:
            return text
        is_brief = re.search(r"\d ?s|second", self.read(self.answer).text)
        text = re.sub(
            r"(?<![\d:])(\d+):(\d\d)(?![\d:])", r"\1 min \2 s" if is_brief else r"\1 h \2 min", text
        )
        return re.sub(r"(\d ?(?:h|hrs?|hours?)) ?(\d\d?)(?=[^\w:/]*$)", r"\1 \2 min", text)

    @property
    def is_cased(self) -> bool:
        """Whether only their case tells some of its options apart, as with TT, Tt and tt."""
        return len({option.casefold() for option in self.options}) < len(self.options)

    def options_as_written(self, text: str) -> list[str]:
        return [o for o in self.options if re.search(rf"(?<!\w){re.escape(o)}(?!\w)", text)]

    @property
    def is_sentence(self) -> bool:
        return self.kind is Kind.SENTENCE

    @cached_property
    def asking(self) -> Passage:
        """The sentence of the question that does the asking."""
        parts = sentences(self.question) or [""]
        parts = [part for part in parts if self.read(part).stems - {"true", "fals"}] or parts
        return self.read(next((p for p in reversed(parts) if p.endswith(("?", "？"))), parts[-1]))

    @property
    def told(self) -> Passage:
        return self.read(self.question)

    def read(self, text: str) -> Passage:
        return written(text, self.language)

    def _offered(self) -> list[str]:
        """The other choice in a question such as "Does it float or sink?"."""
        either = cue("either", self.language).pattern
        article = "(?:(?:a|an|the|el|la|un|una) )?"
        found = re.search(rf"\b([a-z]+),? (?:{either}) {article}([a-z]+)\W*$", self.asking.text)
        if self.options or not found:
            return []
        right = {stem for wording in self.right for stem in self.read(wording).stems}
        others = [side for side in found.groups() if not self.read(side).stems & right]
        return others if len(others) == 1 else []
