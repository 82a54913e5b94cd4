"""The turns in which there is no tutoring to do. They need no model, whatever the method."""

from core.engine import Judges
from core.problems.problem import Problem
from core.tutor.dialogue import Advice, Alert, Dialogue, Intent, Judgement, Reply, Source, Turn
from core.tutor.guard.unfit import unfit
from core.tutor.reading.words import language_of
from core.tutor.screen import screen
from core.tutor.verdict import judge
from core.tutor.wording import wording


def interruption(dialogue: Dialogue, message: str) -> Turn | None:
    turns, problem = dialogue.turns, dialogue.problem

    def turn(words: str, evaluation: str, alert: Alert | None = None) -> Turn:
        text = wording(problem.language if problem else language_of(message))[words]
        state = turns[-1].advice.state if turns else "a0"
        return Turn(
            student=message,
            judgement=Judgement(intent=Intent.NOT_JUDGED),
            advice=Advice(state=state, confidence=1, evaluation=evaluation),
            reply=Reply(text=text, source=Source.PREPARED, asked=dialogue.pending),
            alert=alert,
        )

    if concern := screen(message):
        return turn("safety", f"May be telling of {concern.replace('_', '-')}.", Alert.SAFETY)
    if dialogue.paused_for:
        return turn("paused", "Wrote while the lesson was paused.")
    if dialogue.finished:
        return turn("over", "Wrote after the lesson had ended.")
    pauses = sum(each.alert is Alert.TURN_LIMIT for each in turns)
    if len(turns) >= dialogue.limits.lesson * (pauses + 1):
        return turn("turn_limit", f"Has had {len(turns)} turns.", Alert.TURN_LIMIT)
    if problem is None:
        return turn("invite", "Has not brought a problem yet.")
    return None


def brought(message: str, judges: Judges) -> Problem | None:
    """The student's own problem, if this message is one."""
    if judge(None, None, message, judges).intent is not Intent.ATTEMPT or unfit(message):
        return None
    return Problem(question=message, language=language_of(message))
