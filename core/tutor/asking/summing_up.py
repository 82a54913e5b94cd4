"""The last reply: a word on what was just said, the answer explained, and the student's slip."""

from core.marking.judgement import Verdict
from core.text.arithmetic import calculations
from core.text.wording import joined, wording
from core.text.words import last_sentence
from core.tutor.asking.feedback import good_point, in_turn, on_the_remark
from core.tutor.asking.moves import Move
from core.tutor.asking.quoting import quoted
from core.tutor.asking.teaching_points import looked_for
from core.tutor.reading.said import can_trust
from core.tutor.reading.workings import mended
from core.tutor.situation import Situation


def summary(situation: Situation) -> Move:
    problem, words = situation.problem, wording(situation.language)
    answer = (problem.answer or "").rstrip(".。")
    if not problem.verified:
        text = words["summary_unverified" if answer else "summary_without_key"]
        opening = in_turn(situation, "finished_unverified")
        return Move(text.format(answer=answer), opening=opening, is_summary=True)
    stated = words["summary"].format(answer=answer)
    explained = situation.plan.summary or joined(situation.language, stated, problem.explanation)
    text = joined(situation.language, explained, _own_slip(situation))
    return Move(text, opening=_farewell(situation), is_summary=True)


def returning_to(question: str, answer: str | None, situation: Situation) -> str | None:
    """The working that has just been shown is the answer to a question on the method."""
    asked = quoted(last_sentence(question))
    if asked in (answer or "") or (situation.problem.is_in_numbers and not answer):
        return None
    words = wording(situation.language)["returned_to" if answer else "left_for_teacher"]
    return str(words.format(question=asked))


def _farewell(situation: Situation) -> str:
    judgement, pending, progress = (
        situation.judgement,
        situation.dialogue.pending,
        situation.progress,
    )
    if not progress.reached:
        return in_turn(situation, "finished_unsolved")
    if progress.doubted:
        return in_turn(situation, "finished_doubted")
    if judgement.solved:
        return in_turn(situation, "finished_solved")
    if point := good_point(situation):
        return joined(situation.language, point, in_turn(situation, "finished_earlier"))
    if judgement.verdict is Verdict.CORRECT:
        return in_turn(situation, "finished_transfer")
    if situation.reading.is_remark_true and (remark := on_the_remark(situation)):
        return joined(situation.language, remark, in_turn(situation, "finished_earlier"))
    if judgement.verdict is Verdict.UNSURE and situation.working.sums:
        return joined(
            situation.language, *(in_turn(situation, x) for x in ("true_sums", "finished_earlier"))
        )
    if thought := situation.reading.thought:
        return str(wording(situation.language)["compare"].format(words=quoted(thought)))
    missed = pending and situation.misses and can_trust(situation.problem, pending)
    told = pending.why or looked_for(pending, situation.language) if pending and missed else None
    return joined(situation.language, told, in_turn(situation, "finished_earlier"))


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
