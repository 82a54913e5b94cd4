"""The verdict on a student's answer alone: code's mark, and the model's where that is open."""

from string import ascii_lowercase

from core.marking.judgement import Intent, Judgement, Verdict
from core.marking.kinds import kind_of
from core.marking.verdict import judge
from core.problems.problem import Kind, Problem
from core.text.quantities import number_of, numbers_in
from core.text.words import last_sentence, mentions, normalised, tokens, word_lists
from core.trust import Job
from core.tutor.reading.parts import LONGEST_LEAD, is_denied, offers_a_choice
from core.tutor.reading.said import Said, can_trust, sound
from core.tutor.reading.scene import Scene

_IN_WORDS = (Kind.OPTION, Kind.WORD, Kind.SENTENCE)


def verdict_on(said: Said) -> Judgement:
    marked, asked = said.marked, said.asked
    if marked.intent is not Intent.ATTEMPT:
        marked = Judgement(verdict=Verdict.UNSURE)
    if asked and asked.answer and asked.answer_by in ("code", "student"):
        found = marked if marked.solved else _at_the_key(said, marked)
        # A sum of the student's own shows their working. One that the model set does not.
        is_own = asked.answer_by == "student" and said.is_keyed
        return sound(found) if found.solved and is_own else found
    if not said.is_keyed:
        # An answer that may well be right is not held against the student as a guess.
        bare = marked.bare and marked.verdict is not Verdict.CORRECT
        return marked.changed(verdict=Verdict.UNSURE, picked=None, bare=bare)
    if marked.picked and _argues_for_the_key(said):
        return marked.changed(verdict=Verdict.UNSURE, picked=None)
    if asked and marked.solved and only_seems_solved(said):
        marked = marked.changed(verdict=Verdict.UNSURE, solved=False)
    if marked.picked or marked.wanted_form or (asked and marked.solved):
        return marked
    if said.is_listed_as_wrong:
        return marked
    if said.expected is None:
        return _open_answer(said, marked)
    if asked and marked.verdict is not Verdict.CORRECT and not can_trust(said.problem, asked):
        return _open_answer(said, marked)
    return _at_the_key(said, _by_meaning(said, marked))


def only_seems_solved(said: Said) -> bool:
    """Whether the model rejects words that code has loosely matched to the problem's key.

    In reply to a step, a student often gives one link of an explanation, which is not the whole.
    """
    problem, opinions = said.problem, said.opinions
    if _is_plainly(problem, said.text):
        return _only_mentions_the_option(said)
    whole, answer = Scene(problem, "", said.text), problem.answer or ""
    if kind_of(problem) is Kind.SENTENCE and opinions.has(Job.ANSWER):
        return not opinions.is_wholly_right(whole, answer)
    return opinions.is_right(whole, answer) is False


def _only_mentions_the_option(said: Said) -> bool:
    """In reply to a step, "socks are warm" speaks of the right option without choosing it."""
    problem, text = said.problem, said.text
    if kind_of(problem) is not Kind.OPTION or problem.is_in_numbers or said.marked.bare:
        return False
    place = [each.casefold() for each in problem.options].index((problem.answer or "").casefold())
    is_chosen = ascii_lowercase[place] in tokens(text) or mentions(
        text, problem.options[place].rstrip(".。"), said.language
    )
    if is_chosen or not said.opinions.has(Job.ANSWER):
        return False
    return not said.opinions.is_wholly_right(Scene(problem, "", text), problem.answer or "")


def _is_plainly(problem: Problem, text: str) -> bool:
    """Code also matches words by stem, spelling and meaning. So it takes "equation" for "equator",
    and one part of a written key for the whole."""
    kind, answers = kind_of(problem), (problem.answer or "", *problem.accepted)
    if kind is Kind.SENTENCE:
        return normalised(text) in map(normalised, answers)
    own = {*tokens(text), *word_lists(problem.language)["articles"]}
    return kind is not Kind.WORD or any({*tokens(each)} <= own for each in answers)


def _argues_for_the_key(said: Said) -> bool:
    """An explanation shares words with the wrong options that it argues against."""
    problem, picked = said.problem, said.marked.picked or ""
    if said.marked.bare or picked not in problem.options or said.reason.claim is None:
        return False
    is_named = mentions(said.text, picked.rstrip(".。"), said.language)
    whole = Scene(problem, "", said.text)
    return not is_named and bool(said.opinions.is_right(whole, problem.answer or ""))


