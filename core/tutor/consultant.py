"""The consultant agent: which of the legal SocRule states the student is in.

It weighs the reading of the message and its turns of phrase, by the table in
`assets/consultant.yaml`, and how like each state's examples the message is. Without the model the
reading is code's alone, so the dashboard stays right when that is down.
"""

import re
from collections.abc import Sequence

import numpy as np

from core import assets
from core.engine import Judges
from core.marking.judgement import Intent, Reasoning, Verdict
from core.text.quantities import numbers_in
from core.text.words import normalised, tokens
from core.tutor.correction import Correction
from core.tutor.dialogue import Advice
from core.tutor.situation import Situation
from core.tutor.socrule import STAGES

_TABLE = assets.load("consultant")
_PHRASES = {name: re.compile("|".join(each)) for name, each in _TABLE["phrases"].items()}
_ASKING = {name: re.compile("|".join(each)) for name, each in _TABLE["questions"].items()}

UNSURE_BELOW = 0.3
LIKENESS_WEIGHT = 5.0
FEW_WORDS = 4


class Consultant:
    def __init__(self, judges: Judges, correction: Correction | None = None) -> None:
        self._judges = judges
        self._correction = correction

    def advise(self, situation: Situation, legal: Sequence[str]) -> Advice:
        if len(legal) == 1:
            return Advice(state=legal[0], confidence=1, evaluation=_evaluation(situation))
        fit = self.fit(situation, legal)
        chances = np.exp(fit - fit.max()) / np.exp(fit - fit.max()).sum()
        best = int(chances.argmax())
        state, remark = legal[best], _TABLE["states"][legal[best]].get("remark")
        general = STAGES[state[0]].general
        if chances[best] < UNSURE_BELOW and general in legal:
            state, remark = general, None
        confidence = round(float(chances[best]), 2)
        return Advice(state=state, confidence=confidence, evaluation=_evaluation(situation, remark))

    def fit(self, situation: Situation, states: Sequence[str]) -> np.ndarray:
        """How well each state fits, as a logit."""
        signs = signs_of(situation)
        rows = [_TABLE["states"][state] for state in states]
        fit = np.array([sum(row["signs"].get(sign, 0) for sign in signs) for row in rows], float)
        if "brief" not in signs:
            fit += LIKENESS_WEIGHT * self._likeness(situation.message, rows)
        if self._correction:
            fit += self._correction.fit(signs, self._judges.embed([situation.message])[0], states)
        return fit

    def _likeness(self, message: str, rows: list[dict]) -> np.ndarray:
        said = self._judges.embed([message])[0]
        # States are told apart by their signs alone where wording has nothing to add.
        alike = np.array(
            [
                (self._judges.embed(row["examples"]) @ said).max() if "examples" in row else np.nan
                for row in rows
            ]
        )
        if np.isnan(alike).all():
            return np.zeros(len(rows))
        return np.nan_to_num(alike - np.nanmean(alike))


def signs_of(situation: Situation) -> set[str]:
    judgement, turns = situation.judgement, situation.dialogue.turns
    said = normalised(situation.message)
    asked = normalised(turns[-1].reply.text) if turns else ""
    lost = [
        turn.judgement.verdict is Verdict.INCORRECT or turn.judgement.intent is Intent.DONT_KNOW
        for turn in turns
    ]
    in_numbers = bool(numbers_in(judgement.mistake or "", situation.language))
    facts = {
        "always": True,
        judgement.verdict.value: True,
        "flawed_idea": judgement.mistake is not None and not in_numbers,
        "flawed_working": judgement.mistake is not None and in_numbers,
        "dont_know": judgement.intent is Intent.DONT_KNOW,
        "brief": len(tokens(said)) <= FEW_WORDS,
        "wrong_option": judgement.picked is not None,
        "was_open": situation.was_open,
        "asked_why_lately": any(turn.advice.state == "c22" for turn in turns[-2:]),
        "lost_before": any(lost[-1:]),
        "lost_often": sum(lost) >= 2,
        "right_before": bool(turns) and turns[-1].judgement.verdict is Verdict.CORRECT,
        "steps_used_up": all(map(situation.ladder.has_tried, situation.ladder.steps)),
        "reached": situation.progress.reached,
        "reached_early": any(t.judgement.solved and t.advice.stage in "ab" for t in turns),
        "in_stage_d": situation.before.stage == "d",
    }
    signs = {name for name, holds in facts.items() if holds}
    signs |= {name for name, phrase in _PHRASES.items() if phrase.search(said)}
    signs |= {name for name, phrase in _ASKING.items() if phrase.search(asked)}
    if "never_tried" in signs:
        signs.discard("experience")
    if "cannot_test" in signs:
        signs.discard("tested")
    return signs


def _evaluation(situation: Situation, remark: str | None = None) -> str:
    judgement, lines = situation.judgement, _TABLE["evaluations"]
    if judgement.intent is not Intent.ATTEMPT:
        starting = situation.before.state == "a0" and judgement.intent in (
            Intent.EMPTY,
            Intent.READY,
        )
        kind = "starting" if starting else judgement.intent.value
    elif situation.progress.guessing and judgement.bare:
        kind = "guessing"
    elif not situation.problem.verified:
        kind = "agrees" if judgement.solved else "unchecked"
    elif judgement.reasoning is Reasoning.FLAWED:
        kind = "flawed_reason" if situation.progress.reached else "flawed"
    elif judgement.reasoning is Reasoning.SOUND:
        kind = "solved_soundly" if judgement.solved else "sound"
    elif judgement.solved:
        kind = "solved"
    elif judgement.verdict is Verdict.UNSURE and situation.was_open:
        kind = "explained"
    else:
        kind = judgement.verdict.value
    if (slip := situation.reading.slip) and slip.calculation:
        remark = lines["false_sum"].format(slip.calculation.expression)
    elif slip and slip.previous:
        remark = lines["false_step"].format(slip.previous, slip.quote)
    remark = judgement.belief or remark
    return f"{lines[kind]} {remark}" if remark else lines[kind]
