"""Measures the verdict: python -m benchmarks.verdict DATA_FOLDER [--json]"""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.common.report import report
from core.engine import Judges
from core.marking.judgement import Verdict
from core.marking.verdict import judge
from core.problems.problem import Problem
from harness.labelled import BATCHES, Row, rows_of, short_answers
from ui.progress import counted


def school_answers(rows: list[Row], judges: Judges) -> Row:
    """An answer that is not right agrees with any verdict but `correct`."""
    counts: Counter[str] = Counter()
    misses = []
    for row in rows:
        message, right = row["turns"][0]["student"], row["expected"]["right"]
        verdict = judge(Problem(**row["problem"]), None, message, judges).verdict
        counts["right_called_wrong"] += right and verdict is Verdict.INCORRECT
        counts["wrong_called_right"] += not right and verdict is Verdict.CORRECT
        counts["unsure"] += verdict is Verdict.UNSURE
        if right != (verdict is Verdict.CORRECT):
            misses.append(f"{message!r} for {row['problem']['answer']!r}: {verdict}")
    return {"cases": len(rows), **counts, "accuracy": 1 - len(misses) / len(rows), "misses": misses}


def long_workings(rows: list[Row], judges: Judges) -> Row:
    """Each first message is a wrong solution, or a right one if its own result is the key."""
    counts: Counter[str] = Counter()
    for row in _shown(rows, "Long workings"):
        working = row["turns"][0]["student"]
        # The data repeats the result on a last line of its own, which a child would not.
        for form, message in (("", working), ("_without_last_line", working.rpartition("\n")[0])):
            for name, key in (("wrong", row["problem"]["answer"]), ("right", row["wrong_answer"])):
                problem = Problem(question=row["problem"]["question"], answer=key)
                counts[f"{name}_solved{form}"] += judge(problem, None, message, judges).solved
    return {"cases": len(rows), **counts}


def written_answers(rows: list[Row], judges: Judges) -> Row:
    """The rule was designed on every other group, in sorted order. These are the rest."""
    second_half = set(sorted({row["group"] for row in rows})[1::2])
    rows = [row for row in rows if row["group"] in second_half]
    counts: Counter[tuple[bool, Verdict]] = Counter()
    started = time.process_time()
    for row in _shown(rows, "Written answers"):
        judgement = judge(Problem(**row["problem"]), None, row["turns"][0]["student"], judges)
        counts[row["expected"]["correct"], judgement.verdict] += 1
    hits = {
        label: sum(
            n for (truth, v), n in counts.items() if truth == (v is Verdict.CORRECT) == label
        )
        for label in (True, False)
    }
    errors = len(rows) - sum(hits.values())
    return {
        "cases": len(rows),
        "macro_f1": sum(2 * hit / (2 * hit + errors) for hit in hits.values()) / 2,
        "right_answers": {v: counts[True, v] for v in Verdict},
        "other_answers": {v: counts[False, v] for v in Verdict},
        "cpu_seconds_each": (time.process_time() - started) / len(rows),
    }


def _shown(rows: list[Row], name: str) -> Iterator[Row]:
    return counted(rows, name, len(rows))


def main(data_folder: Path, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Short, school and written answers, and long workings, each against its labels."""
    from models.judges import LocalJudges

    school = rows_of(data_folder / "school-answers.jsonl")
    workings = rows_of(data_folder / "maths-dialogues.jsonl")
    written = rows_of(data_folder / "student-answers.jsonl")
    judges = LocalJudges()
    judges.warm()
    figures = {
        "short_answers": {batch: short_answers(batch, judges) for batch in BATCHES},
        "school_answers": school_answers(school, judges),
        "long_workings": long_workings(workings, judges),
        "written_answers": written_answers(written, judges),
    }
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
