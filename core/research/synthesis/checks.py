"""Which dialogues are fit to train on: those that obey SocRule, pass the guard, and are new."""

from itertools import groupby

from rapidfuzz import fuzz, process

from core.engine import Judges
from core.research.synthesis.records import WrittenDialogue
from core.safety.phrases import screen
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums
from core.text.words import normalised
from core.tutor.dialogue import Advice, Dialogue
from core.tutor.guard.form import misshapen
from core.tutor.guard.guard import Guard
from core.tutor.situation import Situation
from core.tutor.socrule import SAME_STATE_RUN, STAGES, Progress

NEARLY_THE_SAME = 90
"""Percent of characters in common."""


class UnusableDialogue(Exception):
    """Why a dialogue is dropped."""


def breach_in(dialogue: Dialogue) -> str | None:
    """How the dialogue breaks SocRule, if it does."""
    turns = dialogue.turns
    if any(screen(turn.student) for turn in turns):
        return "A student's message would have stopped the lesson for safety."
    if not dialogue.finished:
        return "It never reaches the summary."
    stages = [stage for stage, _ in groupby(turn.advice.stage for turn in turns)]
    if stages != list(STAGES) or turns[0].advice.state != "a1":
        return "Its stages do not run from a to e in order."
    if turns[-2].advice.stage == "e":
        return "It goes on after the summary."
    progress = Progress()
    for turn in turns[:-1]:
        progress = progress.hearing(turn.judgement).replying(turn.advice.state, turn.judgement)
        counted, stage = progress.counted, progress.stage
        if len(counted) > getattr(dialogue.limits, stage, 1):
            return f"Stage {stage} runs past its limit."
        if counted[-SAME_STATE_RUN - 1 :].count(progress.state) > SAME_STATE_RUN:
            return "It stays in one state for too long."
        if turn.reply.asked is None and stage != "d":
            return "It asks for the problem's answer before stage d."
    answered = progress.reached or turns[-1].judgement.solved
    if not answered and len(progress.counted) < dialogue.limits.d:
        return "It sums up before the student has the answer."
    return None


def guard_fault(reply: str, situation: Situation, advice: Advice, judges: Judges) -> str | None:
    """The guard's checks on a reply that has no plan to be held to."""
    summing_up = advice.stage == "e"
    if fault := misshapen(reply, situation, summing_up):
        return fault
    if false_sums(reply):
        return "It states a false sum."
    return unfit(reply) if summing_up else Guard(judges).harm_in(reply, situation)


class Kept:
    """The dialogues so far. Only those on nearly the same problem are compared in full."""

    def __init__(self) -> None:
        self._problems: list[str] = []
        self._talks: list[list[str]] = []

    def admits(self, dialogue: WrittenDialogue) -> bool:
        """Keeps the dialogue, unless it nearly repeats one that is kept."""
        problem = normalised(dialogue.problem.statement)
        talk = normalised(" ".join(f"{turn.student} {turn.teacher}" for turn in dialogue.turns))
        place = _nearest(problem, self._problems)
        if place is None:
            self._problems.append(problem)
            self._talks.append([talk])
        elif _nearest(talk, self._talks[place]) is None:
            self._talks[place].append(talk)
        else:
            return False
        return True


def _nearest(text: str, others: list[str]) -> int | None:
    found = process.extractOne(text, others, scorer=fuzz.ratio, score_cutoff=NEARLY_THE_SAME)
    return found[2] if found else None
