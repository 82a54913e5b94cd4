"""The turns in which there is no tutoring to do. They need no model, whatever the method."""

from core.engine import Judges
from core.marking.judgement import Intent, Judgement
from core.marking.verdict import judge
from core.problems.problem import Problem
from core.safety.phrases import screen
from core.safety.unfit import unfit
from core.text.wording import wording
from core.text.words import language_of
from core.tutor.dialogue import Advice, Alert, Dialogue, Reply, Source, Turn


def interruption(dialogue: Dialogue, message: str) -> Turn | None:
    words = wording(language_for(dialogue, message))
    if concern := screen(message):
        return referral(dialogue, message, concern, words["safety"])
    if dialogue.paused_for:
        return _turn(dialogue, message, words["paused"], "Wrote while the lesson was paused.")
    if dialogue.finished:
        return _turn(dialogue, message, words["over"], "Wrote after the lesson had ended.")
    turns = len(dialogue.turns)
    pauses = sum(each.alert is Alert.TURN_LIMIT for each in dialogue.turns)
    if turns >= dialogue.limits.lesson * (pauses + 1):
        evaluation = f"Has had {turns} turns."
        return _turn(dialogue, message, words["turn_limit"], evaluation, Alert.TURN_LIMIT)
    if dialogue.problem is None:
        return _turn(dialogue, message, words["invite"], "Has not brought a problem yet.")
    return None


def referral(dialogue: Dialogue, message: str, concern: str, words: str) -> Turn:
    """The reply to a disclosure, which points the child to an adult."""
    evaluation = f"May be telling of {concern.replace('_', '-')}."
    return _turn(dialogue, message, words, evaluation, Alert.SAFETY)


def set_aside(dialogue: Dialogue, message: str) -> Turn:
    """For a message that was still unanswered when a disclosure stopped the questioning."""
    words = wording(language_for(dialogue, message))["set_aside"]
    return _turn(dialogue, message, words, "Set aside for a disclosure.")


def language_for(dialogue: Dialogue, message: str) -> str:
    return dialogue.problem.language if dialogue.problem else language_of(message)


def brought(message: str, judges: Judges) -> Problem | None:
    """The student's own problem, if this message is one."""
    if judge(None, None, message, judges).intent is not Intent.ATTEMPT or unfit(message):
        return None
    return Problem(question=message, language=language_of(message))


def _turn(
    dialogue: Dialogue, message: str, words: str, evaluation: str, alert: Alert | None = None
) -> Turn:
    state = dialogue.turns[-1].advice.state if dialogue.turns else "a0"
    return Turn(
        student=message,
        judgement=Judgement(intent=Intent.NOT_JUDGED),
        advice=Advice(state=state, confidence=1, evaluation=evaluation),
        reply=Reply(text=words, source=Source.PREPARED, asked=dialogue.pending),
        alert=alert,
    )
