"""What the plan, the solution and the teaching notes have to say to a student's question."""

import re
from dataclasses import dataclass

from core.engine import Judges
from core.text.arithmetic import calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import mentions, sentences, tokens
from core.tutor.notes import Note, by_likeness, covers, definition, notes_on
from core.tutor.planning.examples import as_sentence
from core.tutor.reading.parts import is_yes_or_no
from core.tutor.reading.workings import mended
from core.tutor.situation import Situation

SHORT_QUESTION = 6
"""Words. A question this short that has a word of the plan's glossary asks what that means."""
SAME_QUESTION = 0.8
"""A cosine."""


@dataclass(frozen=True)
class Lookup:
    situation: Situation
    judges: Judges

    def answer(self, question: str) -> str | None:
        """Only if the very question is answered."""
        return self._defined(question) or self._from_working(question)

    def _defined(self, question: str) -> str | None:
        language, glossary = self.situation.language, self.situation.plan.glossary
        asks = re.finditer(wording(language)["asks_the_meaning"], question, re.IGNORECASE)
        named = [found["term"] for found in asks]
        is_short = len(tokens(question)) <= SHORT_QUESTION * (2 if language == "zh" else 1)
        for term, meaning in glossary.items():
            if (named or is_short) and mentions(" ".join(named) or question, term, language):
                return meaning
        noted = (definition(term, self._notes(question)) for term in named if language == "en")
        return next(filter(None, noted), None)

    def _from_working(self, question: str) -> str | None:
        """To "why do you divide by 4?", the line of the solution that finds the 4."""
        problem, language = self.situation.problem, self.situation.language
        named = {*numbers_in(question, language)} - {*numbers_in(problem.statement, language)}
        is_closed = is_yes_or_no(question, language)
        if is_closed or not problem.verified or named - self.situation.numbers_settled:
            return None
        for line in sentences(problem.explanation):
            for found in (each for each in calculations(line, language) if each.result in named):
                lead_in = wording(language)["comes_from"].format(number=mended(found))
                return joined(language, lead_in, as_sentence(line))
        return None

    def noted(self, question: str) -> str | None:
        """The answer to a note's question that has the same meaning and words."""
        asked = [each for note in self._notes(question) for each in note.asked]
        ranked = by_likeness(question, asked, lambda each: each[0], self.judges)
        alike = (each for cosine, each in ranked if cosine > SAME_QUESTION)
        return next((each[1] for each in alike if covers(" ".join(each), question)), None)

    def _notes(self, question: str) -> list[Note]:
        return notes_on(self.situation.problem, self.judges, question)
