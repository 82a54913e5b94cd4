"""What a model is shown of a lesson. It has the key, so all that is written from it is guarded."""

from dataclasses import dataclass, replace

from core import assets
from core.engine import Message, Prompt
from core.problems.problem import Problem
from core.tutor.examples import preamble

_READING = assets.load("prompts/reading")
_TEACHER = assets.load("prompts/teacher")
_CASES = preamble(_TEACHER["system"], [(e["user"], e["reply"]) for e in _TEACHER["examples"]])

LONGEST = 1200
"""Characters of an explanation or a message. A child waits for every one that is read."""


@dataclass(frozen=True)
class Scene:
    problem: Problem
    asked: str = ""
    message: str = ""
    clue: str | None = None
    """The sentence of the problem that the message's working overlooks."""

    def asking(self, question: str, opening: str = "") -> Prompt:
        """For one-token questions. They share all but their last words, which are read once."""
        asked = Message("user", f"{self}\n\n{question}")
        return Prompt([Message("system", _READING["system"]), asked], opening)

    def with_reply(self, line: str) -> Prompt:
        """For judging a line that the tutor might say next."""
        return replace(self, asked="").asking(_READING["tutor"].format(line))

    def expecting(self, answer: str) -> "Scene":
        """With the question that was asked as the problem, and this as its key."""
        if not self.asked:
            return self
        # A copy is not validated: together they may be longer than a question may be.
        both = {"question": f"{self.problem.question} {self.asked}"}
        step = Problem(question=self.asked, answer=answer).model_copy(update=both)
        return Scene(step, "", self.message)

    def as_case(self, mistake: str | None, opening: str) -> Prompt:
        """For the consultant's note and the teacher agent's question, which continues it."""
        wrong = _TEACHER["wrong_part"].format(mistake) if mistake else ""
        wrong += _TEACHER["clue"].format(self.clue) if mistake and self.clue else ""
        return Prompt([*_CASES, Message("user", f"{self}{wrong}")], opening)

    def __str__(self) -> str:
        problem = self.problem
        shown = {
            "problem": problem.statement,
            "answer": problem.answer,
            "explanation": problem.explanation[:LONGEST],
            "asked": self.asked,
            "message": self.message[:LONGEST],
        }
        return "\n".join(_READING["scene"][name].format(x) for name, x in shown.items() if x)
