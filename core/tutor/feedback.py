"""What code says before the question: the verdict, the student's own words, and checked facts."""

from core.marking.judgement import Intent, Reasoning, Verdict
from core.problems.plan import Step
from core.text.sums import calculations
from core.text.wording import joined, wording
from core.text.words import tokens
from core.tutor.moment import Moment
from core.tutor.moves import Move, smaller, wants_explaining
from core.tutor.planning.examples import worked_example
from core.tutor.quoting import quoted
from core.tutor.reading.message import can_trust
from core.tutor.reading.workings import mended
from core.tutor.socrule import State

ASIDE = 4
"""Words beyond a step's answer that may hold another thought."""


def acknowledgement(moment: Moment, state: State, answered: bool) -> str:
    """`answered` is whether an answer to the student's own question follows."""
    kind, step = _kind(moment, state, answered), moment.dialogue.pending
    answer = moment.problem.answer if moment.judgement.solved else step and step.answer
    # Bare praise would seem to cover all that they said.
    if kind == "correct" and answer and len(tokens(moment.message)) > len(tokens(answer)) + ASIDE:
        return str(wording(moment.language)["right_answer"].format(answer=quoted(answer)))
    return _in_turn(moment, kind)


def look_back(moment: Moment) -> str | None:
    """The student's mistake, quoted. One who asks to be told is shown it again."""
    judgement = moment.judgement
    mistake = moment.unmended if judgement.intent is Intent.DEMAND else judgement.mistake
    return mistake and wording(moment.language)["look_back"].format(mistake=quoted(mistake))


def teaching_point(moment: Moment, state: State) -> str | None:
    """An example for one who is still lost, the answer to a step that is being left behind, or the
    concept where SocRule presents it."""
    judgement, words = moment.judgement, wording(moment.language)
    if not judgement.counts or moment.progress.guessing or judgement.mistake:
        return None
    points = []
    if judgement.intent is Intent.DONT_KNOW and moment.misses > 1:
        points.append(moment.plan.example or worked_example(moment.problem))
    if step := _missed_step(moment):
        points.append(words["step_answer"].format(answer=step.answer))
    is_lost = judgement.intent is Intent.DONT_KNOW and moment.misses > 1
    if (is_lost or state.move in ("concept", "answer")) and not moment.progress.reached:
        points += [moment.plan.concept, moment.problem.hint]
    return next((each for each in points if each and not moment.has_heard(each)), None)


def summary(moment: Moment) -> Move:
    problem, words = moment.problem, wording(moment.language)
    answer = (problem.answer or "").rstrip(".。")
    if not problem.verified:
        text = words["summary_unverified" if answer else "summary_without_key"]
        opening = _in_turn(moment, "finished_unverified")
        return Move(text.format(answer=answer), opening=opening, is_summary=True)
    stated = words["summary"].format(answer=answer)
    explained = moment.plan.summary or joined(moment.language, stated, problem.explanation)
    text = joined(moment.language, explained, _own_slip(moment))
    return Move(text, opening=_farewell(moment), is_summary=True)


def _farewell(moment: Moment) -> str:
    judgement, pending, progress = moment.judgement, moment.dialogue.pending, moment.progress
    if not progress.reached:
        return _in_turn(moment, "finished_unsolved")
    if progress.doubted:
        return _in_turn(moment, "finished_doubted")
    if judgement.solved:
        return _in_turn(moment, "finished_solved")
    if judgement.verdict is Verdict.CORRECT:
        return _in_turn(moment, "finished_transfer")
    missed = pending and moment.misses and can_trust(moment.problem, pending)
    told = wording(moment.language)["step_answer"].format(answer=pending and pending.answer)
    return joined(moment.language, told if missed else None, _in_turn(moment, "finished_earlier"))


def _own_slip(moment: Moment) -> str | None:
    mistake = next((each.mistake for each in moment.heard if each.mistake), None)
    if mistake is None:
        return None
    words = wording(moment.language)
    for wrong in calculations(mistake, moment.language):
        if not wrong.is_right:
            fixed = f"{wrong.expression} = {mended(wrong)}"
            return str(words["slip_in_a_sum"].format(mistake=quoted(mistake), sum=fixed))
    return str(words["slip"].format(mistake=quoted(mistake)))


def _kind(moment: Moment, state: State, answered: bool) -> str:
    judgement, progress = moment.judgement, moment.progress
    if judgement.intent is Intent.QUESTION:
        return "question" if answered else "question_put_off"
    if judgement.intent in (Intent.EMPTY, Intent.READY) and moment.before.state == "a0":
        return "welcome"
    if judgement.intent is Intent.DEMAND and moment.unmended:
        return "demand_after_mistake"
    if judgement.intent is not Intent.ATTEMPT:
        return judgement.intent.value
    if progress.guessing and judgement.bare:
        return "guessing"
    if judgement.wanted_form:
        return "right_value"
    if judgement.reasoning is Reasoning.FLAWED:
        has_answer = judgement.solved or (progress.reached and moment.was_open)
        return "flawed_reason" if has_answer else "flawed"
    is_new = judgement.solved and not moment.before.reached
    if judgement.reasoning is Reasoning.SOUND:
        return "solved_soundly" if is_new else "method" if moment.reading.own_sum else "sound"
    if judgement.verdict is Verdict.UNSURE:
        return "unsure" if wants_explaining(moment) and state.stage != "d" else "heard"
    return "solved" if is_new else judgement.verdict.value


def _missed_step(moment: Moment) -> Step | None:
    step, judgement = moment.dialogue.pending, moment.judgement
    if step is None or not can_trust(moment.problem, step) or smaller(moment) or judgement.picked:
        return None
    return step if moment.misses > 1 else None


def _in_turn(moment: Moment, kind: str) -> str:
    choices = wording(moment.language)["openings"][kind]
    used = sum(turn.reply.text.startswith(tuple(choices)) for turn in moment.dialogue.turns)
    return choices[used % len(choices)]
