"""Finds the belief behind a mistake or a doubt, and what the lesson has to set against it."""

from dataclasses import replace

from core.engine import Judges
from core.errors import ModelError
from core.marking.judgement import Intent
from core.marking.verdict import judge
from core.problems.plan import Misconception, Step
from core.text.arithmetic import calculations
from core.text.words import content_words, normalised
from core.tutor.guard.guard import has_part_of_the_key
from core.tutor.notes.finding import fitting_notes, has_notes
from core.tutor.notes.likeness import by_likeness
from core.tutor.notes.search import LIKELY_BELIEF, SAME_BELIEF, beliefs_like, definition
from core.tutor.reading.opinions import Opinions
from core.tutor.reading.parts import is_leading, is_yes_or_no, lead_and_rest
from core.tutor.situation import Diagnosis, Situation

NEAR, ALIKE = 0.5, 0.6
"""Cosines. Even two unlike beliefs on one topic are near, so nearness alone settles nothing."""
FOLLOWS = 0.6
"""The chance that one sentence entails another, or contradicts it."""
MOST_BELIEFS = FEWEST_WORDS = 3


def diagnosed(situation: Situation, judges: Judges, opinions: Opinions) -> Situation:
    """The belief is the plan's, a teaching note's, or else the model's own account."""
    judgement, reading = situation.judgement, situation.reading
    known, belief = _behind_the_answer(situation, judges), None
    try:
        if not (reading.slip or reading.trouble):
            known = _belief_in_view(known, situation, judges)
            if judgement.mistake and not known:
                belief = opinions.diagnose(situation.scene, judgement.mistake)
    except ModelError as error:
        reading = replace(reading, trouble=str(error))
    expects_yes = is_leading(judgement.question or "", situation.language)
    if known and (judgement.mistake or judgement.picked or expects_yes):
        belief = known.belief  # One who only wonders is not recorded as believing it.
    cases = _cases_for(judgement.question, situation, judges) if judgement.question else []
    basics = _basics(situation, judges) if judgement.intent is Intent.DONT_KNOW else []
    believed = replace(reading, judgement=judgement.changed(belief=belief))
    meaning = _meaning_of_the_option(situation, judges)
    return replace(situation, reading=believed, diagnosis=Diagnosis(known, basics, cases, meaning))


def _meaning_of_the_option(situation: Situation, judges: Judges) -> str | None:
    problem, picked = situation.problem, situation.judgement.picked
    meaning = picked in problem.options and definition(picked or "", problem, judges)
    return meaning if meaning and not has_part_of_the_key(meaning, problem) else None


def _behind_the_answer(situation: Situation, judges: Judges) -> Misconception | None:
    """A mistake made in reply to a step may come with a foreseen answer to the problem."""
    judgement = situation.judgement
    if judgement.mistake and not (judgement.picked or situation.working.sums):
        lead = lead_and_rest(situation.message, situation.language)[0]
        found = (judge(situation.problem, None, each, judges) for each in (situation.message, lead))
        judgement = next((each for each in found if each.picked), judgement)
    picked = normalised(judgement.picked or "")
    known = situation.plan.misconceptions
    return next((each for each in known if picked and normalised(each.answer) == picked), None)


def _belief_in_view(
    picked: Misconception | None, situation: Situation, judges: Judges
) -> Misconception | None:
    """What a student says goes before a model's guess at why they chose their answer."""
    is_fresh = picked and not situation.times_asked(picked.counter.question)
    if is_fresh and not _is_from_the_notes(situation):
        return picked
    judgement, problem = situation.judgement, situation.problem
    is_a_doubt = judgement.question and is_yes_or_no(judgement.question, problem.language)
    words = (
        judgement.mistake or (judgement.question if is_a_doubt else None) or situation.open_remark
    )
    # A sum is first set beside the problem's own words.
    if not words or (calculations(words, problem.language) and not situation.errs_again):
        return picked
    found = [*_foreseen(words, situation, judges), *_noted(words, situation, judges)]
    fresh = (each for each in found if not situation.times_asked(each.counter.question))
    return next(fresh, None) or picked or next(iter(found), None)


def _is_from_the_notes(situation: Situation) -> bool:
    """Of the plan's beliefs. In maths, code has worked out where each leads."""
    return situation.plan.drafted_by is not None and not situation.problem.is_in_numbers


def _foreseen(words: str, situation: Situation, judges: Judges) -> list[Misconception]:
    """A plan's beliefs are few, and were foreseen for this very problem."""
    plan = situation.plan
    if _is_from_the_notes(situation) and has_notes(situation.problem):
        return []  # The notes have more.
    if situation.problem.is_in_numbers and not situation.judgement.mistake:
        return []  # A slip's counter takes the slip as made.
    ranked = by_likeness(words, plan.misconceptions, lambda each: each.belief, judges)
    near = [(cosine, each) for cosine, each in ranked[:MOST_BELIEFS] if cosine > NEAR]
    rulings = judges.entail([(words, each.belief) for _, each in near])
    ruled = [(*each, ruling) for each, ruling in zip(near, rulings, strict=True)]
    return [each for _, each, ruling in ruled if ruling.entails > FOLLOWS] or [
        each
        for cosine, each, ruling in ruled[:1]
        if cosine > ALIKE and ruling.contradicts < FOLLOWS
    ]


def _noted(words: str, situation: Situation, judges: Judges) -> list[Misconception]:
    """Words that may be true, or that have numbers in them, are like many a belief by chance."""
    is_wrong = situation.judgement.mistake or situation.reading.doubt
    is_wrong_idea = is_wrong and not any(map(str.isdigit, words))
    enough = LIKELY_BELIEF if is_wrong_idea else SAME_BELIEF
    # Too few words match anything.
    is_scant = len(content_words(words)) < FEWEST_WORDS
    found = beliefs_like(situation.message if is_scant else words, situation.problem, judges)
    near = [each.misconception for match, each in found[:MOST_BELIEFS] if match > enough]
    if situation.judgement.mistake:
        return near
    rulings = zip(near, judges.entail([(words, each.answer) for each in near]), strict=True)
    return [each for each, ruling in rulings if ruling.entails > ruling.contradicts]


def _basics(situation: Situation, judges: Judges) -> list[Step]:
    """Those of the note that the plan's rule came from."""
    notes = (note for _, note in fitting_notes(situation.problem, judges))
    own = (note for note in notes if note.worked and note.idea == situation.plan.concept)
    return situation.unasked(step for note in own for step in note.steps)


def _cases_for(question: str, situation: Situation, judges: Judges) -> list[Step]:
    """The plan's unasked steps that bear on the student's own, the nearest first."""
    steps = situation.unasked(situation.ladder.left)
    ranked = by_likeness(question, steps, lambda step: step.why or step.question, judges)
    near = [step for cosine, step in ranked if cosine > NEAR]
    # A question about a method is best met by carrying the method on.
    return near or (steps[:1] if situation.problem.is_in_numbers else [])
