"""A plan for a problem that is reasoned out: everyday cases, and what lies behind a wrong option.

Nothing here can be computed, so the model checks each line from a second angle, without the key.
"""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

from core.marking.verdict import judge
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.text.wording import joined, wording
from core.text.words import content_words, last_sentence, tokens
from core.tutor.planning.draft import (
    Draft,
    question_and_answer,
)

LINE_TOKENS = 50
TRIES = 2
WANTED_STEPS = 3
MOST_BELIEFS = 3
LONGEST_ANSWER = 10
"""Words. A child's answer cannot be marked against a longer one."""
SAME_MEANING, SAME_TOPIC = 0.85, 0.3
"""Cosines."""


def idea_plan(draft: Draft) -> Plan:
    problem, language = draft.problem, draft.problem.language
    request = f"{problem.statement}\nAnswer: {problem.answer}"
    reason = problem.solution or next(filter(draft.explains, _lines(draft, request, "Why:")), None)
    why = f"Why: {reason or problem.answer}\n"
    rule = problem.knowledge_point
    if not (rule and draft.is_safe(rule)):
        rules = islice(_lines(draft, request, f"{why}Rule:"), 1)
        rule = next((each for each in rules if draft.is_safe(each) and draft.is_fact(each)), None)
    steps = _ladder(draft, request, why)
    wrong = [each for each in problem.options if each not in (problem.answer or "")]
    with ThreadPoolExecutor(MOST_BELIEFS) as pool:
        beliefs = pool.map(partial(_misconception, draft), wrong[:MOST_BELIEFS])
    stated = wording(language)["summary"].format(answer=(problem.answer or "").rstrip(".。"))
    return Plan(
        steps=tuple(steps),
        misconceptions=tuple(filter(None, beliefs)),
        concept=rule,
        summary=joined(language, stated, reason) if reason and problem.verified else None,
    )


def _ladder(draft: Draft, request: str, why: str) -> list[Step]:
    """Most lines fail a check, so many are written at once, each begun differently."""

    def line(opener: str) -> str:
        return opener + draft.write("ladder", request, LINE_TOKENS, opening=f"{why}Step: {opener}")

    steps: list[Step] = []
    openers = wording(draft.problem.language)["step_openers"]
    with ThreadPoolExecutor(len(openers)) as pool:
        for written in pool.map(line, openers):
            if len(steps) < WANTED_STEPS:
                steps += filter(None, [_checked_step(written, draft, steps)])
    return steps


def _lines(draft: Draft, request: str, opening: str, job: str = "ladder") -> Iterator[str]:
    """Each try at one line is written only when it is asked for."""
    for attempt in range(TRIES):
        yield draft.write(job, request, LINE_TOKENS, attempt, opening=opening).strip()


def _misconception(draft: Draft, option: str) -> Misconception | None:
    """The model is not shown the key here, or its question would be about that."""
    request = f"{draft.problem.question}\nWrong answer: {option}"
    belief = next(_lines(draft, request, "Belief:", "belief"))
    for template in wording(draft.problem.language)["counter_openers"]:
        opener = template.format(option=option.rstrip(".。"))
        opening = f"Belief: {belief}\nStep: {opener}"
        line = draft.write("belief", request, LINE_TOKENS, opening=opening)
        if counter := _checked_step(opener + line, draft, []):
            # Asked about a wrong option, a small model often shares the belief, so its own answer
            # is no ground for praise.
            return Misconception(
                answer=option, belief=belief, counter=Step(question=counter.question)
            )
    return None


def _checked_step(line: str, draft: Draft, earlier: list[Step]) -> Step | None:
    problem = draft.problem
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
    if _has_part_of_the_key(question, problem):
        return None
    # A step that the key answers is the problem again, which only stage d may ask.
    if judge(problem, None, answer, draft.judges).solved or not draft.is_step(question):
        return None
    return Step(question=question, answer=answer) if draft.answers_alike(question, answer) else None


def _has_part_of_the_key(question: str, problem: Problem) -> bool:
    """With the options in view, one word that only the right one has is enough to pick it."""
    language = problem.language
    others = [option for option in problem.options if option != problem.answer]
    shown = content_words(" . ".join([problem.question, *others]), language)
    telling = content_words(problem.answer or "", language) - shown
    return bool(others and telling & content_words(question, language))


def _can_be_given(answer: str, question: str, problem: Problem) -> bool:
    """Whether it is short, says more than the question did, and is no figure to be looked up."""
    language = problem.language
    return (
        len(tokens(answer)) <= LONGEST_ANSWER
        and not content_words(answer, language) <= content_words(question, language)
        and not re.search(r"\d[\d,.]{2}", answer)
    )
