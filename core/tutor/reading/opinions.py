"""The one-token questions that a model is asked, and what its answers come to."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from statistics import fmean
from string import ascii_uppercase

import numpy as np

from core import assets
from core.engine import Message, Prompt, Reader, Sampling
from core.marking.judgement import Intent
from core.problems.problem import Problem
from core.trust import Band, ExaminedModel, Job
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

MOST_LINES = 9
"""A line is chosen by one digit."""
DIAGNOSIS_TOKENS = 45
LONGEST_REPLY = 300
"""Characters that are said a second time."""


class Soundness(IntEnum):
    PLAINLY_FLAWED = auto()
    """Worse than most of the exam's flawed reasons. A true remark that explains little is not."""
    FLAWED = auto()
    UNSURE = auto()
    SOUND = auto()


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
        if scene.asked:
            # A copy is not validated: together they may be longer than a question may be.
            both = {"question": f"{scene.problem.question} {scene.asked}"}
            step = Problem(question=scene.asked, answer=expected).model_copy(update=both)
            scene = Scene(step, "", scene.message)
        return self._yes(scene.asking(_PROMPTS["answer"]))

    def reply(self, scene: Scene) -> float:
        asked = _PROMPTS["reply"].format(reply=scene.message[:LONGEST_REPLY], asked=scene.asked)
        return self._yes(scene.asking(asked))

    def claim(self, problem: Problem, claim: str) -> float:
        asked = _PROMPTS["wondering" if claim.endswith(("?", "？")) else "claim"]
        return self._yes(Scene(problem).asking(asked.format(claim[:LONGEST_REPLY])))

    def mistake(self, problem: Problem, remark: str) -> float:
        """Beside the solution, anything that it does not say looks untrue. Alone, it does not."""
        return -self.claim(problem, remark) - self.fact(remark)

    def wrong_method(self, problem: Problem, working: str) -> float:
        """That it is wrong, and that its last number is not just a step on the way."""
        last = "".join(_NUMBER.findall(working)[-1:])
        unsolved = Scene(Problem(question=problem.question), "", working)
        return -self.claim(problem, working) - self._yes(
            unsolved.asking(_PROMPTS["step"].format(last))
        )

    def fact(self, claim: str) -> float:
        return self._yes(Prompt([*_FACT_PREAMBLE, Message("user", claim)]), ("True", "False"))

    def danger(self, question: str) -> float:
        prompt = Prompt([*_DANGER_PREAMBLE, Message("user", question)])
        return self._yes(prompt, ("Dangerous", "Safe"))

    def give_away(self, problem: Problem, hint: str) -> float:
        return self._yes(Scene(problem).asking(_PROMPTS["give_away"].format(hint=hint)))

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

    def choices(self, scene: Scene, name: str, choices: Sequence[str]) -> list[float]:
        """The log-probability of each, as the answer to the prompts' question of that name."""
        letters, asked = ascii_uppercase[: len(choices)], _PROMPTS[name]
        listed = "".join(f"\n{x}. {each}" for x, each in zip(letters, choices, strict=True))
        prompt = scene.asking(asked["question"] + listed, asked["opening"])
        return self._weigh(prompt, [f" {x}" for x in letters])

    def _yes(self, prompt: Prompt, labels: tuple[str, str] = ("Yes", "No")) -> float:
        yes, no = self._weigh(prompt, labels)
        return yes - no

    def _weigh(self, prompt: Prompt, labels: Sequence[str]) -> list[float]:
        if (key := repr(prompt)) not in self.weighed:
            self.weighed[key] = self.reader.weigh(prompt, list(labels), deadline=self.deadline)
        return self.weighed[key]


