"""Which question carries out a SocRule action. Candidates come best first, and the tutor takes the
first that the guard lets through. One with an `aim` is a stand-by for the teacher agent's own.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from core.marking.judgement import Intent, Verdict
from core.problems.plan import Step
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import mentions, sentences, tokens
from core.tutor.asking.aim import Aim, aim_at
from core.tutor.asking.follow_ups import (
    easier_wordings,
    follow_ups,
    has_a_working,
    smaller,
    ways_to_find_out,
)
from core.tutor.asking.quoting import quoted
from core.tutor.reading.parts import LONGEST_LEAD
from core.tutor.situation import Situation
from core.tutor.socrule import State

LONGEST_RESTATED = 160
"""Characters of the problem's own question that are worth saying again."""


@dataclass(frozen=True)
class Move:
    words: str
    asked: Step | None = None
    opening: str = ""
    aim: Aim | None = None
    is_summary: bool = False


def questions(situation: Situation, state: State, answered: bool = False) -> Iterator[Move]:
    """`answered` is whether the reply answers the student's own question, if they asked one."""
    judgement, pending = situation.judgement, situation.dialogue.pending
    started, aim = situation.before.state != "a0", aim_at(situation)
    if judgement.question and not answered:
        yield from _moves(ways_to_find_out(situation))
    if started and not judgement.counts:
        # No try was made, so the ladder is not climbed: pushing must not bring the answer nearer.
        if pending and situation.times_asked(pending.question) > 1:
            yield from _moves(smaller(situation) if judgement.question else [])
            if situation.was_open:  # It has led nowhere twice.
                yield from _moves(situation.ladder.left[:1])
                yield from _moves(situation.general("step"))
        yield from _moves([pending]) if pending else _the_problem(situation)
        if judgement.question:  # Its answer may have been the step's.
            yield from _moves(step for step in situation.ladder.left if step != pending)
    elif judgement.wanted_form:
        words = wording(situation.language)["forms"]
        form = words.get(judgement.wanted_form, words["as_asked"])
        yield Move(form, pending and pending.model_copy(update={"question": form}))
    else:
        yield from _moves(follow_ups(situation))
        yield from _their_own_way(situation)
        yield from _stopping_short(situation)
        yield from _from_earlier_lessons(situation)
        if state.stage == "d" and not situation.progress.reached:
            yield from _the_problem(situation)
        for move in _moves(_onward(situation, state)):
            # It has the same story as the problem, and would be taken for that.
            is_new_case = move.asked == situation.plan.transfer
            lead_in = wording(situation.language)["new_case"] if is_new_case else None
            if judgement.mistake and move.asked in situation.ladder.steps:
                bridge = "real_reason" if situation.progress.reached else "to_test_it"
                lead_in = wording(situation.language)[bridge]
            yield replace(move, words=joined(situation.language, lead_in, move.words), aim=aim)
    # A very long lesson runs out of new questions, and goes round the least worn.
    general = [Step(question=each) for each in wording(situation.language)["questions"]["step"]]
    for step in sorted(general, key=lambda step: situation.times_asked(step.question)):
        yield Move(step.question, step, aim=aim or Aim.ACTION)


def more_helpful(situation: Situation, move: Move) -> Iterator[Move]:
    """Ways to ask for the same answer that do more of the work, for a student who is stuck."""
    if move.is_summary or not situation.misses:
        return
    for easier in easier_wordings(situation, move.asked):
        yield replace(move, words=easier.question, asked=easier, aim=None)
    concept = situation.plan.concept if situation.misses > 1 else None
    for point in (situation.problem.hint, concept):
        if point and not situation.has_heard(point) and point not in move.opening:
            yield replace(move, opening=joined(situation.language, move.opening, point), aim=None)


def _their_own_way(situation: Situation) -> Iterator[Move]:
    if situation.reading.proposes and not situation.is_astray:
        words = wording(situation.language)
        names = ["go_on", "own_sums"] if situation.working.sums else ["own_way", "go_on"]
        names = ["own_sums"] if situation.reading.stops_short else names
        yield from (Move(words[name]) for name in names if not situation.has_heard(words[name]))


def _stopping_short(situation: Situation) -> Iterator[Move]:
    """They give a step's answer as the problem's, having just been told that it was right."""
    pending, language = situation.dialogue.pending, situation.language
    said, asks = numbers_in(situation.message, language), wording(language)["own_sums"]
    is_bare = len(said) == 1 and len(tokens(situation.message)) <= LONGEST_LEAD
    if not is_bare or (pending and pending.answer) or situation.progress.reached:
        return
    done = (step for step in situation.ladder.steps if situation.ladder.has_tried(step))
    is_a_steps = any(numbers_in(step.answer or "", language) == said for step in done)
    if is_a_steps and not (situation.has_heard(asks) or situation.progress.guessing):
        yield Move(asks)


