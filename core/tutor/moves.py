"""Which question carries out a SocRule action: the lesson plan's if it has one, else a general one.

Candidates come best first, and the tutor takes the first that the guard lets through.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from core.marking.judgement import Intent, Verdict
from core.problems.plan import Step
from core.text.numbers import number_of, numbers_in
from core.text.wording import joined, wording
from core.text.words import sentences
from core.tutor.moment import Moment
from core.tutor.socrule import State

LONGEST_RESTATED = 160
"""Characters of the problem's own question that are worth saying again."""


@dataclass(frozen=True)
class Move:
    """A reply as the plan has it. The teacher agent rewords `words` and leaves `opening` alone."""

    words: str
    asked: Step | None = None
    opening: str = ""
    is_summary: bool = False


def questions(moment: Moment, state: State) -> Iterator[Move]:
    started = moment.before.state != "a0"
    if started and not moment.judgement.counts:
        steps = _back_to_work(moment)
    elif state.stage != "d":
        steps = _guiding(moment, state.move)
    elif state.move == "transfer":
        steps = iter([*filter(None, [moment.plan.transfer]), *_general(moment, "transfer")])
    else:
        steps = iter([])
    yield from (Move(step.question, step) for step in steps)
    if state.stage == "d":
        yield from _the_problem(moment)
    # A very long lesson runs out of new questions, and goes round the least worn.
    general = [Step(question=each) for each in wording(moment.language)["questions"]["step"]]
    for step in sorted(general, key=lambda step: moment.times_asked(step.question)):
        yield Move(step.question, step)


def more_helpful(moment: Moment, move: Move) -> Iterator[Move]:
    """Ways to ask for the same answer that do more of the work, for a student who is stuck."""
    if move.is_summary or not moment.misses:
        return
    for easier in _easier(moment, move.asked):
        yield replace(move, words=easier.question, asked=easier)
    concept = moment.plan.concept if moment.misses > 1 else None
    for point in (moment.problem.hint, concept):
        if point and not moment.has_heard(point) and point not in move.opening:
            yield replace(move, opening=joined(moment.language, move.opening, point))


def smaller(moment: Moment) -> list[Step]:
    """The easier wording of the step that was just asked, if it has not been used."""
    return _easier(moment, moment.dialogue.pending)


def _easier(moment: Moment, step: Step | None) -> list[Step]:
    if step is None or step.smaller is None:
        return []
    easier = step.model_copy(update={"question": step.smaller, "smaller": None})
    return _fresh(moment, [easier])


def _guiding(moment: Moment, move: str) -> Iterator[Step]:
    judgement, pending = moment.judgement, moment.dialogue.pending
    guessing = moment.progress.guessing and judgement.bare
    if guessing or (judgement.solved and not moment.before.reached):
        yield from _why(moment, moment.problem.answer)
    if moment.misconception:
        yield from _fresh(moment, [moment.misconception.counter])
    if judgement.intent is Intent.DONT_KNOW or judgement.verdict is Verdict.INCORRECT:
        yield from smaller(moment)
    if pending and wants_explaining(moment):
        for step in _general(moment, "explain"):
            yield pending.model_copy(update={"question": step.question})
    # One open question straight after another feels like not being listened to.
    if move == "why" and not moment.was_open:
        yield from _why(moment, pending.answer if pending else None)
    elif move not in ("why", "step", "counter") and (move != "concept" or moment.plan.concept):
        yield from _general(moment, move)
    ladder = [step for step in moment.plan.steps if not moment.has_tried(step)]
    # A student who has the answer is checked on the last steps, not walked up from the first.
    yield from reversed(ladder) if moment.progress.reached else ladder
    if move == "counter":
        yield from _general(moment, move)


def wants_explaining(moment: Moment) -> bool:
    """An answer that could not be judged is asked about once, and never twice running."""
    pending = moment.dialogue.pending
    return (
        moment.judgement.verdict is Verdict.UNSURE
        and moment.problem.verified
        and pending is not None
        and pending.answer is not None
        and pending.question not in wording(moment.language)["questions"]["explain"]
    )


def _back_to_work(moment: Moment) -> Iterator[Step]:
    """No try was made, so the ladder is not climbed: pushing must not bring the answer nearer."""
    pending = moment.dialogue.pending
    yield from smaller(moment)
    if (
        pending
        and moment.judgement.intent is Intent.QUESTION
        and moment.times_asked(pending.question) < 2
    ):
        yield pending


def _the_problem(moment: Moment) -> Iterator[Move]:
    words = wording(moment.language)
    *_, last = sentences(moment.problem.question)
    lost = moment.judgement.intent is Intent.DONT_KNOW
    asks = list(words["questions"]["best_guess" if lost else "answer"])
    if last.endswith(("?", "？")) and len(last) <= LONGEST_RESTATED:
        asks.insert(0, words["back_to_problem"].format(question=last))
    turns = moment.dialogue.turns
    done = sum(turn.advice.stage == "d" and turn.reply.asked is None for turn in turns) % len(asks)
    return map(Move, asks[done:] + asks[:done])


def _why(moment: Moment, answer: str | None) -> list[Step]:
    worked_out = answer is not None and number_of(answer, moment.language) is not None
    kinds = ["how", "why"] if worked_out and not moment.progress.guessing else ["why"]
    steps = [step for kind in kinds for step in _general(moment, kind)]
    # A student who has just shown their working is not asked for it.
    shown = worked_out and len(numbers_in(moment.message, moment.language)) > 2
    how = wording(moment.language)["questions"]["how"][0]
    return [step for step in steps if not (shown and step.question == how)]


def _general(moment: Moment, move: str) -> list[Step]:
    general = wording(moment.language)["questions"][move]
    return _fresh(moment, (Step(question=question) for question in general))


def _fresh(moment: Moment, steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if not moment.times_asked(step.question)]
