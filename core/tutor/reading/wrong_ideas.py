"""Looks through a whole message for a wrong idea, which may lie behind a right answer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.kinds import kind_of
from core.problems.problem import Kind, Problem
from core.text.quantities import numbers_in
from core.text.words import content_words, mentions, sentences, tokens
from core.trust import Job
from core.tutor.notes.search import beliefs_like
from core.tutor.reading.parts import LONGEST_LEAD, clauses, is_mostly_chatter, is_yes_or_no_question
from core.tutor.reading.reasons import SHORTEST_CLAIM
from core.tutor.reading.said import Reading, Said, can_trust, flawed
from core.tutor.reading.step_first import is_the_steps_reason

MOST_CLAUSES = 4
"""More are a working, which is judged by its sums."""
NEAR = 1.55
"""A match with a note's belief."""
FOLLOWS, PLAINLY = 0.6, 0.9
"""The chance that a claim entails it."""
SAME_IDEA = 0.5
"""The share of an earlier mistake's words that are said again."""


class _Suspect(NamedTuple):
    words: str
    is_sure: bool
    is_noted: bool = False


def with_wrong_idea(reading: Reading, said: Said, earlier: Sequence[str]) -> Reading:
    """One that the model is sure of is the mistake. One that it leans to is tested, and not
    praised, unless the student has been questioned on it before: `earlier` are their mistakes."""
    found, asked = reading.judgement, said.asked
    is_worked = reading.own_sum or said.working.sums or "=" in said.text
    is_redone = asked and asked.answer_by == "student"
    is_settled = found.mistake or is_worked or is_redone or not found.counts
    parts = clauses(said.text, said.language)
    claims = [each for each in parts if _is_a_claim(each, said)]
    if is_settled or not (claims and said.is_keyed) or len(parts) > MOST_CLAUSES:
        return reading
    if (suspect := _suspect(claims, reading, said)) is None:
        return reading
    words, is_sure, is_noted = suspect
    if said.reason.may_be_a_method(words) or said.reason.is_idle(words):
        return reading
    if is_sure or any(is_said_again(each, words, said.problem) for each in earlier):
        is_right = found.verdict is Verdict.CORRECT and not found.solved
        answer = asked.answer if asked and is_right and can_trust(said.problem, asked) else None
        right_step = reading.right_step or answer
        judgement = flawed(found.changed(intent=Intent.ATTEMPT), words)
        return Reading(judgement, right_step=right_step)
    if numbers_in(words, said.language) or found.verdict is Verdict.INCORRECT:
        return reading
    if is_noted and found.solved and _is_the_explanation(words, said.text, said.problem):
        unsure = Judgement(verdict=Verdict.UNSURE)
        return Reading(unsure, right_step=reading.right_step, doubt=words)
    is_marked = found.solved or (asked and asked.answer)
    judgement = found.changed(
        verdict=found.verdict if is_marked else Verdict.UNSURE,
        reasoning=None if found.reasoning is Reasoning.SOUND else found.reasoning,
    )
    untested = words if found.solved else None
    return Reading(judgement, right_step=reading.right_step, untested=untested, doubt=words)


def _suspect(claims: Sequence[str], reading: Reading, said: Said) -> _Suspect | None:
    """The model and the notes have nothing in common, so a doubt from each is a certainty."""
    found = reading.judgement
    is_granted = reading.right_step and not found.solved
    weighed = [each for each in claims if not (is_granted and is_the_steps_reason(said, each))]
    if found.verdict is Verdict.CORRECT and not found.solved:
        weighed = [each for each in weighed if not _only_answers_the_step(each, said)]
    wrong = said.opinions.wrong_part(said.scene, weighed) if weighed else None
    if wrong is None:
        noted = _noted(claims, said)
        return _Suspect(noted, is_sure=False, is_noted=True) if noted else None
    words, is_sure = wrong
    if is_sure or _noted([words], said):
        return _Suspect(words, is_sure=True)
    # Where it reads as true too, the doubt mostly falls on sound thinking.
    is_true = said.opinions.is_so(replace(said.scene, message=words))
    return None if is_true else _Suspect(words, is_sure=False)


def unsolved_if_false(reading: Reading, problem: Problem, text: str) -> Reading:
    """Where the key is an explanation, a false one is no right answer with a wrong reason."""
    found = reading.judgement
    if found.solved and found.mistake and _is_the_explanation(found.mistake, text, problem):
        return replace(reading, judgement=found.changed(solved=False))
    return reading


def _is_the_explanation(words: str, text: str, problem: Problem) -> bool:
    """Whether the key is one, and no other sentence is long enough to have given it."""
    others = (each for each in sentences(text) if words not in each)
    is_alone = all(len(tokens(each)) <= LONGEST_LEAD for each in others)
    return is_alone and kind_of(problem) is Kind.SENTENCE


def _noted(claims: Sequence[str], said: Said) -> str | None:
    """A claim that says what a note knows children to believe wrongly. A few true claims
    seem to, so alone it is only a doubt, and the model may vouch for one that is not plain."""
    if said.problem.is_in_numbers or not said.opinions.has(Job.CLAIM):
        return None
    for claim in claims:
        near = beliefs_like(claim, said.problem, said.judges)[:1]
        pairs = [(claim, words) for match, each in near if match > NEAR for words in each.said]
        chance = max((each.entails for each in said.judges.entail(pairs)), default=0)
        alone = replace(said.scene, message=claim)
        if chance > PLAINLY or (chance > FOLLOWS and not said.opinions.is_so(alone)):
            return claim
    return None


def is_said_again(mistake: str, words: str, problem: Problem) -> bool:
    """By words of the student's own: a right idea has the problem's words too."""
    language = problem.language
    before = content_words(mistake, language) - content_words(problem.statement, language)
    return len(before & content_words(words, language)) > SAME_IDEA * len(before)


def _only_answers_the_step(clause: str, said: Said) -> bool:
    """Beside the problem's solution, a model takes the truth about another case for a mistake."""
    asked, language = said.asked, said.language
    if not (asked and asked.answer) or said.reason.because:
        return False
    is_named = any(mentions(clause, each, language) for each in (asked.answer, *asked.accepted))
    given = content_words(f"{asked.question} {asked.answer}", language)
    own = content_words(clause, language) - given
    is_on_the_problem = own & content_words(said.problem.statement, language)
    return is_named and len(own) < SHORTEST_CLAIM and not is_on_the_problem


def _is_a_claim(clause: str, said: Said) -> bool:
    """Whether it states more than the answers do."""
    problem, language = said.problem, said.language
    if len(tokens(clause)) < SHORTEST_CLAIM or is_yes_or_no_question(clause, language):
        return False
    if is_mostly_chatter(clause, language):
        return False
    given = " ".join([said.expected or "", problem.answer or "", *problem.options])
    return bool(content_words(clause, language) - content_words(given, language))
