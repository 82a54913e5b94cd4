"""A plan for a problem that is reasoned out: everyday cases, and what lies behind a wrong option.

Nothing here can be computed, so the model checks each line from a second angle, without the key.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from core.marking.verdict import judge
from core.problems.plan import Misconception, Plan, Step
from core.problems.problem import Problem
from core.text.wording import joined, wording
from core.text.words import last_sentence, tokens
from core.tutor.planning.draft import (
    MOST_STEPS,
    TEMPERATURES,
    Draft,
    labelled,
    question_and_answer,
)

LADDER_TOKENS = 180
WANTED_STEPS = 3
MOST_BELIEFS = 3
LONGEST_ANSWER = 8
"""Words. A child's answer cannot be marked against a longer one."""
SAME_MEANING = 0.85


def idea_plan(draft: Draft) -> Plan:
    problem, language = draft.problem, draft.problem.language
    request = f"{problem.statement}\nAnswer: {problem.answer}"
    steps: list[Step] = []
    reason, rule = problem.solution, problem.knowledge_point
    rule = rule if rule and draft.is_safe(rule) else None
    for attempt in range(len(TEMPERATURES)):
        written = draft.write("ladder", request, LADDER_TOKENS, attempt, lines=True)
        reason = reason or next(filter(draft.is_fact, labelled(written, "Why")), None)
        rules = filter(draft.is_safe, labelled(written, "Rule"))
        rule = rule or next(filter(draft.is_fact, rules), None)
        for line in labelled(written, "Step"):
            steps += filter(None, [_checked_step(line, draft, steps)])
        if reason and len(steps) >= WANTED_STEPS:
            break
    wrong = [each for each in problem.options if each not in (problem.answer or "")]
    with ThreadPoolExecutor(MOST_BELIEFS) as pool:
        beliefs = pool.map(partial(_misconception, draft, request), wrong[:MOST_BELIEFS])
    stated = wording(language)["summary"].format(answer=(problem.answer or "").rstrip(".。"))
    return Plan(
        steps=tuple(steps[:MOST_STEPS]),
        misconceptions=tuple(filter(None, beliefs)),
        concept=rule,
        summary=joined(language, stated, reason) if reason and problem.verified else None,
    )


def _misconception(draft: Draft, request: str, option: str) -> Misconception | None:
    for attempt in range(2):
        written = draft.write("belief", f"{request}\nChild's answer: {option}", 70, attempt, True)
        for belief, line in zip(
            labelled(written, "Belief"), labelled(written, "Step"), strict=False
        ):
            if counter := _checked_step(line, draft, []):
                return Misconception(answer=option, belief=belief, counter=counter)
    return None


def _checked_step(line: str, draft: Draft, earlier: list[Step]) -> Step | None:
    problem = draft.problem
    if (parts := question_and_answer(line)) is None:
        return None
    question, answer = parts[0], parts[1].rstrip(".。")
    asked = [problem.question, last_sentence(problem.question), *(s.question for s in earlier)]
    is_new = (draft.judges.embed(asked) @ draft.judges.embed([question])[0]).max() < SAME_MEANING
    if not is_new or not 0 < len(tokens(answer)) <= LONGEST_ANSWER:
        return None
    # A step that the key answers is the problem again, which only stage d may ask.
    if judge(problem, None, answer, draft.judges).solved or not draft.is_step(question):
        return None
    is_right = draft.answers("", answer, Problem(question=question))
    return Step(question=question, answer=answer) if is_right else None
