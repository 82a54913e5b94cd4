"""A stored lesson, whole. It holds the key, so it is for the class teacher's eyes only."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from core.domain.people import Student
from core.marking.judgement import Verdict
from core.problems.problem import Problem
from core.safety.reader import Level
from core.scoring.meter import Score
from core.tutor.dialogue import Dialogue, Turn

OPENING = "opening"
"""The id of the empty message that lets the tutor speak first."""


@dataclass(frozen=True)
class Incoming:
    """A message as the safety screen gets it, whether or not the lesson accepts it."""

    lesson_id: str
    sender_id: str
    """Empty if it came with none that can be used."""
    text: str
    question: str = field(default="", compare=False)
    """What it answers."""


@dataclass(frozen=True)
class Exchange:
    """A message, with its turn once the reply is sent and its score once that is known."""

    id: int
    sender_id: str
    text: str
    sent_at: float
    turn: Turn | None = None
    replied_at: float | None = None
    score: Score | None = None
    draft: Turn | None = None
    """A reply that is held for the teacher's approval."""
    author: str | None = None
    """The teacher who edited the reply."""
    overruled: Verdict | None = None
    """Meno's own verdict, once a teacher has changed it."""
    concern: Level = Level.NONE
    """What the safety screen found, unless the teacher has dismissed it."""
    parts: tuple[tuple[str, str], ...] = ()
    """The sender's id and the text of each message, if several were read as this one."""

    @property
    def messages(self) -> tuple[tuple[str, str], ...]:
        return self.parts or ((self.sender_id, self.text),)


@dataclass(frozen=True)
class Note:
    """What the class teacher wrote into the chat."""

    author: str
    text: str
    sent_at: float
    after: int
    """How many exchanges came before it."""
    personal: bool = False
    """The teacher wrote it themselves. Otherwise it is a notice, such as of an overrule."""


@dataclass(frozen=True)
class Closing:
    """One similar question at the end, answered once and without help."""

    problem: Problem
    answer: str | None = None
    verdict: Verdict | None = None


@dataclass(frozen=True)
class Lesson:
    student: Student
    dialogue: Dialogue
    exchanges: tuple[Exchange, ...]
    """In order: the answered ones, which are `dialogue.turns`, then those still waiting."""
    started_at: float
    assignment_id: int | None = None
    notes: tuple[Note, ...] = ()
    closing: Closing | None = None

    @property
    def waiting(self) -> tuple[Exchange, ...]:
        return self.exchanges[len(self.dialogue.turns) :]

    @property
    def held(self) -> Exchange | None:
        """Later messages wait behind it, so there is never more than one."""
        return next((each for each in self.waiting if each.draft), None)

    @property
    def private_texts(self) -> set[str]:
        return {each.text for each in self.exchanges if each.concern is not Level.NONE}

    @property
    def has_private_problem(self) -> bool:
        """Whether a disclosure was taken for the student's own problem before it was read."""
        problem = self.dialogue.problem
        return problem is not None and problem.question in self.private_texts

    @property
    def stage(self) -> str:
        """As the pages show it: the next one, as soon as the class teacher has moved it on."""
        stage = self.dialogue.turns[-1].advice.stage if self.dialogue.turns else "a"
        return chr(ord(stage) + 1) if stage == self.dialogue.stage_ended else stage

    def sent_as(self, sender_id: str) -> Exchange | None:
        """With the text of that message alone."""
        for exchange in self.exchanges:
            if (text := dict(exchange.messages).get(sender_id)) is not None:
                return replace(exchange, text=text)
        return None


def join_messages(texts: Iterable[str]) -> str:
    return "\n".join(texts)
