"""Which question carries out a SocRule action. Candidates come best first, and the tutor takes the
first that the guard lets through. One with an `aim` is a stand-by for the teacher agent's own.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from core.marking.judgement import Intent, Reasoning, Verdict
from core.problems.plan import Step
from core.text.arithmetic import Calculation, calculations
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import sentences
from core.tutor.asking.quoting import quoted
from core.tutor.reading.reasons import has_substance
from core.tutor.reading.workings import mended
from core.tutor.situation import Situation
from core.tutor.socrule import State

LONGEST_RESTATED = 160
"""Characters of the problem's own question that are worth saying again."""


class Aim(StrEnum):
    """What the teacher agent's own question is for. `assets/prompts/teacher.yaml` words each."""

    WORKING = "working"
    BELIEF = "belief"
    SMALLER = "smaller"
    FOLLOW = "follow"
    ACTION = "action"
    """Nothing narrower than the state's SocRule action."""


@dataclass(frozen=True)
class Move:
    words: str
    asked: Step | None = None
    opening: str = ""
    aim: Aim | None = None
    is_summary: bool = False


def questions(situation: Situation, state: State) -> Iterator[Move]:
    judgement, pending = situation.judgement, situation.dialogue.pending
    started, aim = situation.before.state != "a0", aim_at(situation)
    if started and not judgement.counts:
        # No try was made, so the ladder is not climbed: pushing must not bring the answer nearer.
        if pending and situation.times_asked(pending.question) > 1:
            yield from _moves(smaller(situation) if judgement.question else [])
            if situation.was_open:  # It has led nowhere twice.
                yield from _moves(situation.steps_left[:1])
                yield from _moves(_general(situation, "step"))
        yield from _moves([pending]) if pending else _the_problem(situation)
        if judgement.question:  # Its answer may have been the step's.
            yield from _moves(step for step in situation.steps_left if step != pending)
    elif judgement.wanted_form:
        words = wording(situation.language)["forms"]
        form = words.get(judgement.wanted_form, words["as_asked"])
        yield Move(form, pending and pending.model_copy(update={"question": form}))
    else:
        yield from _moves(_about_the_message(situation))
        own_way = wording(situation.language)["own_way"]
        if situation.reading.proposes and not situation.has_heard(own_way):
            yield Move(own_way)
        yield from _from_earlier_lessons(situation)
        if state.stage == "d" and not situation.progress.reached:
            yield from _the_problem(situation)
        for move in _moves(_onward(situation, state)):
            # It has the same story as the problem, and would be taken for that.
            is_new_case = move.asked == situation.plan.transfer
            lead_in = wording(situation.language)["new_case"] if is_new_case else None
            yield replace(move, words=joined(situation.language, lead_in, move.words), aim=aim)
    # A very long lesson runs out of new questions, and goes round the least worn.
    general = [Step(question=each) for each in wording(situation.language)["questions"]["step"]]
    for step in sorted(general, key=lambda step: situation.times_asked(step.question)):
        yield Move(step.question, step, aim=aim or Aim.ACTION)


def more_helpful(situation: Situation, move: Move) -> Iterator[Move]:
    """Ways to ask for the same answer that do more of the work, for a student who is stuck."""
    if move.is_summary or not situation.misses:
        return
    for easier in _easier(situation, move.asked):
        yield replace(move, words=easier.question, asked=easier, aim=None)
    concept = situation.plan.concept if situation.misses > 1 else None
    for point in (situation.problem.hint, concept):
        if point and not situation.has_heard(point) and point not in move.opening:
            yield replace(move, opening=joined(situation.language, move.opening, point), aim=None)


def smaller(situation: Situation) -> list[Step]:
    """The easier wording of the step that was just asked, if it has not been used."""
    return _easier(situation, situation.dialogue.pending)


def _about_the_message(situation: Situation) -> Iterator[Step]:
    """Questions that fit what was just said so well that no model could better them."""
    judgement, reading, words = situation.judgement, situation.reading, wording(situation.language)
    if reading.slip and (wrong := reading.slip.calculation):
        yield from _fresh(situation, [_redone(wrong, situation.language)])
    if reading.slip and (previous := reading.slip.previous):
        yield from _fresh(
            situation, [Step(question=words["step_question"].format(previous=previous))]
        )
    if reading.own_sum:
        yield from _fresh(situation, [reading.own_sum])
    yield from to_test(situation)
    is_unexplained = judgement.solved and not (situation.before.reached or judgement.reasoning)
    if is_unexplained or (situation.progress.guessing and judgement.bare):
        yield from _why(situation)
    if situation.misconception:
        yield from _fresh(situation, [situation.misconception.counter])
    yield from _fresh(situation, (Step(question=each) for each in _against_the_problem(situation)))
    if (situation.misses > 1 or situation.errs_again) and aim_at(situation) is Aim.BELIEF:
        # A second counter-example goes round in a circle, where the plan builds the right idea.
        yield from situation.steps_left
    if situation.misses and not judgement.mistake and situation.before.stage != "d":
        yield from smaller(situation)
    yield from _back_to_the_mistake(situation)


