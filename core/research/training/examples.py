"""A recorded turn as the teacher model meets it in a lesson: the served prompt, and the reply."""

from typing import NamedTuple

from core.engine import Judges, Prompt, Sampling, up_to_stop
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import Cue, replay
from core.text.words import last_sentence
from core.tutor.asking.moves import Aim, aim_at
from core.tutor.asking.teacher import teacher_prompt
from core.tutor.guard.form import question_count
from core.tutor.paper import PaperTutor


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
    PaperTutor(listener, judges).reply(cue.situation, cue.advice)
    return Example(listener.heard, cue.recorded.teacher or "")


def _for_meno(cue: Cue, judges: Judges) -> Example | None:
    """The teacher agent writes one question and nothing else, so only that is learnt."""
    reply = " ".join((cue.recorded.teacher or "").split())
    if cue.advice.state == "a0" or cue.advice.stage == "e" or question_count(reply) != 1:
        return None
    question = last_sentence(up_to_stop(reply, "?？") or reply)
    prompt = teacher_prompt(cue.situation, cue.advice, aim_at(cue.situation) or Aim.ACTION)
    return Example(prompt, f" {question}")


class _Listener:
    """Takes the model's place, to hear what it would be asked."""

    name = "listener"
    heard: Prompt

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        self.heard = prompt
        return ""
