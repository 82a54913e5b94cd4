"""Teachers, their classes and their students."""

from dataclasses import dataclass
from typing import Any, NamedTuple

SESSION_SECONDS = 12 * 3600
"""A school day, so that tomorrow's user of a shared device starts under their own name."""


@dataclass(frozen=True)
class Teacher:
    id: int
    name: str
    """What they sign in with, and what students see above their messages."""


class UnsavedForm(NamedTuple):
    subject: dict[str, Any]
    """What the form edits, as it was when the form was opened."""
    typed: dict[str, Any]
    """By box."""


@dataclass(frozen=True)
class SchoolClass:
    id: int
    teacher_id: int
    name: str
    code: str
    """Short enough to copy from the board, so tries at it are limited."""
    link_key: str
    """Too long to guess, so a link works however many wrong codes have been typed."""
    nicknames: bool = True
    """Whether a name that is not on the roster may join."""
    paused: bool = False
    approving: bool = False
    """Whether each reply waits for the teacher."""

    @property
    def path(self) -> str:
        return f"/?class={self.link_key}"


@dataclass(frozen=True)
class Student:
    id: int
    name: str
    class_id: int | None = None
    """None in the terminal, and for a teacher who is trying a problem."""
    consent: bool = False
    """To their lessons' use in research."""
    simulated: bool = False
    paused: bool = False
