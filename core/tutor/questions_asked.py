"""What a freely written reply asked, so that the student's next message can be judged."""

import re
from itertools import chain

from rapidfuzz import fuzz

from core.problems.plan import Step
from core.problems.problem import Problem
from core.text.arithmetic import in_signs, value_of
from core.text.quantities import numbers_in
from core.text.spelled_numbers import in_digits
from core.text.words import last_sentence, normalised, sentences
from core.tutor.reading.workings import as_answer

SAME_QUESTION = 90
"""Percent of characters in common."""
_BARE_SUM = re.compile(
    r"(?:what(?:'s| is| does)|how much is|cuanto (?:es|son)) "
    r"(?P<sum>[\d($][\d$.,() ]*[-+*x×/÷][-+*x×/÷\d$.,() ]+?)(?: equal| make)? ?\?$"
)


def step_asked(reply: str, problem: Problem) -> Step | None:
    """A step of the plan, a bare sum, the problem itself (None), or else an open question."""
    parts = sentences(reply)
    asking = [part for part in parts if part.endswith(("?", "？"))]
    question = (asking or parts or [reply])[-1]

    def is_asked(text: str | None) -> bool:
        last = normalised(last_sentence(text or ""))
        # "6 + 6" is very like "6 + 6 + 6", and has another answer.
        same_numbers = numbers_in(last, problem.language) == numbers_in(question, problem.language)
        return same_numbers and fuzz.ratio(normalised(question), last) >= SAME_QUESTION

    if is_asked(problem.question):
        return None
    if plan := problem.plan:
        counters = [each.counter for each in plan.misconceptions]
        for step in filter(None, [*chain(*plan.ways), *counters, plan.transfer]):
            if is_asked(step.question) or is_asked(step.smaller):
                return step
    found = _BARE_SUM.search(in_signs(in_digits(question, problem.language), problem.language))
    value = value_of(found["sum"]) if found else None
    if value is None:
        return Step(question=question)
    return Step(question=question, answer=as_answer(value), answer_by="code")
