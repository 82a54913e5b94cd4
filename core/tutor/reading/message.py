"""Reads a message whole: what it is for, its answer, its reason or working, and its question.

Code goes first, and the model is asked only about what that leaves open. Where neither is sure,
the verdict is `unsure`, and Meno neither praises nor corrects.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

from core.engine import Judges
from core.errors import ModelError
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.marking.working import Slip, checked_steps, first_slip
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.text.quantities import number_of, numbers_in
from core.text.words import content_words, mentions, normalised, sentences, tokens
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.parts import parts_of
from core.tutor.reading.reasons import SHORTEST_CLAIM, Reason
from core.tutor.reading.scene import Scene
from core.tutor.reading.workings import Working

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
        return _read_parts(problem, asked, message, judges, opinions)
    except ModelError as error:
        by_code = _read_parts(problem, asked, message, judges, NO_OPINIONS)
        return replace(by_code, trouble=str(error))


def _read_parts(
    problem: Problem, asked: Step | None, message: str, judges: Judges, opinions: Opinions
) -> Reading:
    stated, question = parts_of(message, problem.language)
    if question and judge(problem, asked, message, judges).intent is Intent.DEMAND:
        stated, question = message, None
    reading = _read_statement(problem, asked, stated, judges, opinions)
    if question is None:
        return reading
    judgement = reading.judgement
    intent = opinions.intent(sentences((asked or problem).question)[-1], question)
    words = [content_words(each, problem.language) for each in (question, problem.statement)]
    is_aside = intent is Intent.DEMAND or (intent is Intent.OFF_TOPIC and not words[0] & words[1])
    if judgement.counts and judgement.verdict is not Verdict.UNSURE:
        return replace(reading, judgement=_with(judgement, question=None if is_aside else question))
    # Nothing that can be marked came with it: "wait what does ratio mean".
    if intent and is_aside:
        return Reading(Judgement(intent=intent))
    return Reading(Judgement(intent=Intent.QUESTION, question=question))


def _read_statement(
    problem: Problem, asked: Step | None, text: str, judges: Judges, opinions: Opinions
) -> Reading:
    is_new_case = asked is not None and problem.plan is not None and asked == problem.plan.transfer
    if asked is None or not (is_new_case and can_trust(problem, asked)):
        return _Message(problem, asked, text, judges, opinions).reading()
    # The new case has its own numbers, which the problem's solution says nothing of.
    case = Problem(question=asked.question, answer=asked.answer, language=problem.language)
    reading = _Message(case, None, text, judges, opinions).reading()
    judgement = reading.judgement
    is_right = judgement.solved and not reading.slip
    verdict = Verdict.CORRECT if is_right and not judgement.wanted_form else judgement.verdict
    mistake = None if is_right else judgement.mistake
    changes = {"solved": False, "reasoning": None, "picked": None}
    return replace(reading, judgement=_with(judgement, verdict=verdict, mistake=mistake, **changes))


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
        self.reason = Reason(self.scene, self.expected, self.judges)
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
        judgement = self._answer()
        if self._goes_on_to_solve:
            judgement = _with(judgement, verdict=Verdict.CORRECT, solved=True, picked=None)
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

    @property
    def _goes_on_to_solve(self) -> bool:
        """As in "it sinks. so its B", where the step's answer is followed by the problem's."""
        if not (self.asked and self._is_keyed):
            return False
        later = " ".join(sentences(self.text)[1:])
        if sums := self.working.sums:
            # Only where the working ends on it, and no step has the same answer.
            later = "" if self.expected or re.search(r"\d", later) else str(sums[-1].result)
        return bool(later) and judge(self.problem, None, later, self.judges).solved

    def _answer(self) -> Judgement:
        """The verdict on the answer alone, whatever reason comes with it."""
        marked, asked = self.marked, self.asked
        if marked.intent is not Intent.ATTEMPT:
            marked = Judgement(verdict=Verdict.UNSURE)
        if asked and asked.answer_by == "code":
            # The sum is the student's own, so their working is already known.
            found = marked if marked.solved else self._at_the_key(marked)
            return _sound(found) if found.solved and found.bare and self._is_keyed else found
        if not self._is_keyed:
            # An answer that may well be right is not held against the student as a guess.
            bare = marked.bare and marked.verdict is not Verdict.CORRECT
            return _with(marked, verdict=Verdict.UNSURE, picked=None, bare=bare)
        if marked.picked or marked.wanted_form or (asked and marked.solved):
            return marked
        if self._is_listed_as_wrong:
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
        if (
            self.reason.was_asked_for
            or (self.expected is None and self.reason.claim)
            or self.working.sums
        ):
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
        is_whole = sum(bool(numbers_in(line, self.language)) for line in working.lines) > 1
        if judgement.solved:
            if working.is_on_the_path or is_whole or not working.sums:
                return _sound(judgement)
            return self._reason(judgement)
        ends_wrong = judgement.picked or ((is_whole or not self.asked) and self._ends_wrong)
        if (working.is_on_the_path or not working.sums) and not (ends_wrong and is_whole):
            return judgement if judgement.picked else _sound(judgement)
        if not (ends_wrong and (is_whole or not self.asked)):
            if judgement.verdict is Verdict.CORRECT:
                return judgement
            # True sums are blamed only for a wrong answer. To an open question there is none.
            if judgement.verdict is not Verdict.INCORRECT or self.opinions.is_sound(self.scene):
                return _with(judgement, verdict=Verdict.UNSURE, picked=None)
        odds = self.opinions.weigh_lines(self.problem, working.lines)
        return self._flawed(_with(judgement, verdict=Verdict.INCORRECT), working.suspect(odds))

    @property
    def _ends_wrong(self) -> bool:
        """Whether it ends on a wrong answer to the problem, and not on the step's right one."""
        last = numbers_in(self.text, self.language)[-1:]
        is_the_step = self.asked and last == numbers_in(self.expected or "", self.language)
        whole = judge(self.problem, None, self.text, self.judges)
        return whole.verdict is Verdict.INCORRECT and not is_the_step

    def _reason(self, judgement: Judgement) -> Judgement:
        if not (claim := self.reason.claim):
            return judgement
        opinion = self.reason.is_sound(self.opinions, judgement)
        if judgement.verdict is not Verdict.INCORRECT:
            if opinion is None or judgement.wanted_form:
                return judgement
            if not opinion:
                return self._flawed(judgement, claim)
            # A step's right answer is praised as an answer, and what came with it is let be.
            is_right = judgement.verdict is Verdict.CORRECT
            is_step = self.asked and self.expected and (is_right or self.asked.answer_by)
            if is_step and not judgement.solved:
                return judgement
            is_earned = self.opinions.is_clearly_sound(self.reason.as_a_reason)
            return _sound(judgement) if is_earned else judgement
        if self._is_listed_as_wrong:
            return self._flawed(judgement, claim)
        # It misses the step that was asked, but may be a true thought about the problem.
        if self.asked and (opinion or (opinion is None and self.expected is None)):
            return _with(judgement, verdict=Verdict.UNSURE, picked=None)
        return judgement if opinion else self._flawed(judgement, claim)

    @property
    def _is_listed_as_wrong(self) -> bool:
        wrong = self.asked.wrong if self.asked and self.marked.verdict is Verdict.INCORRECT else ()
        return any(mentions(self.text, each, self.language) for each in wrong)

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
