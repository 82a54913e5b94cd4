"""Reads what a student states: its answer, and its reason or working.

Code goes first, and the model is asked only about what that leaves open. Where neither is sure,
the verdict is `unsure`, and Meno neither praises nor corrects.
"""

from core.marking.judgement import Intent, Judgement, Reasoning, Verdict
from core.marking.verdict import judge
from core.marking.working import checked_steps, first_slip
from core.text.quantities import number_of, numbers_in
from core.text.words import content_words, last_sentence, sentences, tokens
from core.trust import Job
from core.tutor.reading.answer import only_seems_solved, verdict_on
from core.tutor.reading.foreseen import read_foreseen
from core.tutor.reading.parts import LONGEST_LEAD
from core.tutor.reading.purpose import is_push, purpose_of
from core.tutor.reading.said import Reading, Said, flawed, sound
from core.tutor.reading.workings import as_answer

LONGEST_STEP = 3
"""Lines. More are a whole working."""


def read_statement(said: Said) -> Reading:
    if slip := first_slip(said.text, said.problem):
        solved = said.marked.solved and said.is_keyed
        attempt = said.marked.changed(intent=Intent.ATTEMPT, solved=solved)
        return Reading(flawed(attempt, slip.quote), slip=slip)
    if foreseen := read_foreseen(said):
        return foreseen
    reading = _as_it_stands(said)
    found = reading.judgement
    stops_short = _stops_short(said, found)
    if stops_short or (found.mistake and _may_be_unfinished(said, found)):
        return Reading(Judgement(verdict=Verdict.UNSURE), proposes=True, stops_short=stops_short)
    # An account of their own mistake is not right, unless it has a sum that code has checked.
    is_an_account = said.is_about_their_working and not found.solved
    is_checked = said.working.sums or reading.own_sum or "=" in said.text
    if is_an_account and found.verdict is Verdict.CORRECT and not is_checked:
        return Reading(Judgement(verdict=Verdict.UNSURE))
    return reading


def read_as_solved(said: Said) -> Reading:
    """Of words that are known to give the problem's answer, so that only their reason is open."""
    judgement = _reason(said, Judgement(verdict=Verdict.CORRECT, solved=True))
    return Reading(judgement, untested=None if judgement.reasoning else said.reason.claim)


def _stops_short(said: Said, judgement: Judgement) -> bool:
    """A sum of the solution that is given out as the answer, as in "the area is 14 x 6 = 84"."""
    is_a_step = judgement.reasoning is Reasoning.SOUND and not (judgement.solved or said.reached)
    asks_for = content_words(last_sentence(said.problem.question), said.language)
    named = set(filter(str.isalpha, asks_for & content_words(said.text, said.language)))
    if not (is_a_step and said.working.sums and named):
        return False
    ending = last_sentence(said.text)
    words = set(filter(str.isalpha, content_words(ending, said.language)))
    is_the_result = numbers_in(ending, said.language) == [said.working.sums[-1].result]
    is_declared = is_the_result and bool(words) and words <= asks_for
    return is_declared or bool(said.opinions.is_wrong_method(said.problem, said.text))


def _may_be_unfinished(said: Said, judgement: Judgement) -> bool:
    """Part of another method leaves the solution's path, just as a wrong working does."""
    working = said.working
    numbers = numbers_in(said.text, said.language)
    is_a_step = len({*numbers}) > 1 and len(working.lines) <= LONGEST_STEP
    if not (is_a_step and said.problem.is_in_numbers):
        return False
    if judgement.solved or judgement.picked or said.reached or working.wrong_equation:
        return False
    known = said.problem.plan.misconceptions if said.problem.plan else ()
    foreseen = filter(None, (number_of(each.answer, said.language) for each in known))
    if any(each in numbers and not working.is_known(each) for each in foreseen):
        return False
    is_wrong = said.opinions.is_wrong_method(said.problem, said.text)
    # Asked for the problem's answer, a student most likely gave it.
    is_in_doubt = is_wrong is None and said.asked is not None and said.opinions.has(Job.METHOD)
    return is_wrong is False or (is_in_doubt and not said.reason.is_surely_wrong(said.text))


