"""What code says before the question: the verdict, the student's own words, and checked facts."""

from core.marking.judgement import Intent, Reasoning, Verdict
from core.problems.plan import Step
from core.text.arithmetic import calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import content_words, last_sentence, mentions, sentences, tokens
from core.tutor.asking.follow_ups import counter_question, smaller, to_test, ways_to_find_out
from core.tutor.asking.moves import Move, wants_explaining
from core.tutor.asking.quoting import LONGEST_REQUOTED, quoted
from core.tutor.planning.examples import worked_example
from core.tutor.reading.parts import is_yes_or_no_question, parts_of
from core.tutor.reading.said import can_trust
from core.tutor.reading.workings import mended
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
        return _in_turn(situation, "demand_after_mistake")
    if kind == "correct" and (point := _good_point(situation)):
        return point
    if kind in ("heard", "unsure") and (remark := _on_the_remark(situation)):
        return remark
    answer = situation.problem.answer if judgement.solved else _answer_to_the_step(situation)
    granted = wording(language)["right_answer"].format(answer=quoted(answer)) if answer else ""
    if not judgement.solved and (
        (situation.reading.right_step and kind != "correct")
        or (kind == "proposal" and judgement.verdict is Verdict.CORRECT)
    ):
        return joined(language, granted, _in_turn(situation, kind))
    # Bare praise would seem to cover all that they said.
    says_more = len(tokens(situation.message)) > len(tokens(answer or "")) + ASIDE
    is_on_the_way = situation.is_a_step(situation.dialogue.pending) and not judgement.solved
    if kind == "correct" and granted and situation.asks_if_right and is_on_the_way:
        return str(wording(language)["right_step"].format(answer=quoted(answer or "")))
    if kind == "correct" and granted and says_more:
        return joined(language, granted, None if judgement.question else _on_the_remark(situation))
    if kind == "correct" and judgement.question:
        return _in_turn(situation, "question") if answered else ""
    return _in_turn(situation, kind)


def _answer_to_the_step(situation: Situation) -> str | None:
    """In words that the student used, which need not be the plan's."""
    step, language = situation.dialogue.pending, situation.language
    if situation.reading.right_step or not (step and step.answer):
        return situation.reading.right_step
    if mentions(situation.message, step.answer, language) or numbers_in(step.answer, language):
        return step.answer
    first = next(iter(sentences(parts_of(situation.message, language).stated)), "")
    return first if 0 < len(tokens(first)) <= ASIDE else step.answer


def put_off(situation: Situation, would_tell: bool) -> str:
    judgement = situation.judgement
    if judgement.mistake or situation.reading.proposes or situation.reading.own_sum:
        return ""  # The question that follows is the answer.
    if situation.has_a_hunch:
        return _in_turn(situation, "hunch")
    if would_tell:
        asked = quoted(last_sentence(judgement.question or ""))
        named = wording(situation.language)["you_asked"].format(question=asked)
        kind = "question_to_work_out" if ways_to_find_out(situation) else "question_for_later"
        # To name an option that cannot be spoken of would single it out.
        named = None if situation.problem.options else named
        return joined(situation.language, named, _in_turn(situation, kind))
    if judgement.intent is Intent.DONT_KNOW:
        return ""
    if ways_to_find_out(situation):
        return _in_turn(situation, "question_to_test")
    return _in_turn(situation, "question_put_off")


def look_back(situation: Situation) -> str | None:
    """The words that the question is about. One who asks to be told is shown their mistake."""
    judgement = situation.judgement
    is_asking = judgement.intent is Intent.DEMAND or (
        situation.asks_about_their_mistake and judgement.verdict is not Verdict.CORRECT
    )
    mistake = situation.unmended if is_asking else judgement.mistake
    mistake = mistake or (situation.reading.untested if to_test(situation) else None)
    return mistake and wording(situation.language)["look_back"].format(mistake=quoted(mistake))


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
        points += [step.why, _looked_for(step, situation.language)]
    if judgement.intent is Intent.DONT_KNOW:
        points += _meanings(situation)
    if (is_lost or state.move in ("concept", "answer")) and not situation.progress.reached:
        points += [situation.plan.concept, situation.problem.hint]
    return [each for each in points if each and not situation.has_heard(each)]


def _looked_for(step: Step, language: str) -> str:
    return str(wording(language)["step_answer"].format(answer=step.answer))


def _meanings(situation: Situation) -> list[str]:
    """One who is lost has most often been stopped by a word, and may say which."""
    asked, glossary = situation.dialogue.pending, situation.plan.glossary
    language = situation.language
    is_first_doubt = situation.misses == 1 and asked in situation.steps
    stems = {term: content_words(term, language) for term in glossary}
    return [
        glossary[term]
        for text in (situation.message, asked.question if asked and is_first_doubt else "")
        for term, own in stems.items()
        if own and own <= content_words(text, language)
    ]


