"""Reads what a student states: its answer, and its reason or working.

Code goes first, and the model is asked only about what that leaves open. Where neither is sure,
the verdict is `unsure`, and Meno neither praises nor corrects.
"""

import re
from dataclasses import dataclass

from core.engine import Judges
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.marking.working import Slip, checked_steps, first_slip
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, mentions, normalised, sentences, tokens
from core.tutor.reading.opinions import Opinions, Soundness
from core.tutor.reading.reasons import SHORTEST_CLAIM, Reason, words_on_the_subject
from core.tutor.reading.scene import Scene
from core.tutor.reading.workings import Working

NUMBERS_OF_A_METHOD = 5
"""A message with so many is a try, whatever else it sounds like."""
_IN_WORDS = (Kind.OPTION, Kind.WORD, Kind.SENTENCE)
_SURE_INTENTS = (Intent.DEMAND, Intent.DONT_KNOW, Intent.EMPTY, Intent.READY)


@dataclass(frozen=True)
class Reading:
    judgement: Judgement
    slip: Slip | None = None
    """A mistake that code has proved."""
    own_sum: Step | None = None
    """The next sum of the student's own method, which code has shown to lead the right way."""
    right_step: str | None = None
    """The student's right answer to the step, where the message went on to something else."""
    untested: str | None = None
    """A reason that could be called neither sound nor flawed."""
    thought: str | None = None
    """What the student said to an open question, unless it was a working or their reason."""
    proposes: bool = False
    """The student asks whether a method of their own would work."""
    trouble: str | None = None
    """Why the model gave no opinion."""


def can_trust(problem: Problem, step: Step) -> bool:
    """Whether code or a person stands behind the step's answer."""
    if step.answer_by:
        return step.answer_by != "model"
    if not problem.verified or step.answer is None:
        return False
    return problem.plan is None or problem.plan.drafted_by is None or step.from_solution


