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
from core.tutor.reading.parts import is_leading, is_yes_or_no
from core.tutor.reading.scene import Scene
from core.tutor.situation import Diagnosis, Situation

NEAR, SAME_BELIEF, SURELY_THE_SAME = 0.5, 0.6, 0.72
"""Cosines. Even two unlike beliefs on one topic are near, so nearness alone settles nothing."""
FOLLOWS = 0.6
"""The chance that one sentence entails another, or contradicts it."""
MOST_BELIEFS = 3


def diagnosed(situation: Situation, judges: Judges, opinions: Opinions) -> Situation:
    """The belief is the plan's, a teaching note's, or else the model's own account."""
    judgement, reading = situation.judgement, situation.reading
    known, belief, facts = _behind_the_option(situation), None, []
    try:
        if not (reading.slip or reading.trouble):
            known = known or _voiced(situation, judges, opinions)
            if judgement.mistake and not known:
                belief = opinions.diagnose(situation.scene, judgement.mistake)
            if judgement.mistake and any(each.mistake for each in situation.heard[:-1]):
                facts = _facts_against(judgement.mistake, situation, judges, opinions)
    except ModelError as error:
        reading = replace(reading, trouble=str(error))
    expects_yes = is_leading(judgement.question or "", situation.language)
    if known and (judgement.mistake or judgement.picked or expects_yes):
        belief = known.belief  # One who only wonders is not recorded as believing it.
    cases = _cases_for(judgement.question, situation, judges) if judgement.question else []
    believed = replace(reading, judgement=judgement.changed(belief=belief))
    return replace(situation, reading=believed, diagnosis=Diagnosis(known, facts, cases))


def _behind_the_option(situation: Situation) -> Misconception | None:
    picked = normalised(situation.judgement.picked or "")
    known = situation.plan.misconceptions
    return next((each for each in known if picked and normalised(each.answer) == picked), None)


def _voiced(situation: Situation, judges: Judges, opinions: Opinions) -> Misconception | None:
    judgement, problem = situation.judgement, situation.problem
    is_a_doubt = judgement.question and is_yes_or_no(judgement.question, problem.language)
    words = (
        judgement.mistake or (judgement.question if is_a_doubt else None) or situation.open_remark
    )
    # A sum is first set beside the problem's own words.
    if not words or (calculations(words, problem.language) and not situation.errs_again):
        return None
    known = [(each.belief, each) for each in situation.plan.misconceptions]
    for note in notes_on(problem, judges, words) if _is_an_idea(words) else ():
        known += [(each.answer, each) for each in note.misconceptions]
    ranked = by_likeness(words, known, lambda each: each[0], judges)[:MOST_BELIEFS]
    near = [(cosine, *each) for cosine, each in ranked if cosine > NEAR]
    rulings = judges.entail([(words, said) for _, said, _ in near])
    for (_, _, each), ruling in zip(near, rulings, strict=True):
        if ruling.entails > FOLLOWS:
            return each
    if not near or near[0][0] < SAME_BELIEF or rulings[0].contradicts > FOLLOWS:
        return None
    cosine, _, nearest = near[0]
    if nearest in situation.plan.misconceptions:
        return nearest  # A plan's beliefs are few, and were foreseen for this very problem.
    scene, counter = Scene(problem, "", words), nearest.counter.question
    return nearest if cosine > SURELY_THE_SAME and opinions.suits(scene, counter) else None


def _is_an_idea(words: str) -> bool:
    """The encoders match a working to any note that has numbers in it."""
    return not any(map(str.isdigit, words))


def _facts_against(
    mistake: str, situation: Situation, judges: Judges, opinions: Opinions
) -> list[str]:
    facts = facts_on(mistake, situation.problem, judges) if _is_an_idea(mistake) else []
    rulings = zip(facts, judges.entail([(each, mistake) for each in facts]), strict=True)
    against = (each for each, ruling in rulings if ruling.contradicts > FOLLOWS)
    return [each for each in against if not Guard(judges).harm_in_fact(each, situation, opinions)]


def _cases_for(question: str, situation: Situation, judges: Judges) -> list[Step]:
    """The plan's unasked questions that bear on the student's own, the nearest first."""
    counters = situation.unasked(each.counter for each in situation.plan.misconceptions)
    steps = [*situation.unasked(situation.steps_left), *counters]
    ranked = by_likeness(question, steps, lambda step: f"{step.question} {step.answer}", judges)
    return [step for cosine, step in ranked if cosine > NEAR]
