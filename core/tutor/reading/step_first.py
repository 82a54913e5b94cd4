"""A child often answers the step in a few words, and then says what they think of the problem."""

import re
from dataclasses import replace

from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.verdict import judge
from core.marking.working import first_slip
from core.problems.plan import Step
from core.text.arithmetic import false_sums
from core.text.quantities import number_of, numbers_in
from core.text.wording import wording
from core.text.words import content_words, mentions, sentences, tokens
from core.tutor.reading.answer import only_seems_solved
from core.tutor.reading.opinions import NO_OPINIONS
from core.tutor.reading.parts import LONGEST_LEAD, clauses, lead_and_rest, offers_a_choice
from core.tutor.reading.reasons import SHORTEST_CLAIM
from core.tutor.reading.said import Reading, Said, can_trust, flawed
from core.tutor.reading.statement import read_statement


def read_after_step(said: Said, asked: Step, wonders: bool) -> Reading:
    """`wonders` is whether a question of the student's own has been taken out of the words."""
    lead, rest = lead_and_rest(said.text, said.language)
    by_parts = _by_parts(said, asked, replace(said, text=lead), rest, wonders) if rest else None
    return by_parts or _whole(said, asked)


def _by_parts(said: Said, asked: Step, lead: Said, rest: str, wonders: bool) -> Reading | None:
    """None if the message is better read whole."""
    first, language = lead.marked, said.language
    if first.solved:
        return None
    granted = _granted(lead, asked)
    is_argued = re.match(wording(language)["because"], rest, re.IGNORECASE)
    if first.verdict is Verdict.INCORRECT and is_argued and can_trust(said.problem, asked):
        return _wrong_for_a_reason(said, asked, first)
    if not (granted or first.intent is Intent.DONT_KNOW):
        return None

    is_thought = len(tokens(rest)) >= SHORTEST_CLAIM
    opinions = said.opinions if is_thought else NO_OPINIONS
    beyond = replace(said, asked=Step(question=asked.question), text=rest, opinions=opinions)
    reading = read_statement(beyond)
    if not reading.slip and first_slip(said.text, said.problem):
        reading = read_statement(said)  # Only the step's answer shows it to be one.
    if granted and is_the_steps_reason(said, reading.judgement.mistake) and not reading.slip:
        reading = reading if reading.judgement.picked else Reading(Judgement())
    if wonders:
        reading = replace(reading, own_sum=None)  # The sum is what they are asking about.
    if _matters_more(reading, lead, asked):
        then = reading.judgement.changed(bare=False)
        if granted and then.verdict is Verdict.INCORRECT:
            then = then.changed(verdict=Verdict.PARTIAL)
        return replace(reading, judgement=then, right_step=granted)
    if not granted:
        return None
    if judge(said.problem, None, rest, said.judges).solved and not only_seems_solved(beyond):
        return None
    right = Judgement(verdict=Verdict.CORRECT, question=reading.judgement.question)
    if _offers_a_wrong_answer(beyond):
        return Reading(flawed(right, sentences(rest)[0]), right_step=granted)
    if reading.proposes or _is_own_method(beyond):
        return Reading(right, proposes=True)

    # A second answer puts the first in doubt: "7, or maybe 8".
    is_alone = asked.answer is None or (wonders and not numbers_in(rest, language))
    is_alone = (
        is_alone or number_of(rest.rstrip("?？"), language) in numbers_in(granted, language)[-1:]
    )
    runs_on = re.match(wording(language)["runs_on"], f" {rest}", re.IGNORECASE)
    is_apart = len(sentences(said.text)) > 1 or (runs_on and not numbers_in(rest, language))
    moves_on = is_thought and is_apart and not offers_a_choice(rest, language)
    if not (is_alone or moves_on or said.marked.verdict is Verdict.CORRECT):
        return None
    thought, is_puzzled = _true_thought(reading, said), reading.judgement.intent is Intent.DONT_KNOW
    return Reading(
        right, right_step=granted, thought=thought, remark=reading.remark, is_puzzled=is_puzzled
    )


