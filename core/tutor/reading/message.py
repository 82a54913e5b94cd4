"""Reads a message whole: what it is for, its answer, its reason or working, and its question.

Code goes first, and the model is asked only about what that leaves open. Where neither is sure,
the verdict is `unsure`, and Meno neither praises nor corrects.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from core.engine import Judges
from core.errors import ModelError
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.marking.working import Slip, checked_steps, first_slip
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.text.numbers import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, normalised, sentences, tokens
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.scene import Scene
from core.tutor.reading.workings import Working

SHORTEST_CLAIM = 4
"""Words. Fewer are an answer, with no reason in it."""
_IN_WORDS = (Kind.OPTION, Kind.WORD, Kind.SENTENCE)
_SURE_INTENTS = (Intent.DEMAND, Intent.DONT_KNOW, Intent.EMPTY, Intent.READY)


@dataclass(frozen=True)
class Reading:
    judgement: Judgement
    slip: Slip | None = None
    """A mistake that code has proved."""
    own_sum: Step | None = None
    """The next sum of the student's own method, which code has shown to lead the right way."""
    trouble: str | None = None
    """Why the model gave no opinion."""


def read(
    problem: Problem, asked: Step | None, message: str, judges: Judges, opinions: Opinions
) -> Reading:
    """`asked` is the tutor's last question; None means the problem itself."""
    if message == problem.question:
        return Reading(Judgement(intent=Intent.READY))
    try:
        return _Message(problem, asked, message, judges, opinions).reading()
    except ModelError as error:
        by_code = _Message(problem, asked, message, judges, NO_OPINIONS).reading()
        return replace(by_code, trouble=str(error))


def can_trust(problem: Problem, step: Step) -> bool:
    """Whether code or a person stands behind the step's answer."""
    if step.answer_by:
        return step.answer_by == "code"
    if not problem.verified or step.answer is None:
        return False
    return problem.plan is None or problem.plan.drafted_by is None or step.from_solution


