"""Reads a message part by part: a step's answer, a thought that goes beyond it, and a question."""

import re
from dataclasses import dataclass, replace

from core.engine import Judges
from core.errors import ModelError
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.arithmetic import false_sums
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, last_sentence, mentions, sentences, tokens
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.parts import (
    LONGEST_LEAD,
    as_corrected,
    is_proposal,
    lead_and_rest,
    offers_a_choice,
    parts_of,
)
from core.tutor.reading.purpose import bears_on
from core.tutor.reading.reasons import SHORTEST_CLAIM
from core.tutor.reading.said import Reading, Said, can_trust
from core.tutor.reading.scene import Scene
from core.tutor.reading.statement import read_statement
from core.tutor.reading.workings import Working


def read(
    problem: Problem,
    asked: Step | None,
    message: str,
    judges: Judges,
    opinions: Opinions,
    reached: bool = False,
) -> Reading:
    """`asked` is the tutor's last question; None means the problem itself.

    `reached` is whether the student has given the problem's answer before.
    """
    if message == problem.question:
        return Reading(Judgement(intent=Intent.READY))
    try:
        return _Reader(problem, asked, judges, opinions, reached).message(message)
    except ModelError as error:
        by_code = _Reader(problem, asked, judges, NO_OPINIONS, reached).message(message)
        return replace(by_code, trouble=str(error))