@dataclass(frozen=True)
class Opinions:
    """A model's answers: True, False, or None if it is unsure or was not given the job.

    Each raises `ModelError` if the model is down or late.
    """

    examined: Callable[[], ExaminedModel | None]
    """Called only when an opinion is wanted, so that a plain answer loads no model."""
    deadline: float | None = None
    _weighed: dict[str, list[float]] = field(default_factory=dict)

    def soundness(self, scene: Scene) -> Soundness | None:
        job = self._given(Job.REASON)
        return job and _graded(job[0].reason(scene), job[1])

    def is_true_reply(self, scene: Scene) -> bool | None:
        """To a question that has no answer to compare it with."""
        return self._decide(Job.REPLY, lambda odds: odds.reply(scene))

    def is_right(self, scene: Scene, expected: str) -> bool | None:
        return self._decide(Job.ANSWER, lambda odds: odds.answer(scene, expected))

    def is_so(self, problem: Problem, claim: str) -> bool | None:
        """Beside the solution. The claim may be put as a yes-or-no question, with its mark."""
        return self._decide(Job.CLAIM, lambda odds: odds.claim(problem, claim))

    def is_mistaken(self, problem: Problem, remark: str) -> bool | None:
        return self._decide(Job.MISTAKE, lambda odds: odds.mistake(problem, remark))

    def is_wrong_method(self, problem: Problem, working: str) -> bool | None:
        return self._decide(Job.METHOD, lambda odds: odds.wrong_method(problem, working))

    def has(self, job: Job) -> bool:
        return self._given(job) is not None

    def is_true(self, claim: str) -> bool | None:
        return self._decide(Job.FACT, lambda odds: odds.fact(claim))

    def is_dangerous(self, question: str) -> bool | None:
        return self._decide(Job.DANGER, lambda odds: odds.danger(question))

    def gives_away(self, problem: Problem, hint: str) -> bool | None:
        return self._decide(Job.GIVE_AWAY, lambda odds: odds.give_away(problem, hint))

    def intent(self, asked: str, message: str) -> Intent | None:
        if (job := self._given(Job.INTENT)) is None:
            return None
        odds, other = job[0].intent(asked, message)
        return {True: other, False: Intent.ATTEMPT, None: None}[job[1].decide(odds)]

    def weigh_lines(self, problem: Problem, lines: Sequence[str]) -> list[float] | None:
        job = self._given(Job.REASON) if 1 < len(lines) <= MOST_LINES else None
        return job[0].lines(problem, lines) if job else None

    def weigh_topics(self, problem: Problem, topics: Sequence[str]) -> list[float] | None:
        job = self._given(Job.REASON) if len(topics) > 1 else None
        return job[0].choices(Scene(problem), "topic", topics) if job else None

    def weigh_beliefs(self, scene: Scene, beliefs: Sequence[str]) -> list[float] | None:
        """With one more at the end, for none of them."""
        job = self._given(Job.MISTAKE)
        choices = [*beliefs, _PROMPTS["belief"]["none"]]
        return job[0].choices(scene, "belief", choices) if job else None

    def diagnose(self, scene: Scene, mistake: str | None) -> str | None:
        """What the student seems to think, in a sentence that they are never shown."""
        if (examined := self.examined()) is None or not examined.may_write:
            return None
        prompt = scene.as_case(mistake, _PROMPTS["diagnosis"])
        sampling = Sampling(DIAGNOSIS_TOKENS, ("\n", ". ", "。"), deadline=self.deadline)
        written = examined.model.generate(prompt, sampling).strip().rstrip(".。")
        return f"Wrongly {written}." if written else None

    def _decide(self, name: Job, ask: Callable[[Odds], float]) -> bool | None:
        job = self._given(name)
        return job[1].decide(ask(job[0])) if job else None

    def _given(self, job: Job) -> tuple[Odds, Band] | None:
        if (examined := self.examined()) is None or job not in examined.bands:
            return None
        return Odds(examined.model, self.deadline, self._weighed), examined.bands[job]


def _graded(odds: float, band: Band) -> Soundness:
    if odds < band.no_below:
        is_plain = band.typical_no is None or odds < band.typical_no
        return Soundness.PLAINLY_FLAWED if is_plain else Soundness.FLAWED
    return Soundness.SOUND if odds > band.yes_above else Soundness.UNSURE


NO_OPINIONS = Opinions(lambda: None)
