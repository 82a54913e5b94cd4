"""Makes a plan of the hints and sub-questions that came with an imported problem.

No model is loaded, so the guard goes by wording here. It looks again, by meaning, in the lesson.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from core.engine import Entailment
from core.guard import gives_away
from core.guard.truth import value_of as truth_of
from core.marking.judgement import Verdict
from core.marking.key import Key
from core.marking.verdict import judge
from core.problems.plan import Hint, Plan, Step
from core.problems.problem import MAX_TEXT, Problem
from core.safety.unfit import unfit
from core.text.arithmetic import false_sums, value_of
from core.text.maths.solving import relations_of
from core.text.maths.statements import find_statements
from core.text.quantities import quantity_of
from core.text.wording import joined, wording
from core.text.words import sentences
from core.tutor.planning.examples import as_sentence

_RESTATED = re.compile(r"[^.?]*\? In other words, (\w)")
_BARE_SUM = re.compile(r"What is ([^A-Za-z?]+)\?")


class _NoJudges:
    """Finds no two texts alike, and none to follow from another."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.zeros((len(texts), 1), dtype=np.float32)

    def entail(self, pairs: Sequence[tuple[str, str]]) -> list[Entailment]:
        return [Entailment(0, 1, 0)] * len(pairs)


_BY_WORDING = _NoJudges()


def with_hints(problem: Problem, hints: Sequence[Hint]) -> Problem:
    """If no sub-question is left, it has no plan, and one is drafted as for any other problem."""
    if not hints:
        return problem
    # What follows a false line builds on it, and what follows the answer takes it as known.
    sound = [*takewhile(lambda hint: _is_sound(hint, problem), (h for h in hints if h.text))]
    before = [*takewhile(lambda hint: not _asks_for_answer(hint, problem), sound)]
    worked = sound[: len(before) + 1]
    is_whole = len(worked) > len(before) or any(
        _gives_away(hint.text, problem) for hint in reversed(worked) if not hint.answers
    )
    solution = "\n".join(map(_told, worked))
    nudge = next((hint.text for hint in before if _is_telling(hint)), None)
    steps = {step.question: step for step in _climb(before, problem)}
    title = problem.title
    return problem.model_copy(
        update={
            "title": None if title and _gives_away(title, problem) else title,
            "hint": as_sentence(nudge) if nudge and not _gives_away(nudge, problem) else None,
            "solution": solution if is_whole and len(solution) <= MAX_TEXT else None,
            "plan": Plan(steps=tuple(steps.values())) if steps else None,
        }
    )


def _climb(hints: Sequence[Hint], problem: Problem) -> Iterator[Step]:
    """Each sub-question, with its own hint or the one before it as the easier way to ask."""
    last = max((at for at, hint in enumerate(hints) if hint.answers), default=-1)
    lead_in = None
    for hint in hints[: last + 1]:
        if not hint.answers:
            if _gives_away(hint.text, problem):
                return
            lead_in = hint.text if _is_telling(hint) else None
            continue
        if step := _step(hint, problem):
            helped = _inner_help(step, hint, problem) or lead_in
            smaller = helped and joined(problem.language, as_sentence(helped), step.question)
            yield step.model_copy(update={"smaller": smaller})
        lead_in = None


def _step(hint: Hint, problem: Problem) -> Step | None:
    """None unless it asks one thing, and Meno marks its own answer as right."""
    question = _RESTATED.sub(lambda found: f" {found[1].upper()}", hint.text).strip()
    question = question if question.endswith("?") else as_sentence(question)
    words = wording(problem.language)
    is_yes_or_no = hint.choices and all(truth_of(each) is not None for each in hint.choices)
    if hint.choices and not (is_yes_or_no and "?" in question):
        choose = words["choose_from" if "?" in question else "which_of"]
        question = joined(
            problem.language, question, choose.format(choices="; ".join(hint.choices))
        )
    elif "?" not in question:
        question = joined(problem.language, question, words["what_do_you_get"])
    answer, *accepted = hint.answers
    wrong = tuple(choice for choice in hint.choices if choice not in hint.answers)
    step = Step(question=question, answer=answer, accepted=tuple(accepted), wrong=wrong)
    if question.count("?") != 1 or _gives_away(question, problem):
        return None
    return step if judge(problem, step, answer, _BY_WORDING).verdict is Verdict.CORRECT else None


def _inner_help(step: Step, hint: Hint, problem: Problem) -> str | None:
    own = Problem(question=step.question, answer=step.answer, language=problem.language)
    helps = (each.text for each in hint.inner if _is_telling(each) and _is_sound(each, problem))
    return next((t for t in helps if not (_gives_away(t, problem) or _gives_away(t, own))), None)


def _is_telling(hint: Hint) -> bool:
    return bool(hint.text) and not hint.answers and "?" not in hint.text


def _is_sound(hint: Hint, problem: Problem) -> bool:
    return not (unfit(hint.text) or false_sums(hint.text) or _has_wrong_answer(hint, problem))


def _asks_for_answer(hint: Hint, problem: Problem) -> bool:
    return any(_is_the_answer(answer, problem) for answer in hint.answers)


def _is_the_answer(answer: str, problem: Problem) -> bool:
    """With 150% as the key, 1.5 is the answer in all but form. So is 0.015 × 100 for 1.5%."""
    if (key := quantity_of(problem.answer or "", problem.language)) is None:
        # Among options, 2 and b would be read as the second.
        return judge(problem.model_copy(update={"options": ()}), None, answer, _BY_WORDING).solved
    statements = find_statements(answer, problem.language)
    if subject := next(filter(None, (each.subject() for each in statements)), None):
        answer = answer[subject[1].start : subject[1].end]
    elif "=" in answer:
        return False
    given = quantity_of(answer, problem.language)
    values = {key.value, key.value / 100} if "%" in (problem.answer or "") else {key.value}
    return (given.value if given else value_of(answer)) in values


def _has_wrong_answer(hint: Hint, problem: Problem) -> bool:
    """Not the value of the sum that it asks, or an equation that the key does not satisfy."""
    if not hint.answers:
        return False
    answer = hint.answers[0]
    if asked := _BARE_SUM.search(hint.text):
        value, given = value_of(asked[1]), value_of(answer)
        if value is not None and given is not None and "." not in answer and value != given:
            return True
    key = Key.of_problem(problem) if "=" in answer else None
    if key is None or key.answer not in key.numbers or not key.unknown:
        return False
    point = {key.unknown: key.numbers[key.answer].value}
    return any(
        relation.letters != {key.unknown} or relation.holds_at(point) is False
        for statement in find_statements(answer, problem.language, key.unknown)
        for relation in relations_of(statement)
    )


def _told(hint: Hint) -> str:
    """As a line of a worked solution, which asks nothing."""
    if not hint.answers:
        return as_sentence(hint.text.replace("?", "."))
    lines = sentences(hint.text)
    last = max((at for at, line in enumerate(lines) if "?" in line), default=len(lines) - 1)
    kept = [line for line in lines[:last] if "?" not in line]
    asked = _BARE_SUM.fullmatch(lines[last])
    opening = f"{asked[1]} =" if asked else f"{lines[last].replace('?', '').rstrip('.: ')}:"
    return " ".join([*kept, opening, as_sentence(hint.answers[0])])


@lru_cache(maxsize=64)
def _gives_away(text: str, problem: Problem) -> bool:
    return gives_away(text, problem, [], _BY_WORDING) is not None