@dataclass(frozen=True)
class _Reader:
    problem: Problem
    asked: Step | None
    judges: Judges
    opinions: Opinions
    reached: bool

    def message(self, text: str) -> Reading:
        problem, text = self.problem, as_corrected(text, self.problem.language)
        stated, question = parts_of(text, problem.language)
        if stated != text and self._marked(text).intent is Intent.DEMAND:
            stated, question = text, None
        if question and ("=" in question or self._offers_the_answer(question, stated)):
            stated, question = text, None
        if question and self._only_describes(question, text):
            stated, question = text, None
        reading = self._stated(stated, wonders=question is not None)
        judgement = reading.judgement
        if is_proposal(question or judgement.question or "", problem.language):
            # A model's yes or no to a method would be unchecked, so it is tried out instead.
            tried = judgement if judgement.counts else Judgement(verdict=Verdict.UNSURE)
            tried = tried.changed(bare=False)
            return replace(reading, judgement=tried, proposes=not (tried.solved or tried.mistake))
        if question is None:
            return reading
        intent = self._purpose_of_aside(question)
        is_a_try = judgement.verdict is not Verdict.UNSURE or reading.proposes
        if judgement.counts and (is_a_try or (reading.thought and not intent)):
            return replace(
                reading, judgement=judgement.changed(question=None if intent else question)
            )
        # Nothing that can be marked came with it: "wait what does ratio mean".
        return Reading(
            Judgement(intent=intent or Intent.QUESTION, question=None if intent else question)
        )

    def _purpose_of_aside(self, question: str) -> Intent | None:
        """None for a real question. "Can you give me a hint?" is none."""
        if self._marked(question).intent is Intent.READY:
            return Intent.DONT_KNOW
        intent = self.opinions.intent(
            last_sentence((self.asked or self.problem).question), question
        )
        if intent in (Intent.OFF_TOPIC, Intent.DONT_KNOW):
            return None if bears_on(question, self.problem, self.judges) else intent
        return intent if intent is Intent.DEMAND else None

    def _only_describes(self, question: str, text: str) -> bool:
        """Asked what their sum finds, a child says "how many are left"."""
        is_probed = self.asked is not None and self.asked.is_probe
        return is_probed and text.startswith(question) and not question.endswith(("?", "？"))

    def _offers_the_answer(self, question: str, stated: str) -> bool:
        """As in "so is the water 525 ml", which is an answer, shyly put."""
        is_number = number_of(self.problem.answer or "", self.problem.language) is not None
        return (
            is_number
            and not (self.reached or self._marked(stated).solved)
            and judge(self.problem, None, question, self.judges).solved
        )

    def _stated(self, text: str, wonders: bool) -> Reading:
        asked, plan = self.asked, self.problem.plan
        if asked and plan and asked == plan.transfer and can_trust(self.problem, asked):
            return self._new_case(asked, text)
        by_parts = self._by_parts(asked, text, wonders) if asked and self.problem.verified else None
        return by_parts or self._whole(text)

    def _by_parts(self, asked: Step, text: str, wonders: bool) -> Reading | None:
        """A child answers the step in a few words, and then says what they think of the problem.

        None if the message is better read whole.
        """
        language = self.problem.language
        lead, rest = lead_and_rest(text, language)
        first = self._marked(lead) if rest else None
        if first is None or first.solved:
            return None
        is_right = asked.answer is not None and (
            first.verdict is Verdict.CORRECT or self._ends_on(asked.answer, lead)
        )
        is_open = asked.answer is None
        said = Said(self.problem, asked, lead, self.judges, self.opinions, self.reached)
        is_brief = first.intent is Intent.ATTEMPT and len(tokens(lead)) <= LONGEST_LEAD
        if is_open and is_brief and not (self.reached or said.is_for_code_to_praise):
            is_right = bool(self.opinions.is_true_reply(Scene(self.problem, asked.question, lead)))
        is_named = asked.answer and mentions(lead, asked.answer, language)
        granted = (asked.answer if is_named else lead.strip(" .,?!。，？")) if is_right else None
        is_argued = re.match(wording(language)["because"], rest, re.IGNORECASE)
        if first.verdict is Verdict.INCORRECT and is_argued and can_trust(self.problem, asked):
            return self._wrong_for_a_reason(text, first)
        if not (is_right or first.intent is Intent.DONT_KNOW):
            return None
        beyond = Step(question=asked.question)
        is_thought = len(tokens(rest)) >= SHORTEST_CLAIM
        opinions = self.opinions if is_thought else NO_OPINIONS
        reading = read_statement(
            Said(self.problem, beyond, rest, self.judges, opinions, self.reached)
        )
        then = reading.judgement.changed(bare=False)
        is_new_sum = reading.own_sum and not mentions(
            lead, reading.own_sum.answer or "", self.problem.language
        )
        # "The same note but louder" names an option only by the words of the step's own question.
        picks = then.picked and not content_words(then.picked, language) <= content_words(
            asked.question, language
        )
        if then.mistake or picks or then.solved or is_new_sum:
            if is_right and then.verdict is Verdict.INCORRECT:
                then = then.changed(verdict=Verdict.PARTIAL)
            return replace(reading, judgement=then, right_step=granted)
        if judge(self.problem, None, rest, self.judges).solved:
            return None
        if is_right and (reading.proposes or self._has_other_numbers(rest)):
            return Reading(Judgement(verdict=Verdict.CORRECT), proposes=True)
        # A second answer puts the first in doubt: "7, or maybe 8".
        is_alone = wonders and not numbers_in(rest, self.problem.language)
        moves_on = is_thought and len(sentences(text)) > 1 and not offers_a_choice(rest, language)
        stands = is_alone or is_open or moves_on or self._marked(text).verdict is Verdict.CORRECT
        if not (is_right and stands):
            return None
        thought = reading.thought if then.verdict is Verdict.CORRECT else None
        thought = thought if thought and self.opinions.is_so(self.problem, thought) else None
        thought = reading.remark if reading.is_remark_true else thought
        return Reading(
            Judgement(verdict=Verdict.CORRECT),
            right_step=granted,
            thought=thought,
            remark=reading.remark,
        )

    def _ends_on(self, answer: str, lead: str) -> bool:
        """As in "50 then 75", where the first number is on the way to the second."""
        language = self.problem.language
        said = numbers_in(lead, language)
        is_last = len(said) > 1 and said[-1] == number_of(answer, language)
        return is_last and not (offers_a_choice(lead, language) or false_sums(lead))

    def _wrong_for_a_reason(self, text: str, lead: Judgement) -> Reading:
        """That is the first mistake, whatever numbers and sums follow the "because"."""
        whole = self._whole(text)
        if whole.slip or whole.judgement.solved or whole.judgement.picked:
            return whole
        mistake = max(sentences(text)[:2], key=lambda each: len(tokens(each)) > LONGEST_LEAD // 2)
        return Reading(lead.changed(reasoning=Reasoning.FLAWED, mistake=mistake, bare=False))

    def _has_other_numbers(self, text: str) -> bool:
        """Whether it is a method of the student's own, by numbers that the solution lacks."""
        working, numbers = Working(text, self.problem), {*numbers_in(text, self.problem.language)}
        is_worked_out = self.problem.explanation and numbers_in(
            self.problem.answer or "", self.problem.language
        )
        is_method = len(numbers) > 1 and is_worked_out and not self.reached
        return bool(is_method) and not all(map(working.is_known, numbers))

    def _new_case(self, asked: Step, text: str) -> Reading:
        """It has its own numbers, which the problem's solution says nothing of."""
        case = Problem(question=asked.question, answer=asked.answer, language=self.problem.language)
        reading = read_statement(Said(case, None, text, self.judges, self.opinions))
        found = reading.judgement
        is_right = found.solved and not reading.slip
        judgement = found.changed(
            verdict=Verdict.CORRECT if is_right and not found.wanted_form else found.verdict,
            mistake=None if is_right else found.mistake,
            solved=False,
            reasoning=None,
            picked=None,
        )
        return replace(reading, judgement=judgement, untested=None)

    def _whole(self, text: str) -> Reading:
        asked = self.asked
        said = Said(self.problem, asked, text, self.judges, self.opinions, self.reached)
        reading = read_statement(said)
        found = reading.judgement
        is_missed = found.verdict is Verdict.INCORRECT and not (found.mistake or found.picked)
        is_beside = found.verdict is Verdict.UNSURE or (is_missed and not self._leads_with_it(text))
        if asked and asked.answer and said.is_keyed and is_beside and self._has_other_numbers(text):
            return replace(reading, judgement=found.changed(verdict=Verdict.UNSURE), proposes=True)
        return reading

    def _leads_with_it(self, text: str) -> bool:
        """Whether the step's answer comes in the first few words, as an answer to it would."""
        lead, rest = lead_and_rest(text, self.problem.language)
        is_short = len(tokens(text)) <= 2 * LONGEST_LEAD
        return is_short or bool(rest and number_of(lead, self.problem.language) is not None)

    def _marked(self, text: str) -> Judgement:
        return judge(self.problem, self.asked, text, self.judges)