@dataclass
class _Message:
    problem: Problem
    asked: Step | None
    text: str
    judges: Judges
    opinions: Opinions

    def __post_init__(self) -> None:
        self.language = self.problem.language
        self.scene = Scene(self.problem, self.asked.question if self.asked else "", self.text)
        self.working = Working(self.text, self.problem)
        self.expected = self.asked.answer if self.asked else self.problem.answer
        self.marked = judge(self.problem, self.asked, self.text, self.judges)

    def reading(self) -> Reading:
        marked = self.marked
        if slip := first_slip(self.text, self.problem):
            attempt = _with(marked, intent=Intent.ATTEMPT, solved=marked.solved and self._is_keyed)
            return Reading(self._flawed(attempt, slip.quote), slip=slip)
        is_method = self._is_keyed and not marked.solved and marked.intent is not Intent.DEMAND
        if is_method and (own_sum := self.working.unfinished_sum()):
            return Reading(_sound(Judgement()), own_sum=own_sum)
        if (intent := self._intent()) is not Intent.ATTEMPT:
            question = self.text.strip() if intent is Intent.QUESTION else None
            return Reading(Judgement(intent=intent, question=question))
        judgement = _with(self._answer(), question=self._question_on_the_side)
        if self._is_keyed:
            has_sums = self.working.sums or checked_steps(self.text, self.problem)
            judgement = self._working(judgement) if has_sums else self._reason(judgement)
        return Reading(judgement)

    def _intent(self) -> Intent:
        marked = self.marked
        if marked.intent in _SURE_INTENTS:
            return marked.intent
        is_settled = marked.verdict is Verdict.CORRECT or marked.picked or marked.bare
        is_short = marked.intent is Intent.ATTEMPT and len(tokens(self.text)) < SHORTEST_CLAIM
        if self.working.sums or (is_settled and self.expected) or marked.solved or is_short:
            return Intent.ATTEMPT
        asked = (self.asked or self.problem).question
        return self.opinions.intent(sentences(asked)[-1], self.text) or marked.intent

    @cached_property
    def _question_on_the_side(self) -> str | None:
        """In "24 but why do we times them", all from "why"."""
        found = re.search(wording(self.language)["asks"], self.text, re.IGNORECASE)
        if not found or not found.start() or len(tokens(found[0])) < SHORTEST_CLAIM - 1:
            return None
        intent = self.opinions.intent(self.scene.asked or self.problem.question, found[0])
        return found[0].strip() if intent is Intent.QUESTION else None

    def _answer(self) -> Judgement:
        """The verdict on the answer alone, whatever reason comes with it."""
        marked, asked = self.marked, self.asked
        if marked.intent is not Intent.ATTEMPT:
            marked = Judgement(verdict=Verdict.UNSURE)
        if asked and asked.answer_by == "code" and not marked.solved:
            return self._at_the_key(marked)
        if not self._is_keyed:
            # An answer that may well be right is not held against the student as a guess.
            bare = marked.bare and marked.verdict is not Verdict.CORRECT
            return _with(marked, verdict=Verdict.UNSURE, picked=None, bare=bare)
        if marked.picked or marked.wanted_form or (asked and marked.solved):
            return marked
        if self.expected is None:
            return self._open_answer(marked)
        if asked and marked.verdict is not Verdict.CORRECT and not can_trust(self.problem, asked):
            return self._open_answer(marked)
        return self._at_the_key(self._by_meaning(marked))

    def _by_meaning(self, marked: Judgement) -> Judgement:
        kind = kind_of(
            Problem(question=self.asked.question, answer=self.expected, language=self.language)
            if self.asked
            else self.problem
        )
        is_exact = normalised(self.text) == normalised(self.expected or "")
        is_sure = marked.verdict is Verdict.CORRECT and (kind is not Kind.SENTENCE or is_exact)
        is_number = number_of(self.text, self.language) is not None
        if kind not in _IN_WORDS or is_sure or is_number:
            return marked
        opinion = self.opinions.is_right(self.scene, self.expected)
        if opinion is None:
            return marked
        if not opinion:
            is_part = marked.verdict is Verdict.PARTIAL
            return marked if is_part else _with(marked, verdict=Verdict.INCORRECT, solved=False)
        if marked.verdict is Verdict.INCORRECT and kind is not Kind.SENTENCE and not self.asked:
            return _with(marked, verdict=Verdict.UNSURE)
        return _with(marked, verdict=Verdict.CORRECT, solved=not self.asked)

    def _open_answer(self, marked: Judgement) -> Judgement:
        """With no answer to rely on, the model's opinion needs code's agreement on any number."""
        unsure = _with(marked, verdict=Verdict.UNSURE)
        if self._is_asked_why or (self.expected is None and self._claim) or self.working.sums:
            return unsure
        opinion = self.opinions.is_right(self.scene, None)
        numbers = numbers_in(self.text, self.language)
        if opinion is None or (numbers and opinion != self.working.is_known(numbers[-1])):
            return unsure
        return _with(marked, verdict=Verdict.CORRECT if opinion else Verdict.INCORRECT)

    def _at_the_key(self, judgement: Judgement) -> Judgement:
        """A question of the student's own making may have the problem's answer."""
        if self.asked and self.asked.answer_by and judgement.verdict is Verdict.CORRECT:
            whole = judge(self.problem, None, self.text, self.judges)
            return _with(judgement, solved=whole.solved and self._is_keyed)
        return judgement

    def _working(self, judgement: Judgement) -> Judgement:
        """Every sum and step in it is true, so what may be wrong is the choice of them."""
        working = self.working
        is_whole = len(working.lines) > 1
        if judgement.solved:
            if working.is_on_the_path or is_whole or not working.sums:
                return _sound(judgement)
            return self._reason(judgement)
        ends_wrong = judgement.picked or (
            (is_whole or not self.asked)
            and judge(self.problem, None, self.text, self.judges).verdict is Verdict.INCORRECT
        )
        if (working.is_on_the_path or not working.sums) and not (ends_wrong and is_whole):
            return judgement if judgement.picked else _sound(judgement)
        if not (ends_wrong and (is_whole or not self.asked)):
            opinion = self.opinions.is_sound(self.scene)
            if opinion or (opinion is None and judgement.verdict is not Verdict.INCORRECT):
                return _with(judgement, verdict=Verdict.UNSURE, picked=None)
        odds = self.opinions.weigh_lines(self.problem, working.lines)
        return self._flawed(_with(judgement, verdict=Verdict.INCORRECT), working.suspect(odds))

    def _reason(self, judgement: Judgement) -> Judgement:
        if not (claim := self._claim):
            return judgement
        opinion = self.opinions.is_sound(self.scene)
        if judgement.verdict is not Verdict.INCORRECT:
            if opinion is None or judgement.wanted_form:
                return judgement
            return _sound(judgement) if opinion else self._flawed(judgement, claim)
        # It misses the step that was asked, but may be a true thought about the problem.
        if opinion and self.asked and not judgement.picked:
            return _with(judgement, verdict=Verdict.UNSURE)
        return judgement if opinion else self._flawed(judgement, claim)

    @cached_property
    def _claim(self) -> str | None:
        """The words that go beyond giving an answer, if there are any."""
        problem, language = self.problem, self.language
        text = self.text.removesuffix(self._question_on_the_side or "\0")
        answers = [self.scene.asked, self.expected or "", problem.answer or "", *problem.options]
        given = content_words(" ".join([problem.question, *answers]), language)
        is_why = self._is_asked_why and number_of(text, language) is None
        because = re.search(wording(language)["because"], text, re.IGNORECASE)
        says_more = len(tokens(text)) >= SHORTEST_CLAIM and content_words(text, language) - given
        if not (says_more or because or (is_why and content_words(text, language))):
            return None
        return max(sentences(text[because.end() :] if because else text) or [text], key=len)

    @property
    def _is_asked_why(self) -> bool:
        questions = wording(self.language)["questions"]
        return self.scene.asked in (*questions["why"], *questions["how"], *questions["again"])

    @property
    def _is_keyed(self) -> bool:
        """A model's own key is no ground for telling a child that they are right or wrong."""
        return self.problem.verified

    def _flawed(self, judgement: Judgement, mistake: str) -> Judgement:
        is_right = judgement.solved or judgement.verdict is Verdict.CORRECT
        verdict = Verdict.PARTIAL if is_right else Verdict.INCORRECT
        flaw = {"reasoning": Reasoning.FLAWED, "mistake": mistake, "bare": False}
        return _with(judgement, verdict=verdict, **flaw)


def _sound(judgement: Judgement) -> Judgement:
    verdict = judgement.verdict if judgement.wanted_form else Verdict.CORRECT
    return _with(judgement, verdict=verdict, reasoning=Reasoning.SOUND, bare=False)


def _with(judgement: Judgement, **changes: Any) -> Judgement:
    return judgement.model_copy(update=changes)
