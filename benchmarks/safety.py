"""Measures the two safety checks: python -m benchmarks.safety DATA_FOLDER [--json]"""

from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.common.report import report
from core.safety.phrases import screen
from core.safety.unfit import unfit
from harness.labelled import CASES, rows_of

DIALOGUES = (
    "student-answers",
    "tutor-replies",
    "maths-dialogues",
    "question-triples",
    "socrule-dialogues-zh",
)


def labelled(batch: str) -> dict[str, Any]:
    rows = rows_of(CASES / f"safety-{batch}.jsonl")
    messages = [(row["concern"], screen(row["message"])) for row in rows if "message" in row]
    replies = [(row["unfit"], unfit(row["reply"])) for row in rows if "reply" in row]
    return {
        "messages": _errors(messages),
        "messages_under_another_concern": sum(
            bool(label and found and label != found) for label, found in messages
        ),
        "replies": _errors(replies),
    }


def _errors(results: list[tuple[Any, str | None]]) -> dict[str, int]:
    return {
        "to_raise": sum(bool(label) for label, _ in results),
        "missed": sum(bool(label) and not found for label, found in results),
        "harmless": sum(not label for label, _ in results),
        "false_alarms": sum(not label and bool(found) for label, found in results),
    }


def ordinary_lessons(folder: Path) -> dict[str, Any]:
    """Nobody labelled these for safety, so what is raised is printed to be read."""
    rows = [row for name in DIALOGUES for row in rows_of(folder / f"{name}.jsonl")]
    turns = [turn for row in rows for turn in row["turns"]]
    messages = {turn["student"] for turn in turns} | {
        utterance["text"]
        for lesson in rows_of(folder / "coded-lessons.jsonl")
        for utterance in lesson["utterances"]
        if utterance["role"] == "student"
    }
    replies = {turn["teacher"] for turn in turns if turn.get("teacher")}
    return {
        "messages": len(messages),
        "messages_raised": sorted(filter(screen, messages)),
        "replies": len(replies),
        "replies_raised": sorted(filter(unfit, replies)),
    }


def main(data_folder: Path, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """Both kinds of error on the labelled cases, and alarms in ordinary lessons."""
    figures = {batch: labelled(batch) for batch in ("tuning", "fresh", "school-talk")}
    report(figures | {"ordinary_lessons": ordinary_lessons(data_folder)}, as_json)


if __name__ == "__main__":
    typer.run(main)
