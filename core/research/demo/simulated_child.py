"""A made-up child, who answers by chance and learns at a rate that is set here."""

import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from core.marking.judgement import Intent, Judgement, Verdict
from core.problems.plan import Plan, Step
from core.problems.problem import Problem
from core.text.quantities import number_of
from core.text.wording import wording
from core.tutor.dialogue import Advice, Reply, Source, Turn
from core.tutor.socrule import STAGES

FROM_A_QUESTION = 0.2
FROM_A_LESSON = 0.5
"""Log odds gained. The second is the effect that the demo's pilot has planted in it."""


class SimulatedChild:
    def __init__(self, random: Random) -> None:
        self._random = random
        ability = random.gauss(-0.7, 0.8)
        self._odds: defaultdict[str, float] = defaultdict(lambda: ability + random.gauss(0, 0.6))

    def knows(self, problem: Problem) -> bool:
        return self._random.random() < 1 / (1 + math.exp(-self._odds[problem.skills[0]]))

    def learn(self, problem: Problem, amount: float) -> None:
        self._odds[problem.skills[0]] += amount

    def answer(self, problem: Problem) -> tuple[str, Verdict, str | None]:
        """Their words, the mark that those would get, and any belief behind them."""
        if self.knows(problem):
            return problem.answer or "", Verdict.CORRECT, None
        foreseen = problem.plan.misconceptions if problem.plan else ()
        if foreseen and self._random.random() < 0.5:
            return foreseen[0].answer, Verdict.INCORRECT, foreseen[0].belief
        key = number_of(problem.answer or "", problem.language) or 0
        return f"{float(key) + self._random.randint(1, 9):g}", Verdict.INCORRECT, None


def play_lesson(problem: Problem, belief: str = "", question: str | None = None) -> Iterator[Turn]:
    """The child goes through the plan's last steps to the answer, after voicing any `belief`."""
    plan, words = problem.plan or Plan(), wording(problem.language)
    said, mark = "", Judgement(intent=Intent.EMPTY)
    steps: list[Step | None] = [*plan.steps[-2:], None]
    if belief:
        held = plan.misconceptions[0]
        yield _turn(said, mark, "a", words["questions"]["answer"][0])
        said, steps = belief, [held.counter, *steps]
        mark = Judgement(verdict=Verdict.INCORRECT, picked=held.answer, belief=held.belief)
    for step, stage in zip(steps, "bccd" if belief else "acd", strict=False):
        asked = step.question if step else words["questions"]["answer"][0]
        yield _turn(said, mark, stage, asked, step)
        said = (step.answer if step else problem.answer) or ""
        mark = Judgement(verdict=Verdict.CORRECT, solved=step is None)
    said = " ".join(filter(None, [said, question]))
    summary = words["summary"].format(answer=problem.answer)
    yield _turn(said, mark.model_copy(update={"question": question}), "e", summary)


def _turn(said: str, mark: Judgement, stage: str, reply: str, asked: Step | None = None) -> Turn:
    return Turn(
        student=said,
        judgement=mark,
        advice=Advice(state=STAGES[stage].general, confidence=1, evaluation="Simulated."),
        reply=Reply(text=reply, source=Source.PREPARED, asked=asked, waiting=mark.question),
    )
