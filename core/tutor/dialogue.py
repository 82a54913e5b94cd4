"""A lesson so far: its turns, and what each part of the tutor made of them."""

from enum import StrEnum
from itertools import dropwhile

from pydantic import Field

from core.marking.judgement import Judgement, Reasoning, Verdict
from core.problems.plan import Record, Step
from core.problems.problem import Problem


class Alert(StrEnum):
    SAFETY = "safety"
    TURN_LIMIT = "turn_limit"
    FISHING = "fishing"
    STUCK = "stuck"


class Source(StrEnum):
    MODEL = "model"
    PREPARED = "prepared"
    HUMAN = "human"


class Advice(Record):
    """The consultant's reading of a turn."""

    state: str
    confidence: float
    evaluation: str
    action: str | None = None
    """Another consultant's wording of the state's action, when its dialogue is replayed."""

    @property
    def stage(self) -> str:
        return self.state[0]


class Rejection(Record):
    """A draft that the student never saw, and why."""

    draft: str
    reason: str


class Reply(Record):
    text: str
    source: Source
    asked: Step | None = None
    """What the next message is judged against. None means the problem itself."""
    rejected: tuple[Rejection, ...] = ()
    trouble: str | None = None
    """Why the model wrote nothing, for the dashboard."""
    waiting: str | None = None
    """The student's question, if this reply leaves it unanswered."""


class Turn(Record):
    student: str
    judgement: Judgement
    advice: Advice
    reply: Reply
    alert: Alert | None = None


class Limits(Record):
    """How many counted turns each stage may take, and how many turns of any kind a lesson may."""

    b: int = Field(default=2, ge=1)
    c: int = Field(default=5, ge=1)
    d: int = Field(default=3, ge=1)
    lesson: int = Field(default=30, ge=1)


class PriorLearning(Record):
    """What the student's earlier work says about this problem's skills."""

    secure: bool = False
    revisit: Step | None = None
    """A question on a wrong belief that they have voiced before."""


class Dialogue(Record):
    id: str
    problem: Problem | None = None
    """None until a student who brings their own has said what it is."""
    turns: tuple[Turn, ...] = ()
    limits: Limits = Limits()
    resumed_at: int = 0
    """How many turns there were when the class teacher last let the lesson go on."""
    stage_ended: str | None = None
    """A stage that the class teacher has ended: no later reply stays in it."""
    prior: PriorLearning = Field(default=PriorLearning(), exclude=True)

    @property
    def pending(self) -> Step | None:
        """The step that was last asked. None means the problem itself."""
        return self.turns[-1].reply.asked if self.turns else None

    @property
    def missed_steps(self) -> list[Step]:
        """Those that were answered wrongly, and not asked again."""
        asked = [turn.reply.asked for turn in self.turns]
        answered = zip(asked, self.turns[1:], strict=False)
        wrong = (step for step, turn in answered if turn.judgement.verdict is Verdict.INCORRECT)
        return [step for step in wrong if step and asked.count(step) == 1]

    @property
    def finished(self) -> bool:
        return bool(self.turns) and self.turns[-1].advice.stage == "e"

    @property
    def solved(self) -> bool:
        """Finished, with the answer found by the student and not in a run of guesses."""
        return self.finished and bool(self._since_solved)

    @property
    def is_in_doubt(self) -> bool:
        """The last reason that the student gave for the right answer was a wrong one."""
        reasons = [each.reasoning for each in self._since_solved if each.reasoning]
        return reasons[-1:] == [Reasoning.FLAWED]

    @property
    def _since_solved(self) -> list[Judgement]:
        later = dropwhile(lambda t: not t.judgement.solved or t.alert is Alert.FISHING, self.turns)
        return [turn.judgement for turn in later]

    @property
    def paused_for(self) -> Alert | None:
        """Why the lesson is waiting for the class teacher, if it is."""
        alerts = {turn.alert for turn in self.turns[self.resumed_at :]}
        return next((alert for alert in (Alert.SAFETY, Alert.TURN_LIMIT) if alert in alerts), None)

    def after(self, turn: Turn) -> "Dialogue":
        return self.model_copy(update={"turns": (*self.turns, turn)})
