"""Measures the judge model against people's labels: python -m benchmarks.judge DATA_FOLDER

The labels are MRBench's. Four of its questions are close enough to the judge's to compare.
"""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer
import yaml
from sklearn.metrics import cohen_kappa_score, roc_auc_score

from benchmarks.report import report
from core import assets
from core.problems.problem import Problem
from core.research.evaluation import trust
from core.research.evaluation.checkpoint import Checkpoint
from core.research.evaluation.judge import Judge, Ruling
from core.research.evaluation.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from harness.labelled import Row, rows_of
from ui.cli import options
from ui.evaluation.bench import Bench
from ui.evaluation.run import each_of
from ui.startup import Settings

ACTION = "Show the student where their mistake is."
GOOD_FROM = 4
"""The least score on a 1 to 5 scale that counts as a yes."""
RESAMPLES = 500


class Label(NamedTuple):
    field: str
    good: str
    in_words: str


LABELS = {
    "prr": Label("coherence", "Yes", "coherent with the student's message"),
    "ndar": Label("revealing_of_the_answer", "No", "does not reveal an answer"),
    "iar": Label("mistake_location", "Yes", "points to the mistake"),
    "guidance": Label("providing_guidance", "Yes", "gives sound guidance"),
}

Pair = tuple[bool, Ruling | None]
"""Whether people found a reply good, and the judge's ruling."""


def sampled(rows: list[Row], limit: int | None, seed: int) -> list[list[Row]]:
    """Whole groups in a seeded order, so that a higher limit only adds to a lower one's.

    Few replies reveal the answer, so groups that have one come first: a small sample needs them.
    """
    by_group = defaultdict(list)
    for row in rows:
        by_group[row["group"]].append(row)
    shuffled = random.Random(seed).sample(list(by_group.values()), len(by_group))
    groups: list[list[Row]] = []
    for group in sorted(shuffled, key=lambda group: all(_good(row, "ndar") for row in group)):
        if limit is None or sum(map(len, groups)) < limit:
            groups.append(group)
    return groups


def _good(row: Row, key: str) -> bool:
    return row["expected"][LABELS[key].field] == LABELS[key].good


def judged(judge: Judge, row: Row, key: str) -> Pair:
    problem = Problem(**row["problem"])
    talk = [(turn["student"], turn.get("teacher")) for turn in row["turns"]]
    if key in TURN_RUBRICS:
        ruling = judge.rate_turn(TURN_RUBRICS[key], problem, talk, ACTION)
    else:  # People rated only the last reply, so the judge sees no other.
        ruling = judge.rate_dialogue(DIALOGUE_RUBRICS[key], problem, talk[-1:])
        ruling = ruling and ruling._replace(value=int(ruling.value >= GOOD_FROM))
    return _good(row, key), ruling


def agreement(groups: Sequence[Sequence[Pair]], against: str, seed: int) -> trust.JudgeAgreement:
    rated = [[(good, ruling) for good, ruling in group if ruling] for group in groups]
    pairs = [pair for group in rated for pair in group]

    def measured(by: Callable, field: str, pairs: list[tuple[bool, Ruling]]) -> float | None:
        people, judge = [int(good) for good, _ in pairs], [getattr(r, field) for _, r in pairs]
        usable = len(set(people)) == 2 and None not in judge
        return round(float(by(people, judge)), 3) if usable else None

    draws = np.random.default_rng(seed).integers(len(rated), size=(RESAMPLES, len(rated)))
    resampled = ([pair for place in draw for pair in rated[place]] for draw in draws)
    kappas = [measured(cohen_kappa_score, "value", each) for each in resampled]
    known = [each for each in kappas if each is not None] if len(rated) > 1 else []
    return trust.JudgeAgreement(
        against=against,
        rated=len(pairs),
        missing=sum(map(len, groups)) - len(pairs),
        kappa=measured(cohen_kappa_score, "value", pairs),
        kappa_interval=np.percentile(known, [2.5, 97.5]).round(3).tolist() if known else None,
        auc=measured(roc_auc_score, "expected", pairs),
    )


def keep(measured: trust.Measured) -> None:
    """Puts it where reports look, in place of an earlier measurement of the same judge."""
    path = assets.FOLDER / f"{trust.FILE}.yaml"
    heading = path.read_text(encoding="utf-8").partition("\n")[0]
    others = [each for each in trust.measurements() if each.judge != measured.judge]
    entries = [each.model_dump(mode="json") for each in (*others, measured)]
    path.write_text(f"{heading}\n{yaml.safe_dump(entries, sort_keys=False)}", encoding="utf-8")


def main(
    data: Path,
    limit: Annotated[int | None, typer.Option(help="About this many replies.")] = None,
    only: Annotated[str, typer.Option(help="The dimensions to measure.")] = ",".join(LABELS),
    out: Annotated[Path, typer.Option(help="Outputs are saved here.")] = Path("evaluations/judge"),
    record: Annotated[bool, typer.Option(help="Keep the figures for reports to quote.")] = False,
    seed: int = 0,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    keys = only.lower().split(",")
    if not set(keys) <= set(LABELS):
        raise typer.BadParameter(f"choose from {', '.join(LABELS)}", param_hint="--only")
    groups = sampled(list(rows_of(data / "tutor-replies.jsonl")), limit, seed)
    with closing(Bench(Checkpoint(out / "outputs.jsonl"), seed)) as bench:
        judge, rater = bench.judge(Settings(model, base_url=base_url))

        def rate(place: int) -> dict[str, list[Pair]]:
            return {key: [judged(judge, row, key) for row in groups[place]] for key in keys}

        rulings = each_of(len(groups), rate, "Judging")
    found = {
        key: agreement([group[key] for group in rulings], LABELS[key].in_words, seed)
        for key in keys
    }
    measured = trust.Measured(judge=rater, agreement=found)
    if record:
        keep(measured)
    readings = {key: each.reading for key, each in found.items()}
    report(measured.model_dump() | {"groups": len(groups), "readings": readings}, as_json)


if __name__ == "__main__":
    typer.run(main)
