"""The checked facts that a reply may state: an example, a meaning, or what a step showed."""

from core.marking.judgement import Intent, Verdict
from core.problems.plan import Step
from core.text.wording import wording
from core.text.words import content_words
from core.tutor.asking.follow_ups import counter_question, smaller
from core.tutor.planning.examples import worked_example
from core.tutor.reading.said import can_trust
from core.tutor.situation import Situation
from core.tutor.socrule import State


def teaching_points(situation: Situation, state: State) -> list[str]:
    """Best first: what a case showed, to one who holds to a wrong idea; an example for one who is
    still lost; the step that is being left behind; or the concept where SocRule has it."""
    judgement, pending = situation.judgement, situation.dialogue.pending
    if not judgement.counts or situation.progress.guessing:
        return []
    points = [None if counter_question(situation) else situation.diagnosis.meaning]
    if judgement.mistake:
        # An idea that has withstood a question needs something new to work on.
        points += [
            pending.why if pending and situation.holds_to_a_mistake else None,
            situation.plan.concept if situation.misses > 2 else None,
        ]
        return [each for each in points if each and not situation.has_heard(each)]
    is_lost = judgement.intent is Intent.DONT_KNOW and situation.misses > 1
    if is_lost and situation.misses == 2:
        points.append(situation.plan.example or worked_example(situation.problem))
    if step := _missed_step(situation):
        points += [step.why, looked_for(step, situation.language)]
    if situation.reading.is_puzzled and pending and judgement.verdict is Verdict.CORRECT:
        points.append(pending.why)
    if judgement.intent is Intent.DONT_KNOW:
        points += _meanings(situation)
    if (is_lost or state.move in ("concept", "answer")) and not situation.progress.reached:
        points += [situation.plan.concept, situation.problem.hint]
    return [each for each in points if each and not situation.has_heard(each)]


def looked_for(step: Step, language: str) -> str:
    return str(wording(language)["step_answer"].format(answer=step.answer))


def _meanings(situation: Situation) -> list[str]:
    """One who is lost has most often been stopped by a word, and may say which."""
    asked, glossary = situation.dialogue.pending, situation.plan.glossary
    language = situation.language
    is_first_doubt = situation.misses == 1 and asked in situation.ladder.steps
    stems = {term: content_words(term, language) for term in glossary}
    return [
        glossary[term]
        for text in (situation.message, asked.question if asked and is_first_doubt else "")
        for term, own in stems.items()
        if own and own <= content_words(text, language)
    ]


def _missed_step(situation: Situation) -> Step | None:
    step, judgement = situation.dialogue.pending, situation.judgement
    if (
        step is None
        or not can_trust(situation.problem, step)
        or smaller(situation)
        or judgement.picked
    ):
        return None
    is_missed = situation.misses > 1 or (step.why and judgement.verdict is Verdict.INCORRECT)
    return step if is_missed else None
