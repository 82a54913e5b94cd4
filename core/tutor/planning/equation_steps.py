"""The steps of a linear equation, which code can set with no model."""

from collections.abc import Iterator

from core.problems.plan import Step
from core.text.wording import wording
from core.tutor.planning.linear import Linear, written_terms


def equation_steps(equation: Linear, language: str) -> Iterator[Step]:
    words, letter = wording(language)["equation"], equation.letter

    def step(kind: str, answer: object, **parts: str) -> Step:
        question = words[kind].format(letter=letter, **parts)
        return Step(question=question, answer=str(answer), from_solution=True)

    for written, side in zip(equation.written.split("="), equation.sides, strict=True):
        if "(" in written:
            expanded = written_terms((side.slope, letter), (side.constant, ""))
            yield step("expand", expanded, side=written.strip())
    fewer, more = sorted(equation.sides)
    slope = more.slope - fewer.slope
    if fewer.slope:
        kind = "take_letters" if fewer.slope > 0 else "add_letters"
        yield step(kind, slope, term=written_terms((abs(fewer.slope), letter)))
    term = written_terms((slope, letter))
    if more.constant:
        yield step(
            "take_number" if more.constant > 0 else "add_number", abs(more.constant), term=term
        )
        moved = written_terms((fewer.constant, ""), (-more.constant, ""))
        if slope != 1:
            bare = wording(language)["sum_question"].format(sum=moved) if fewer.constant else None
            alone = step("alone", fewer.constant - more.constant, term=term)
            yield alone.model_copy(update={"smaller": bare})
