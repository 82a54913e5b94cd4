"""What code says before the question: the verdict, and the student's own words."""

import re

from core.marking.judgement import Intent, Reasoning, Verdict
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import content_words, last_sentence, mentions, sentences, tokens
from core.tutor.asking.follow_ups import counter_question, to_test, ways_to_find_out
from core.tutor.asking.moves import wants_explaining
from core.tutor.asking.quoting import LONGEST_REQUOTED, quoted
from core.tutor.reading.parts import has_a_because, is_yes_or_no_question, lead_and_rest, parts_of
from core.tutor.reading.said import can_trust
from core.tutor.situation import Situation
from core.tutor.socrule import State

ASIDE = 4
"""Words beyond a step's answer that may hold another thought."""


def acknowledgement(situation: Situation, state: State, answered: bool) -> str:
    """`answered` is whether an answer to the student's own question follows."""
    kind, judgement, language = _kind(situation, state), situation.judgement, situation.language
    if not answered and (kind == "question" or (kind == "dont_know" and situation.has_a_hunch)):
        return ""
    if situation.asks_about_their_mistake and judgement.verdict is not Verdict.CORRECT:
        return in_turn(situation, "demand_after_mistake")
    leads_to_a_question = judgement.question and situation.reading.right_step
    if kind == "correct" and not leads_to_a_question and (point := good_point(situation)):
        return point
    answer = situation.problem.answer if judgement.solved else _answer_to_the_step(situation)
    granted = _granting(answer, situation) if answer else ""
    if kind in ("heard", "unsure") and (remark := on_the_remark(situation)):
        return joined(language, granted if situation.reading.right_step else None, remark)
    if not judgement.solved and (
        (situation.reading.right_step and kind != "correct")
        or (kind == "proposal" and judgement.verdict is Verdict.CORRECT)
    ):
        return joined(language, granted, in_turn(situation, kind))
    # Bare praise would seem to cover all that they said.
    because = has_a_because(situation.message, language)
    says_more = because or len(tokens(situation.message)) > len(tokens(answer or "")) + ASIDE
    is_on_the_way = (
        situation.ladder.step_behind(situation.dialogue.pending) and not judgement.solved
    )
    if kind == "correct" and granted and situation.asks_if_right and is_on_the_way:
        return str(wording(language)["right_step"].format(answer=quoted(answer or "")))
    if kind == "correct" and granted and says_more:
        return joined(language, granted, None if judgement.question else on_the_remark(situation))
    if kind == "correct" and judgement.question:
        return in_turn(situation, "question") if answered else ""
    return in_turn(situation, kind)


def _granting(answer: str, situation: Situation) -> str:
    """The first words of a reply to an open question, such as "its wrong", say nothing alone."""
    found, language = situation.judgement, situation.language
    is_scant = len(content_words(answer, language)) < 2 and not numbers_in(answer, language)
    is_all_good = not (found.mistake or found.solved or situation.reading.doubt)
    if situation.was_open and is_scant and is_all_good:
        return in_turn(situation, "good_point")
    return str(wording(language)["right_answer"].format(answer=quoted(answer)))


def _answer_to_the_step(situation: Situation) -> str | None:
    """In words that the student used, which need not be the plan's."""
    step, language = situation.dialogue.pending, situation.language
    if situation.reading.right_step or not (step and step.answer):
        return situation.reading.right_step
    if numbers := {*numbers_in(step.answer, language)}:
        # A sound working may pass the step by.
        is_marked = situation.judgement.reasoning is None
        is_given = is_marked or numbers <= {*numbers_in(situation.message, language)}
        return step.answer if is_given else None
    if mentions(situation.message, step.answer, language):
        return step.answer
    lead = lead_and_rest(parts_of(situation.message, language).stated, language)[0]
    first = next(iter(sentences(lead)), "")
    if 0 < len(tokens(first)) <= ASIDE:
        return first
    return step.answer if can_trust(situation.problem, step) else None


def put_off(situation: Situation, would_tell: bool) -> str:
    judgement = situation.judgement
    if judgement.mistake or situation.reading.proposes or situation.reading.own_sum:
        return ""  # The question that follows is the answer.
    if situation.has_a_hunch:
        return in_turn(situation, "hunch")
    if would_tell:
        asked = quoted(last_sentence(judgement.question or ""))
        named = wording(situation.language)["you_asked"].format(question=asked)
        kind = "question_to_work_out" if ways_to_find_out(situation) else "question_for_later"
        # To name an option that cannot be spoken of would single it out.
        named = None if situation.problem.options else named
        return joined(situation.language, named, in_turn(situation, kind))
    if judgement.intent is Intent.DONT_KNOW:
        return ""
    if ways_to_find_out(situation):
        return in_turn(situation, "question_to_test")
    return in_turn(situation, "question_put_off")


