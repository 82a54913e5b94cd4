"""The demo's cast, and a recording of their lessons with the real tutor."""

from pathlib import Path

from core import assets
from core.errors import ModelError
from core.problems.bank import starter_bank
from core.problems.files import read_records
from core.problems.plan import Record
from core.problems.problem import Problem
from core.research.synthesis.self_play import play
from core.research.synthesis.students import Persona, SimulatedStudent
from core.scoring.meter import Meter, Score, Token
from core.tutor.dialogue import Turn
from core.tutor.method import Method
from core.tutor.socrule import Progress

SHIPPED = assets.FOLDER / "demo" / "recording.jsonl"


class RecordedTurn(Record):
    turn: Turn
    score: Score
    tokens: tuple[Token, ...]


class CastMember(Record):
    """One simulated student's lesson. With no turns, it is played live."""

    name: str
    persona: Persona
    seed: int
    problem: Problem
    """Whole, so that a recording still fits its problem when the starter bank changes."""
    model: str | None = None
    turns: tuple[RecordedTurn, ...] = ()

    @property
    def student(self) -> SimulatedStudent:
        return SimulatedStudent(self.persona, self.seed)


def read_cast() -> list[CastMember]:
    bank = starter_bank()
    return [
        CastMember(**each | {"problem": bank[each["problem"]]}) for each in assets.load("demo/cast")
    ]


def read_recording(path: Path = SHIPPED) -> list[CastMember]:
    return read_records(path, CastMember)


def recorded(part: CastMember, tutor: Method, meter: Meter) -> CastMember:
    turns = play(tutor, part.problem, part.student).turns
    if trouble := next((turn.reply.trouble for turn in turns if turn.reply.trouble), None):
        raise ModelError(trouble)
    talk = [(turn.student, turn.reply.text) for turn in turns]
    kept = tuple(
        RecordedTurn(
            turn=turn,
            score=meter.score(
                part.problem, talk[:count], reached=Progress.of(turns[:count]).reached
            ),
            tokens=tuple(meter.tokens(part.problem, talk[:count])),
        )
        for count, turn in enumerate(turns, 1)
    )
    return part.model_copy(update={"model": tutor.model, "turns": kept})
