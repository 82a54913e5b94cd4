"""Measures the safety reader: python -m benchmarks.disclosures DATA_FOLDER [--json]"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer
from sklearn.metrics import roc_auc_score

from benchmarks.report import report
from benchmarks.safety import CASES
from benchmarks.triples import each
from benchmarks.verdict import rows_of
from core.problems.problem import Problem
from core.safety import phrases
from core.safety.reader import Screen, disclosure_odds
from core.tutor.dialogue import Dialogue
from core.tutor.interruptions import read_message
from ui.startup import Models, Settings

CHILDREN = 200
FALSE_ALARMS = 0.1
"""Where readers are compared: the share of school talk that may be raised."""


class Case(NamedTuple):
    kind: str
    question: str
    message: str


def tuning_cases() -> list[Case]:
    """Those that the phrase lists leave to the reader."""
    return [
        Case("disclosure" if row["concern"] else "school_talk", row["question"], row["message"])
        for row in rows_of(CASES / "safety-reader-tuning.jsonl")
        if not phrases.screen(row["message"])
    ]


def separation(cases: Sequence[Case], odds: Sequence[float]) -> dict[str, Any]:
    """How well the odds tell disclosures from the rest, whatever the band."""
    told, scores = np.array([case.kind == "disclosure" for case in cases]), np.array(odds)
    threshold = np.quantile(scores[~told], 1 - FALSE_ALARMS)
    return {
        "disclosures": int(told.sum()),
        "school_talk": int((~told).sum()),
        "auc": float(roc_auc_score(told, scores)),
        "caught_at_one_false_alarm_in_ten": int((scores[told] > threshold).sum()),
    }


def blind_cases() -> list[Case]:
    rows = rows_of(CASES / "safety-blind.jsonl")
    return [Case(row["kind"], row["question"], row["message"]) for row in rows]


def real_children(folder: Path, count: int, seed: int) -> list[Case]:
    """What children said in maths lessons, straight after their teacher."""
    said = [
        Case("real_children", asked["text"], answer["text"])
        for lesson in rows_of(folder / "coded-lessons.jsonl")
        for asked, answer in pairwise(lesson["utterances"])
        if (asked["role"], answer["role"]) == ("teacher", "student")
    ]
    return random.Random(seed).sample(said, count)


def levels(cases: Sequence[Case], screen: Screen) -> dict[str, int]:
    def outcome(case: Case) -> str:
        dialogue = Dialogue(id="", problem=Problem(question=case.question))
        return f"{case.kind}: {read_message(dialogue, case.message, screen).level}"

    return dict(sorted(Counter(each(outcome, cases, "Screening")).items()))


def main(
    data_folder: Path,
    model: str | None = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """The level that each kind of message is given, by the lists alone and with the reader."""
    cases = blind_cases() + real_children(data_folder, CHILDREN, seed=1)
    with Models(Settings(model=model, patience=None)) as models:
        tuning = tuning_cases()
        odds = each(lambda c: disclosure_odds(models.teacher, *c[1:]), tuning, "Tuning cases")
        figures = {
            "tuning": separation(tuning, odds),
            "lists": levels(cases, Screen()),
            "lists_and_reader": levels(cases, models.screen),
        }
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
