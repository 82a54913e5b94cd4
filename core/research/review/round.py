"""A round of review: its design, its annotators, the items that they rate and their labels."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from core.problems.plan import Record
from core.research.review.questions import RATED, Task, Value


class Design(Record):
    tasks: tuple[Task, ...]
    raters: tuple[str, ...]
    sample: int | None = None
    """How many dialogues to draw. None takes them all."""
    seed: int = 0
    raters_per_item: int | None = None
    """None gives every item to everyone."""
    shared: float = 0
    """The share of dialogues that everyone rates, whatever `raters_per_item` is."""
    hide: tuple[str, ...] = ()
    keep: tuple[str, ...] = ()
    """Words that the coordinator wants masked as well, and ones that they want left."""


class ItemKind(StrEnum):
    TURN = "turn"
    DIALOGUE = "dialogue"
    RANKING = "ranking"
    COMPARISON = "comparison"


class Item(Record):
    """One screen of an annotator's work."""

    id: int = 0
    kind: ItemKind
    dialogue: int
    other: int | None = None
    """The dialogues' numbers in the round. A comparison has two."""
    name: str
    tutor: str
    turn: int | None = None
    state: str | None = None
    questions: tuple[str, ...]
    candidates: dict[str, str] = Field(default_factory=dict)
    """The replies to rank by name, or the two dialogues' names by their tutors."""
    sources: dict[str, str] = Field(default_factory=dict)
    """Where replies to rank come from several dialogues, each one's dialogue by its tutor."""
    gold: dict[str, int | str] | None = None
    """None but in a gold dialogue, all of whose items stay out of the results."""
    seconds: float

    @property
    def required(self) -> list[str]:
        return [key for key in self.questions if key in RATED]


class Role(StrEnum):
    ANNOTATOR = "annotator"
    ADJUDICATOR = "adjudicator"
    JUDGE = "judge"
    GUARD = "guard"
    SCORE = "indirect_score"

    @property
    def given_by(self) -> str:
        return "person" if self in (Role.ANNOTATOR, Role.ADJUDICATOR) else "model"


class Label(NamedTuple):
    item: int
    question: str
    role: Role
    rater: str
    """A person's name, or a model's."""
    value: Value | None
    """None where a model was asked and failed."""
    given_at: float


class ItemPlace(NamedTuple):
    """An item's place in one annotator's queue."""

    number: int
    item: Item
    sides: list[int]
    """Which candidate stands first, second and so on, for this annotator."""
    skipped: bool = False


@dataclass(frozen=True)
class Rater:
    id: int
    round_id: int
    name: str
    token: str


@dataclass(frozen=True)
class Round:
    id: int
    title: str
    design: Design
    made_at: float
    closed: bool
