"""What a teaching note holds."""

from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from core import assets
from core.problems.plan import Misconception, Record, Step

NotedStep = Annotated[Step, BeforeValidator(lambda fields: fields | {"from_solution": True})]
"""Its answer can be trusted, as a worked solution's can."""


class Belief(Record):
    belief: str
    said: tuple[str, ...]
    """As a child would put it."""
    counter: NotedStep

    @property
    def misconception(self) -> Misconception:
        return Misconception(answer=self.said[0], belief=self.belief, counter=self.counter)


class WorkedExample(Record):
    question: str
    steps: tuple[str, ...]


class Note(Record):
    topic: str
    idea: str
    problems: tuple[str, ...]
    """Questions that turn on the idea. They serve only to find the note."""
    facts: tuple[str, ...]
    worked: WorkedExample | None = None
    steps: tuple[NotedStep, ...]
    """Everyday cases that build the idea. Beside `worked`, they are for a student who is lost."""
    transfer: NotedStep
    beliefs: tuple[Belief, ...]
    asked: tuple[tuple[str, str], ...]
    """Children's questions, each with its answer."""
    glossary: dict[str, str]

    @property
    def headings(self) -> list[str]:
        worked = [self.worked.question] if self.worked else []
        return [f"{self.topic}. {self.idea}", *self.problems, *worked]

    @property
    def statements(self) -> list[str]:
        answers = (answer for _, answer in self.asked)
        return [self.idea, *self.facts, *answers, *self.glossary.values()]


@cache
def all_notes() -> tuple[Note, ...]:
    files = sorted((assets.FOLDER / "notes").glob("*.yaml"))
    return tuple(Note(**each) for file in files for each in assets.load(f"notes/{file.stem}"))
