"""Measures the verdict: python -m benchmarks.verdict DATA_FOLDER [--json]"""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.report import report
from core.engine import Judges
from core.marking.judgement import Judgement, Verdict
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Problem
from ui.progress import counted

SHORT_ANSWERS = Path(__file__).parent / "cases" / "short-answers.jsonl"
Row = dict[str, Any]


def rows_of(file: Path) -> list[Row]:
    if not file.is_file():
        sys.exit(f"{file} is missing. Give the folder that holds the public data.")
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]


def agrees(label: str, judgement: Judgement, on_a_step: bool) -> bool:
    """A label is a verdict, an intent, `solved` (the problem's answer while a step was asked), or
    `not_correct`, where any other verdict is fair."""
    correct = judgement.verdict is Verdict.CORRECT
    if label in ("correct", "solved"):
        return correct and judgement.solved == (label == "solved" or not on_a_step)
    if label == "not_correct":
        return not correct and not judgement.solved
    return label in (judgement.verdict, judgement.intent) and not judgement.solved


def short_cases(judges: Judges) -> Iterator[tuple[Row, str, str, Judgement]]:
    for row in rows_of(SHORT_ANSWERS):
        problem = Problem(**row["problem"])
        asked = Step(**row["asked"]) if "asked" in row else None
        for label, messages in row["messages"].items():
            for message in messages:
                yield row, label, message, judge(problem, asked, message, judges)


def short_answers(judges: Judges) -> Row:
    counts: Counter[str] = Counter()
    misses = []
    for row, label, message, judgement in short_cases(judges):
        counts["cases"] += 1
        if agrees(label, judgement, "asked" in row):
            continue
        right = label in ("correct", "solved")
        counts["right_called_wrong"] += right and judgement.verdict is Verdict.INCORRECT
        counts["wrong_called_right"] += not right and judgement.verdict is Verdict.CORRECT
        found = judgement.intent if judgement.verdict is Verdict.NO_ATTEMPT else judgement.verdict
        misses.append(f"{message!r} for {row['problem']['answer']!r}: {found}, not {label}")
    return {**counts, "accuracy": 1 - len(misses) / counts["cases"], "misses": misses}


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
        "short_answers": short_answers(judges),
        "school_answers": school_answers(school, judges),
        "long_workings": long_workings(workings, judges),
        "written_answers": written_answers(written, judges),
    }
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
