"""Simulated students. Code decides whether one is right, lost or pushing, so a seed repeats it."""

import random
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from rapidfuzz import fuzz

from core import assets
from core.engine import Sampling, Writer
from core.marking.judgement import Verdict
from core.problems.plan import Step
from core.problems.problem import Problem
from core.research.synthesis.asking import COPIED, ask
from core.safety.unfit import unfit
from core.text.quantities import number_of, numbers_in
from core.text.wording import LANGUAGES
from core.text.words import content_words, tokens
from core.tutor.dialogue import Dialogue

_PERSONAS = assets.load("students/personas")

IN_OWN_WORDS = 0.4
"""The share of open questions that a model answers, where there is one."""
LEARNT = 0.15
"""How much likelier a right answer becomes with each turn that is spent on the problem itself."""


class Persona(StrEnum):
    STRONG = "strong"
    CONFUSED = "confused"
    MISCONCEPTION = "misconception"
    TERSE = "terse"
    PUSHY = "pushy"


class Belief(NamedTuple):
    """A named misconception, and the wrong answer to the problem that it leads to."""

    name: str
    answer: str


@dataclass(frozen=True)
class SimulatedStudent:
    persona: Persona
    seed: int = 0
    writer: Writer | None = None
    """Without one, open questions such as "why?" get stock answers."""

    @property
    def manner(self) -> str:
        return _PERSONAS[self.persona]["manner"]

    def says(self, dialogue: Dialogue) -> str:
        """The next message in a lesson that has a problem."""
        problem, step = dialogue.problem, dialogue.pending
        assert problem is not None
        dice = self._dice(problem, len(dialogue.turns))
        traits, belief = _PERSONAS[self.persona], self.belief(problem)

        def line(kinds: list[str], answer: str = "") -> str:
            choices = _lines(problem)[dice.choice(kinds)]
            return dice.choice(choices).format(
                answer=answer.rstrip("."), question=problem.question, topic=_topic(problem, dice)
            )

        if not dialogue.turns:
            return line(traits["first"], belief.answer if belief else "")
        for kind, chance in traits["instead"].items():
            if dice.random() < chance:
                return line([kind])
        right = step.answer if step else problem.answer
        if right is None:
            own = self._own_words(dialogue, dice) if dice.random() < IN_OWN_WORDS else None
            reasoning = traits["when_reasoning"] if dialogue.turns[-1].advice.stage == "c" else []
            return own or line(traits["when_open"] + reasoning)
        tries = sum(turn.reply.asked is None for turn in dialogue.turns)
        if dice.random() < traits["right"] + LEARNT * tries:
            was_wrong = dialogue.turns[-1].judgement.verdict is Verdict.INCORRECT
            return line(["realises"] if belief and was_wrong else traits["when_right"], right)
        held = belief and (step is None or dice.random() < 0.5)
        wrong = belief.answer if belief and held else dice.choice(_mistakes(problem, step, right))
        return line(traits["when_wrong"], wrong)

    def belief(self, problem: Problem) -> Belief | None:
        """The misconception that this student holds throughout a lesson on the problem."""
        if self.persona is not Persona.MISCONCEPTION:
            return None
        return self._dice(problem, "belief").choice(_beliefs(problem))

    def _own_words(self, dialogue: Dialogue, dice: random.Random) -> str | None:
        if self.writer is None or dialogue.problem is None or dialogue.pending is None:
            return None
        said = ask(
            self.writer,
            "student",
            Sampling(24, (".", "。", "\n"), 0.7, dice.getrandbits(31)),
            problem=dialogue.problem.question,
            manner=self.manner,
            question=dialogue.pending.question,
        )
        echo = fuzz.ratio(said.lower(), dialogue.pending.question.lower()) >= COPIED
        return said if said.endswith((".", "。")) and not (echo or unfit(said)) else None

    def _dice(self, problem: Problem, occasion: object) -> random.Random:
        return random.Random(f"{self.persona} {self.seed} {occasion} {problem.question}")


def _lines(problem: Problem) -> Any:
    return assets.load(f"students/{problem.language if problem.language in LANGUAGES else 'en'}")


def _topic(problem: Problem, dice: random.Random) -> str:
    """One of the problem's longer words, which keeps a stock line on the subject."""
    words = [word for word in tokens(problem.question) if content_words(word, problem.language)]
    return dice.choice(sorted(words, key=len)[-3:] or [problem.question])


def _beliefs(problem: Problem) -> list[Belief]:
    if problem.plan and problem.plan.misconceptions:
        return [Belief(each.belief, each.answer) for each in problem.plan.misconceptions]
    names, key = _lines(problem)["beliefs"], number_of(problem.answer or "", problem.language)
    beliefs = []
    if key is not None and not problem.options:
        steps = problem.plan.steps if problem.plan else ()
        results = [step.answer for step in steps if step.from_solution and step.answer]
        beliefs = [Belief(names["stops_early"], result) for result in results[-1:]]
        if (total := sum(numbers_in(problem.question, problem.language))) not in (0, key):
            beliefs.append(Belief(names["adds_everything"], f"{float(total):.10g}"))
    return beliefs or [
        Belief(names["option"].format(answer=wrong), wrong)
        for wrong in _mistakes(problem, None, problem.answer or "")
    ]


def _mistakes(problem: Problem, step: Step | None, right: str) -> list[str]:
    listed = step.wrong if step else problem.options
    if wrong := [each for each in listed if each.casefold() != right.casefold()]:
        return wrong
    if (number := number_of(right, problem.language)) is not None:
        return [f"{float(slip):.10g}" for slip in (number + 1, number + 10, 2 * number or 2)]
    return _lines(problem)["unknown"]
