"""Makes the three parallel forms of a check, and keeps their questions out of practice."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.learning.answers import CHECKS
from core.learning.pilot import CheckItem
from core.learning.versions import CHECK_SEEDS, list_variants
from core.problems.problem import Problem

MOST_PROBLEMS = 12
"""Of one skill. An imported library may have hundreds."""


class CheckPlan(NamedTuple):
    items: tuple[CheckItem, ...]
    practice_ids: tuple[str, ...]


def find_problems(problems: Iterable[Problem], skills: Collection[str]) -> list[Problem]:
    """Those that Meno can mark, in the language of the first. A teacher's own come first."""
    found = [each for each in problems if each.verified and set(each.skills) & set(skills)]
    return [each for each in found if each.language == found[0].language]


def plan_checks(problems: Sequence[Problem], skills: Sequence[str], per_skill: int) -> CheckPlan:
    """A skill with too few questions gets fewer than `per_skill`, or none."""
    problems = find_problems(problems, skills)
    by_skill: list[list[CheckItem]] = []
    practice: list[Problem] = []
    taken: set[str] = set()
    for skill in skills:
        its = [p for p in problems if skill in p.skills and p.statement not in taken]
        its = its[:MOST_PROBLEMS]
        spare = [each for each in its if each not in practice]
        by_skill.append(list(islice(_make_items(skill, its, spare, taken), per_skill)))
        practice += [each for each in spare if each.statement not in taken]
    # Skills take turns, so that one answer does not set up the next.
    items = [its[n] for n in range(per_skill) for its in by_skill if n < len(its)]
    return CheckPlan(tuple(items), tuple(str(each.id) for each in practice))


def _make_items(
    skill: str, problems: Sequence[Problem], spare: Sequence[Problem], taken: set[str]
) -> Iterator[CheckItem]:
    """Variants while they last. Then whole problems are held back, leaving one to practise."""

    def take(questions: Sequence[Problem]) -> CheckItem:
        taken.update(each.statement for each in questions)
        return CheckItem.model_validate({"skill": skill, "forms": questions})

    sources = [list_variants(problem, CHECK_SEEDS) for problem in problems]
    varied: set[str | None] = set()
    while sources:
        source = sources.pop(0)
        forms = list(islice((v for v in source if v.statement not in taken), len(CHECKS)))
        if len(forms) == len(CHECKS):
            varied.add(forms[0].id)
            sources.append(source)
            yield take(forms)
    fixed = [each for each in spare if each.id not in varied]
    fixed = fixed[1:] if len(fixed) == len(problems) else fixed
    while len(fixed) >= len(CHECKS):
        yield take([fixed.pop() for _ in CHECKS])
    for problem in fixed:
        yield take([problem] * len(CHECKS))
