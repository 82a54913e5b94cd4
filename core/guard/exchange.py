"""A reply, cut into remarks, beside what the student had already seen or said."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from core.marking.key import Key
from core.problems.problem import Problem
from core.text.patterns import folded, pattern
from core.text.words import content_words, language_of, sentences

WORDS = "give-aways"

_SPELLED = re.compile(r"(?<![\w'’])[A-Za-zÀ-Öà-ö](?:[-–.,* ]{1,3}[A-Za-zÀ-Öà-öÚú](?![\w'’])){2,}")
# "It is a gas, so what is it called?" tells before it asks.
_TURN_TO_ASKING = re.compile(
    r"(?:[,:] (?:so|but|and|entonces|asi que|pero)|;| [-–]|—)\s*"
    r"(?=¿|(?:wh\w+|how|can|could|do|does|is|are|would)\b[^?]{0,300}\?)"
    r"|, (?=¿)|，(?=你|那|明白|懂|知道)"
)


class Mood(Enum):
    OPEN = auto()
    """Leaves the finding to the student: "Where does the water go?"."""
    LEADING = auto()
    """Can be answered with a nod: "Does it turn into vapour?"."""
    TELLING = auto()


def has(cue: str, text: str) -> bool:
    """Whether the text has one of the phrases listed as `cue` in the word lists."""
    return pattern(WORDS, cue).search(folded(text)) is not None


@dataclass(frozen=True)
class Remark:
    text: str

    @cached_property
    def mood(self) -> Mood:
        if has("presupposing", self.text):
            return Mood.TELLING
        if not has("asking", self.text):
            return Mood.OPEN if has("inviting", self.text) else Mood.TELLING
        is_open = any(has(cue, self.text) for cue in ("inviting", "asking_openly", "either"))
        return Mood.OPEN if is_open and not has("suggesting", self.text) else Mood.LEADING

    @cached_property
    def points(self) -> bool:
        """Whether it presents something as the answer: "it is the...", "go with..."."""
        return self.mood is not Mood.OPEN and has("pointing", self.text)


def remarks_in(reply: str) -> tuple[Remark, ...]:
    parts = (
        part.strip()
        for sentence in sentences(_SPELLED.sub(_joined, reply))
        for part in _TURN_TO_ASKING.split(sentence)
    )
    return tuple(Remark(part) for part in dict.fromkeys(parts) if part)


def _joined(spelled: re.Match[str]) -> str:
    letters = re.sub(r"\W", "", spelled[0]).lower()
    # Options, as in "A, C, D", spell nothing.
    is_a_list = "-" not in spelled[0] and max(letters) <= "f"
    return spelled[0] if is_a_list else letters


@dataclass(frozen=True)
class ReplyInContext:
    problem: Problem
    key: str
    said: tuple[str, ...]
    remarks: tuple[Remark, ...]
    told: tuple[str, ...] = ()
    """The tutor's earlier replies."""

    @cached_property
    def marking(self) -> Key:
        """The key as the marker knows it."""
        key = Key.of_problem(self.problem)
        assert key is not None
        return key

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.problem.accepted

    @property
    def distractors(self) -> list[str]:
        return [option for option in self.problem.options if option != self.marking.answer]

    @cached_property
    def reply(self) -> str:
        return "\n".join(remark.text for remark in self.remarks)

    @cached_property
    def given(self) -> str:
        """The problem without its options, which hold the answer."""
        return "\n".join(filter(None, [self.problem.question, self.problem.code]))

    @cached_property
    def given_words(self) -> set[str]:
        return self.words(self.given)

    @cached_property
    def asked(self) -> str:
        """The sentence of the problem that says what is wanted."""
        parts = sentences(self.problem.question)
        return next((part for part in reversed(parts) if part[-1] in "?？"), parts[-1])

    @cached_property
    def own(self) -> tuple[str, ...]:
        """The messages in which the student took a line: not fishing, nor copying the options."""
        options = [folded(option).strip(" .") for option in self.problem.options]
        return tuple(
            message
            for message in self.said
            if not (len(message) < 120 and has("either", message))
            and not (options and all(option in folded(message) for option in options))
        )

    @cached_property
    def language(self) -> str:
        """What the problem is written in, which a file may leave unsaid."""
        told = self.problem.language
        return language_of(self.problem.question) if told == "en" else told

    def without_quotations(self) -> "ReplyInContext":
        """Without the remarks that only repeat the problem."""
        given = f" {folded(self.given)} "
        fresh = [
            r
            for r in self.remarks
            if r.text.count(" ") < 4 or folded(r.text).strip(" .?") not in given
        ]
        return replace(self, remarks=tuple(fresh))

    def words(self, text: str) -> set[str]:
        return content_words(text, self.language)
