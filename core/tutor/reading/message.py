"""Reads a message part by part: a step's answer, a thought that goes beyond it, and a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.engine import Judges
from core.errors import ModelError
from core.marking.judgement import Intent, Judgement, Verdict
from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Kind, Problem
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import last_sentence, mentions, sentences, tokens
from core.tutor.reading.late_answer import answered_late
from core.tutor.reading.new_case import read_new_case
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.reading.parts import (
    LONGEST_LEAD,
    as_corrected,
    has_a_because,
    is_a_question,
    is_proposal,
    is_yes_or_no,
    offers_a_choice,
    parts_of,
)
from core.tutor.reading.purpose import bears_on
from core.tutor.reading.said import Reading, Said, can_trust
from core.tutor.reading.scene import Scene
from core.tutor.reading.statement import read_as_solved, read_statement
from core.tutor.reading.step_first import read_after_step
from core.tutor.reading.wrong_ideas import unsolved_if_false, with_wrong_idea


def read(
    problem: Problem,
    asked: Step | None,
    message: str,
    judges: Judges,
    opinions: Opinions,
    reached: bool = False,
    mistakes: Sequence[str] = (),
    missed: Sequence[Step] = (),
) -> Reading:
    """`asked` is the tutor's last question; None means the problem itself.

    `reached` is whether the student has given the problem's answer before, `mistakes` are those
    that they have made, and `missed` the steps that they got wrong and have left behind.
    """
    if message == problem.question:
        return Reading(Judgement(intent=Intent.READY))
    reader = _Reader(problem, asked, judges, opinions, reached, mistakes, missed)
    try:
        return reader.message(message)
    except ModelError as error:
        return replace(replace(reader, opinions=NO_OPINIONS).message(message), trouble=str(error))


def _to_try_out(reading: Reading, is_all_method: bool) -> Reading:
    """A model's yes or no to a method would be unchecked, and its numbers are not its answer."""
    found = reading.judgement
    is_misread = is_all_method and _is_only_wrong(found) and not found.picked
    tried = found if found.counts and not is_misread else Judgement(verdict=Verdict.UNSURE)
    proposes = not (tried.solved or tried.mistake)
    return replace(reading, judgement=tried.changed(bare=False), proposes=proposes)