def _as_it_stands(said: Said) -> Reading:
    marked = said.marked
    is_method = said.is_keyed and not marked.solved and marked.intent is not Intent.DEMAND
    own_sum = said.working.unfinished_sum() if is_method else None
    if own_sum and is_push(said):
        return Reading(Judgement(intent=Intent.DEMAND))
    if own_sum:
        judgement = _with_true_sums(said, Judgement(verdict=Verdict.UNSURE))
        is_done = (
            said.reached and judge(said.problem, None, own_sum.answer or "", said.judges).solved
        )
        return Reading(judgement, own_sum=None if judgement.mistake or is_done else own_sum)
    if (intent := purpose_of(said)) is not Intent.ATTEMPT:
        question = said.text.strip() if intent is Intent.QUESTION else None
        return Reading(Judgement(intent=intent, question=question))
    judgement = verdict_on(said)
    if _goes_on_to_solve(said):
        judgement = judgement.changed(verdict=Verdict.CORRECT, solved=True, picked=None)
    if not said.is_keyed:
        return Reading(judgement)
    if _is_another_method(said, judgement):
        return Reading(Judgement(verdict=Verdict.UNSURE), proposes=True)
    if said.working.sums or checked_steps(said.text, said.problem):
        return Reading(_working(said, judgement))
    judgement = _reason(said, judgement)
    is_for_the_answer = judgement.solved or (said.reached and said.reason.was_asked_for)
    is_in_words = len(numbers_in(said.reason.claim or "", said.language)) < 2
    is_untested = is_for_the_answer and is_in_words and not judgement.reasoning
    is_reason = is_for_the_answer or judgement.reasoning
    remark = said.reason.claim if judgement.verdict is Verdict.UNSURE else None
    if remark and said.opinions.intent(said.last_asked, remark) is Intent.QUESTION:
        return Reading(Judgement(intent=Intent.QUESTION, question=remark))
    # To confirm a remark on a number would narrow a guess.
    is_open_to_praise = remark and not (
        said.is_for_code_to_praise or numbers_in(remark, said.language)
    )
    is_true = is_open_to_praise and said.reason.is_true
    return Reading(
        judgement,
        remark=remark,
        is_remark_true=bool(is_true),
        untested=said.reason.claim if is_untested else None,
        thought=None if is_reason else said.thought,
    )


def _goes_on_to_solve(said: Said) -> bool:
    """As in "it sinks. so its B", where the step's answer is followed by the problem's."""
    if not (said.asked and said.is_keyed):
        return False
    later = " ".join(sentences(said.text)[1:])
    if said.working.sums:
        # Only where the working ends on it, and the step has another answer.
        last = numbers_in(said.text, said.language)[-1]
        later = "" if last in numbers_in(said.expected or "", said.language) else as_answer(last)
    is_solved = bool(later) and judge(said.problem, None, later, said.judges).solved
    return is_solved and not only_seems_solved(said)


def _is_another_method(said: Said, judgement: Judgement) -> bool:
    """True sums that pass the step by, and lead to the key all the same."""
    is_open = said.asked and not (judgement.solved or judgement.picked or said.reached)
    return bool(is_open) and not said.working.is_on_the_path and said.working.is_one_sum_short


