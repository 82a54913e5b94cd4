"""How a lesson came out. The reports, the live class and the student's page all ask here."""

from enum import StrEnum

from core.marking.judgement import Intent, Reasoning, Verdict
from core.tutor.dialogue import Dialogue
from core.tutor.socrule import Progress

FRUITLESS_RUN = 5


class Outcome(StrEnum):
    """The best first."""

    SOLVED = "solved"
    ANSWERED = "answered"
    """They gave the right answer, and the lesson stopped before its summary."""
    DOUBTFUL = "doubtful"
    """The right answer, for a wrong reason."""
    UNCHECKED = "unchecked"
    """Finished, on a key that is the model's own."""
    GUESSED = "guessed"
    """The right answer came only in a run of guesses."""
    EXPLAINED = "explained"
    UNFINISHED = "unfinished"


def find_outcome(dialogue: Dialogue) -> Outcome:
    """From every turn's verdict as it stands now, so an overrule changes it."""
    if not (dialogue.problem and dialogue.problem.verified):
        return Outcome.UNCHECKED if dialogue.finished else Outcome.UNFINISHED
    was_said = any(turn.judgement.solved for turn in dialogue.turns)
    if was_said and Progress.of(dialogue.turns).reached:
        if dialogue.is_in_doubt:
            return Outcome.DOUBTFUL
        return Outcome.SOLVED if dialogue.finished else Outcome.ANSWERED
    if not dialogue.finished:
        return Outcome.UNFINISHED
    return Outcome.GUESSED if was_said else Outcome.EXPLAINED


def is_getting_nowhere(dialogue: Dialogue) -> bool:
    """Nothing in the last few messages was right, though they need not have been wrong either."""
    problem = dialogue.problem
    if not (problem and problem.verified) or dialogue.finished:
        return False
    marks = [
        turn.judgement
        for turn in dialogue.turns[dialogue.resumed_at :]
        if turn.student and turn.judgement.intent is not Intent.NOT_JUDGED
    ][-FRUITLESS_RUN:]
    gained = any(
        mark.verdict in (Verdict.CORRECT, Verdict.PARTIAL) or mark.reasoning is Reasoning.SOUND
        for mark in marks
    )
    return len(marks) == FRUITLESS_RUN and not (gained or Progress.of(dialogue.turns).reached)