def _by_meaning(said: Said, marked: Judgement) -> Judgement:
    asked = said.problem
    if step := said.asked:
        asked = Problem(question=step.question, answer=step.answer, language=said.language)
        asked = asked.model_copy(update={"accepted": step.accepted})
    kind = kind_of(asked)
    is_sure = marked.verdict is Verdict.CORRECT and _is_plainly(asked, said.text)
    is_number = number_of(said.text, said.language) is not None
    if kind not in _IN_WORDS or is_sure or is_number:
        return marked
    if marked.verdict is Verdict.UNSURE and _has_the_steps_own_words(said):
        return marked.changed(verdict=Verdict.CORRECT)
    opinion = said.opinions.is_right(said.scene, said.expected or "")
    if opinion is None:
        return marked
    if not opinion and marked.verdict is Verdict.CORRECT and kind is Kind.WORD:
        return marked.changed(verdict=Verdict.UNSURE, solved=False)
    if not opinion:
        is_part = marked.verdict is Verdict.PARTIAL
        return marked if is_part else marked.changed(verdict=Verdict.INCORRECT, solved=False)
    is_alone = kind is Kind.SENTENCE and not (said.asked or marked.solved)
    if is_alone and not said.opinions.is_wholly_right(said.scene, said.expected or ""):
        return marked.changed(verdict=Verdict.PARTIAL, solved=False)
    if marked.verdict is Verdict.INCORRECT and kind is not Kind.SENTENCE and not said.asked:
        return marked.changed(verdict=Verdict.UNSURE)
    return marked.changed(verdict=Verdict.CORRECT, solved=not said.asked)


def _has_the_steps_own_words(said: Said) -> bool:
    """A few words around a phrase that is listed as right, and that the question did not offer."""
    step, text, language = said.asked, said.text, said.language
    if step is None or len(tokens(text)) > LONGEST_LEAD or is_denied(text, language):
        return False
    if offers_a_choice(text, language) or any(mentions(text, x, language) for x in step.wrong):
        return False
    phrases = (each for each in (step.answer or "", *step.accepted) if len(tokens(each)) > 1)
    offered = {*tokens(step.question)}
    return any(
        f" {normalised(each)} " in f" {' '.join(tokens(text))} " and not {*tokens(each)} <= offered
        for each in phrases
    )


def _open_answer(said: Said, marked: Judgement) -> Judgement:
    """With no answer to rely on, the model's opinion needs code's agreement on any number."""
    unsure = marked.changed(verdict=Verdict.UNSURE)
    if said.reason.was_asked_for or said.working.sums or (said.asked and said.asked.is_probe):
        return unsure
    if _guesses_at_the_problem(said):
        return marked.changed(verdict=Verdict.INCORRECT)
    opinion = said.opinions.is_true_reply(said.scene)
    is_thought = said.thought is not None
    if is_thought and not (opinion and _holds_up(said)):
        return unsure  # Whether it is to blame is settled when it is read as a reason.
    # One who has the answer brings numbers of their own to an example or a check.
    numbers = [] if is_thought and said.reached else numbers_in(said.text, said.language)
    if opinion is None or (numbers and opinion != said.working.is_known(numbers[-1])):
        return unsure
    if opinion and is_thought and said.is_for_code_to_praise:
        return unsure
    return marked.changed(verdict=Verdict.CORRECT if opinion else Verdict.INCORRECT)


def _holds_up(said: Said) -> bool:
    """One who is asked about their own wrong idea often just says it again."""
    is_true = said.reason.is_true
    return bool(is_true) if said.reason.was_a_rethink else is_true is not False


def _guesses_at_the_problem(said: Said) -> bool:
    """To "what would you do next?", a child ends on a number that is nowhere on the way."""
    is_invited = said.asked and said.asked.answer is None and said.asked.answer_by is None
    if not (is_invited and said.is_for_code_to_praise):
        return False
    ending = number_of(last_sentence(said.text).rstrip("?？"), said.language)
    return ending is not None and not said.working.is_known(ending)


def _at_the_key(said: Said, judgement: Judgement) -> Judgement:
    """A question of the student's own making may have the problem's answer."""
    if said.asked and said.asked.answer_by and judgement.verdict is Verdict.CORRECT:
        whole = judge(said.problem, None, said.text, said.judges)
        return judgement.changed(solved=whole.solved and said.is_keyed)
    return judgement
