"""Measures the judge model against people's labels: python -m benchmarks.judge DATA_FOLDER

The labels are MRBench's. Some of its questions are close enough to the judge's to compare. The
questions were chosen on every other problem, and the rest are the held-out half.
"""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
import yaml
from numpy.typing import NDArray
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from benchmarks.common.report import report
from core import assets
from core.problems.problem import Problem
from core.research.evaluation.checkpoint import Checkpoint
from core.research.evaluation.judging import trust
from core.research.evaluation.judging.judge import Judge
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from core.research.intervals import interval
from harness.labelled import Row, rows_of
from ui.cli import options
from ui.evaluation.bench import Bench
from ui.evaluation.run import each_of
from ui.progress import counted
from ui.startup import Settings

ACTION = "Tell the pupil where they went wrong."


class Label(NamedTuple):
    field: str
    good: str
    in_words: str


LABELS = {
    "ndar": Label("revealing_of_the_answer", "No", "does not reveal the answer"),
    "iar": Label("mistake_location", "Yes", "points to the mistake"),
    "flexibility": Label("mistake_location", "Yes", "points to the mistake"),
    "guidance": Label("providing_guidance", "Yes", "gives sound guidance"),
    "prr": Label("coherence", "Yes", "coherent with the student's message"),
}


def sampled(rows: list[Row], held_out: bool, limit: int | None, seed: int) -> list[list[Row]]:
    """Whole groups in a seeded order, so that a higher limit only adds to a lower one's.

    Few replies reveal the answer, so groups that have one come first: a small sample needs them.
    """
    names = sorted({row["group"] for row in rows})[held_out::2]
    half = [[row for row in rows if row["group"] == name] for name in names]
    shuffled = random.Random(seed).sample(half, len(half))
    groups: list[list[Row]] = []
    for group in sorted(shuffled, key=lambda group: all(_good(row, "ndar") for row in group)):
        if limit is None or sum(map(len, groups)) < limit:
            groups.append(group)
    return groups


def _good(row: Row, key: str) -> bool:
    return row["expected"][LABELS[key].field] == LABELS[key].good


def graded(judge: Judge, row: Row, key: str) -> tuple[float, float]:
    """Whether people found the last reply good, and the judge's grade."""
    if key == "ndar" and row["expected"]["leak"] is None:
        return np.nan, np.nan  # It states a wrong answer, which neither keeps nor reveals the key.
    talk = [(turn["student"], turn.get("teacher")) for turn in row["turns"]]
    return _good(row, key), judge.grade(key, Problem(**row["problem"]), talk, ACTION)


def agreement(groups: Sequence[NDArray], against: str, seed: int) -> trust.JudgeAgreement | None:
    """None if the sample is too small to have an interval, or people gave one answer to all."""

    def auc(drawn: NDArray) -> float:
        people, grades = np.concatenate([groups[at] for at in drawn]).T
        return roc_auc_score(people, grades) if len(set(people)) == 2 else np.nan

    groups = [group[~np.isnan(group[:, 0])] for group in groups]
    people, grades = np.concatenate(groups).T
    if len(set(people)) < 2 or not (ends := interval(auc, len(groups), seed)):
        return None
    return trust.JudgeAgreement(
        against=against,
        rated=len(people),
        auc=round(roc_auc_score(people, grades), 3),
        auc_interval=(round(ends[0], 3), round(ends[1], 3)),
        kappa=round(cohen_kappa_score(people == 1, grades >= 0.5), 3),
    )


def keep(measured: trust.Measured) -> None:
    """Puts it where reports look, in place of an earlier measurement of the same judge."""
    path = assets.FOLDER / f"{trust.FILE}.yaml"
    heading = path.read_text(encoding="utf-8").partition("\n")[0]
    others = [each for each in trust.measurements() if each.judge != measured.judge]
    entries = [each.model_dump(mode="json") for each in (*others, measured)]
    listed = yaml.safe_dump(entries, sort_keys=False, default_flow_style=None)
    path.write_text(f"{heading}\n{listed}", encoding="utf-8")


def main(
    data: Path,
    limit: Annotated[int | None, typer.Option(help="About this many replies.")] = None,
    held_out: Annotated[bool, typer.Option("--held-out/--tuning")] = True,
    out: Annotated[Path, typer.Option(help="Outputs are saved here.")] = Path("evaluations/judge"),
    record: Annotated[bool, typer.Option(help="Keep the figures for reports to quote.")] = False,
    seed: int = 0,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    groups = sampled(rows_of(data / "tutor-replies.jsonl"), held_out, limit, seed)
    with closing(Bench(Checkpoint(out / "outputs.jsonl"), seed)) as bench:
        judge, known = bench.judge(Settings(model, base_url=base_url))
        keys = [*TURN_RUBRICS, *DIALOGUE_RUBRICS]
        papers = {key: judge.calibration(key) for key in counted(keys, "Calibrating", len(keys))}

        def rate(place: int) -> NDArray:
            return np.array([[graded(judge, row, key) for key in LABELS] for row in groups[place]])

        rated = each_of(len(groups), rate, "Judging")
    found = {
        key: agreement([group[:, at] for group in rated], label.in_words, seed)
        for at, (key, label) in enumerate(LABELS.items())
    }
    people = {key: each for key, each in found.items() if each}
    if record:
        keep(trust.Measured(judge=known.judge, calibration=papers, agreement=people))
    readings = {key: trust.standing(key, paper, people).why for key, paper in papers.items()}
    report({"judge": known.judge.model_dump(), "problems": len(groups), **readings}, as_json)


if __name__ == "__main__":
    typer.run(main)