def reassurance(situation: Situation) -> str | None:
    """For a child who takes a question about their idea for a verdict on it."""
    language, turns = situation.language, situation.dialogue.turns
    was_doubted = wording(language)["open_remark"].rpartition("{words}")[2]
    is_asking = re.search(wording(language)["own_work"], situation.judgement.question or "", re.I)
    if not (is_asking and turns and was_doubted in turns[-1].reply.text):
        return None
    return in_turn(situation, "only_testing")


def look_back(situation: Situation) -> str | None:
    """The words that the question is about. One who asks to be told is shown their mistake."""
    judgement = situation.judgement
    is_asking = judgement.intent is Intent.DEMAND or (
        situation.asks_about_their_mistake and judgement.verdict is not Verdict.CORRECT
    )
    mistake = situation.unmended if is_asking else judgement.mistake
    mistake = mistake or (situation.reading.untested if to_test(situation) else None)
    return mistake and wording(situation.language)["look_back"].format(mistake=quoted(mistake))


def good_point(situation: Situation) -> str | None:
    """A right reply to an open question has no set answer to name, so its own words are named."""
    thought = situation.reading.thought if situation.judgement.verdict is Verdict.CORRECT else None
    if thought and is_yes_or_no_question(thought, situation.language):
        return None
    if thought and len(tokens(thought)) > LONGEST_REQUOTED:
        return in_turn(situation, "good_point")
    return thought and wording(situation.language)["good_point"].format(words=quoted(thought))


def on_the_remark(situation: Situation) -> str | None:
    reading, words = situation.reading, wording(situation.language)
    if reading.doubt and not to_test(situation):
        return str(words["open_remark"].format(words=quoted(reading.doubt)))
    is_tested = counter_question(situation) and not situation.progress.explained
    if reading.remark is None or to_test(situation) or not (reading.is_remark_true or is_tested):
        return None
    said = words["true_remark" if reading.is_remark_true else "open_remark"]
    return str(said.format(words=quoted(reading.remark)))


def _kind(situation: Situation, state: State) -> str:
    judgement, progress = situation.judgement, situation.progress
    if judgement.intent in (Intent.EMPTY, Intent.READY) and situation.before.state == "a0":
        return "welcome"
    if judgement.intent is Intent.DEMAND and situation.unmended:
        return "demand_after_mistake"
    if judgement.intent is not Intent.ATTEMPT:
        return judgement.intent.value
    if progress.guessing and judgement.bare:
        return "guessing"
    if judgement.wanted_form:
        return "right_value"
    if judgement.reasoning is Reasoning.FLAWED:
        keeps_it = progress.reached and situation.was_open and not judgement.picked
        has_answer = judgement.solved or keeps_it
        is_testable = counter_question(situation) and not situation.errs_again
        return ("flawed_reason" if is_testable else "wrong_reason") if has_answer else "flawed"
    if situation.reading.proposes and not (situation.reading.own_sum or situation.is_astray):
        return "proposal"
    is_new = judgement.solved and not situation.before.reached
    if judgement.reasoning is Reasoning.SOUND:
        return "solved_soundly" if is_new else "method" if situation.reading.own_sum else "sound"
    is_right = judgement.solved or judgement.verdict is Verdict.CORRECT
    if situation.reading.right_step and not (is_right or situation.reading.doubt):
        return "flawed"
    if judgement.verdict is Verdict.UNSURE:
        if situation.question_to_answer:
            return "question"
        if situation.is_astray and situation.working.sums:
            return "true_sums"
        if situation.unmended and not (situation.reading.is_remark_true or progress.reached):
            return "probed"
        if situation.working.sums and situation.problem.verified:
            return "true_sums" if progress.reached else "heard"
        return "unsure" if wants_explaining(situation) and state.stage != "d" else "heard"
    if judgement.verdict is Verdict.INCORRECT and situation.reading.is_puzzled:
        return "incorrect_and_lost"
    return "solved" if is_new else judgement.verdict.value


def in_turn(situation: Situation, kind: str) -> str:
    choices = wording(situation.language)["openings"][kind]
    used = sum(
        any(each in turn.reply.text for each in choices) for turn in situation.dialogue.turns
    )
    return choices[used % len(choices)]
