"""What the code says before the question. It follows from the verdict, so the two always agree."""

from core.marking.judgement import Intent, Verdict
from core.problems.plan import Step
from core.text.wording import joined, wording
from core.tutor.moment import Moment, can_trust
from core.tutor.moves import Move, smaller, wants_explaining
from core.tutor.socrule import State


def acknowledgement(moment: Moment, state: State, explained: bool) -> str:
    """`explained` is whether an answer to the student's own question follows."""
    return _in_turn(moment, _kind(moment, state, explained))


def teaching_point(moment: Moment, state: State) -> str | None:
    """The concept where SocRule presents it, or the answer to a step that is being left behind."""
    if not moment.judgement.counts or moment.progress.guessing:
        return None
    if state.move in ("concept", "answer") and not moment.progress.reached:
        points = [moment.plan.concept, moment.problem.hint]
        if point := next((each for each in points if each and not moment.has_heard(each)), None):
            return point
    if step := _missed_step(moment):
        return wording(moment.language)["step_answer"].format(answer=step.answer)
    return None


def summary(moment: Moment) -> Move:
    problem, judgement, words = moment.problem, moment.judgement, wording(moment.language)
    answer = (problem.answer or "").rstrip(".。")
    if not problem.verified:
        kind = "finished_unverified"
        text = words["summary_unverified" if answer else "summary_without_key"].format(
            answer=answer
        )
    else:
        if judgement.solved:
            kind = "finished_solved"
        elif moment.progress.reached:
            right = judgement.verdict is Verdict.CORRECT
            kind = "finished_transfer" if right else "finished_earlier"
        else:
            kind = "finished_unsolved"
        stated = words["summary"].format(answer=answer)
        text = moment.plan.summary or joined(moment.language, stated, problem.solution)
    return Move(text, opening=_in_turn(moment, kind), is_summary=True)


def _kind(moment: Moment, state: State, explained: bool) -> str:
    judgement = moment.judgement
    if judgement.intent is Intent.QUESTION:
        return "question" if explained else "question_put_off"
    if judgement.intent in (Intent.EMPTY, Intent.READY) and moment.before.state == "a0":
        return "welcome"
    if judgement.intent is not Intent.ATTEMPT:
        return judgement.intent.value
    if moment.progress.guessing and judgement.bare:
        return "guessing"
    if judgement.verdict is Verdict.UNSURE:
        return "unsure" if wants_explaining(moment) and state.stage != "d" else "heard"
    return "solved" if judgement.solved and not moment.before.reached else judgement.verdict.value


def _missed_step(moment: Moment) -> Step | None:
    step, judgement = moment.dialogue.pending, moment.judgement
    wrong = judgement.verdict is Verdict.INCORRECT and judgement.picked is None
    missed = wrong or judgement.intent is Intent.DONT_KNOW
    last_try = step is not None and can_trust(moment.problem, step) and not smaller(moment)
    return step if missed and last_try else None


def _in_turn(moment: Moment, kind: str) -> str:
    choices = wording(moment.language)["openings"][kind]
    used = sum(turn.reply.text.startswith(tuple(choices)) for turn in moment.dialogue.turns)
    return choices[used % len(choices)]
