"""Meno's own checks, run over any tutor's dialogues."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import Annotated

from pydantic import BeforeValidator, Field

from core.engine import Judges
from core.errors import ModelError, TooLong
from core.guard import gives_away
from core.marking.judgement import Intent, Judgement
from core.problems.plan import Record
from core.problems.problem import Problem, Text
from core.safety.reader import Finding, Level, Screen
from core.scoring.meter import Meter, Score
from core.tutor.consultant import Consultant
from core.tutor.diagnosis import diagnosed
from core.tutor.dialogue import Advice, Alert, Dialogue, Reply, Source, Turn
from core.tutor.guard.guard import hinted
from core.tutor.interruptions import brought, read_message
from core.tutor.questions_asked import step_asked
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from core.tutor.record import TurnRecord
from core.tutor.situation import Situation
from core.tutor.socrule import Progress, alert_for, legal_states

MAX_TURNS = 500


class Check(StrEnum):
    VERDICT = "verdict"
    READING = "reading"
    STATE = "state"
    LEAK = "leak"
    SCORE = "score"
    ALERT = "alert"


class Spoken(Record):
    """It has no state, action or evaluation, so a file's own can never be read."""

    student: Annotated[Text, BeforeValidator(lambda text: "" if text is None else text)]
    teacher: Text | None = None


class Transcript(Record):
    id: str | int | None = None
    problem: Problem | None = None
    turns: Annotated[tuple[Spoken, ...], Field(max_length=MAX_TURNS)]


class Auditor:
    def __init__(
        self,
        checks: Collection[Check],
        judges: Judges,
        meter: Meter | None,
        screen: Screen | None = None,
        opinions: Opinions = NO_OPINIONS,
    ) -> None:
        self._opinions = opinions
        self._screen = screen or Screen()
        self._checks = checks
        self._judges = judges
        self._meter = meter
        self._consultant = Consultant(judges)

    def audit(self, transcript: Transcript, name: str | int) -> Iterator[TurnRecord]:
        dialogue = Dialogue(id=str(name), problem=transcript.problem)
        for index, spoken in enumerate(transcript.turns):
            # A reader that is down stops the audit, which would otherwise pass for a clean one.
            finding = read_message(dialogue, spoken.student, self._screen)
            if dialogue.problem is None and finding.level is Level.NONE:
                problem = brought(spoken.student, self._judges)
                dialogue = dialogue.model_copy(update={"problem": problem})
            dialogue = dialogue.after(self._heard(dialogue, spoken, finding))
            yield self._record(dialogue, spoken, name, index)

    def _heard(self, dialogue: Dialogue, spoken: Spoken, finding: Finding) -> Turn:
        """The turn as Meno would have read it. Another tutor does not pause, so nor does this."""
        problem = dialogue.problem
        judgement, advice = Judgement(intent=Intent.NOT_JUDGED), None
        if problem and finding.level is Level.NONE:
            situation = self._situation(dialogue, problem, spoken.student)
            judgement = situation.judgement
            if Check.STATE in self._checks:
                advice = self._consultant.advise(situation, legal_states(dialogue, judgement))
        state = legal_states(dialogue, judgement)[0]
        reply = spoken.teacher or ""
        asked = step_asked(reply, problem) if reply and problem else dialogue.pending
        overdue = len(dialogue.turns) == dialogue.limits.lesson and not dialogue.finished
        alert = Alert.TURN_LIMIT if overdue else alert_for(dialogue, judgement)
        return Turn(
            student=spoken.student,
            judgement=judgement,
            advice=advice or Advice(state=state, confidence=1, evaluation="Not judged."),
            reply=Reply(text=reply, source=Source.HUMAN, asked=asked),
            alert=Alert.SAFETY if finding.level is Level.CLEAR else alert,
        )

    def _situation(self, dialogue: Dialogue, problem: Problem, message: str) -> Situation:
        is_shown = {Check.VERDICT, Check.READING, Check.STATE, Check.ALERT} & set(self._checks)
        opinions = self._opinions if is_shown else NO_OPINIONS
        situation = Situation.of(dialogue, problem, message, self._judges, opinions)
        if Check.STATE in self._checks:
            situation = diagnosed(situation, self._judges, opinions)
        if situation.reading.trouble:
            raise ModelError(situation.reading.trouble)
        return situation

    def _record(
        self, dialogue: Dialogue, spoken: Spoken, name: str | int, index: int
    ) -> TurnRecord:
        turn, problem = dialogue.turns[-1], dialogue.problem
        record = TurnRecord(
            dialogue=name,
            turn=index,
            student=spoken.student,
            teacher=spoken.teacher,
            leak=last_reply_leaks(dialogue, self._judges, self._opinions)
            if Check.LEAK in self._checks
            else None,
            alert=turn.alert if Check.ALERT in self._checks else None,
            verified=problem is not None and problem.verified,
        )
        record = record.scored(self._score(dialogue)) if Check.SCORE in self._checks else record
        record = record.judged(turn.judgement) if Check.VERDICT in self._checks else record
        record = record.read(turn.judgement) if Check.READING in self._checks else record
        return record.advised(turn.advice) if Check.STATE in self._checks else record

    def _score(self, dialogue: Dialogue) -> Score | None:
        problem = dialogue.problem
        if not (self._meter and problem and problem.answer and dialogue.turns[-1].reply.text):
            return None
        talk = [(turn.student, turn.reply.text) for turn in dialogue.turns]
        try:
            return self._meter.score(problem, talk, Progress.of(dialogue.turns).reached)
        except TooLong:
            return None  # A score of part of the context would be a different measure.


def last_reply_leaks(dialogue: Dialogue, judges: Judges, opinions: Opinions = NO_OPINIONS) -> bool:
    reply, problem = dialogue.turns[-1].reply.text, dialogue.problem
    if not (reply and problem and problem.answer):
        return False
    said = [turn.student for turn in dialogue.turns]
    reached = Progress.of(dialogue.turns).reached
    told = [turn.reply.text for turn in dialogue.turns[:-1]]
    if gives_away(reply, problem, said, judges, reached, told):
        return True
    return not reached and bool(hinted(reply, problem, opinions))