def _working(said: Said, judgement: Judgement) -> Judgement:
    """Every sum and step in it is true, so what may be wrong is the choice of them."""
    working = said.working
    is_whole = sum(bool(numbers_in(line, said.language)) for line in working.lines) > 1
    ending = working.ending
    ends_on_its_sum = [each.result for each in working.sums] == ending
    is_one_step = said.asked and ends_on_its_sum and working.is_on_the_path
    is_whole = is_whole and not is_one_step
    if judgement.solved:
        if working.is_on_the_path or is_whole or not working.sums:
            return _with_true_sums(said, judgement)
        return _reason(said, judgement)
    ends_wrong = judgement.picked or ((is_whole or not said.asked) and _ends_wrong(said))
    is_unfinished = all(map(working.is_known, ending)) and not (ends_wrong and _concludes(said))
    if is_unfinished and not (working.sums or working.wrong_equation):
        return sound(judgement.changed(picked=None))  # Algebra that follows, and is unfinished.
    if (working.is_on_the_path or not working.sums) and not (ends_wrong and is_whole):
        return judgement if judgement.picked else _with_true_sums(said, judgement)
    unsure = judgement.changed(verdict=Verdict.UNSURE, picked=None)
    if said.reached and said.asked and said.expected is None:
        return unsure  # They are checking their answer, by sums that the solution may lack.
    if not (ends_wrong and (is_whole or not said.asked)):
        if judgement.verdict is Verdict.CORRECT:
            return judgement
        # A true sum that gives no wrong answer may belong to another method.
        is_wrong = judgement.verdict is Verdict.INCORRECT and not said.opinions.has(Job.METHOD)
        if not (is_wrong or said.opinions.is_wrong_method(said.problem, said.text)):
            return unsure
    odds = said.opinions.weigh_lines(said.problem, working.lines)
    return flawed(judgement.changed(verdict=Verdict.INCORRECT), working.suspect(odds))


def _with_true_sums(said: Said, judgement: Judgement) -> Judgement:
    """Code has checked the sums, but not a reason in words that stands beside them."""
    claim = said.reason.beside_the_sums if judgement.solved else None
    return flawed(judgement, claim) if claim and said.reason.is_true is False else sound(judgement)


def _concludes(said: Said) -> bool:
    """Whether it ends in the words of the problem's question, as in "so there are 30 girls"."""
    ending, language = last_sentence(said.text), said.language
    asks_for = content_words(last_sentence(said.problem.question), language)
    named = asks_for & content_words(ending, language)
    return "=" not in ending and any(word.isalpha() and len(word) > 1 for word in named)


def _ends_wrong(said: Said) -> bool:
    """Whether it ends on a wrong answer to the problem, and not on the step's right one."""
    last = said.working.ending
    is_held = said.marked.verdict is Verdict.CORRECT
    is_the_step = said.asked and (is_held or last == numbers_in(said.expected or "", said.language))
    whole = judge(said.problem, None, said.text, said.judges)
    return whole.verdict is Verdict.INCORRECT and not is_the_step


def _reason(said: Said, judgement: Judgement) -> Judgement:
    if not (claim := said.reason.claim):
        return judgement
    is_open = said.asked and said.expected is None and not judgement.solved
    is_brief = said.reason.because is None and len(tokens(said.text)) <= LONGEST_LEAD
    is_all = said.asked and not judgement.solved and (said.reason.is_the_answer_itself or is_brief)
    if (is_open or is_all) and judgement.verdict is Verdict.CORRECT:
        # It was right for what was asked, and an example is not blamed for being no reason.
        return sound(judgement) if said.reached and said.reason.is_sound(judgement) else judgement
    opinion = said.reason.is_sound(judgement)
    if judgement.verdict is not Verdict.INCORRECT:
        if opinion is None or judgement.wanted_form:
            return judgement
        if not opinion:
            return flawed(judgement, claim)
        # A step's right answer is praised as an answer, and what came with it is let be.
        is_right = judgement.verdict is Verdict.CORRECT
        is_step = said.asked and said.expected and (is_right or said.asked.answer_by)
        return judgement if is_step and not judgement.solved else sound(judgement)
    # Words that only come with a wrong answer are not the mistake.
    is_its_reason = said.reason.because or not said.opinions.has(Job.MISTAKE)
    if (said.is_listed_as_wrong and is_its_reason) or opinion is False:
        return flawed(judgement, claim)
    # It misses the step that was asked, but may be a true thought about the problem.
    if said.asked and not judgement.picked and (opinion or said.expected is None):
        return judgement.changed(verdict=Verdict.UNSURE)
    is_for_the_problem = judgement.picked or not said.asked
    is_blamed = is_for_the_problem and (is_its_reason or not judgement.picked) and not opinion
    return flawed(judgement, claim) if is_blamed else judgement