def summary(situation: Situation) -> Move:
    problem, words = situation.problem, wording(situation.language)
    answer = (problem.answer or "").rstrip(".。")
    if not problem.verified:
        text = words["summary_unverified" if answer else "summary_without_key"]
        opening = _in_turn(situation, "finished_unverified")
        return Move(text.format(answer=answer), opening=opening, is_summary=True)
    stated = words["summary"].format(answer=answer)
    explained = situation.plan.summary or joined(situation.language, stated, problem.explanation)
    text = joined(situation.language, explained, _own_slip(situation))
    return Move(text, opening=_farewell(situation), is_summary=True)


def _farewell(situation: Situation) -> str:
    judgement, pending, progress = (
        situation.judgement,
        situation.dialogue.pending,
        situation.progress,
    )
    if not progress.reached:
        return _in_turn(situation, "finished_unsolved")
    if progress.doubted:
        return _in_turn(situation, "finished_doubted")
    if judgement.solved:
        return _in_turn(situation, "finished_solved")
    if point := _good_point(situation):
        return joined(situation.language, point, _in_turn(situation, "finished_earlier"))
    if judgement.verdict is Verdict.CORRECT:
        return _in_turn(situation, "finished_transfer")
    if situation.reading.is_remark_true and (remark := _on_the_remark(situation)):
        return joined(situation.language, remark, _in_turn(situation, "finished_earlier"))
    if judgement.verdict is Verdict.UNSURE and situation.working.sums:
        return joined(
            situation.language, *(_in_turn(situation, x) for x in ("true_sums", "finished_earlier"))
        )
    if thought := situation.reading.thought:
        return str(wording(situation.language)["compare"].format(words=quoted(thought)))
    missed = pending and situation.misses and can_trust(situation.problem, pending)
    told = pending.why or _looked_for(pending, situation.language) if pending and missed else None
    return joined(situation.language, told, _in_turn(situation, "finished_earlier"))


def _good_point(situation: Situation) -> str | None:
    """A right reply to an open question has no set answer to name, so its own words are named."""
    thought = situation.reading.thought if situation.judgement.verdict is Verdict.CORRECT else None
    if thought and is_yes_or_no_question(thought, situation.language):
        return None
    if thought and len(tokens(thought)) > LONGEST_REQUOTED:
        return _in_turn(situation, "good_point")
    return thought and wording(situation.language)["good_point"].format(words=quoted(thought))


def _on_the_remark(situation: Situation) -> str | None:
    reading, words = situation.reading, wording(situation.language)
    if reading.doubt and not to_test(situation):
        return str(words["open_remark"].format(words=quoted(reading.doubt)))
    is_tested = counter_question(situation) and not situation.progress.explained
    if reading.remark is None or to_test(situation) or not (reading.is_remark_true or is_tested):
        return None
    said = words["true_remark" if reading.is_remark_true else "open_remark"]
    return str(said.format(words=quoted(reading.remark)))


def _own_slip(situation: Situation) -> str | None:
    mistake = next((each.mistake for each in situation.heard if each.mistake), None)
    if mistake is None:
        return None
    words = wording(situation.language)
    for wrong in calculations(mistake, situation.language):
        if not wrong.is_right:
            fixed = f"{wrong.expression} = {mended(wrong)}"
            return str(words["slip_in_a_sum"].format(mistake=quoted(mistake), sum=fixed))
    return str(words["slip"].format(mistake=quoted(mistake)))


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
        has_answer = judgement.solved or (progress.reached and situation.was_open)
        is_testable = counter_question(situation) and not situation.errs_again
        return ("flawed_reason" if is_testable else "wrong_reason") if has_answer else "flawed"
    if situation.reading.proposes and not (situation.reading.own_sum or situation.is_astray):
        return "proposal"
    is_new = judgement.solved and not situation.before.reached
    if judgement.reasoning is Reasoning.SOUND:
        return "solved_soundly" if is_new else "method" if situation.reading.own_sum else "sound"
    is_right = judgement.solved or judgement.verdict is Verdict.CORRECT
    if situation.reading.right_step and not is_right:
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
    return "solved" if is_new else judgement.verdict.value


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


def _in_turn(situation: Situation, kind: str) -> str:
    choices = wording(situation.language)["openings"][kind]
    used = sum(
        any(each in turn.reply.text for each in choices) for turn in situation.dialogue.turns
    )
    return choices[used % len(choices)]
