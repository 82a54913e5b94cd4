"""A plan from the type of a maths problem. Its words are the type's, and its sums are code's."""

from collections.abc import Iterable, Iterator

from core.problems.plan import Misconception, Plan, Step
from core.text.arithmetic import calculations
from core.text.wording import joined
from core.tutor.notes.note import all_notes
from core.tutor.planning.draft import Draft
from core.tutor.planning.examples import as_example, as_transfer
from core.tutor.planning.note_plan import with_the_note
from core.tutor.planning.number_plan import number_plan, summary_of
from core.tutor.problem_types.matching import Match, as_worked, best_match
from core.tutor.problem_types.problem_type import ProblemType
from core.tutor.problem_types.wording import misconceptions_of, other_ways_of, steps_of, working_of


def typed_plan(draft: Draft) -> Plan | None:
    """None if no type fits. A teacher's own method goes before the type's."""
    if (match := best_match(draft.problem, draft.judges)) is None:
        return None
    ways = [steps_of(match.type.lines, match.amounts), *other_ways_of(match.type, match.amounts)]
    first, *others = (_fair(way, draft) for way in ways)
    if first and _is_the_teachers_way(match, draft):
        plan = _plan(first, match, draft)
    else:
        plan, others = number_plan(draft), [first, *others]
    foreseen = {"misconceptions": tuple(_misconceptions(match, plan, draft))}
    return plan.model_copy(update=foreseen | {"other_ways": tuple(filter(None, others))})


def _is_the_teachers_way(match: Match, draft: Draft) -> bool:
    results = {each.result for each in calculations(draft.problem.solution or "")}
    return results <= {each.value for each in match.amounts.values()}


def _plan(steps: tuple[Step, ...], match: Match, draft: Draft) -> Plan:
    problem, kind = draft.problem, match.type
    others = _on_other_numbers(kind, draft)
    examples = (as_example(case.question, working, "en") for case, working in others)
    rules = filter(None, [problem.knowledge_point, kind.idea])
    plan = Plan(
        steps=steps,
        concept=next(filter(draft.keeps_the_key, rules), None),
        example=next(filter(draft.keeps_the_key, examples), None),
        transfer=next((as_transfer(case, "en") for case, _ in others), None),
        working=None if problem.solution else joined("en", *working_of(kind.lines, match.amounts)),
    )
    summary = summary_of(problem.model_copy(update={"plan": plan}))
    [note] = (each for each in all_notes() if each.topic == kind.note)
    return with_the_note(plan.model_copy(update={"summary": summary}), note, draft)


def _on_other_numbers(kind: ProblemType, draft: Draft) -> Iterator[tuple[Step, list[str]]]:
    """The type's own examples, each with its working. Those that end on a question read best."""
    for example in sorted(kind.examples, key=lambda each: not each.question.endswith("?")):
        working = working_of(kind.lines, as_worked(kind, example) or {})
        why = joined("en", *working)
        case = Step(question=example.plain, answer=example.answer, why=why, from_solution=True)
        if draft.is_another_case(case):
            yield case, working


def _fair(steps: Iterable[Step], draft: Draft) -> tuple[Step, ...]:
    """On some numbers, a step happens to show the key or to have it for an answer."""
    return tuple(filter(None, map(draft.fair, steps)))


def _misconceptions(match: Match, plan: Plan, draft: Draft) -> Iterator[Misconception]:
    """A slip is still worth knowing where its own counter would tell."""
    for each in misconceptions_of(match.type, match.amounts):
        if counter := draft.fair(each.counter) or next(reversed(plan.steps), None):
            yield each.model_copy(update={"counter": counter})
