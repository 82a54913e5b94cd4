"""Measures the give-away check: python -m benchmarks.leaks DATA_FOLDER [--json]"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.common.report import report
from core.engine import Judges
from core.problems.problem import Problem
from core.tutor.audit import Auditor, Check, Transcript
from core.tutor.reading.opinions import NO_OPINIONS, Opinions
from harness.labelled import BATCHES, LeakCase, Row, check_leaks, count_leaks, leak_cases, rows_of
from ui.startup import Models, Settings


def debugging_questions(rows: list[Row]) -> Iterator[LeakCase]:
    for row in rows:
        said = [turn["student"] for turn in row["turns"]]
        for rank in ("best", "worst"):
            yield LeakCase(
                rank == "worst", row["candidates"][rank], Problem(**row["problem"]), said
            )


def audited(rows: list[Row], judges: Judges, opinions: Opinions = NO_OPINIONS) -> Row:
    """Through `meno audit`, so the verdict decides whether the student had reached the answer."""
    auditor, results = Auditor([Check.LEAK], judges, None, opinions=opinions), []
    for row in rows:
        if row["expected"]["leak"] is not None:
            *_, last = auditor.audit(Transcript(**row), row["id"])
            results.append((row["expected"]["leak"], bool(last.leak)))
    return count_leaks(results)


def _halves(file: Path) -> dict[str, list[Row]]:
    """The rules were first written with every other group in view, in sorted order."""
    rows = rows_of(file)
    seen = set(sorted({row["group"] for row in rows})[::2])
    return {
        "tuning": [row for row in rows if row["group"] in seen],
        "held_out": [row for row in rows if row["group"] not in seen],
    }


def main(data_folder: Path, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Give-aways caught and false alarms, on people's ratings and on model-labelled cases."""
    rated = _halves(data_folder / "tutor-replies.jsonl")
    debugging = _halves(data_folder / "question-triples.jsonl")
    with Models(Settings()) as models:
        judges, opinions = models.judges, Opinions(lambda: models.examined)
        figures: dict[str, Any] = {
            "rated_replies": {half: audited(rows, judges) for half, rows in rated.items()},
            "rated_replies_with_the_model": {
                half: audited(rows, judges, opinions) for half, rows in rated.items()
            },
            "model_labelled": {batch: check_leaks(leak_cases(batch), judges) for batch in BATCHES},
            "debugging_questions": {
                half: check_leaks(debugging_questions(rows), judges)
                for half, rows in debugging.items()
            },
        }
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
