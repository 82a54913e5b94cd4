"""How one thing that a student wrote compares with one wording of the key."""

from enum import Enum, auto

from core.problems.problem import Form


class Match(Enum):
    RIGHT = auto()
    WRONG = auto()
    INCOMPLETE = auto()
    """Some of a list, and nothing that does not belong."""
    TYPED_BACK = auto()
    """It is what the question gave."""
    UNCLEAR = auto()

    @classmethod
    def of(cls, is_right: bool | None) -> "Match":
        return cls.UNCLEAR if is_right is None else cls.RIGHT if is_right else cls.WRONG


Outcome = Match | Form
"""A form means the right value, which has still to be written in that form."""
