"""Simulated pilots with a known effect, to check what the pilot report claims."""

import math
from random import Random
from statistics import fmean

from core.domain.people import Student
from core.learning.answers import Occasion, UnaidedAnswer
from core.learning.pilot import Arm, CheckItem, ComparedWith, Pilot, PilotPhase, draw_half
from core.learning.results import Participant, PilotResults
from core.marking.judgement import Verdict
from core.problems.problem import Problem

QUESTIONS = 10
GROWTH = 0.5
"""Log odds that every child gains, with or without the tutor."""
ABSENCE = 0.05
FORM_EASE = (-0.2, 0.0, 0.2)
_QUESTION = Problem(question="A simulated question")
_PILOT = Pilot(
    class_id=1,
    title="Simulated",
    phase=PilotPhase.WAITING,
    began=dict.fromkeys([PilotPhase.BEFORE, PilotPhase.AFTER], 0.0),
    compared_with=ComparedWith.RANDOM_HALF,
    seed=0,
    items=(CheckItem(skill="Simulated", forms=(_QUESTION, _QUESTION, _QUESTION)),) * QUESTIONS,
    practice_ids=(),
)


def simulate(children: int, effect: float, class_spread: float, seed: int) -> PilotResults:
    """In log odds, `effect` is the tutor's, and `class_spread` how far classes differ in growth."""
    random = Random(f"children {seed}")
    lift = {arm: random.gauss(0, class_spread) + effect * (arm is Arm.TUTOR) for arm in Arm}
    everyone = []
    for number, arm in draw_half(range(children), seed).items():
        ability = random.gauss(-0.5, 1)
        grown = ability + random.gauss(GROWTH, 0.5) + lift[arm]
        answers = []
        for check, odds in ((Occasion.BEFORE, ability), (Occasion.AFTER, grown)):
            chance = 1 / (1 + math.exp(-odds - FORM_EASE[_PILOT.form(number, check)]))
            for place in range(QUESTIONS if random.random() > ABSENCE else 0):
                mark = Verdict.CORRECT if random.random() < chance else Verdict.INCORRECT
                answers.append(
                    UnaidedAnswer(0, number, check, _QUESTION, 0, place=place, verdict=mark)
                )
        everyone.append(Participant(Student(number, "", simulated=True), arm, answers))
    return PilotResults(_PILOT, everyone)


def measure(
    runs: int, children: int, effect: float = 0, class_spread: float = 0
) -> dict[str, float]:
    pilots = (simulate(children, effect, class_spread, seed) for seed in range(runs))
    found = [each for pilot in pilots if (each := pilot.effect(Occasion.AFTER))]
    mean = fmean(each.difference for each in found)
    return {
        "claims_a_difference": sum(each.is_clear for each in found) / runs,
        "mean_difference": mean,
        "interval_holds_the_mean": fmean(each.low <= mean <= each.high for each in found),
        "said_to_be_detectable": fmean(each.detectable for each in found),
    }
