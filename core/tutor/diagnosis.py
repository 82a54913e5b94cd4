"""Finds the belief behind a mistake or a doubt, and what the lesson has to set against it."""

from dataclasses import replace

from core.engine import Judges
from core.errors import ModelError
from core.problems.plan import Misconception, Step
from core.text.arithmetic import calculations
from core.text.words import normalised
from core.tutor.guard.guard import Guard
from core.tutor.notes import by_likeness, facts_on, notes_on
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.parts import is_yes_or_no
from core.tutor.reading.scene import Scene
from core.tutor.situation import Diagnosis, Situation

SAME_BELIEF, MAYBE_THE_SAME = 0.75, 0.45
"""Cosines. Between them, the model says which belief it is, if any."""
WITH_NO_MODEL = 0.6
MOST_BELIEFS = 3
BEARS_ON_IT = 0.35


def diagnosed(situation: Situation, judges: Judges, opinions: Opinions) -> Situation:
    """The belief is the plan's, a teaching note's, or else the model's own account."""
    judgement, reading = situation.judgement, situation.reading
    known, belief = _behind_the_option(situation), None
    try:
        if not (reading.slip or reading.trouble):
            known = known or _voiced(situation, judges, opinions)
            if judgement.mistake and not known:
                belief = opinions.diagnose(situation.scene, judgement.mistake)
    except ModelError as error:
        reading = replace(reading, trouble=str(error))
    if known and (judgement.mistake or judgement.picked):
        belief = known.belief  # One who only asks is not recorded as believing it.
    is_held = judgement.mistake and sum(bool(each.mistake) for each in situation.heard) > 1
    facts = facts_on(judgement.mistake or "", situation.problem, judges) if is_held else []
    diagnosis = Diagnosis(
        known=known,
        facts=[each for each in facts if not Guard(judges).harm_in_fact(each, situation)],
        cases=_cases_for(judgement.question, situation, judges) if judgement.question else [],
    )
    believed = replace(reading, judgement=judgement.changed(belief=belief))
    return replace(situation, reading=believed, diagnosis=diagnosis)


def _behind_the_option(situation: Situation) -> Misconception | None:
    picked = normalised(situation.judgement.picked or "")
    known = situation.plan.misconceptions
    return next((each for each in known if picked and normalised(each.answer) == picked), None)


def _voiced(situation: Situation, judges: Judges, opinions: Opinions) -> Misconception | None:
    judgement, problem = situation.judgement, situation.problem
    is_a_doubt = judgement.question and is_yes_or_no(judgement.question, problem.language)
    words = judgement.mistake or (judgement.question if is_a_doubt else None)
    # A sum is first set beside the problem's own words.
    if not words or (calculations(words, problem.language) and not situation.errs_again):
        return None
    wordings = [(each.belief, each) for each in situation.plan.misconceptions]
    for note in notes_on(problem, judges, words):
        wordings += [(each.answer, each) for each in note.misconceptions]
    nearest: dict[str, tuple[float, Misconception]] = {}
    for cosine, (_, each) in by_likeness(words, wordings, lambda each: each[0], judges):
        if cosine > MAYBE_THE_SAME:
            nearest.setdefault(each.belief, (cosine, each))
    if not (alike := [*nearest.values()][:MOST_BELIEFS]):
        return None
    if alike[0][0] > SAME_BELIEF:
        return alike[0][1]
    odds = opinions.weigh_beliefs(Scene(problem, "", words), [each.belief for _, each in alike])
    if odds is None:
        return alike[0][1] if alike[0][0] > WITH_NO_MODEL else None
    return [*(each for _, each in alike), None][odds.index(max(odds))]


def _cases_for(question: str, situation: Situation, judges: Judges) -> list[Step]:
    """The plan's unasked questions that bear on the student's own, the nearest first."""
    counters = situation.unasked(each.counter for each in situation.plan.misconceptions)
    steps = [*situation.unasked(situation.steps_left), *counters]
    ranked = by_likeness(question, steps, lambda step: f"{step.question} {step.answer}", judges)
    return [step for cosine, step in ranked if cosine > BEARS_ON_IT]
