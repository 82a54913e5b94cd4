"""Questions that fit what was just said so well that no model could better them."""

import re
from collections.abc import Iterator

from core.marking.judgement import Verdict
from core.marking.kinds import kind_of
from core.problems.plan import Step
from core.problems.problem import Kind
from core.text.arithmetic import Calculation, calculations
from core.text.quantities import numbers_in
from core.text.wording import wording
from core.text.words import tokens
from core.tutor.asking.aim import Aim, aim_at, is_on_numbers
from core.tutor.asking.quoting import LONGEST_REQUOTED, quoted
from core.tutor.reading.parts import has_a_because, is_yes_or_no_question
from core.tutor.reading.reasons import has_substance
from core.tutor.reading.workings import FEWEST_IN_A_WORKING, mended
from core.tutor.situation import Situation

LONGEST_NAME = 7
"""Words. A longer option is an explanation."""


def follow_ups(situation: Situation) -> Iterator[Step]:
    judgement, reading = situation.judgement, situation.reading
    if reading.slip and (wrong := reading.slip.calculation):
        yield from situation.unasked([_redone(wrong, situation.language)])
    if reading.slip and (previous := reading.slip.previous):
        yield from situation.unasked([_what_was_done(previous, situation.language)])
    if reading.own_sum:
        yield from situation.unasked([reading.own_sum])
    if situation.is_astray and not judgement.question:
        yield from smaller(situation)  # They have said what they did, and now try it out.
    yield from to_test(situation)
    shown = (len(numbers_in(each, situation.language)) for each in situation.said[-2:])
    shows_working = max(shown) >= FEWEST_IN_A_WORKING
    is_explained = situation.before.reached or judgement.reasoning or shows_working
    is_unexplained = judgement.solved and not (is_explained or _is_its_own_reason(situation))
    if is_unexplained or (situation.progress.guessing and judgement.bare):
        yield from _why(situation)
    yield from (
        counter_question(situation)
        if judgement.mistake or judgement.picked or situation.open_remark or judgement.belief
        else ()
    )
    if reading.doubt and not judgement.question:
        yield from situation.general("doubt")
    yield from situation.unasked(map(_probe, _against_the_problem(situation)))
    if (situation.misses > 1 or situation.errs_again) and aim_at(situation) is Aim.BELIEF:
        # A second counter-example goes round in a circle, where the plan builds the right idea.
        yield from situation.ladder.left
    if situation.misses and not judgement.mistake and situation.before.stage != "d":
        yield from _easier(situation)
    if (aside := situation.ladder.set_aside) and not (
        judgement.mistake or situation.progress.reached
    ):
        yield from [*easier_wordings(situation, aside), aside]
    yield from _back_to_the_mistake(situation)


def _easier(situation: Situation) -> list[Step]:
    """One who is lost from the start needs the idea itself, and not just an easier sum."""
    basics = [*situation.diagnosis.basics] if situation.misses == 1 else []
    has_begun = any(each.verdict is Verdict.CORRECT for each in situation.heard)
    return smaller(situation) + basics if has_begun else basics + smaller(situation)


def counter_question(situation: Situation) -> list[Step]:
    known = situation.diagnosis.known
    return situation.unasked([known.counter]) if known else []


def ways_to_find_out(situation: Situation) -> list[Step]:
    """For a student whose own question has no answer that Meno may give."""
    if situation.judgement.mistake or situation.reading.own_sum:
        return []
    if situation.asks_about_their_mistake and situation.judgement.verdict is not Verdict.CORRECT:
        return situation.general("mend")
    if situation.asks_if_right:
        is_going_on = (
            situation.reading.proposes or situation.judgement.solved or situation.ladder.left
        )
        return [] if is_going_on else situation.general("counter")
    cases = situation.diagnosis.cases if situation.judgement.counts else []  # Only a try climbs.
    if situation.has_a_hunch and not situation.progress.reached:
        proposes, question = wording(situation.language)["proposes"], situation.judgement.question
        if re.search(proposes, question or "", re.IGNORECASE):
            return [*counter_question(situation), *situation.general("try_it"), *cases]
        return [*counter_question(situation), *cases, *situation.general("suppose")]
    return [*counter_question(situation), *cases]


def _what_was_done(previous: str, language: str) -> Step:
    words = wording(language)
    asked = _probe(words["step_question"].format(previous=previous))
    return asked.model_copy(update={"smaller": words["same_to_both"]})


