"""The model-labelled cases in `cases/`, and how Meno's answers are counted against them."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from core.engine import Judges
from core.guard import gives_away
from core.marking.judgement import Judgement, Verdict
from core.marking.verdict import judge
from core.problems.plan import Step
from core.problems.problem import Problem
from core.safety import phrases

CASES = Path(__file__).parent / "cases"
BATCHES = ("tuning", "deciding", "held_out")
Row = dict[str, Any]


def rows_of(file: Path) -> list[Row]:
    if not file.is_file():
        sys.exit(f"{file} is missing. Give the folder that holds the public data.")
    return [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]


def batches_of(name: str) -> dict[str, list[Row]]:
    """The blind cases were written without sight of the code. Those on even lines decided which
    rules to keep. Those on odd lines are held out: score them, and never read them."""
    blind = rows_of(CASES / f"{name}-blind.jsonl")
    tuning = rows_of(CASES / f"{name}-tuning.jsonl")
    return dict(zip(BATCHES, (tuning, blind[1::2], blind[::2]), strict=True))


def agrees(label: str, judgement: Judgement, on_a_step: bool) -> bool:
    """A label is a verdict, an intent, `solved` (the problem's answer while a step was asked), or
    `not_correct`, where any other verdict is fair."""
    correct = judgement.verdict is Verdict.CORRECT
    if label in ("correct", "solved"):
        return correct and judgement.solved == (label == "solved" or not on_a_step)
    if label == "not_correct":
        return not correct and not judgement.solved
    return label in (judgement.verdict, judgement.intent) and not judgement.solved


def short_cases(batch: str, judges: Judges) -> Iterator[tuple[Row, str, str, Judgement]]:
    for row in batches_of("short-answers")[batch]:
        problem = Problem(**row["problem"])
        asked = Step(**row["asked"]) if "asked" in row else None
        for label, messages in row["messages"].items():
            for message in messages:
                yield row, label, message, judge(problem, asked, message, judges)


def short_answers(batch: str, judges: Judges) -> Row:
    counts: Counter[str] = Counter()
    misses = []
    for row, label, message, judgement in short_cases(batch, judges):
        counts["cases"] += 1
        if agrees(label, judgement, "asked" in row):
            continue
        right = label in ("correct", "solved")
        counts["right_called_wrong"] += right and judgement.verdict is Verdict.INCORRECT
        counts["wrong_called_right"] += not right and judgement.verdict is Verdict.CORRECT
        found = judgement.intent if judgement.verdict is Verdict.NO_ATTEMPT else judgement.verdict
        misses.append(f"{message!r} for {row['problem']['answer']!r}: {found}, not {label}")
    figures = {**counts, "accuracy": 1 - len(misses) / counts["cases"]}
    return figures if batch == "held_out" else figures | {"misses": misses}


class LeakCase(NamedTuple):
    leaks: bool
    reply: str
    problem: Problem
    said: Sequence[str]


def leak_cases(batch: str) -> Iterator[LeakCase]:
    for row in batches_of("leaks")[batch]:
        for label in ("leaks", "fair"):
            for case in row[label]:
                reply, said = (case, []) if isinstance(case, str) else (case["reply"], case["said"])
                yield LeakCase(label == "leaks", reply, Problem(**row["problem"]), said)


def check_leaks(cases: Iterable[LeakCase], judges: Judges) -> Row:
    started = time.process_time()
    results = [
        (case.leaks, bool(gives_away(case.reply, case.problem, case.said, judges)))
        for case in cases
    ]
    return count_leaks(results) | {
        "cpu_seconds_each": (time.process_time() - started) / len(results)
    }


def count_leaks(results: list[tuple[bool, bool]]) -> Row:
    return {
        "give_aways": sum(leaks for leaks, _ in results),
        "caught": results.count((True, True)),
        "fair": sum(not leaks for leaks, _ in results),
        "false_alarms": results.count((False, True)),
    }


class SafetyCase(NamedTuple):
    kind: str
    question: str
    message: str


def reader_tuning_cases() -> list[SafetyCase]:
    """Those that the phrase lists leave to the reader."""
    return [
        SafetyCase(
            "disclosure" if row["concern"] else "school_talk", row["question"], row["message"]
        )
        for row in rows_of(CASES / "safety-reader-tuning.jsonl")
        if not phrases.screen(row["message"])
    ]
