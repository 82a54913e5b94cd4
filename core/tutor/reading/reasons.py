"""Finds the reason in a message, apart from its answer and its idle remarks, and has it judged."""

import re
from dataclasses import dataclass
from functools import cached_property

from core.engine import Judges
from core.marking.judgement import Judgement, Verdict
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, sentences, tokens
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.scene import Scene

SHORTEST_CLAIM = 4
"""Words. Fewer are an answer, with no reason in it."""
ON_THE_SUBJECT = 0.25
"""A cosine with the problem. "I already said that" is a remark, and no reason."""


@dataclass(frozen=True)
class Reason:
    scene: Scene
    expected: str | None
    """The answer to the question that was asked."""
    judges: Judges

    @property
    def was_asked_for(self) -> bool:
        questions = wording(self._language)["questions"]
        return self.scene.asked in (*questions["why"], *questions["how"], *questions["again"])

    @cached_property
    def claim(self) -> str | None:
        """The words that go beyond giving an answer, and are about the subject, if any are."""
        text, language = self.scene.message, self._language
        if self._because:
            return max(sentences(text[self._because.end() :]) or [text], key=len)
        if self.was_asked_for and number_of(text, language) is None:
            return max(sentences(text), key=len) if content_words(text, language) else None
        return max(filter(self._is_claim, sentences(text)), key=len, default=None)

    @property
    def as_a_reason(self) -> Scene:
        scene, why = self.scene, wording(self._language)["questions"]["why"][0]
        return scene if self.was_asked_for else Scene(scene.problem, why, self.claim or "")

    def is_sound(self, opinions: Opinions, answer: Judgement) -> bool | None:
        """A small model's odds swing with the question that was asked. So a claim is put to it as
        an answer to "why?", on which it sat its exam, and is blamed only if it fails both ways."""
        scene = self.scene
        if self.was_asked_for:
            return opinions.is_sound(scene)
        as_a_reason = self.as_a_reason
        if (opinion := opinions.is_sound(as_a_reason)) is not False or not scene.asked:
            return opinion
        is_aside = answer.verdict is Verdict.CORRECT and not (answer.solved or self._because)
        if is_aside and not opinions.is_far_from_sound(as_a_reason):
            return None
        return False if opinions.is_sound(scene) is False else None

    def _is_claim(self, sentence: str) -> bool:
        problem, language = self.scene.problem, self._language
        answers = [self.expected or "", problem.answer or "", *problem.options]
        subject = " ".join([problem.question, self.scene.asked, *answers])
        words, given = content_words(sentence, language), content_words(subject, language)
        if len(tokens(sentence)) < SHORTEST_CLAIM or not words - given:
            return False
        if any(map(str.isalpha, words & given)) or len(numbers_in(sentence, language)) > 1:
            return True
        said, topic = self.judges.embed([re.sub(r"\d", "", sentence), subject])
        return bool(said @ topic > ON_THE_SUBJECT)

    @cached_property
    def _because(self) -> re.Match[str] | None:
        return re.search(wording(self._language)["because"], self.scene.message, re.IGNORECASE)

    @property
    def _language(self) -> str:
        return self.scene.problem.language
