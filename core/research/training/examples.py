"""A recorded turn as the teacher model meets it in a lesson: the served prompt, and the reply."""

from dataclasses import replace
from typing import NamedTuple

from core.engine import Judges, Prompt, Sampling, up_to_stop
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import Cue, replay
from core.text.words import last_sentence
from core.tutor import feedback
from core.tutor.guard.claims import unfaithful
from core.tutor.guard.form import question_count
from core.tutor.moves import Move
from core.tutor.paper import PaperTutor
from core.tutor.teacher import teacher_prompt
from core.tutor.tutor import Tutor


class Example(NamedTuple):
    prompt: Prompt
    reply: str
    """What the model is to write after the prompt's opening. The loss falls on this alone."""


def examples_in(dialogue: LabelledDialogue, judges: Judges, paper: bool = False) -> list[Example]:
    """Where people marked the replies that they prefer, the others are only history."""
    choosy = any(turn.preferred for turn in dialogue.turns)
    cues = (
        cue
        for cue in replay(dialogue, judges)
        if cue.recorded.teacher and (cue.recorded.preferred or not choosy)
    )
    make = _for_the_paper if paper else _for_meno
    return [example for cue in cues if (example := make(cue, judges))]


def _for_the_paper(cue: Cue, judges: Judges) -> Example:
    listener = _Listener()
    PaperTutor(listener, judges).reply(cue.moment, cue.advice)
    return Example(listener.heard, cue.recorded.teacher or "")


def _for_meno(cue: Cue, judges: Judges) -> Example | None:
    """None for a reply that the guard would never send: it asks no question, or several."""
    reply, summing_up = " ".join((cue.recorded.teacher or "").split()), cue.advice.stage == "e"
    if cue.advice.state == "a0" or question_count(reply) != (0 if summing_up else 1):
        return None
    reply = up_to_stop(reply, "?？") or reply
    move = _move_behind(reply, cue, judges)
    return Example(teacher_prompt(cue.moment, cue.advice, move), reply.removeprefix(move.opening))


def _move_behind(reply: str, cue: Cue, judges: Judges) -> Move:
    """Meno's own move, if the reply carries it out. Otherwise the question that the reply asks.

    To pair another tutor's question with the plan's would teach the model to ignore the plan.
    """
    moment = cue.moment
    if cue.advice.stage == "e":
        move = feedback.summary(moment)
        return move if reply.startswith(move.opening) else replace(move, opening="")
    move = Tutor(_Listener(), judges).move(moment, cue.advice)
    words = reply.removeprefix(move.opening).strip()
    if reply.startswith(move.opening) and words and not unfaithful(words, move, moment):
        return move
    return Move(last_sentence(reply))


class _Listener:
    """Takes the model's place, to hear what it would be asked."""

    name = "listener"
    heard: Prompt

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        self.heard = prompt
        return ""
