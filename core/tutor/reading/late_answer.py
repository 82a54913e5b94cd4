"""A child who has seen their mistake often goes back, and answers the step that they missed."""

from collections.abc import Sequence

from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.quantities import numbers_in
from core.text.words import content_words, mentions
from core.tutor.reading.parts import asks_for_a_yes, is_denied, offers_a_choice


def answered_late(question: str, missed: Sequence[Step], problem: Problem) -> Step | None:
    """The step whose answer their question offers, as in "so is it off the old price?"."""
    if not asks_for_a_yes(question, problem.language) or is_denied(question, problem.language):
        return None
    return next((step for step in reversed(missed) if _answers(question, step, problem)), None)


def _answers(question: str, step: Step, problem: Problem) -> bool:
    """Only a choice between words is heard: a number or a lone word may belong to anything."""
    answer, language = step.answer or "", problem.language
    if numbers_in(answer, language) or not content_words(answer, language):
        return False
    own = content_words(question, language)
    shared = own & content_words(f"{problem.question} {step.question}", language)
    named = [each for each in (answer, *step.wrong) if mentions(question, each, language)]
    is_on_it = 2 * len(shared) >= len(own)
    return offers_a_choice(step.question, language) and is_on_it and named == [answer]
