"""Finds the reason in a message, apart from its answer and its idle remarks, and has it judged."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from core.engine import Judges
from core.marking.judgement import Intent, Judgement
from core.marking.kinds import kind_of
from core.problems.problem import Kind, Problem
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, mentions, sentences, tokens
from core.trust import Job
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.parts import (
    LONGEST_LEAD,
    clauses,
    is_about_the_talk,
    is_mostly_chatter,
    is_yes_or_no_question,
)
from core.tutor.reading.scene import Scene

SHORTEST_CLAIM = 4
"""Words. Fewer are an answer, with no reason in it."""
LONGEST_CHAT = 2
"""Sentences. More are a working, which is judged by its sums."""
MOST_CLAIMS = 3
"""Sentences that are worth judging one by one."""
OWN_IDEA = 2
"""Words of the problem or its solution that put a remark plainly on the subject."""
ASKING_FOR_A_REASON = ("why", "how", "again", "support", "substance")
OWN_WORDS = 3
ON_THE_SUBJECT = 0.25
"""A cosine with the problem. "I already said that" is a remark, and no reason."""


@dataclass(frozen=True)
class Reason:
    scene: Scene
    whole: Scene
    """The message that `scene`'s words are part of."""
    expected: str | None
    """The answer to the question that was asked."""
    judges: Judges
    opinions: Opinions

    @property
    def was_asked_for(self) -> bool:
        questions = wording(self._language)["questions"]
        return any(self.scene.asked in questions[kind] for kind in ASKING_FOR_A_REASON)

    @property
    def was_a_rethink(self) -> bool:
        words, asked = wording(self._language), self.scene.asked
        is_quoted = asked.startswith(words["rethink"].partition("{")[0])
        return is_quoted or asked in words["questions"]["rethink_first"]

    @cached_property
    def claim(self) -> str | None:
        """The words that go beyond giving an answer, and are about the subject, if any are."""
        text, language = self.scene.message, self._language
        if self.because:
            return max(sentences(text[self.because.end() :]) or [text], key=len)
        if self.was_asked_for and number_of(text, language) is None:
            return max(sentences(text), key=len) if content_words(text, language) else None
        return max(filter(self._is_claim, sentences(text)), key=len, default=None)

    @cached_property
    def is_true(self) -> bool | None:
        return self.truth_of(self.claim) if self.claim else None

    def truth_of(self, claim: str) -> bool | None:
        """Most of what a child says loosely, or of themselves, is neither true nor false."""
        if self.opinions.wrong_part(self.whole, [claim]) is None:
            return self.opinions.is_so(replace(self.scene, message=claim.rstrip("?？"))) or None
        return False if self.is_surely_wrong(claim) and not self.may_be_a_method(claim) else None

    def is_surely_wrong(self, claim: str) -> bool:
        """Not if it is another part of the message that makes the whole read as wrong."""
        others = (each for each in clauses(self.whole.message, self._language) if claim not in each)
        claims = (
            each for each in others if each not in claim and len(tokens(each)) >= SHORTEST_CLAIM
        )
        parts = [claim, *islice(claims, MOST_CLAIMS)]
        return self.opinions.wrong_part(self.whole, parts) == (claim, True)

    def may_be_a_method(self, claim: str) -> bool:
        problem = self.scene.problem
        has_numbers = problem.is_in_numbers and len({*numbers_in(claim, self._language)}) > 1
        return has_numbers and self.opinions.is_wrong_method(problem, claim) is False

    @property
    def is_argued(self) -> bool:
        """Whether it gives a "because" about the problem, whatever else it says."""
        shared = words_on_the_subject(self.scene.message, self.scene.problem)
        return self.because is not None and len(shared) >= OWN_IDEA

    @property
    def is_the_answer_itself(self) -> bool:
        is_alone = self.because is None and self.claim and self.expected
        return bool(is_alone) and mentions(self.claim or "", self.expected or "", self._language)

    @property
    def as_a_reason(self) -> Scene:
        scene, why = self.scene, wording(self._language)["questions"]["why"][0]
        return scene if self.was_asked_for else Scene(scene.problem, why, self.claim or "")

    @property
    def beside_the_sums(self) -> str | None:
        """The claim in a line or two of chat, if it says in words what the solution does not."""
        problem, claim = self.scene.problem, self.claim
        if claim is None or len(sentences(self.scene.message)) > LONGEST_CHAT:
            return None
        known = content_words(f"{problem.statement} {problem.explanation}", self._language)
        own = set(filter(str.isalpha, content_words(claim, self._language) - known))
        return claim if len(own) >= (1 if self.because else OWN_WORDS) else None

    def is_sound(self, answer: Judgement) -> bool | None:
        """False only for a false reason. One that is true and explains nothing is let be."""
        if self.is_true is False:
            return None if self.is_idle(self.claim or "") else False
        if self.opinions.is_sound(self.as_a_reason):
            return has_substance(self.scene) or None
        if answer.solved and kind_of(self.scene.problem) is Kind.SENTENCE:
            # A written answer that has been marked right is its own reason.
            is_alone = len(sentences(self.scene.message)) == 1 and self.opinions.has(Job.REASON)
            return is_alone or self.is_true
        return None

    def is_idle(self, claim: str) -> bool:
        """As in "but I don't know the old price", which is no mistake."""
        asked = sentences(self.scene.asked or self.scene.problem.question)[-1]
        idle = (Intent.DONT_KNOW, Intent.OFF_TOPIC)
        return not self.because and self.opinions.intent(asked, claim) in idle

    def _is_claim(self, sentence: str) -> bool:
        problem, language = self.scene.problem, self._language
        answers = [self.expected or "", problem.answer or "", *problem.options]
        subject = " ".join([problem.question, self.scene.asked, *answers])
        words, given = content_words(sentence, language), content_words(subject, language)
        if len(tokens(sentence)) < SHORTEST_CLAIM or not words - given:
            return False
        if is_mostly_chatter(sentence, language):
            return False
        if is_about_the_talk(sentence, language) or _is_a_guess(sentence, language):
            return False
        if any(map(str.isalpha, words & given)) or len(numbers_in(sentence, language)) > 1:
            return True
        said, topic = self.judges.embed([re.sub(r"\d", "", sentence), subject])
        return bool(said @ topic > ON_THE_SUBJECT)

    @cached_property
    def because(self) -> re.Match[str] | None:
        return re.search(wording(self._language)["because"], self.scene.message, re.IGNORECASE)

    @property
    def _language(self) -> str:
        return self.scene.problem.language