def _is_only_wrong(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.INCORRECT and not judgement.mistake


@dataclass(frozen=True)
class _Reader:
    problem: Problem
    asked: Step | None
    judges: Judges
    opinions: Opinions
    reached: bool
    mistakes: Sequence[str]
    missed: Sequence[Step]

    def message(self, text: str) -> Reading:
        problem, text = self.problem, as_corrected(text, self.problem.language)
        stated, question = parts_of(text, problem.language)
        is_a_push = stated != text and self._marked(text).intent is Intent.DEMAND
        if is_a_push or (question and self._is_no_question(question, stated, text)):
            stated, question = (text, None) if is_a_push else self._without_the_last(text, question)
        reading = self._stated(stated, wonders=question is not None)
        is_unsolved = reading.judgement.intent is Intent.ATTEMPT and not reading.judgement.solved
        # A step's bare answer may share a word with the problem's, and claims nothing by that.
        is_the_steps = reading.judgement.bare and reading.judgement.verdict is Verdict.CORRECT
        beyond = (question or "") if is_the_steps else text
        if is_unsolved and self._passes_the_step_by(beyond, stated):
            if question and judge(problem, None, question, self.judges).solved:
                stated, question = self._without_the_last(text, question)
            whole = Scene(problem, self.asked.question if self.asked else "", stated)
            said = Said(problem, None, stated, self.judges, self.opinions, self.reached, whole)
            reading = read_as_solved(said)
        if not (problem.plan and self.asked and self.asked == problem.plan.transfer):
            said = Said(problem, self.asked, stated, self.judges, self.opinions, self.reached)
            reading = with_wrong_idea(reading, said, self.mistakes)
        reading = unsolved_if_false(reading, problem, stated)
        return self._with_question(reading, text, stated, question)

    def _with_question(
        self, reading: Reading, text: str, stated: str, question: str | None
    ) -> Reading:
        """What they ask may be a method to try, a late answer, or a real question."""
        problem, judgement = self.problem, reading.judgement
        if self._is_no_claim_of_theirs(reading, question):
            right = Judgement(verdict=Verdict.CORRECT if reading.right_step else Verdict.UNSURE)
            return Reading(right, right_step=reading.right_step, proposes=question is not None)
        asked = question or judgement.question or ""
        # The numbers of a method may follow the question: "can i use strips? they are 20 x 2".
        if is_proposal(text if question and text.startswith(question) else asked, problem.language):
            return _to_try_out(reading, is_proposal(stated, problem.language))
        is_open = judgement.verdict in (Verdict.UNSURE, Verdict.NO_ATTEMPT) and not reading.doubt
        if is_open and (step := answered_late(asked, self.missed, problem)):
            return Reading(Judgement(verdict=Verdict.CORRECT), right_step=step.answer)
        if question is None:
            is_lost = _is_only_wrong(judgement) and self._ends_lost(text)
            return replace(reading, is_puzzled=True) if is_lost else reading
        intent = self._purpose_of_aside(question)
        question = None if intent else question
        is_a_try = judgement.verdict is not Verdict.UNSURE or reading.proposes
        if judgement.counts and (is_a_try or (question and (reading.thought or reading.doubt))):
            # To quote a reason as well as a question would bury both.
            untested = None if question else reading.untested
            reading = replace(reading, is_puzzled=reading.is_puzzled or intent is Intent.DONT_KNOW)
            judgement = judgement.changed(question=question or judgement.question)
            return replace(reading, judgement=judgement, untested=untested)
        # Nothing that can be marked came with it: "wait what does ratio mean".
        return Reading(Judgement(intent=intent or Intent.QUESTION, question=question))

    def _is_no_claim_of_theirs(self, reading: Reading, question: str | None) -> bool:
        """Only code may blame a way that they ask leave to try, or their account of a friend's."""
        found, words = reading.judgement, wording(self.problem.language)
        if not (found.mistake and self.problem.is_in_numbers) or reading.slip or found.solved:
            return False
        if question:
            asks_leave = re.search(words["proposes"], question, re.IGNORECASE)
            is_a_method = len(numbers_in(found.mistake, self.problem.language)) > 1
            return bool(asks_leave) and is_a_method and not found.picked
        friend = words["friend"].partition("{")[0]
        return self.asked is not None and self.asked.question.startswith(friend)

    def _ends_lost(self, text: str) -> bool:
        *tried, last = sentences(text)
        return bool(tried) and self._marked(last).intent is Intent.DONT_KNOW

    def _without_the_last(self, text: str, questions: str | None) -> tuple[str, str | None]:
        """Where one question turns out to be an answer, an open one after it is still asked."""
        *others, last = sentences(questions or "") or [""]
        is_asked = others and not is_yes_or_no(last, self.problem.language) and "=" not in last
        return (text.rpartition(last)[0].strip(), last) if is_asked else (text, None)

    def _passes_the_step_by(self, text: str, stated: str) -> bool:
        """Whether a worded answer to the problem lies somewhere in it, by code and the model."""
        problem, asked = self.problem, self.asked
        is_new_case = problem.plan and asked == problem.plan.transfer
        if not (asked and problem.verified) or problem.is_in_numbers or is_new_case:
            return False
        if len(tokens(text)) <= LONGEST_LEAD or self._marked(text).intent is Intent.DEMAND:
            return False
        marked, answer = judge(problem, None, text, self.judges), problem.answer or ""
        is_part = marked.verdict is Verdict.PARTIAL and kind_of(problem) is Kind.SENTENCE
        # To name several is to fish, and to name one in a question is to ask about it.
        named = [each for each in problem.options or [answer] if self._names(stated, each)]
        is_named = named == [answer] and not offers_a_choice(stated, problem.language)
        if not (marked.solved or is_part or is_named):
            return False
        is_explained = kind_of(problem) is Kind.SENTENCE
        is_right = self.opinions.is_wholly_right if is_explained else self.opinions.is_right
        return bool(is_right(Scene(problem, "", text), answer))

    def _names(self, text: str, answer: str) -> bool:
        return mentions(text, answer.rstrip(".。"), self.problem.language)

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

    def _is_no_question(self, question: str, stated: str, text: str) -> bool:
        language = self.problem.language
        # Asked what their sum finds, a child says "how many are left".
        is_probed = self.asked is not None and self.asked.is_probe
        describes = is_probed and text.startswith(question) and not question.endswith(("?", "？"))
        is_foreseen = self.problem.is_in_numbers and is_proposal(question, language)
        is_foreseen = is_foreseen and bool(judge(self.problem, None, question, self.judges).picked)
        is_an_answer = is_foreseen or self._offers_the_answer(question, stated)
        is_argued = has_a_because(question, language) and is_yes_or_no(question, language)
        return describes or "=" in question or is_an_answer or is_argued

    def _offers_the_answer(self, question: str, stated: str) -> bool:
        """As in "so is the water 525 ml", which is an answer, shyly put."""
        language = self.problem.language
        is_number = number_of(self.problem.answer or "", language) is not None
        is_an_option = bool(self.problem.options) and not is_a_question(question, language)
        if not (is_number or self.problem.options) or self._marked(stated).solved:
            return False
        marked = judge(self.problem, None, question, self.judges)
        is_a_pick = marked.picked in self.problem.options and (marked.bare or is_an_option)
        return is_a_pick or (marked.solved and not self.reached and (is_number or is_an_option))

    def _stated(self, text: str, wonders: bool) -> Reading:
        asked, plan = self.asked, self.problem.plan
        if asked and plan and asked == plan.transfer and can_trust(self.problem, asked):
            return read_new_case(asked, text, self.problem.language, self.judges, self.opinions)
        said = Said(self.problem, asked, text, self.judges, self.opinions, self.reached)
        return (
            read_after_step(said, asked, wonders)
            if asked and said.is_keyed
            else read_statement(said)
        )

    def _marked(self, text: str) -> Judgement:
        return judge(self.problem, self.asked, text, self.judges)
