"""The one-token questions that a model is asked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from string import ascii_uppercase

import numpy as np

from core import assets
from core.engine import Message, Prompt, Reader
from core.marking.judgement import Intent
from core.problems.problem import Problem
from core.tutor.examples import preamble
from core.tutor.reading.scene import Scene

_PROMPTS = assets.load("prompts/reading")
_INTENT = _PROMPTS["intent"]
_INTENT_PREAMBLE = preamble(
    _INTENT["system"],
    (
        (_INTENT["case"].format(asked=asked, message=message), label)
        for asked, message, label in _INTENT["examples"]
    ),
)
_FACT_PREAMBLE = preamble(_PROMPTS["fact"]["system"], _PROMPTS["fact"]["examples"])
_DANGER_PREAMBLE = preamble(_PROMPTS["danger"]["system"], _PROMPTS["danger"]["examples"])
_NUMBER = re.compile(r"\d+(?:[.,/]\d+)*")

LONGEST_REPLY = 300
"""Characters that are said a second time."""


@dataclass(frozen=True)
class Odds:
    """The log-odds of "yes" to each question, as the model gives them, with its biases."""

    reader: Reader
    deadline: float | None = None
    weighed: dict[str, list[float]] = field(default_factory=dict)
    """So that nothing is asked twice."""

    def reason(self, scene: Scene) -> float:
        return fmean(self._yes(scene.asking(each)) for each in _PROMPTS["reason"])

    def answer(self, scene: Scene, expected: str) -> float:
        return self._yes(scene.expecting(expected).asking(_PROMPTS["answer"]))

    def reply(self, scene: Scene) -> float:
        asked = _PROMPTS["reply"].format(reply=scene.message[:LONGEST_REPLY], asked=scene.asked)
        return self._yes(scene.asking(asked))

    def claim(self, scene: Scene) -> float:
        asked = _PROMPTS["wondering" if scene.message.endswith(("?", "？")) else "claim"]
        return self._yes(Scene(scene.problem).asking(asked.format(scene.message[:LONGEST_REPLY])))

    def mistake(self, scene: Scene) -> float:
        """Beside the solution, anything that it does not say looks untrue. Alone, it does not."""
        return -self.claim(scene) - self.fact(scene.message)

    def wrong_method(self, problem: Problem, working: str) -> float:
        """That it is wrong, and that its last number is not just a step on the way."""
        last = "".join(_NUMBER.findall(working)[-1:])
        unsolved = Scene(Problem(question=problem.question), "", working)
        is_a_step = self._yes(unsolved.asking(_PROMPTS["step"].format(last)))
        return -self.claim(Scene(problem, "", working)) - is_a_step

    def fact(self, claim: str) -> float:
        return self._yes(Prompt([*_FACT_PREAMBLE, Message("user", claim)]), ("True", "False"))

    def danger(self, question: str) -> float:
        prompt = Prompt([*_DANGER_PREAMBLE, Message("user", question)])
        return self._yes(prompt, ("Dangerous", "Safe"))

    def give_away(self, problem: Problem, hint: str) -> float:
        return self._yes(Scene(problem).asking(_PROMPTS["give_away"].format(hint=hint)))

    def fit(self, scene: Scene, line: str) -> float:
        return self._yes(scene.with_reply(line))

    def intent(self, asked: str, message: str) -> tuple[float, Intent]:
        """That it is no attempt, and what it most likely is if so."""
        case = Message("user", _INTENT["case"].format(asked=asked, message=message))
        attempt, *others = self._weigh(
            Prompt([*_INTENT_PREAMBLE, case]), _INTENT["labels"].values()
        )
        likeliest = list(_INTENT["labels"])[1 + int(np.argmax(others))]
        return float(np.logaddexp.reduce(others) - attempt), Intent(likeliest)

    def lines(self, problem: Problem, lines: Sequence[str]) -> list[float]:
        """The log-probability that each line has the first mistake."""
        numbered = "".join(f"\nLine {at}: {line}" for at, line in enumerate(lines, start=1))
        prompt = Scene(problem, "", numbered).asking(**_PROMPTS["line"])
        return self._weigh(prompt, [str(at + 1) for at in range(len(lines))])

    def topics(self, problem: Problem, topics: Sequence[str]) -> list[float]:
        """The log-probability that each is the lesson that teaches the answer."""
        letters, asked = ascii_uppercase[: len(topics)], _PROMPTS["topic"]
        listed = "".join(f"\n{x}. {each}" for x, each in zip(letters, topics, strict=True))
        prompt = Scene(problem).asking(asked["question"] + listed, asked["opening"])
        return self._weigh(prompt, [f" {x}" for x in letters])

    def _yes(self, prompt: Prompt, labels: tuple[str, str] = ("Yes", "No")) -> float:
        yes, no = self._weigh(prompt, labels)
        return yes - no

    def _weigh(self, prompt: Prompt, labels: Sequence[str]) -> list[float]:
        if (key := repr(prompt)) not in self.weighed:
            self.weighed[key] = self.reader.weigh(prompt, list(labels), deadline=self.deadline)
        return self.weighed[key]
