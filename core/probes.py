"""Probes: each reads one yes-or-no judgement off a model's inner state, by a linear fit.

A small model knows more than it says. Asked whether a child's remark is wrong, SmolLM3's "Yes" or
"No" is a worse guide than the state that it reaches on the way to that word.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from core import assets
from core.engine import Inspectable, Prompt
from core.problems.problem import Problem

PRACTICE = assets.FOLDER / "practice"
FREEDOM = 0.003
"""The inverse of the penalty on large weights. A state has more numbers than there are cases."""
AT_ONCE = 16


class Practice(NamedTuple):
    """A labelled case, on which probes are fitted."""

    prompt: Prompt
    labels: Mapping[str, bool]
    """By probe. One state serves them all."""

    @classmethod
    def of(cls, prompt: Prompt, probes: Sequence[str], holding: Collection[str]) -> "Practice":
        return cls(prompt, {name: name in holding for name in probes})


def practice_rows(name: str) -> Iterator[tuple[Problem, dict[str, Any]]]:
    """Each case of `assets/practice/<name>.jsonl`, with its problem."""
    with (PRACTICE / f"{name}.jsonl").open(encoding="utf-8") as file:
        for row in map(json.loads, file):
            problem = Problem(**row["problem"])
            yield from ((problem, case) for case in row["cases"])


@dataclass(frozen=True)
class Probes:
    weights: Mapping[str, NDArray[np.float32]]
    """One for each number of the state, and then the bias."""

    def odds(self, name: str, state: Sequence[float]) -> float:
        """The log-odds of "yes"."""
        return float(self.weights[name] @ np.append(state, 1))

    @classmethod
    def fitted(cls, model: Inspectable, cases: Sequence[Practice]) -> Self:
        with ThreadPoolExecutor(AT_ONCE) as pool:
            states = np.array(list(pool.map(model.inspect, (case.prompt for case in cases))))
        weights = {}
        for name in sorted({name for case in cases for name in case.labels}):
            rows = [at for at, case in enumerate(cases) if name in case.labels]
            weights[name] = _fit(states[rows], [cases[at].labels[name] for at in rows])
        return cls(weights)

    @classmethod
    def read(cls, path: Path) -> Self:
        with np.load(path) as stored:
            return cls(dict(stored))

    def write(self, path: Path) -> None:
        np.savez(path, allow_pickle=False, **self.weights)


def shipped_path(kind: str, model: str) -> Path:
    return assets.FOLDER / "probes" / f"{kind}-{model.replace('/', '-')}.npz"


def shipped_probes(kind: str, model: object) -> Probes | None:
    """Those that come with Meno, if it knows the model and can see inside it."""
    if not isinstance(model, Inspectable):
        return None
    path = shipped_path(kind, model.name)
    return Probes.read(path) if path.is_file() else None


def _fit(states: NDArray[np.float64], labels: Sequence[bool]) -> NDArray[np.float32]:
    from sklearn.linear_model import LogisticRegression  # It takes a second to import.
    from sklearn.preprocessing import StandardScaler

    scaler = StandardScaler().fit(states)
    line = LogisticRegression(C=FREEDOM, max_iter=1000).fit(scaler.transform(states), labels)
    weights = line.coef_[0] / scaler.scale_
    return np.append(weights, line.intercept_[0] - weights @ scaler.mean_).astype(np.float32)
