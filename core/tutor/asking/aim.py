"""What the teacher agent's own question is for, and whether one is wanted at all."""

from enum import StrEnum

from core.marking.judgement import Intent, Reasoning, Verdict
from core.text.quantities import numbers_in
from core.tutor.situation import Situation


class Aim(StrEnum):
    """`assets/prompts/teacher.yaml` words each."""

    WORKING = "working"
    BELIEF = "belief"
    SMALLER = "smaller"
    FOLLOW = "follow"
    ACTION = "action"
    """Nothing narrower than the state's SocRule action."""


def aim_at(situation: Situation) -> Aim | None:
    """None after a plain right answer, which the plan's next step follows with no wait."""
    judgement = situation.judgement
    if situation.progress.guessing or not judgement.counts:
        return None
    if situation.misses > 1 and judgement.bare and _has_another_step(situation):
        return None  # One who is lost needs the plan's small steps.
    if judgement.mistake or judgement.verdict is Verdict.INCORRECT:
        words = judgement.mistake or situation.message
        return Aim.WORKING if is_on_numbers(words, situation) else Aim.BELIEF
    if judgement.intent is Intent.DONT_KNOW:
        return Aim.SMALLER if situation.misses == 1 and situation.dialogue.pending else None
    if situation.progress.reached or judgement.question:
        return None
    if situation.is_astray and numbers_in(situation.message, situation.language):
        return None  # The model would follow a wrong working to its end.
    # A sound working is followed by the plan's next step, and only an idea in words by the model.
    in_words = not numbers_in(situation.message, situation.language)
    is_own_idea = (
        judgement.reasoning is Reasoning.SOUND and in_words
    ) or situation.reading.proposes
    if judgement.verdict in (Verdict.UNSURE, Verdict.PARTIAL) or is_own_idea:
        return None if judgement.bare else Aim.FOLLOW
    return None


def is_on_numbers(words: str, situation: Situation) -> bool:
    """In a problem without any, "the slow ones" counts nothing."""
    return situation.problem.is_in_numbers and bool(numbers_in(words, situation.language))


def _has_another_step(situation: Situation) -> bool:
    missed = situation.dialogue.pending and situation.dialogue.pending.answer
    return any(step.answer != missed for step in situation.ladder.left)
