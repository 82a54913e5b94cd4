"""What a problem type holds. `docs/problem-format.md` describes the file."""

import re
from functools import cache, cached_property
from typing import Literal

from pydantic import ConfigDict

from core import assets
from core.problems.plan import Record
from core.tutor.problem_types.amounts import Given, givens_in
from core.tutor.problem_types.equations import readings_of

_SLOT = re.compile(r"\[(\w+) ([^\]]+)\]")

Take = Literal["root", "round_up", "round_down", "hcf", "lcm", "least", "greatest", "median"]


class Line(Record):
    """A sum, a question, or both. Its texts are templates over the slots and the earlier lines."""

    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    sum: str | None = None
    take: Take | None = None
    unit: str = ""
    """A slot's or a line's name to copy its unit, "answer" for the key's, or the unit itself."""
    form: Literal["decimal", "fraction", "mixed"] = "decimal"
    whole: bool = False
    """The line makes sense only where its result is a whole number."""
    needs: tuple[str, ...] = ()
    """And only where these hold: "{rate} ≠ 10"."""
    ask: str | None = None
    answer: str | None = None
    """Where that is not the sum's result."""
    accepted: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    smaller: str | None = None
    why: str | None = None


class Slip(Record):
    belief: str
    lines: tuple[Line, ...] = ()
    answer: str
    counter: Line


class Example(Record):
    question: str
    """With each slot marked: "A coat costs [price £48]"."""
    answer: str

    @property
    def plain(self) -> str:
        return _SLOT.sub(r"\2", self.question)

    @cached_property
    def slots(self) -> dict[str, Given]:
        unmarked, slots = [*givens_in(self.plain)], {}
        for mark in _SLOT.finditer(self.question):
            earlier = _SLOT.sub(r"\2", self.question[: mark.start()])
            slots[mark[1]] = unmarked[len([*givens_in(earlier)])]
        return slots


class ProblemType(Record):
    name: str
    note: str
    """The topic of the teaching note that has its glossary and its easiest cases."""
    idea: str
    examples: tuple[Example, ...]
    lines: tuple[Line, ...]
    answer: str
    other_ways: tuple[tuple[Line, ...], ...] = ()
    slips: tuple[Slip, ...] = ()

    @property
    def is_equation(self) -> bool:
        """Its examples then need no marks."""
        return not self.examples[0].slots

    @cached_property
    def shape(self) -> str:
        return next(readings_of(self.examples[0].question))[0]


@cache
def all_types() -> tuple[ProblemType, ...]:
    files = sorted((assets.FOLDER / "problem_types").glob("*.yaml"))
    return tuple(
        ProblemType(**each) for file in files for each in assets.load(f"problem_types/{file.stem}")
    )
