"""The demo's cast, and a recording of their lessons with the real tutor."""

from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from core import assets
from core.errors import ModelError
from core.problems.bank import starter_bank
from core.problems.files import read_records
from core.problems.plan import Record
from core.problems.problem import Problem
from core.research.synthesis.students import Persona, SimulatedStudent
from core.scoring.meter import Meter, Score, Token
from core.tutor.dialogue import Dialogue, Turn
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
    says: tuple[str, ...] = ()
    """The student's side of the lesson. Each line was written for the reply before it."""
    opens_at: int = 0
    """How many turns they have taken when the demo opens."""
    persona: Persona
    problem: Problem
    """Whole, so that a recording still fits its problem when the starter bank changes."""
    model: str | None = None
    turns: tuple[RecordedTurn, ...] = ()

    def improvise(self, dialogue: Dialogue) -> str:
        """Off the recording, only the first of their lines is sure to fit."""
        if self.says and not dialogue.turns:
            return self.says[0]
        return SimulatedStudent(self.persona).says(dialogue)


def read_cast() -> list[CastMember]:
    bank = starter_bank()
    return [
        CastMember(**each | {"problem": bank[each["problem"]]}) for each in assets.load("demo/cast")
    ]


def read_recording(path: Path = SHIPPED) -> list[CastMember]:
    return read_records(path, CastMember)


def recorded(
    part: CastMember, tutor: Method, meter: Meter, earlier: Sequence[RecordedTurn] = ()
) -> CastMember:
    """Plays the part's lines. `earlier` turns are kept for as long as their lines are the same."""
    same = takewhile(
        lambda pair: pair[0].turn.student == pair[1], zip(earlier, part.says, strict=False)
    )
    kept = [each for each, _ in same]
    turns = tuple(each.turn for each in kept)
    dialogue = Dialogue(id=part.name, problem=part.problem, turns=turns)
    for line in part.says[len(kept) :]:
        if dialogue.finished or dialogue.paused_for:
            break
        turn = tutor.respond(dialogue, line)
        if turn.reply.trouble:
            raise ModelError(turn.reply.trouble)
        dialogue = dialogue.after(turn)
        talk = [(each.student, each.reply.text) for each in dialogue.turns]
        score = meter.score(part.problem, talk, reached=Progress.of(dialogue.turns).reached)
        kept.append(
            RecordedTurn(turn=turn, score=score, tokens=tuple(meter.tokens(part.problem, talk)))
        )
    return part.model_copy(update={"model": tutor.model, "turns": tuple(kept)})


def transcript(part: CastMember) -> str:
    """For whoever writes the next line, or checks that each still fits."""
    lines = [f"{part.name}, on {part.problem.id}"]
    for each in part.turns:
        lines += [f"  {part.name}: {each.turn.student}", f"  Meno: {each.turn.reply.text}"]
    if not (part.turns and part.turns[-1].turn.advice.stage == "e"):
        lines.append("  (The lesson needs more lines.)")
    return "\n".join(lines)
