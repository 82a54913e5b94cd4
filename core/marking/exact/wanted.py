"""One wording of a key, with all that is needed to compare an answer with it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from core.marking.match import Outcome
from core.problems.problem import Form, Kind
from core.text.maths.statements import Statement, find_statements, unknowns_in
from core.text.words import cue, normalised


class Found(NamedTuple):
    start: int
    end: int
    outcome: Outcome


@dataclass(frozen=True)
class Wanted:
    text: str
    """Without LaTeX, as is the question."""
    question: str
    language: str
    kind: Kind = Kind.WORD
    form: Form = Form.ANY
    options: tuple[str, ...] = ()
    listed: tuple[str, ...] = ()
    """The options that a list holds, in order."""

    @cached_property
    def letters(self) -> str:
        return unknowns_in(self.question, self.text, language=self.language)

    def statements(self, text: str, listing: bool = False) -> tuple[Statement, ...]:
        return find_statements(text, self.language, self.letters, listing)

    def asks(self, name: str) -> bool:
        """Whether the question holds a phrase of the word list."""
        return cue(name, self.language).search(normalised(self.question)) is not None

    def is_given(self, said: Statement) -> bool:
        """Whether the question has it to the letter, and the key does not."""

        def spellings(statements: Iterable[Statement]) -> set[str]:
            return {each.spelling for whole in statements for each in (whole, *whole.parts)}

        given = spellings(self.statements(self.question)) - spellings(self.statements(self.text))
        return len(said.tokens) > 1 and said.spelling in given