def to_test(situation: Situation) -> list[Step]:
    """A reason that Meno cannot judge is neither passed over nor asked for again."""
    if not situation.reading.untested:
        return []
    return _general(situation, "support" if has_substance(situation.scene) else "substance")


def _back_to_the_mistake(situation: Situation) -> list[Step]:
    """The student has answered the question about their mistake, and now draws the lesson."""
    judgement, mistake, language = situation.judgement, situation.unmended, situation.language
    pending = situation.dialogue.pending
    was_probed = pending and situation.heard[-2].mistake
    is_answered = judgement.verdict is Verdict.CORRECT or (
        judgement.verdict is Verdict.UNSURE and was_probed
    )
    # They have just done that sum again, or have gone on in their own way.
    is_mended = (pending and pending.answer_by == "student") or situation.reading.proposes
    is_mended = is_mended or ("=" in situation.message and judgement.verdict is Verdict.CORRECT)
    if not (mistake and is_answered) or (is_mended and not situation.progress.reached):
        return []
    if situation.progress.reached:
        return _general(situation, "again")
    is_unseen = judgement.verdict is Verdict.UNSURE and numbers_in(mistake, language)
    if is_unseen and (missed := situation.steps_missed):
        return missed
    question = wording(language)["mend" if numbers_in(mistake, language) else "rethink"]
    return _fresh(situation, [Step(question=question.format(mistake=quoted(mistake)))])


def _from_earlier_lessons(situation: Situation) -> Iterator[Move]:
    """A secure student is asked the problem at once. A belief seen before is put to the test."""
    prior = situation.dialogue.prior
    if prior.secure and not situation.dialogue.turns:
        yield Move(wording(situation.language)["seen_before"])
    if prior.revisit and not (situation.misses or situation.judgement.mistake):
        yield from _moves(_fresh(situation, [prior.revisit]))


def _redone(wrong: Calculation, language: str) -> Step:
    words, answer = wording(language), mended(wrong)
    above, _, below = answer.partition("/")
    if below and re.fullmatch(r"\d+/\d+", wrong.expression):
        question = words["gap_question"].format(line=f"{wrong.expression} = ___/{below}")
        return Step(question=question, answer=above, accepted=(answer,), answer_by="student")
    question = words["sum_question"].format(sum=wrong.expression)
    return Step(question=question, answer=answer, answer_by="student")


def _against_the_problem(situation: Situation) -> Iterator[str]:
    """Sets the narrowest part of the mistake that code can find beside the problem's words."""
    words, working, mistake = (
        wording(situation.language),
        situation.working,
        situation.judgement.mistake,
    )
    if not mistake or situation.reading.slip:
        return
    if working.wrong_equation and working.wrong_equation in mistake:
        yield words["equation_against_problem"]
    if stray := working.stray_sum(mistake):
        if number := working.odd_number(stray):
            yield words["number_against_problem"].format(number=number)
        if clue := situation.scene.clue:
            yield words["sum_against_clue"].format(clue=quoted(clue), sum=stray.expression)
        yield words["sum_against_problem"].format(sum=stray.expression)


def aim_at(situation: Situation) -> Aim | None:
    """None after a plain right answer, which the plan's next step follows with no wait."""
    judgement = situation.judgement
    if situation.progress.guessing or not judgement.counts:
        return None
    if judgement.mistake or judgement.verdict is Verdict.INCORRECT:
        in_numbers = numbers_in(judgement.mistake or situation.message, situation.language)
        return Aim.WORKING if in_numbers else Aim.BELIEF
    if judgement.intent is Intent.DONT_KNOW:
        return Aim.SMALLER if situation.misses == 1 and situation.dialogue.pending else None
    if situation.progress.reached:
        return None
    # A sound working is followed by the plan's next step, and only an idea in words by the model.
    in_words = not numbers_in(situation.message, situation.language)
    is_own_idea = (
        judgement.reasoning is Reasoning.SOUND and in_words
    ) or situation.reading.proposes
    if judgement.verdict in (Verdict.UNSURE, Verdict.PARTIAL) or is_own_idea:
        return None if judgement.bare else Aim.FOLLOW
    return None