def is_the_steps_reason(said: Said, words: str | None) -> bool:
    """Whether they follow a "because" straight after a step's answer. A model that has only the
    problem's solution to go by takes a true account of another case for a mistake."""
    lead, rest = lead_and_rest(said.text, said.language)
    reason = "".join(sentences(rest)[:1])
    is_argued = re.match(wording(said.language)["because"], reason, re.IGNORECASE)
    is_in_words = not numbers_in(reason, said.language) and len(clauses(reason, said.language)) == 1
    is_about_it = not judge(said.problem, None, reason, said.judges).solved
    return bool(words and is_argued and is_in_words and words in f"{lead} {reason}" and is_about_it)


def _granted(lead: Said, asked: Step) -> str | None:
    """The words to name as right, if they answer the step."""
    text, language = lead.text, lead.language
    if asked.answer is None:
        is_brief = lead.marked.intent is Intent.ATTEMPT and len(tokens(text)) <= LONGEST_LEAD
        may_praise = is_brief and not (lead.reached or lead.is_for_code_to_praise)
        is_right = may_praise and lead.opinions.is_true_reply(lead.scene)
    else:
        # In "50 then 75", the first number is on the way to the second.
        numbers = numbers_in(text, language)
        ends_on_it = len(numbers) > 1 and numbers[-1] == number_of(asked.answer, language)
        ends_on_it = ends_on_it and not (offers_a_choice(text, language) or false_sums(text))
        is_right = ends_on_it or lead.marked.verdict is Verdict.CORRECT
    is_named = asked.answer and mentions(text, asked.answer, language)
    return (asked.answer if is_named else text.strip(" .,?!。，？")) if is_right else None


def _matters_more(rest: Reading, lead: Said, asked: Step) -> bool:
    """Whether what follows the step's answer is a mistake, an answer to the problem, or a sum."""
    found, language = rest.judgement, lead.language
    is_new_sum = rest.own_sum and not mentions(lead.text, rest.own_sum.answer or "", language)
    # "The same note but louder" names an option only by the words of the step's own question.
    picks = content_words(found.picked or "", language) - content_words(asked.question, language)
    return bool(found.mistake or found.solved or picks or is_new_sum)


def _offers_a_wrong_answer(rest: Said) -> bool:
    """As in "12. so is it 12%?". To code alone, that could be the step's answer said again."""
    is_wrong = judge(rest.problem, None, rest.text, rest.judges).verdict is Verdict.INCORRECT
    is_one = len(numbers_in(rest.text, rest.language)) == 1 == len(sentences(rest.text))
    return is_wrong and is_one and rest.reason.truth_of(rest.text) is False


def _true_thought(rest: Reading, said: Said) -> str | None:
    if rest.is_remark_true:
        return rest.remark
    thought = rest.thought if rest.judgement.verdict is Verdict.CORRECT else None
    return thought if thought and said.reason.truth_of(thought) else None


def _wrong_for_a_reason(said: Said, asked: Step, lead: Judgement) -> Reading:
    """That is the first mistake, whatever numbers and sums follow the "because"."""
    whole = _whole(said, asked)
    if whole.slip or whole.judgement.solved or whole.judgement.picked:
        return whole
    first, *later = sentences(said.text)
    mistake = later[0] if later and len(tokens(first)) < SHORTEST_CLAIM else first
    return Reading(lead.changed(reasoning=Reasoning.FLAWED, mistake=mistake, bare=False))


def _whole(said: Said, asked: Step) -> Reading:
    reading = read_statement(said)
    found = reading.judgement
    is_missed = found.verdict is Verdict.INCORRECT and not (found.mistake or found.picked)
    is_beside = found.verdict is Verdict.UNSURE or (is_missed and not _leads_with_an_answer(said))
    if asked.answer and is_beside and _is_own_method(said):
        return replace(reading, judgement=found.changed(verdict=Verdict.UNSURE), proposes=True)
    return reading


def _leads_with_an_answer(said: Said) -> bool:
    lead, rest = lead_and_rest(said.text, said.language)
    is_short = len(tokens(said.text)) <= 2 * LONGEST_LEAD
    return is_short or bool(rest and number_of(lead, said.language) is not None)


def _is_own_method(said: Said) -> bool:
    """Whether it works toward a number by numbers that the solution lacks."""
    problem, numbers = said.problem, {*numbers_in(said.text, said.language)}
    is_worked_out = problem.explanation and problem.is_in_numbers
    is_method = len(numbers) > 1 and is_worked_out and not said.reached
    return bool(is_method) and not all(map(said.working.is_known, numbers))
