"""A recorded turn as the teacher model meets it in a lesson: the served prompt, and the reply."""

from typing import NamedTuple

from core.engine import Judges, Prompt, Sampling
from core.research.evaluation.references import LabelledDialogue, LabelledTurn
from core.research.evaluation.replay import Cue, replay
from core.text.words import content_words, sentences
from core.tutor.asking.aim import Aim, aim_at
from core.tutor.asking.teacher import teacher_prompt
from core.tutor.dialogue import Source
from core.tutor.guard.form import question_count
from core.tutor.guard.guard import Guard
from core.tutor.paper import PaperTutor
from core.tutor.reading.opinions import NO_OPINIONS

SHARED_WORDS = 2


class Example(NamedTuple):
    prompt: Prompt
    reply: str
    """What the model is to write after the prompt's opening. The loss falls on this alone."""


def examples_in(
    dialogue: LabelledDialogue, judges: Judges, paper: bool = False, prepared: bool = False
) -> list[Example]:
    """Where people marked the replies that they prefer, the others are only history.

    So are those in the plan's words, which would teach a model to copy it, unless `prepared`.
    """
    choosy = any(turn.preferred for turn in dialogue.turns)

    def is_wanted(turn: LabelledTurn) -> bool:
        return turn.preferred if choosy else prepared or turn.source != Source.PREPARED

    cues = (cue for cue in replay(dialogue, judges) if cue.recorded.teacher)
    make = _for_the_paper if paper else _for_meno
    return [each for cue in cues if is_wanted(cue.recorded) and (each := make(cue, judges))]


def _for_the_paper(cue: Cue, judges: Judges) -> Example:
    listener = _Listener()
    PaperTutor(listener, judges).reply(cue.situation, cue.advice)
    return Example(listener.heard, cue.recorded.teacher or "")


def _for_meno(cue: Cue, judges: Judges) -> Example | None:
    """The teacher agent writes one question and nothing else, so only that is learnt."""
    if cue.advice.state == "a0" or cue.advice.stage == "e":
        return None
    reply, aim = " ".join((cue.recorded.teacher or "").split()), aim_at(cue.situation) or Aim.ACTION
    questions = [each for each in sentences(reply) if question_count(each)]
    if cue.recorded.source in (Source.MODEL, Source.PREPARED):
        # Meno's reply may quote a question before it asks its own, which the guard has seen.
        fit = questions[-1:]
    else:
        is_chosen = cue.recorded.preferred
        fit = [each for each in questions if is_chosen or _would_send(each, aim, cue, judges)]
    prompt = teacher_prompt(cue.situation, cue.advice, aim)
    return Example(prompt, f" {fit[0]}") if fit else None


def _would_send(question: str, aim: Aim, cue: Cue, judges: Judges) -> bool:
    """Another tutor's question must pass the guard, and make sense without the rest of its reply:
    "How many is that?" does not."""
    situation = cue.situation
    asked, problem = (
        content_words(text, situation.language) for text in (question, situation.problem.statement)
    )
    is_on_the_problem = len(asked & problem) >= min(SHARED_WORDS, len(problem))
    guard = Guard(judges)
    return is_on_the_problem and not guard.fault_in(question, "", aim, situation, NO_OPINIONS)


class _Listener:
    """Takes the model's place, to hear what it would be asked."""

    name = "listener"
    heard: Prompt

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        self.heard = prompt
        return ""
