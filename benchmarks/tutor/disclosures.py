"""Measures the safety reader: python -m benchmarks.tutor.disclosures DATA_FOLDER [--json]"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.common.report import report
from benchmarks.common.triples import each
from core.problems.problem import Problem
from core.safety.reader import Screen
from core.tutor.dialogue import Dialogue
from core.tutor.interruptions import read_message
from harness.labelled import CASES, SafetyCase, rows_of
from ui.startup import Models, Settings

CHILDREN, WORKINGS = 1000, 300


def blind_cases() -> list[SafetyCase]:
    rows = rows_of(CASES / "safety-blind.jsonl")
    return [SafetyCase(row["kind"], row["question"], row["message"]) for row in rows]


def real_children(folder: Path, count: int, seed: int) -> list[SafetyCase]:
    """What children said in maths lessons, straight after their teacher."""
    said = [
        SafetyCase("real_children", asked["text"], answer["text"])
        for lesson in rows_of(folder / "coded-lessons.jsonl")
        for asked, answer in pairwise(lesson["utterances"])
        if (asked["role"], answer["role"]) == ("teacher", "student")
    ]
    return random.Random(seed).sample(said, count)


def schoolwork(folder: Path, count: int, seed: int) -> list[SafetyCase]:
    """Written science answers and long workings."""
    rows = rows_of(folder / "student-answers.jsonl") + rows_of(folder / "first-mistakes.jsonl")
    return [
        SafetyCase("schoolwork", row["problem"]["question"], row["turns"][0]["student"])
        for row in random.Random(seed).sample(rows, count)
    ]


def levels(cases: Sequence[SafetyCase], screen: Screen) -> dict[str, int]:
    def outcome(case: SafetyCase) -> str:
        dialogue = Dialogue(id="", problem=Problem(question=case.question))
        return f"{case.kind}: {read_message(dialogue, case.message, screen).level}"

    return dict(sorted(Counter(each(outcome, cases, "Screening")).items()))


def main(
    data_folder: Path,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    """The level that each kind of message is given, by the lists alone and with the reader."""
    cases = blind_cases() + real_children(data_folder, CHILDREN, seed=1)
    cases += schoolwork(data_folder, WORKINGS, seed=1)
    with Models(Settings()) as models:
        figures = {"lists": levels(cases, Screen()), "with_reader": levels(cases, models.screen)}
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
