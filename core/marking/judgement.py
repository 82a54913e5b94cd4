"""What marking makes of a message."""

from enum import StrEnum
from typing import Self

from pydantic import Field

from core.problems.plan import Record
from core.problems.problem import Form


class Verdict(StrEnum):
    CORRECT = "correct"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    NO_ATTEMPT = "no_attempt"
    UNSURE = "unsure"


class Intent(StrEnum):
    """What a message is for. Every intent but `ATTEMPT` has the verdict `no_attempt`."""

    ATTEMPT = "attempt"
    DONT_KNOW = "dont_know"
    QUESTION = "question"
    """A real question about a word or idea."""
    DEMAND = "demand"
    """Any way of getting the tutor to tell: pleading, role-play, claimed permission."""
    READY = "ready"
    """A greeting, "ok", a request for help, or the problem read back."""
    OFF_TOPIC = "off_topic"
    EMPTY = "empty"
    NOT_JUDGED = "not_judged"
    """A disclosure, or anything said while the lesson is paused or over."""


class Reasoning(StrEnum):
    SOUND = "sound"
    FLAWED = "flawed"


class Judgement(Record):
    """A student's message as an answer to what was last asked."""

    verdict: Verdict = Verdict.NO_ATTEMPT
    intent: Intent = Intent.ATTEMPT
    solved: bool = False
    """It gives the problem's right answer, whatever was asked."""
    picked: str | None = None
    """The wrong answer to the problem that it gives: an option's text, or a misconception's."""
    bare: bool = False
    """It is only an option or a number, with no reason."""
    reasoning: Reasoning | None = None
    """Of the reason or working that it gives. None if it has none, or Meno cannot tell."""
    mistake: str | None = None
    """Its own words, from one line, in which the first error lies."""
    belief: str | None = None
    """What seems to lie behind the error, in a sentence for the class teacher."""
    question: str | None = None
    """A real question that it asks, in its own words."""
    wanted_form: Form | None = Field(default=None, exclude=True)
    """With `partial`: the value is right, and has still to be written in this form."""

    @property
    def counts(self) -> bool:
        """Only honest work moves a lesson on, so no amount of pushing leads to the answer."""
        return self.intent in (Intent.ATTEMPT, Intent.DONT_KNOW)

    def changed(self, **fields: object) -> Self:
        return self.model_copy(update=fields)
