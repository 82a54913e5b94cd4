"""Which of a plan's listed wrong answers a message gives, whatever question it answers."""

from functools import lru_cache

from core.marking.judgement import Intent, Judgement, Verdict
from core.marking.key import Key
from core.marking.prose.answers import quoted, stance_on
from core.problems.problem import Problem
from core.text.quantities import number_of, numbers_in
from core.text.words import normalised


def find_listed_answer(problem: Problem, message: str, judgement: Judgement) -> str | None:
    """By wording alone, so that a report can ask it of every turn."""
    listed = problem.plan.misconceptions if problem.plan else ()
    is_open = judgement.verdict in (Verdict.INCORRECT, Verdict.UNSURE) and not judgement.solved
    if not (listed and is_open and judgement.intent is Intent.ATTEMPT):
        return None
    key = Key.of_problem(problem)
    held = key and _read_answer(key, message)
    if not held or all(normalised(each.answer) != normalised(held) for each in listed):
        return None
    # A result that the solution passes through is a fair thing to say when asked "how?".
    on_the_way = numbers_in(problem.solution or "", problem.language)
    is_fair = (
        judgement.verdict is Verdict.UNSURE and number_of(held, problem.language) in on_the_way
    )
    return None if is_fair else held


@lru_cache(maxsize=4096)
def _read_answer(key: Key, message: str) -> str | None:
    stance = quoted(message, key) or stance_on(key, key.read(message), message)
    stands_by_one = len(stance.held) == 1 and (stance.firm or stance.declared or key.is_number)
    return stance.held[0] if stands_by_one and not stance.given else None
