"""A lesson plan: the ladder of small questions that grounds every turn on one problem."""

from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

ENOUGH_STEPS = 2


class Record(BaseModel):
    """Base of Meno's formats: immutable, and unknown fields are ignored."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)


class Step(Record):
    """A guiding question. Without `answer` it is an open one, such as "why?"."""

    question: str
    answer: str | None = None
    accepted: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    """Likely wrong answers, so that they can be corrected with certainty."""
    smaller: str | None = None
    """An easier way to ask for the same answer, for a student who is stuck."""
    why: str | None = None
    """Its answer, explained, for a student who has missed it or cannot see its point."""
    from_solution: bool = False
    """In a drafted plan: the answer is a worked solution's or a note's, and not the model's own."""
    answer_by: Literal["code", "student", "model"] | None = None
    """For a question that was made up during a lesson: who worked out its answer. "student" is code
    too, on a sum of the student's own working."""

    @property
    def is_probe(self) -> bool:
        """It asks what the student meant by their own working, so no reply is right or wrong."""
        return self.answer_by == "student" and self.answer is None


class Hint(NamedTuple):
    """One line of a ladder that came with an imported problem, before it is checked."""

    text: str
    answers: tuple[str, ...] = ()
    """With any, it is a sub-question."""
    choices: tuple[str, ...] = ()
    inner: tuple["Hint", ...] = ()
    """Help with this line itself."""


class Misconception(Record):
    answer: str
    """The wrong answer to the problem that shows it."""
    belief: str
    counter: Step
    """A case that the belief gets wrong."""


class Plan(Record):
    steps: tuple[Step, ...] = ()
    other_ways: tuple[tuple[Step, ...], ...] = ()
    """The steps of other valid methods, for a student who sets out on one."""
    misconceptions: tuple[Misconception, ...] = ()
    concept: str | None = None
    """The rule behind the problem, in words that do not give its answer."""
    transfer: Step | None = None
    example: str | None = None
    """The same kind of problem on other numbers, worked through."""
    working: str | None = None
    """A model's solution that reaches the key with every sum true, if the problem has none."""
    summary: str | None = None
    glossary: dict[str, str] = {}
    drafted_by: str | None = None
    """The model that wrote the plan, until a teacher has checked it."""

    @property
    def ways(self) -> tuple[tuple[Step, ...], ...]:
        return (self.steps, *self.other_ways)

    @property
    def is_thin(self) -> bool:
        """Whether too little of a draft passed its checks to carry a lesson."""
        return self.drafted_by is not None and len(self.steps) < ENOUGH_STEPS