def _from_earlier_lessons(situation: Situation) -> Iterator[Move]:
    """A secure student is asked the problem at once. A belief seen before is put to the test."""
    prior = situation.dialogue.prior
    if prior.secure and not situation.dialogue.turns:
        yield Move(wording(situation.language)["seen_before"])
    if prior.revisit and not (situation.misses or situation.judgement.mistake):
        yield from _moves(situation.unasked([prior.revisit]))


def _onward(situation: Situation, state: State) -> Iterator[Step]:
    judgement, pending, plan = situation.judgement, situation.dialogue.pending, situation.plan
    if judgement.mistake:
        is_an_idea = aim_at(situation) is Aim.BELIEF
        yield from situation.ladder.left if situation.errs_again or is_an_idea else ()
        if pending and pending.answer and situation.times_asked(pending.question) == 1:
            is_passed_by = not mentions(situation.message, pending.answer, situation.language)
            yield from [*smaller(situation), pending] if is_passed_by and not is_an_idea else ()
        yield from situation.general("mistake")
    if pending and wants_explaining(situation):
        for step in situation.general("explain"):
            yield pending.model_copy(update={"question": step.question})
    if pending and situation.misses == 2 and judgement.intent is Intent.DONT_KNOW and plan.example:
        yield pending
    if state.move == "transfer":
        yield from situation.unasked(filter(None, [plan.transfer]))
    ladder = situation.ladder.left
    if situation.progress.reached:
        # One whose reason was wrong needs the steps to the right one.
        yield from ladder if situation.progress.doubted else ()
        yield from situation.unasked(_friends(situation))
        # A student who has the answer is checked on the last steps, not walked up from the first.
        ladder = [] if situation.progress.explained or has_a_working(situation) else ladder[::-1]
        check = "check" if has_a_working(situation) else "evidence"
        asked_for_one = wording(situation.language)["questions"]["evidence"]
        gave_example = pending and pending.question in asked_for_one
        onward = "connect" if gave_example and situation.reading.thought else "transfer"
        yield from [*ladder, *situation.general(check), *situation.general(onward)]
        return
    yield from ladder
    if not situation.problem.is_in_numbers:
        yield from situation.general("apply") if situation.plan.steps else ()
    elif (
        pending
        and pending.answer
        and situation.ladder.has_stated(pending)
        and _is_of_use(situation)
    ):
        use = wording(situation.language)["use_it"].format(answer=quoted(pending.answer))
        yield from situation.unasked([Step(question=use)])
    if state.move not in ("step", "answer", "concept") and not situation.was_open:
        yield from situation.general(state.move)
    if situation.dialogue.turns:
        yield from situation.general("next")


def _is_of_use(situation: Situation) -> bool:
    """Whether the step has found a number of the problem, and not of an easier case."""
    pending = situation.dialogue.pending
    answer = (pending and pending.answer) or ""
    found = {*numbers_in(answer, situation.language)}
    is_new = found - {*numbers_in(situation.problem.question, situation.language)}
    return bool(is_new and situation.ladder.step_behind(pending)) and not answer.isalpha()


def wants_explaining(situation: Situation) -> bool:
    """An answer that could not be judged is asked about once, and never twice running."""
    pending = situation.dialogue.pending
    return (
        situation.judgement.verdict is Verdict.UNSURE
        and situation.problem.verified
        and pending is not None
        and pending.answer is not None
        and pending.answer_by != "model"
        and not (situation.reading.proposes or situation.reading.remark)
        and pending.question not in wording(situation.language)["questions"]["explain"]
    )


def _friends(situation: Situation) -> Iterator[Step]:
    """One who has the answer shows that they understand it by putting a wrong one right."""
    problem, template = situation.problem, wording(situation.language)["friend"]
    wrong = [each.answer for each in situation.plan.misconceptions]
    wrong = sorted(wrong, key=lambda each: "." in each) if problem.is_in_numbers else wrong
    if options := [each for each in problem.options if each not in (problem.answer or "")]:
        wrong = [each for each in wrong if each in options] + options
    for answer in wrong[:1]:
        yield Step(question=template.format(answer=quoted(answer)))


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


def _moves(steps: Iterable[Step]) -> Iterator[Move]:
    return (Move(step.question, step) for step in steps)