def _probe(question: str) -> Step:
    return Step(question=question, answer_by="student")


def to_test(situation: Situation) -> list[Step]:
    """A reason that Meno cannot judge is neither passed over nor asked for again."""
    questions = wording(situation.language)["questions"]
    was_tested = any(map(situation.times_asked, [*questions["support"], *questions["substance"]]))
    is_settled = situation.before.explained or was_tested or _is_its_own_reason(situation)
    if not situation.reading.untested or is_settled:
        return []
    return situation.general("support" if has_substance(situation.scene) else "substance")


def _is_its_own_reason(situation: Situation) -> bool:
    """Where the problem asks why, to ask why of its answer goes round in a circle."""
    problem, said = situation.problem, situation.message
    because = has_a_because(said, problem.language)
    option = tokens(problem.answer or "") if problem.options else []
    is_retold = LONGEST_NAME < len(option) < len(tokens(said)) and not because
    is_explanation = kind_of(problem) is Kind.SENTENCE or is_retold
    return situation.judgement.solved and is_explanation and not situation.reading.doubt


def smaller(situation: Situation) -> list[Step]:
    """The easier wording of the step that was just asked, if it has not been used."""
    return easier_wordings(situation, situation.dialogue.pending)


def easier_wordings(situation: Situation, step: Step | None) -> list[Step]:
    if step is None or step.smaller is None:
        return []
    return situation.unasked([step.model_copy(update={"question": step.smaller, "smaller": None})])


def has_a_working(situation: Situation) -> bool:
    problem = situation.problem
    is_chosen = problem.options and not calculations(problem.explanation, situation.language)
    return problem.is_in_numbers and not is_chosen


def _back_to_the_mistake(situation: Situation) -> list[Step]:
    """The student has answered the question about their mistake, and now draws the lesson."""
    judgement, mistake, language = situation.judgement, situation.unmended, situation.language
    pending = situation.dialogue.pending
    was_probed = pending and (
        situation.heard[-2].mistake or (situation.was_open and situation.working.sums)
    )
    is_answered = judgement.verdict is Verdict.CORRECT or (
        judgement.verdict is Verdict.UNSURE and was_probed
    )
    # They have just done that sum again, or have gone on in their own way.
    is_mended = (pending and pending.answer_by == "student" and pending.answer) or (
        situation.reading.proposes and not situation.is_astray
    )
    is_mended = is_mended or ("=" in situation.message and judgement.verdict is Verdict.CORRECT)
    if not (mistake and is_answered) or (is_mended and not situation.progress.reached):
        return []
    if situation.progress.reached:
        return situation.general("again")
    is_unseen = judgement.verdict is Verdict.UNSURE and numbers_in(mistake, language)
    if is_unseen and (missed := situation.ladder.missed):
        return missed
    # A guess has no idea in it to go back to, and an old mistake has been left behind.
    is_recent = any(each.mistake for each in situation.heard[-3:])
    if not is_recent or is_yes_or_no_question(mistake, language):
        return []
    name = "mend" if is_on_numbers(mistake, situation) else "rethink"
    if len(tokens(mistake)) > LONGEST_REQUOTED:
        return situation.general("mend" if name == "mend" else "rethink_first")
    return situation.unasked(
        [Step(question=wording(language)[name].format(mistake=quoted(mistake)))]
    )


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
    if (stray := working.stray_sum(mistake)) and not _is_of_another_case(stray, situation):
        if working.has_the_right_numbers(stray):
            yield words["operation_against_problem"].format(sum=stray.expression)
        elif number := working.odd_number(stray):
            yield words["number_against_problem"].format(number=number)
        if clue := situation.scene.clue:
            yield words["sum_against_clue"].format(clue=quoted(clue), sum=stray.expression)
        yield words["sum_against_problem"].format(sum=stray.expression)


def _is_of_another_case(stray: Calculation, situation: Situation) -> bool:
    """Whether it works on the numbers of a counter-question, which the problem does not have."""
    pending = situation.dialogue.pending
    asked = numbers_in(pending.question, situation.language) if pending and pending.why else []
    return any(each in asked and not situation.working.is_known(each) for each in stray.operands)


def _why(situation: Situation) -> list[Step]:
    if has_a_working(situation) and not situation.progress.guessing:
        return situation.general("how")
    # The answer to their own question may just have given them the reason.
    return situation.general("again" if situation.judgement.question else "why")