def _onward(situation: Situation, state: State) -> Iterator[Step]:
    judgement, pending, plan = situation.judgement, situation.dialogue.pending, situation.plan
    if judgement.mistake:
        yield from situation.steps_left if situation.errs_again else ()
        yield from _general(situation, "mistake")
    if pending and wants_explaining(situation):
        for step in _general(situation, "explain"):
            yield pending.model_copy(update={"question": step.question})
    if pending and situation.misses == 2 and judgement.intent is Intent.DONT_KNOW and plan.example:
        yield pending
    if state.move == "transfer":
        yield from _fresh(situation, filter(None, [plan.transfer]))
    ladder = situation.steps_left
    if situation.progress.reached:
        yield from _fresh(situation, _friends(situation))
        # A student who has the answer is checked on the last steps, not walked up from the first.
        ladder = [] if situation.progress.explained else ladder[::-1]
        check = "check" if _has_a_working(situation) else "evidence"
        asked_for_one = wording(situation.language)["questions"]["evidence"]
        gave_example = pending and pending.question in asked_for_one
        onward = "connect" if gave_example and situation.reading.thought else "transfer"
        yield from [*ladder, *_general(situation, check), *_general(situation, onward)]
        return
    yield from ladder
    if pending and pending.answer and situation.has_stated(pending):
        use = wording(situation.language)["use_it"].format(answer=quoted(pending.answer))
        yield from _fresh(situation, [Step(question=use)])
    if state.move not in ("step", "answer", "concept") and not situation.was_open:
        yield from _general(situation, state.move)
    if situation.dialogue.turns:
        yield from _general(situation, "next")


def wants_explaining(situation: Situation) -> bool:
    """An answer that could not be judged is asked about once, and never twice running."""
    pending = situation.dialogue.pending
    return (
        situation.judgement.verdict is Verdict.UNSURE
        and situation.problem.verified
        and pending is not None
        and pending.answer is not None
        and pending.answer_by != "model"
        and not situation.reading.proposes
        and pending.question not in wording(situation.language)["questions"]["explain"]
    )


def _friends(situation: Situation) -> Iterator[Step]:
    """One who has the answer shows that they understand it by putting a wrong one right."""
    problem, template = situation.problem, wording(situation.language)["friend"]
    wrong = [each.answer for each in situation.plan.misconceptions]
    wrong += [each for each in problem.options if each not in (problem.answer or "")]
    for answer in list(dict.fromkeys(wrong))[:1]:
        yield Step(question=template.format(answer=answer))


def _the_problem(situation: Situation) -> Iterator[Move]:
    words = wording(situation.language)
    *_, last = sentences(situation.problem.question)
    lost = situation.judgement.intent is Intent.DONT_KNOW
    asks = list(words["questions"]["best_guess" if lost else "answer"])
    if last.endswith(("?", "？")) and len(last) <= LONGEST_RESTATED:
        asks.insert(0, words["back_to_problem"].format(question=last))
    turns = situation.dialogue.turns
    done = sum(turn.advice.stage == "d" and turn.reply.asked is None for turn in turns) % len(asks)
    return map(Move, asks[done:] + asks[:done])


def _why(situation: Situation) -> list[Step]:
    is_number = _has_a_working(situation) and not situation.progress.guessing
    return _general(situation, "how" if is_number else "why")


def _has_a_working(situation: Situation) -> bool:
    problem = situation.problem
    is_chosen = problem.options and not calculations(problem.explanation, situation.language)
    return bool(numbers_in(problem.answer or "", situation.language)) and not is_chosen


def _easier(situation: Situation, step: Step | None) -> list[Step]:
    if step is None or step.smaller is None:
        return []
    easier = step.model_copy(update={"question": step.smaller, "smaller": None})
    return _fresh(situation, [easier])


def _general(situation: Situation, move: str) -> list[Step]:
    general = wording(situation.language)["questions"][move]
    return _fresh(situation, (Step(question=question) for question in general))


def _fresh(situation: Situation, steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if not situation.times_asked(step.question)]


def _moves(steps: Iterable[Step]) -> Iterator[Move]:
    return (Move(step.question, step) for step in steps)