@dataclass
class StatedPart:
    problem: Problem
    asked: Step | None
    text: str
    judges: Judges
    opinions: Opinions
    reached: bool = False

    def __post_init__(self) -> None:
        self.language = self.problem.language
        self.scene = Scene(self.problem, self.asked.question if self.asked else "", self.text)
        self.working = Working(self.text, self.problem)
        self.expected = self.asked.answer if self.asked else self.problem.answer
        self.reason = Reason(self.scene, self.expected, self.judges, self.opinions)
        self.marked = judge(self.problem, self.asked, self.text, self.judges)

    def read(self) -> Reading:
        marked = self.marked
        if slip := first_slip(self.text, self.problem):
            attempt = marked.changed(intent=Intent.ATTEMPT, solved=marked.solved and self._is_keyed)
            return Reading(self._flawed(attempt, slip.quote), slip=slip)
        is_method = self._is_keyed and not marked.solved and marked.intent is not Intent.DEMAND
        own_sum = self.working.unfinished_sum() if is_method else None
        if own_sum and self._is_push:
            return Reading(Judgement(intent=Intent.DEMAND))
        if own_sum:
            judgement = self._with_true_sums(Judgement(verdict=Verdict.UNSURE))
            is_done = (
                self.reached and judge(self.problem, None, own_sum.answer or "", self.judges).solved
            )
            return Reading(judgement, own_sum=None if judgement.mistake or is_done else own_sum)
        if (intent := self._intent()) is not Intent.ATTEMPT:
            question = self.text.strip() if intent is Intent.QUESTION else None
            return Reading(Judgement(intent=intent, question=question))
        judgement = self._answer()
        if self._goes_on_to_solve:
            judgement = judgement.changed(verdict=Verdict.CORRECT, solved=True, picked=None)
        if not self._is_keyed:
            return Reading(judgement)
        if self._is_another_method(judgement):
            return Reading(Judgement(verdict=Verdict.UNSURE), proposes=True)
        if self.working.sums or checked_steps(self.text, self.problem):
            return Reading(self._working(judgement))
        judgement = self._reason(judgement)
        is_for_the_answer = judgement.solved or (self.reached and self.reason.was_asked_for)
        is_untested = is_for_the_answer and not judgement.reasoning
        is_reason = is_for_the_answer or judgement.reasoning
        return Reading(
            judgement,
            untested=self.reason.claim if is_untested else None,
            thought=None if is_reason else self._thought,
        )

    @property
    def _thought(self) -> str | None:
        longest = max(sentences(self.text), key=len, default="")
        is_thought = self.expected is None and len(tokens(longest)) >= SHORTEST_CLAIM
        return longest if is_thought else None

    def _intent(self) -> Intent:
        marked = self.marked
        if len(numbers_in(self.text, self.language)) >= NUMBERS_OF_A_METHOD:
            return marked.intent if marked.intent is Intent.DONT_KNOW else Intent.ATTEMPT
        if marked.intent is Intent.DEMAND and self.reason.is_argued:
            is_push = self.opinions.intent(self._last_asked, self.text) is Intent.DEMAND
            return Intent.DEMAND if is_push or self.reason.is_true is None else Intent.ATTEMPT
        if marked.intent in _SURE_INTENTS:
            return marked.intent
        is_settled = marked.verdict is Verdict.CORRECT or marked.picked or marked.bare
        is_short = marked.intent is Intent.ATTEMPT and len(tokens(self.text)) < SHORTEST_CLAIM
        if self.working.sums or (is_settled and self.expected) or marked.solved or is_short:
            return Intent.ATTEMPT
        asked = (self.asked or self.problem).question
        intent = self.opinions.intent(self._last_asked, self.text) or marked.intent
        shared = content_words(self.text, self.language) & content_words(asked, self.language)
        is_puzzled = shared and re.search("[?？]", self.text)
        if intent is not Intent.OFF_TOPIC:
            return intent
        if is_puzzled:
            return Intent.QUESTION
        # A thought about the problem is no chat, though it ignores the step.
        is_thought = self.reason.claim and words_on_the_subject(self.text, self.problem)
        return Intent.ATTEMPT if is_thought and self.reason.is_true is not None else intent

    @property
    def _last_asked(self) -> str:
        return sentences((self.asked or self.problem).question)[-1]

    @property
    def _is_push(self) -> bool:
        """Whether a sum that has no result is one that they want the tutor to do."""
        if self.working.sums:
            return False
        return self.opinions.intent(self._last_asked, self.text) is Intent.DEMAND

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
        if asked and asked.answer_by in ("code", "student"):
            found = marked if marked.solved else self._at_the_key(marked)
            # A sum of the student's own shows their working. One that the model set does not.
            is_own = asked.answer_by == "student" and self._is_keyed
            return _sound(found) if found.solved and is_own else found
        if not self._is_keyed:
            # An answer that may well be right is not held against the student as a guess.
            bare = marked.bare and marked.verdict is not Verdict.CORRECT
            return marked.changed(verdict=Verdict.UNSURE, picked=None, bare=bare)
        if marked.picked and self._argues_for_the_key:
            return marked.changed(verdict=Verdict.UNSURE, picked=None)
        if marked.picked or marked.wanted_form or (asked and marked.solved):
            return marked
        if self._is_listed_as_wrong:
            return marked
        if self.expected is None:
            return self._open_answer(marked)
        if asked and marked.verdict is not Verdict.CORRECT and not can_trust(self.problem, asked):
            return self._open_answer(marked)
        return self._at_the_key(self._by_meaning(marked))

    @property
    def _argues_for_the_key(self) -> bool:
        """An explanation shares words with the wrong options that it argues against."""
        problem, picked = self.problem, self.marked.picked or ""
        if self.marked.bare or picked not in problem.options or self.reason.claim is None:
            return False
        is_named = mentions(self.text, picked.rstrip(".。"), self.language)
        whole = Scene(problem, "", self.text)
        return not is_named and bool(self.opinions.is_right(whole, problem.answer or ""))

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
        opinion = self.opinions.is_right(self.scene, self.expected or "")
        if opinion is None:
            return marked
        if not opinion:
            is_part = marked.verdict is Verdict.PARTIAL
            return marked if is_part else marked.changed(verdict=Verdict.INCORRECT, solved=False)
        if marked.verdict is Verdict.INCORRECT and kind is not Kind.SENTENCE and not self.asked:
            return marked.changed(verdict=Verdict.UNSURE)
        return marked.changed(verdict=Verdict.CORRECT, solved=not self.asked)

    def _open_answer(self, marked: Judgement) -> Judgement:
        """With no answer to rely on, the model's opinion needs code's agreement on any number."""
        unsure = marked.changed(verdict=Verdict.UNSURE)
        if self.reason.was_asked_for or self.working.sums:
            return unsure
        opinion = self.opinions.is_true_reply(self.scene)
        is_thought = self._thought is not None
        if is_thought and (not opinion or self.reason.is_true is False):
            return unsure  # Whether it is to blame is settled when it is read as a reason.
        # One who has the answer brings numbers of their own to an example or a check.
        numbers = [] if is_thought and self.reached else numbers_in(self.text, self.language)
        if opinion is None or (numbers and opinion != self.working.is_known(numbers[-1])):
            return unsure
        return marked.changed(verdict=Verdict.CORRECT if opinion else Verdict.INCORRECT)

    def _at_the_key(self, judgement: Judgement) -> Judgement:
        """A question of the student's own making may have the problem's answer."""
        if self.asked and self.asked.answer_by and judgement.verdict is Verdict.CORRECT:
            whole = judge(self.problem, None, self.text, self.judges)
            return judgement.changed(solved=whole.solved and self._is_keyed)
        return judgement

    def _is_another_method(self, judgement: Judgement) -> bool:
        """True sums that pass the step by, and lead to the key all the same."""
        is_open = self.asked and not (judgement.solved or judgement.picked or self.reached)
        return bool(is_open) and not self.working.is_on_the_path and self.working.is_one_sum_short

    def _working(self, judgement: Judgement) -> Judgement:
        """Every sum and step in it is true, so what may be wrong is the choice of them."""
        working = self.working
        is_whole = sum(bool(numbers_in(line, self.language)) for line in working.lines) > 1
        ending = numbers_in(self.text, self.language)[-1:]
        ends_on_its_sum = [each.result for each in working.sums] == ending
        is_one_step = self.asked and ends_on_its_sum and working.is_on_the_path
        is_whole = is_whole and not is_one_step
        if judgement.solved:
            if working.is_on_the_path or is_whole or not working.sums:
                return self._with_true_sums(judgement)
            return self._reason(judgement)
        ends_wrong = judgement.picked or ((is_whole or not self.asked) and self._ends_wrong)
        if (working.is_on_the_path or not working.sums) and not (ends_wrong and is_whole):
            return judgement if judgement.picked else self._with_true_sums(judgement)
        unsure = judgement.changed(verdict=Verdict.UNSURE, picked=None)
        if self.reached and self.asked and self.expected is None:
            return unsure  # They are checking their answer, by sums that the solution may lack.
        if not (ends_wrong and (is_whole or not self.asked)):
            if judgement.verdict is Verdict.CORRECT:
                return judgement
            # A true sum that gives no wrong answer may belong to another method.
            is_wrong = judgement.verdict is Verdict.INCORRECT
            blamed = Soundness.FLAWED if is_wrong else Soundness.PLAINLY_FLAWED
            soundness = self.opinions.soundness(self.scene)
            if not is_wrong if soundness is None else soundness > blamed:
                return unsure
        odds = self.opinions.weigh_lines(self.problem, working.lines)
        return self._flawed(judgement.changed(verdict=Verdict.INCORRECT), working.suspect(odds))

    def _with_true_sums(self, judgement: Judgement) -> Judgement:
        """Code has checked the sums, but not a reason in words that stands beside them."""
        claim = self.reason.beside_the_sums if judgement.solved else None
        soundness = self.opinions.soundness(self.reason.as_a_reason) if claim else None
        if claim and soundness is Soundness.PLAINLY_FLAWED:
            return self._flawed(judgement, claim)
        return judgement if soundness is Soundness.FLAWED else _sound(judgement)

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
        is_open = self.asked and self.expected is None and not judgement.solved
        is_all = self.asked and not judgement.solved and self.reason.is_the_answer_itself
        if (is_open or is_all) and judgement.verdict is Verdict.CORRECT:
            return judgement  # It was right for what was asked: an example is no reason.
        opinion = self.reason.is_sound(judgement)
        is_on_the_way = judgement.verdict is Verdict.UNSURE and not self.reason.was_asked_for
        has_result = re.search(wording(self.language)["result"], claim) and self._ends_wrong
        if is_on_the_way and numbers_in(claim, self.language) and not (opinion or has_result):
            return judgement  # A small model blames any method that is not the solution's.
        if judgement.verdict is not Verdict.INCORRECT:
            if opinion is None or judgement.wanted_form:
                return judgement
            if not opinion:
                return self._flawed(judgement, claim)
            # A step's right answer is praised as an answer, and what came with it is let be.
            is_right = judgement.verdict is Verdict.CORRECT
            is_step = self.asked and self.expected and (is_right or self.asked.answer_by)
            return judgement if is_step and not judgement.solved else _sound(judgement)
        if self._is_listed_as_wrong or opinion is False:
            return self._flawed(judgement, claim)
        # It misses the step that was asked, but may be a true thought about the problem.
        if self.asked and not judgement.picked and (opinion or self.expected is None):
            return judgement.changed(verdict=Verdict.UNSURE)
        is_for_the_problem = judgement.picked or not self.asked
        return self._flawed(judgement, claim) if is_for_the_problem and not opinion else judgement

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
        return judgement.changed(verdict=verdict, **flaw)


def _sound(judgement: Judgement) -> Judgement:
    verdict = judgement.verdict if judgement.wanted_form else Verdict.CORRECT
    return judgement.changed(verdict=verdict, reasoning=Reasoning.SOUND, bare=False)
