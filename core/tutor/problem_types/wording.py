"""A type's lines as the parts of a plan, on one problem's numbers."""

from collections.abc import Iterator, Sequence

from core.problems.plan import Misconception, Step
from core.text.quantities import numbers_in
from core.tutor.problem_types.problem_type import Line, ProblemType
from core.tutor.problem_types.working import Amounts, result_of, worked


def steps_of(lines: Sequence[Line], amounts: Amounts) -> list[Step]:
    return [step for line in lines if line.ask and (step := _step(line, amounts))]


def working_of(lines: Sequence[Line], amounts: Amounts) -> list[str]:
    return [line.why.format_map(amounts) for line in lines if line.why and line.sum]


def other_ways_of(kind: ProblemType, amounts: Amounts) -> Iterator[list[Step]]:
    """Those that come out neatly on these numbers."""
    for lines in kind.other_ways:
        if (more := worked(lines, amounts)) is None:
            continue
        results = (more[line.name] for line in lines if line.name and line.sum)
        if all(each.is_exact and each.value > 0 for each in results):
            yield steps_of(lines, more)


def misconceptions_of(kind: ProblemType, amounts: Amounts) -> Iterator[Misconception]:
    """On some numbers a slip gives the right answer, or the same one as another."""
    taken = [numbers_in(kind.answer.format_map(amounts))]
    for slip in kind.slips:
        if (more := worked(slip.lines, amounts)) is None:
            continue
        answer, counter = slip.answer.format_map(more), _step(slip.counter, more)
        if counter and numbers_in(answer) not in taken:
            taken.append(numbers_in(answer))
            yield Misconception(answer=answer, belief=slip.belief, counter=counter)


def _step(line: Line, amounts: Amounts) -> Step | None:
    assert line.ask
    answer = line.answer
    if line.sum:
        if (result := result_of(line, amounts)) is None or not result.is_exact:
            return None
        amounts = {**amounts, line.name or "result": result}
        answer = answer or str(result)

    def written(text: str | None) -> str | None:
        return text and text.format_map(amounts)

    right = {*map(written, (answer, *line.accepted))}
    return Step(
        question=line.ask.format_map(amounts),
        answer=written(answer),
        accepted=tuple(each.format_map(amounts) for each in line.accepted),
        wrong=tuple(text for each in line.wrong if (text := each.format_map(amounts)) not in right),
        smaller=written(line.smaller),
        why=written(line.why),
        from_solution=True,
    )
