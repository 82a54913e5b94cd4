"""What the plan, the solution and the teaching notes have to say to a student's question."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from core.engine import Judges
from core.marking.judgement import Verdict
from core.text.arithmetic import calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import content_words, mentions, sentences, tokens
from core.tutor.notes.finding import has_notes, in_words
from core.tutor.notes.search import (
    LIKELY_QUESTION,
    NEAR_QUESTION,
    SAME_QUESTION,
    answers_to,
    definition,
)
from core.tutor.planning.examples import as_sentence
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.parts import asks_a_meaning, is_leading, is_yes_or_no
from core.tutor.reading.scene import Scene
from core.tutor.reading.workings import mended
from core.tutor.situation import Situation

SHORT_QUESTION = 6
"""Words. With no notes to answer it, so short a question on a glossary's word gets its meaning."""
BARE_QUESTION = 3
"""Words. Too few to name a subject of its own."""
MOST_FACTS = 3


@dataclass(frozen=True)
class Lookup:
    question: str
    situation: Situation
    judges: Judges
    opinions: Opinions

    def answers(self) -> Iterator[str]:
        """To this very question, the surest first."""
        for look in (self._defined, self._the_point, self._noted, self._worked, self._named):
            yield from (each for each in look() if not self.situation.has_heard(each))

    @property
    def facts(self) -> list[str]:
        """The notes' answers to questions that are like it."""
        return [answer for match, answer in self._ranked[:MOST_FACTS] if match > NEAR_QUESTION]

    def _defined(self) -> Iterator[str]:
        situation, language = self.situation, self.situation.language
        if self._asks_the_point():
            return
        for found in re.finditer(wording(language)["asks_the_meaning"], self.question, re.I):
            asked = in_words(found["term"]) if has_notes(situation.problem) else found["term"]
            wanted = content_words(asked, language)
            for term, meaning in situation.plan.glossary.items():
                if wanted and wanted == content_words(term, language):
                    yield meaning
            yield from filter(None, [definition(asked, situation.problem, self.judges)])

    def _the_point(self) -> list[str]:
        """To "what has that got to do with it?", what the last case was meant to show."""
        situation = self.situation
        if self._is_a_bare_why():
            return [step.why for step in [situation.dialogue.pending] if step and step.why]
        if not self._asks_the_point():
            return []
        asked = (turn.reply.asked for turn in situation.dialogue.turns[::-1][:2])
        return [step.why for step in asked if step and step.why][:1]

    def _asks_the_point(self) -> bool:
        asks = wording(self.situation.language)["asks_the_point"]
        return bool(re.search(asks, self.question, re.IGNORECASE))

    def _is_a_bare_why(self) -> bool:
        """As in "75. why not 100?", which can only be about the step just answered."""
        found, language = self.situation.judgement, self.situation.language
        if found.question != self.question or found.verdict is not Verdict.CORRECT:
            return False
        is_defined = asks_a_meaning(self.question, language)
        is_brief = len(tokens(self.question)) <= BARE_QUESTION
        return is_brief and not (is_defined or is_yes_or_no(self.question, language))

    def _noted(self) -> Iterator[str]:
        """Those that the model bears out, and then the very near ones that it does not reject."""
        scene, unsure = Scene(self.situation.problem, "", self.question), []
        for match, answer in self._ranked[:MOST_FACTS]:
            suits = self.opinions.suits(scene, answer) if match > LIKELY_QUESTION else False
            if suits:
                yield answer
            elif suits is None and match > SAME_QUESTION:
                unsure.append(answer)
        yield from unsure

    def _worked(self) -> Iterator[str]:
        """To "why do you divide by 4?", the line of the solution that finds the 4."""
        problem, language, question = self.situation.problem, self.situation.language, self.question
        named = {*numbers_in(question, language)} - {*numbers_in(problem.statement, language)}
        is_open = not (is_yes_or_no(question, language) or is_leading(question, language))
        if not (is_open and problem.verified) or named - self.situation.numbers_settled:
            return
        for line in sentences(problem.explanation):
            for found in (each for each in calculations(line, language) if each.result in named):
                lead_in = wording(language)["comes_from"].format(number=mended(found))
                yield joined(language, lead_in, as_sentence(line))

    def _named(self) -> list[str]:
        language, glossary = self.situation.language, self.situation.plan.glossary
        is_short = len(tokens(self.question)) <= SHORT_QUESTION * (2 if language == "zh" else 1)
        if not is_short or has_notes(self.situation.problem):
            return []
        return [glossary[term] for term in glossary if mentions(self.question, term, language)]

    @cached_property
    def _ranked(self) -> list[tuple[float, str]]:
        """Of several questions, the one that the notes answer best comes first."""
        problem, asked = self.situation.problem, sentences(self.question)[-MOST_FACTS:]
        found = (each for one in asked for each in answers_to(one, problem, self.judges))
        return sorted(found, reverse=True)
