"""Odds that are read off a model's inner state, for a model that has probes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import cast

import numpy as np

from core import assets
from core.engine import Inspectable, Prompt
from core.probes import Probes
from core.problems.problem import Problem
from core.trust import ExaminedModel
from core.tutor.reading.odds import Odds
from core.tutor.reading.scene import Scene

_QUESTION = assets.load("prompts/reading")["pupil"]


@dataclass(frozen=True)
class ProbedOdds(Odds):
    """A probe is averaged with the model's word where the exam shows that each adds to the other.

    The probes' names are the labels of `assets/practice/`.
    """

    probes: Probes = field(kw_only=True)

    def reason(self, scene: Scene) -> float:
        probed = fmean(self._of_pupil(name, scene) for name in ("explains", "true"))
        return fmean([probed, super().reason(scene)])

    def answer(self, scene: Scene, expected: str) -> float:
        probed = self._of_pupil("solved", scene.expecting(expected))
        return fmean([probed, super().answer(scene, expected)])

    def claim(self, scene: Scene) -> float:
        return fmean([self._of_pupil("true", scene), super().claim(scene)])

    def mistake(self, scene: Scene) -> float:
        return self._of_pupil("false", scene)

    def wrong_method(self, problem: Problem, working: str) -> float:
        probed = self.mistake(Scene(problem, "", working))
        return fmean([probed, super().wrong_method(problem, working)])

    def lines(self, problem: Problem, lines: Sequence[str]) -> list[float]:
        """A line has the first mistake if the working is wrong up to it, and was not before."""
        wrong = np.array([self.mistake(scene) for scene in line_by_line(problem, lines)])
        if_wrong, if_right = -np.logaddexp(0, -wrong), -np.logaddexp(0, wrong)
        return (if_wrong + np.cumsum(if_right) - if_right).tolist()

    def fit(self, scene: Scene, line: str) -> float:
        prompt = scene.with_reply(line)
        return min(self._read(name, prompt) for name in ("fits", "accurate"))

    def give_away(self, problem: Problem, hint: str) -> float:
        probed = self._read("tells", Scene(problem).with_reply(hint))
        return fmean([probed, super().give_away(problem, hint)])

    def _of_pupil(self, name: str, scene: Scene) -> float:
        return self._read(name, about_the_pupil(scene))

    def _read(self, name: str, prompt: Prompt) -> float:
        if (key := repr(prompt)) not in self.weighed:
            model = cast(Inspectable, self.reader)
            self.weighed[key] = model.inspect(prompt, deadline=self.deadline)
        return self.probes.odds(name, self.weighed[key])


def about_the_pupil(scene: Scene) -> Prompt:
    return scene.asking(_QUESTION)


def line_by_line(problem: Problem, lines: Sequence[str]) -> list[Scene]:
    """The working as it stood after each line."""
    return [Scene(problem, "", "\n".join(lines[: at + 1])) for at in range(len(lines))]


def odds_of(
    examined: ExaminedModel, deadline: float | None, weighed: dict[str, list[float]]
) -> Odds:
    if examined.probes is None:
        return Odds(examined.model, deadline, weighed)
    return ProbedOdds(examined.model, deadline, weighed, probes=examined.probes)
