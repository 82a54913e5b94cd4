"""Makes the same problem on other numbers, by doing its worked solution again."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from random import Random

from core.problems.problem import Problem
from core.text.arithmetic import calculations
from core.text.wording import LANGUAGES
from core.tutor.variants.equation import redraw_equation
from core.tutor.variants.limits import VariantLimits, find_limits
from core.tutor.variants.plan import Retelling
from core.tutor.variants.recipe import Recipe, Sum, read_recipe
from core.tutor.variants.renumbering import (
    Numbers,
    count_places,
    find_all_numbers,
    find_values,
    renumber,
)

MAX_LENGTH = 2000
"""Characters in the question and the solution together."""
MAX_GIVENS = 12
TRIES = 300


def vary(problem: Problem, seed: int = 0) -> Problem | None:
    """A variant that nowhere shows the problem's answer, or None if there is no sure one."""
    if not _is_plain_number_problem(problem):
        return None
    hidden = find_all_numbers(problem.answer or "", problem.language)
    random = Random(f"{seed} {problem.question}")
    name = problem.id and f"{problem.id}-variant-{seed}"
    if variant := _redo_solution(problem, hidden, random):
        return variant.model_copy(update={"id": name})
    if solved := redraw_equation(problem, hidden, random):
        kept = {"subject", "grade", "language", "skills", "attribution"}
        labels = problem.model_dump(include=kept)
        return Problem(id=name, **solved._asdict(), **labels)
    return None


def _redo_solution(problem: Problem, hidden: set[Fraction], random: Random) -> Problem | None:
    question, solution, language = problem.question, problem.solution or "", problem.language
    recipe = read_recipe(question, solution, language)
    key = find_values(problem.answer or "", language)
    if not recipe or recipe.results[-1] not in key or not set(key) <= set(recipe.results):
        return None
    limits = find_limits(question, solution, recipe, language)
    if not limits or limits.fixed & set(key):
        return None
    for givens in _draw_givens(recipe, limits, random):
        numbers = _work_through(recipe, limits, givens)
        if numbers and hidden.isdisjoint(numbers.values()):
            variant = _retell(problem, Retelling(recipe, numbers, hidden, language))
            return variant if _reads_true(variant, problem, hidden) else None
    return None


def _is_plain_number_problem(problem: Problem) -> bool:
    """Options, a picture or a program may hold numbers that cannot be changed to match."""
    return (
        problem.verified
        and problem.language in LANGUAGES
        and not (problem.options or problem.image or problem.code or problem.range)
        and len(problem.question) + len(problem.solution or "") <= MAX_LENGTH
        and len(find_values(problem.question, problem.language)) <= MAX_GIVENS
    )


def _draw_givens(recipe: Recipe, limits: VariantLimits, random: Random) -> Iterator[Numbers]:
    """New values for the question's numbers: at first for all that may change, then for fewer."""
    free = sorted(set(recipe.givens) - limits.fixed)
    choices = {old: _list_neighbours(old, limits) for old in free}
    seen = {tuple(free)}
    for attempt in range(TRIES):
        kept = 0.8 * attempt / TRIES
        new = tuple(
            old if random.random() < kept else random.choice(choices[old] or [old]) for old in free
        )
        if new not in seen:
            seen.add(new)
            yield dict(zip(free, new, strict=True))


def _list_neighbours(old: Fraction, limits: VariantLimits) -> list[Fraction]:
    """Numbers of about the same size that are about as round, and that split as evenly."""
    steps = [Fraction(10) ** power / half for power in range(9, -10, -1) for half in (1, 2)]
    least = Fraction(1, 10 ** count_places(old))
    step = next((s for s in steps if s >= least and old % s == 0 and old / s >= 6), least)
    if step.denominator == 1:
        step = Fraction(math.lcm(int(step), *(part for part in limits.parts if old % part == 0)))
    # Even a small number needs neighbours.
    reach = max(limits.reach, min(1 + 2 * step / old, Fraction(2)))
    lowest, highest = math.ceil(old / reach / step), math.floor(old * reach / step)
    place = int(old / step)
    near = range(max(lowest, place - 40), min(highest, place + 40) + 1)
    below = max(mark for mark in limits.given_order if mark in limits.fixed and mark < old)
    above = min((m for m in limits.given_order if m in limits.fixed and m > old), default=math.inf)
    return [n * step for n in near if n != place and below < n * step < above]


def _work_through(recipe: Recipe, limits: VariantLimits, givens: Numbers) -> Numbers | None:
    """Every number's new value, or None if the story would no longer make sense."""
    numbers = {number: number for number in limits.fixed} | dict(givens)
    if not _keeps_order(limits.given_order, numbers):
        return None
    for step in recipe.sums:
        new = step.redo(numbers)
        # Whole things stay whole, several stay several, and nothing falls below zero.
        if new is None or new < 0 or (new > 1) != (step.result > 1):
            return None
        if count_places(new) > _count_allowed_places(step):
            return None
        if numbers.setdefault(step.result, new) != new:
            return None
    story = {old: numbers[old] for old in (*recipe.givens, *recipe.results, *recipe.constants)}
    is_sensible = (
        len(set(story.values())) == len(story)
        and _keeps_order(limits.given_order, numbers)
        and _keeps_order(limits.result_order, numbers)
        and all(tie.redo(story) == story.get(tie.result, tie.result) for tie in limits.ties)
        and all(equation.holds(story) for equation in recipe.equations)
    )
    return story if is_sensible else None


def _count_allowed_places(step: Sum) -> int:
    is_whole = step.result.denominator == 1
    return 0 if is_whole else max(map(count_places, (step.result, *step.operands)))


def _keeps_order(order: list[Fraction], numbers: Numbers) -> bool:
    """Among the numbers that are known so far."""
    known = (numbers[old] for old in order if old in numbers)
    return all(smaller < larger for smaller, larger in pairwise(known))


def _reads_true(variant: Problem, problem: Problem, hidden: set[Fraction]) -> bool:
    """Checks the new text afresh: all its sums are right, and the old answer is nowhere in it."""
    old, new = (calculations(one.solution or "", one.language) for one in (problem, variant))
    shown = f"{variant.question}\n{variant.solution}\n{variant.answer}"
    return (
        len(new) == len(old)
        and all(one.is_right for one in new)
        and hidden.isdisjoint(find_all_numbers(shown, variant.language))
    )


def _retell(problem: Problem, retelling: Retelling) -> Problem:
    def retold(text: str | None) -> str:
        return renumber(text or "", retelling.numbers, problem.language)

    return problem.model_copy(
        update={
            "question": retold(problem.question),
            "answer": retold(problem.answer),
            "solution": retold(problem.solution),
            "accepted": (),
            "title": retelling.keep(problem.title),
            "hint": retelling.keep(problem.hint),
            "knowledge_point": retelling.keep(problem.knowledge_point),
            "plan": problem.plan and retelling.retell_plan(problem.plan),
        }
    )
