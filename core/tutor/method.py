"""What the classroom needs from a way of tutoring: Meno's own, or the paper's."""

from collections.abc import Sequence
from typing import Protocol

from core.problems.problem import Problem
from core.safety.reader import Finding
from core.trust import Job
from core.tutor.dialogue import Dialogue, Turn


class Method(Protocol):
    method: str
    model: str
    withheld: Sequence[Job]
    """The jobs that its model failed in the exam."""

    def problem_to_prepare(self, dialogue: Dialogue, message: str) -> Problem | None:
        """The problem that needs a key or a plan before this message is answered, if any."""

    def prepare(self, problem: Problem) -> Problem:
        """The problem with its key and plan, or as it was if the model is down."""

    def respond(self, dialogue: Dialogue, message: str, finding: Finding | None = None) -> Turn:
        """The message is screened first, unless the caller has done so and gives the `finding`."""
