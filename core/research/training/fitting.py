"""Fits the consultant to labelled turns: a logistic choice among the states that were open.

What is fitted is a correction to `assets/consultant.yaml`, drawn toward nothing. So a few labels
move the consultant a little, and a state that has none keeps the table's weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from core.engine import Judges
from core.research.evaluation.references import LabelledDialogue
from core.research.evaluation.replay import replay
from core.tutor.consultant import Consultant, signs_of
from core.tutor.correction import LANDMARK, Correction
from core.tutor.socrule import STATES, legal_states, states_of

CORRECTED_WEIGHT = 3.0
"""How many of a tutor's own labels one of an annotator's is worth."""
SPREAD = 1.0
"""The standard deviation that a weight's correction is expected to have."""
FOLDS = 5
_CODES = list(STATES)


class FittingCase(NamedTuple):
    signs: set[str]
    meaning: NDArray[np.float32]
    table: NDArray[np.float64]
    """The table's fit for each state, and minus infinity for those that were not open."""
    label: int
    corrected: bool


def cases_in(dialogue: LabelledDialogue, judges: Judges) -> list[FittingCase]:
    """The labelled turns on which the consultant had a choice."""
    cases = []
    for _, situation, _, turn in replay(dialogue, judges):
        if (state := turn.corrected_state or turn.known_state) not in STATES:
            continue
        assert state is not None
        legal = legal_states(situation.dialogue, situation.judgement)
        # Another tutor may change stage at another turn, and its label still tells states apart.
        choices = legal if state in legal else states_of(state[0])
        if len(choices) > 1:
            table = np.full(len(_CODES), -np.inf)
            table[[*map(_CODES.index, choices)]] = Consultant(judges).fit(situation, choices)
            meaning, corrected = judges.embed([situation.message])[0], bool(turn.corrected_state)
            cases.append(
                FittingCase(signs_of(situation), meaning, table, _CODES.index(state), corrected)
            )
    return cases


def fitted(cases: Sequence[FittingCase], judges: Judges) -> Correction:
    signs, features = _features(cases)
    weights = _weights(cases, features).round(4)
    return Correction(
        landmark=tuple(judges.embed([LANDMARK])[0].tolist()),
        signs={
            code: dict(zip(signs, row.tolist(), strict=False))
            for code, row in zip(_CODES, weights, strict=True)
        },
        meaning={
            code: tuple(row[len(signs) :].tolist())
            for code, row in zip(_CODES, weights, strict=True)
        },
    )


def accuracies(cases: Sequence[FittingCase], problems: Sequence[int]) -> tuple[float, float]:
    """The table's, and that of fits which each leave out the problems that they are tried on."""
    _, features = _features(cases)
    table, labels = np.array([case.table for case in cases]), [case.label for case in cases]
    folds = np.unique(problems, return_inverse=True)[1] % FOLDS
    fits = table.copy()
    for fold in set(folds):
        rest = np.flatnonzero(folds != fold).tolist()
        weights = _weights([cases[place] for place in rest], features[rest])
        fits[folds == fold] += features[folds == fold] @ weights.T
    before, after = (float(np.mean(each.argmax(axis=1) == labels)) for each in (table, fits))
    return before, after


def _features(cases: Sequence[FittingCase]) -> tuple[list[str], NDArray[np.float64]]:
    signs = sorted({sign for case in cases for sign in case.signs})
    rows = [[*(sign in case.signs for sign in signs), *case.meaning] for case in cases]
    return signs, np.array(rows, float)


def _weights(cases: Sequence[FittingCase], features: NDArray[np.float64]) -> NDArray[np.float64]:
    table, shape = np.array([case.table for case in cases]), (len(_CODES), features.shape[1])
    chosen = np.eye(len(_CODES), dtype=bool)[[case.label for case in cases]]
    worth = np.array([CORRECTED_WEIGHT if case.corrected else 1 for case in cases])

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chances = log_softmax(table + features @ flat.reshape(shape).T, axis=1)
        errors = worth[:, None] * (np.exp(chances) - chosen)
        pull = flat / SPREAD**2
        return flat @ pull / 2 - worth @ chances[chosen], (errors.T @ features).ravel() + pull

    return minimize(loss, np.zeros(np.prod(shape)), jac=True, method="L-BFGS-B").x.reshape(shape)
