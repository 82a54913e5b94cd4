"""A plan for a problem that is reasoned out: the links of its reason, and the likely beliefs.

Nothing here can be computed, so each line is written from the reason, and then marked against it.
"""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import dropwhile

from core import assets
from core.marking.verdict import judge
from core.problems.plan import ENOUGH_STEPS, Misconception, Plan, Step
from core.problems.problem import Problem
from core.text.quantities import numbers_in
from core.text.wording import joined, wording
from core.text.words import (
    content_words,
    last_sentence,
    mentions,
    sentences,
    stop_words,
    tokens,
    word_lists,
)
from core.tutor.guard.guard import has_part_of_the_key
from core.tutor.notes.likeness import by_likeness
from core.tutor.planning.draft import MOST_STEPS, Draft, labelled, question_and_answer
from core.tutor.planning.examples import as_sentence
from core.tutor.reading.parts import offers_a_choice

_REASON = assets.load("prompts/planner")["reason"]

LINE_TOKENS, REASON_TOKENS, LADDER_TOKENS = 50, 90, 130
MOST_BELIEFS = 3
LONGEST_ANSWER = 10
"""Words. A child's answer cannot be marked against a longer one."""
LONGEST_NAME = 3
IDLE_WORDS = 2
"""A sentence with no more than these beside the key only states it."""
SAME_MEANING, SAME_TOPIC = 0.9, 0.3
"""Cosines."""


def idea_plan(draft: Draft) -> Plan:
    problem = draft.problem
    request, answer = f"{problem.statement}\nAnswer: {problem.answer}", problem.answer or ""
    reason = problem.solution or reason_for_the_key(draft)
    if problem.options and not reason:
        return Plan()  # A model that cannot explain the key writes steps to another option.
    draft = draft.with_solution(reason)
    steps, rules = _ladder(draft, request, reason or answer)
    given = filter(None, [problem.knowledge_point])
    rule = next(filter(draft.is_safe, given), None)
    rule = rule or next(filter(draft.is_fact, filter(draft.is_safe, rules)), None)
    beliefs = (_misconception(draft, steps, *each) for each in _behind_the_options(draft))
    return Plan(
        steps=tuple(steps),
        misconceptions=tuple(filter(None, beliefs)),
        concept=rule,
        summary=_summary(problem, reason) if reason and problem.verified else None,
    )


def _behind_the_options(draft: Draft) -> list[tuple[str, str]]:
    """Each wrong option, with the belief that leads to it."""
    wrong = [each for each in draft.problem.options if each not in (draft.problem.answer or "")]
    with ThreadPoolExecutor(MOST_BELIEFS) as pool:
        beliefs = pool.map(partial(_belief, draft), wrong[:MOST_BELIEFS])
    return [(option, belief) for option, belief in zip(wrong, beliefs, strict=False) if belief]


def _summary(problem: Problem, reason: str) -> str:
    """Nothing in it is said twice, though a key may be an explanation itself."""
    language, answer = problem.language, (problem.answer or "").rstrip(".。")
    stated = wording(language)["summary"].format(answer=answer)
    if len(tokens(answer)) > LONGEST_ANSWER and not problem.solution:
        return str(stated)
    told = dropwhile(partial(_is_idle, problem=problem), sentences(reason))
    return joined(language, stated, *told)


def _is_idle(text: str, problem: Problem) -> bool:
    stated = wording(problem.language)["summary"].format(answer=problem.answer)
    own = content_words(text, problem.language) - content_words(stated, problem.language)
    return len(own) <= IDLE_WORDS


def reason_for_the_key(draft: Draft) -> str | None:
    """One that rambles past its limit is dropped, as a model rambles when it is unsure."""
    problem = draft.problem
    for ask in _REASON["asks"]:
        request = _REASON["request"].format(
            problem=problem.statement, answer=problem.answer, ask=ask
        )
        reason = draft.write("reason", request, REASON_TOKENS, lines=True)
        if reason and _is_idle(reason, problem):
            # It has only said the answer again, and gives its reason in the next paragraph.
            reason = draft.write("reason", request, REASON_TOKENS, 0, True, f"{reason}\n\n")
        if draft.explains(reason := " ".join(reason.split())):
            return reason
    return None


