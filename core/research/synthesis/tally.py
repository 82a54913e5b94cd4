"""What a run of synthesis has kept and dropped."""

from collections import Counter
from dataclasses import dataclass, field

from core.research.synthesis.records import Dropped, SynthesisOutcome
from core.tutor.dialogue import Source
from core.tutor.socrule import STATES


@dataclass
class SynthesisTally:
    dropped: list[Dropped] = field(default_factory=list)
    lengths: Counter[int] = field(default_factory=Counter)
    """How many dialogues have each number of turns."""
    states: Counter[str] = field(default_factory=Counter)
    prepared: int = 0
    """Replies that are the plan's words, because the guard let no draft through."""

    def add(self, outcome: SynthesisOutcome) -> None:
        self.dropped += outcome.dropped
        for dialogue in outcome.dialogues:
            self.lengths[len(dialogue.turns)] += 1
            self.states.update(turn.state for turn in dialogue.turns)
            self.prepared += sum(turn.source is Source.PREPARED for turn in dialogue.turns)

    @property
    def coverage(self) -> dict[str, int]:
        """The turns in each of the 34 states."""
        return {code: self.states[code] for code in STATES if code != "a0"}
