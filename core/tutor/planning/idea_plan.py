"""A plan for a problem that is reasoned out: everyday cases, and what lies behind a wrong option.

Nothing here can be computed, so the model checks each line from a second angle, without the key.
"""

import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from core.marking.verdict import judge
from core.problems.plan import Misconception, Plan, Step
from core.text.wording import joined, wording
from core.text.words import last_sentence, tokens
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
SAME_MEANING = 0.85


def idea_plan(draft: Draft) -> Plan:
    problem, language = draft.problem, draft.problem.language
    request = f"{problem.statement}\nAnswer: {problem.answer}"
    reason = problem.solution or next(filter(draft.explains, _lines(draft, request, "Why:")), None)
    why = f"Why: {reason or problem.answer}\n"
    rule = problem.knowledge_point
    if not (rule and draft.is_safe(rule)):
        rules = _lines(draft, request, f"{why}Rule:")
        rule = next((each for each in rules if draft.is_safe(each) and draft.is_fact(each)), None)
    steps: list[Step] = []
    for at, opener in enumerate(wording(language)["step_openers"]):
        ladder = "".join(f"Step: {step.question} {step.answer}\n" for step in steps)
        opening = f"{why}{ladder}Step: {opener}"
        line = draft.write("ladder", request, LINE_TOKENS, at // 2, opening=opening)
        steps += filter(None, [_checked_step(opener + line, draft, steps)])
        if len(steps) == WANTED_STEPS:
            break
    wrong = [each for each in problem.options if each not in (problem.answer or "")]
    with ThreadPoolExecutor(MOST_BELIEFS) as pool:
        beliefs = pool.map(partial(_misconception, draft, request), wrong[:MOST_BELIEFS])
    stated = wording(language)["summary"].format(answer=(problem.answer or "").rstrip(".。"))
    return Plan(
        steps=tuple(steps),
        misconceptions=tuple(filter(None, beliefs)),
        concept=rule,
        summary=joined(language, stated, reason) if reason and problem.verified else None,
    )


def _lines(draft: Draft, request: str, opening: str, job: str = "ladder") -> Iterator[str]:
    """Each try at one line is written only when it is asked for."""
    for attempt in range(TRIES):
        yield draft.write(job, request, LINE_TOKENS, attempt, opening=opening).strip()


def _misconception(draft: Draft, request: str, option: str) -> Misconception | None:
    request = f"{request}\nChild's answer: {option}"
    belief = next(_lines(draft, request, "Belief:", "belief"))
    for opener in wording(draft.problem.language)["step_openers"][:TRIES]:
        opening = f"Belief: {belief}\nStep: {opener}"
        line = draft.write("belief", request, LINE_TOKENS, opening=opening)
        if counter := _checked_step(opener + line, draft, []):
            return Misconception(answer=option, belief=belief, counter=counter)
    return None


def _checked_step(line: str, draft: Draft, earlier: list[Step]) -> Step | None:
    problem = draft.problem
    if (parts := question_and_answer(line)) is None:
        return None
    # The answer is the words before any explanation of it.
    question, answer = parts[0], re.split(r"[.,;。，]\s|[。，]|\.$", parts[1])[0]
    asked = [problem.question, last_sentence(problem.question), *(s.question for s in earlier)]
    is_new = (draft.judges.embed(asked) @ draft.judges.embed([question])[0]).max() < SAME_MEANING
    if not is_new or not 0 < len(tokens(answer)) <= LONGEST_ANSWER:
        return None
    # A step that the key answers is the problem again, which only stage d may ask.
    if judge(problem, None, answer, draft.judges).solved or not draft.is_step(question):
        return None
    return Step(question=question, answer=answer) if draft.answers_alike(question, answer) else None