def _is_a_guess(sentence: str, language: str) -> bool:
    return is_yes_or_no_question(sentence, language) and len(tokens(sentence)) <= LONGEST_LEAD


def words_on_the_subject(text: str, problem: Problem) -> set[str]:
    subject = f"{problem.statement} {problem.answer} {problem.explanation}"
    shared = content_words(text, problem.language) & content_words(subject, problem.language)
    return set(filter(str.isalpha, shared))


def has_substance(scene: Scene) -> bool:
    """Whether it has a number, or an idea of the explanation, that the question and answer lack.

    A small model takes a fluent nothing, such as "I followed all the steps", for a reason.
    """
    problem, language = scene.problem, scene.problem.language
    # Where the question asks for an explanation, the answer is one.
    answer = problem.answer or ""
    explains = kind_of(problem) is Kind.SENTENCE or len(tokens(answer)) > SHORTEST_CLAIM
    given = content_words(
        problem.question if explains else f"{problem.statement} {answer}", language
    )
    ideas = content_words(scene.message, language) - given
    if problem.explanation:
        ideas &= content_words(f"{problem.answer} {problem.explanation}", language)
    numbers = {*numbers_in(scene.message, language)} - {*numbers_in(problem.answer or "", language)}
    return bool(ideas or numbers)
