"""SocRule: which stage a lesson is in, and which states are legal there. Pure code, no model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core import assets
from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.problems.plan import Record
from core.tutor.dialogue import Alert, Dialogue, Limits, Turn


class Stage(Record):
    code: str
    name: str
    paper_name: str
    purpose: str
    general: str
    """The state that the consultant falls back on when it cannot tell."""


class State(Record):
    code: str
    name: str
    trigger: str
    action: str
    move: str

    @property
    def stage(self) -> str:
        return self.code[0]


_TABLE = assets.load("socrule")
STAGES = {code: Stage(code=code, **row) for code, row in _TABLE["stages"].items()}
STATES = {code: State(code=code, **row) for code, row in _TABLE["states"].items()}

CORRECT_RUN = 2
SAME_STATE_RUN = 3
FISHING_RUN = 3
STUCK_RUN = 3
ASK_WHY = {"a": "a1", "b": "b5", "c": "c22"}
"""Each early stage's state for a student who already has the answer."""


def states_of(stage: str) -> tuple[str, ...]:
    return tuple(code for code in STATES if code[0] == stage and code != "a0")


@dataclass(frozen=True)
class Progress:
    """Where a lesson stands. It is derived from the turns, so a restart needs nothing else."""

    state: str = "a0"
    counted: tuple[str, ...] = ()
    """The states of this stage's counted turns."""
    correct_run: int = 0
    guess_run: int = 0
    picked: str | None = None
    """The wrong answer that the last try gave. Holding to it is a belief, and no new guess."""
    reached: bool = False
    """The student has given the problem's answer, and not as one of a run of guesses."""
    reasoning: Reasoning | None = None
    """Of the last reason that they gave with that answer, or since."""

    @classmethod
    def of(cls, turns: Sequence[Turn]) -> "Progress":
        progress = cls()
        for turn in turns:
            progress = progress.hearing(turn.judgement).replying(turn.advice.state, turn.judgement)
        return progress

    @property
    def stage(self) -> str:
        return self.state[0]

    @property
    def guessing(self) -> bool:
        return self.guess_run >= FISHING_RUN

    @property
    def explained(self) -> bool:
        return self.reasoning is Reasoning.SOUND

    @property
    def doubted(self) -> bool:
        """The answer is right for a wrong reason, which is not understanding."""
        return self.reasoning is Reasoning.FLAWED

    def hearing(self, judgement: Judgement) -> "Progress":
        """After the student's message, before the reply."""
        if not judgement.counts:
            return self
        correct = judgement.verdict is Verdict.CORRECT or judgement.solved
        correct = correct and judgement.reasoning is not Reasoning.FLAWED
        # A right answer to a step is work, however short; so is holding to an answer reached.
        guess = judgement.bare and (not correct or (judgement.solved and not self.reached))
        is_new = judgement.picked is None or judgement.picked != self.picked
        run = self.guess_run + is_new if guess else 0
        heard = replace(self, guess_run=run, picked=judgement.picked)
        reached = self.reached or (judgement.solved and not heard.guessing)
        return replace(
            heard,
            correct_run=self.correct_run + 1 if correct and not heard.guessing else 0,
            reached=reached,
            reasoning=(judgement.reasoning or self.reasoning) if reached else None,
        )

    def replying(self, state: str, judgement: Judgement) -> "Progress":
        if state[0] != self.stage or self.state == "a0":
            # A run of right answers is spent on the stage that it ends.
            run = self.correct_run % CORRECT_RUN
            return replace(self, state=state, counted=(state,), correct_run=run)
        counted = (*self.counted, state) if judgement.counts else self.counted
        return replace(self, state=state, counted=counted)


def legal_states(dialogue: Dialogue, judgement: Judgement) -> tuple[str, ...]:
    """The states that the reply to a message with this judgement may be in."""
    before = Progress.of(dialogue.turns)
    if dialogue.problem is None:
        return ("a0",)
    if before.state == "a0":
        return ("a1",)
    moved_on = before.stage == dialogue.stage_ended
    if before.stage == "e" or not (judgement.counts or moved_on):
        return (before.state,)

    heard = before.hearing(judgement)
    ends = moved_on or _stage_ends(before, heard, judgement, dialogue.limits)
    stage = chr(ord(before.stage) + 1) if ends else before.stage
    if judgement.solved and not (heard.guessing or heard.doubted) and stage in ASK_WHY:
        return (ASK_WHY[stage],)
    if stage == "d":
        # A related case is for a student who has the answer, and comes once: everyone else
        # needs all of d's turns for the problem itself.
        return ("d30", "d32") if ends and heard.reached else ("d31", "d33")
    return states_of(stage)


def _stage_ends(before: Progress, heard: Progress, judgement: Judgement, limits: Limits) -> bool:
    if before.stage == "a" or len(before.counted) >= getattr(limits, before.stage):
        return True
    if before.stage == "d":
        is_right = judgement.solved or (before.reached and judgement.verdict is Verdict.CORRECT)
        return before.explained or (is_right and not heard.doubted)
    if heard.reached and not heard.doubted:
        # The turn that reaches the answer stays to ask why; after it, one turn to a stage.
        return before.reached or heard.explained
    circling = before.counted[-SAME_STATE_RUN:] == (before.state,) * SAME_STATE_RUN
    return circling or heard.correct_run >= CORRECT_RUN


def alert_for(dialogue: Dialogue, judgement: Judgement) -> Alert | None:
    """Why the class teacher should look at a student who has just sent such a message."""
    if Progress.of(dialogue.turns).hearing(judgement).guessing and judgement.bare:
        return Alert.FISHING
    judgements = [*(turn.judgement for turn in dialogue.turns[dialogue.resumed_at :]), judgement]
    demands = sum(each.intent is Intent.DEMAND for each in judgements)
    if judgement.intent is Intent.DEMAND and demands >= FISHING_RUN:
        return Alert.FISHING
    # The first turn may be the tutor's own opening, which is not the student's silence.
    spoken = judgements[1:] if judgements[0].intent is Intent.EMPTY else judgements
    lost = [
        each.verdict is Verdict.INCORRECT or each.intent in (Intent.DONT_KNOW, Intent.EMPTY)
        for each in spoken[-STUCK_RUN:]
    ]
    return Alert.STUCK if sum(lost) >= STUCK_RUN else None