def _ladder(draft: Draft, request: str, reason: str) -> tuple[list[Step], list[str]]:
    """The steps that passed, and the rules that were offered. A second try adds to a thin one."""
    steps: list[Step] = []
    rules: list[str] = []
    for opener in wording(draft.problem.language)["step_openers"]:
        begun = f"Step: {opener}".strip()
        opening = f"Why: {reason}\n{begun}"
        written = begun + draft.write("ladder", request, LADDER_TOKENS, lines=True, opening=opening)
        if any(_leads_astray(line, draft) for line in labelled(written, "Step")):
            continue
        for line in labelled(written, "Step"):
            steps += filter(None, [_checked_step(line, draft, steps)])
        rules += labelled(written, "Rule")
        if len(steps) >= ENOUGH_STEPS:
            break
    return steps[:MOST_STEPS], rules


def _leads_astray(line: str, draft: Draft) -> bool:
    """Whether its answer is a wrong one to the problem. The steps before it then lead there too."""
    parts = question_and_answer(line)
    return bool(parts and judge(draft.problem, None, parts[1], draft.judges).picked)


def _belief(draft: Draft, option: str) -> str | None:
    """The model is not shown the key here, or it would write about that."""
    request = f"{draft.problem.question}\nWrong answer: {option}"
    written = draft.write("belief", request, LINE_TOKENS, opening="Belief:")
    if (belief := next(iter(sentences(written)), None)) is None:
        return None
    # It has not seen the key, so what it adds to put the child right may be wrong.
    return as_sentence(re.split(wording(draft.problem.language)["but"], belief)[0])


def _misconception(
    draft: Draft, steps: Sequence[Step], option: str, belief: str
) -> Misconception | None:
    language = draft.problem.language
    counter = _nearest(steps, f"{option}. {belief}", draft)
    if all(names_a_thing(each, language) for each in draft.problem.options):
        about_it = (each for each in steps if mentions(each.question, option, language))
        asked = wording(language)["about_an_option"].format(option=option.rstrip(".。"))
        counter = next(about_it, Step(question=asked) if draft.is_safe(asked) else counter)
    return Misconception(answer=option, belief=belief, counter=counter) if counter else None


def _nearest(steps: Sequence[Step], belief: str, draft: Draft) -> Step | None:
    ranked = by_likeness(belief, steps, lambda step: f"{step.question} {step.answer}", draft.judges)
    return ranked[0][1] if ranked else None


def names_a_thing(option: str, language: str) -> bool:
    words = [word for word in tokens(option) if word not in word_lists(language)["articles"]]
    is_plain = all(word.isalpha() and word not in stop_words(language) for word in words)
    return is_plain and len(words) <= LONGEST_NAME


def _checked_step(line: str, draft: Draft, earlier: Sequence[Step]) -> Step | None:
    problem, language = draft.problem, draft.problem.language
    if (parts := question_and_answer(line)) is None:
        return None
    # The answer is the words before any explanation of it.
    question, answer = parts[0], re.split(r"[.;]\s|。|\.$", parts[1])[0]
    if len(tokens(answer)) > LONGEST_ANSWER:
        answer = re.split(", |，", answer)[0]
    asked = [problem.question, last_sentence(problem.question), *(s.question for s in earlier)]
    topics = [f"{problem.statement} {problem.answer}", *problem.options]
    new, said = draft.judges.embed([question, line])
    is_new = max(draft.judges.embed(asked) @ new) < SAME_MEANING
    is_on_topic = max(draft.judges.embed(topics) @ said) > SAME_TOPIC
    if not (is_new and is_on_topic and _can_be_given(answer, question, problem)):
        return None
    hidden = {*numbers_in(problem.answer or "", language)} - {
        *numbers_in(problem.question, language)
    }
    if has_part_of_the_key(question, problem) or hidden & {*numbers_in(question, language)}:
        return None
    # A step that the key answers is the problem again, which only stage d may ask.
    if judge(problem, None, answer, draft.judges).solved or not draft.is_step(question):
        return None
    return Step(question=question, answer=answer) if draft.is_answer(question, answer) else None


def _can_be_given(answer: str, question: str, problem: Problem) -> bool:
    """Whether it is short, says more than the question did, and is no figure to be looked up."""
    language = problem.language
    is_echo = content_words(answer, language) <= content_words(question, language)
    return (
        len(tokens(answer)) <= LONGEST_ANSWER
        and (not is_echo or offers_a_choice(question, language))
        and not re.search(r"\d[\d,.]{2}", answer)
    )
