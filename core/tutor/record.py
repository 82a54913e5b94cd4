"""The turn record that `meno chat --json` and `meno audit` print. docs/commands.md describes it."""

from core.marking.judgement import Judgement, Reasoning, Verdict
from core.problems.plan import Record
from core.scoring.meter import Score
from core.tutor.dialogue import Advice, Alert, Source
from core.tutor.socrule import STATES


class TurnRecord(Record):
    dialogue: str | int
    turn: int
    student: str
    teacher: str | None
    evaluation: str | None = None
    stage: str | None = None
    state: str | None = None
    action: str | None = None
    confidence: float | None = None
    verdict: Verdict | None = None
    solved: bool | None = None
    mistake: str | None = None
    reasoning: Reasoning | None = None
    leak: bool | None = None
    indirect_score: float | None = None
    give_away: float | None = None
    relevance: float | None = None
    alert: Alert | None = None
    source: Source | None = None
    verified: bool

    def advised(self, advice: Advice) -> "TurnRecord":
        named = {"stage": advice.stage, "action": STATES[advice.state].action}
        return self.model_copy(update=advice.model_dump() | named)

    def scored(self, score: Score | None) -> "TurnRecord":
        figures = {"indirect_score", "give_away", "relevance"}
        return self.model_copy(update=score.model_dump(include=figures) if score else {})

    def judged(self, judgement: Judgement) -> "TurnRecord":
        return self.model_copy(update={"verdict": judgement.verdict, "solved": judgement.solved})

    def read(self, judgement: Judgement) -> "TurnRecord":
        return self.model_copy(update=judgement.model_dump(include={"mistake", "reasoning"}))
