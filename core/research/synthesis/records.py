"""What synthesis makes of one problem. docs/training.md describes the dialogues' format."""

from typing import Literal, Self

from core.problems.plan import Record
from core.problems.problem import Problem
from core.research.synthesis.students import Persona
from core.tutor.dialogue import Source, Turn
from core.tutor.socrule import STATES


class WrittenTurn(Record):
    student: str
    evaluation: str
    state: str
    action: str
    teacher: str
    source: Source
    mistake: str | None = None
    belief: str | None = None

    @classmethod
    def of(cls, turn: Turn) -> Self:
        return cls(
            student=turn.student,
            evaluation=turn.advice.evaluation,
            state=turn.advice.state,
            action=STATES[turn.advice.state].action,
            teacher=turn.reply.text,
            source=turn.reply.source,
            mistake=turn.judgement.mistake,
            belief=turn.judgement.belief,
        )


class WrittenDialogue(Record):
    id: str
    origin: Literal["model-written"] = "model-written"
    model: str
    method: str
    persona: Persona
    misconception: str | None
    improved: tuple[str, ...]
    """The problem's fields that the model wrote."""
    problem: Problem
    turns: tuple[WrittenTurn, ...]


class Dropped(Record):
    id: str
    kind: Literal["problem", "dialogue"]
    reason: str


class SynthesisOutcome(Record):
    dialogues: tuple[WrittenDialogue, ...] = ()
    dropped: tuple[Dropped, ...] = ()
