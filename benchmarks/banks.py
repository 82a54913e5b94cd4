"""Measures the importer against known readings: python -m benchmarks.banks BANKS [--json]"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.common.report import report
from core.errors import MenoError
from core.problems.formats.sheets.keys import Answers
from core.problems.importing import read_file
from core.problems.recall import needs_picture, pure_recall


def agreement(path: Path, expected: dict[str, Any]) -> dict[str, Any]:
    try:
        reading = read_file(path)
        # A file that holds no key is read again as its teacher would, saying where the key is.
        told = 0 < reading.keyless == len(reading.problems)
        reading = read_file(path, Answers.FIRST) if told else reading
    except MenoError as error:
        return {"refused": str(error)}
    # The known readings do not count select-all questions as usable.
    to_tick = expected["by_type"].get("multiple_select", 0)
    result = {
        "usable": len(reading.problems),
        "left_out": len(reading.skipped),
        "same_count": len(reading.problems) == expected["usable"] + to_tick,
        "told_first_is_right": told,
    }
    if reading.problems and (wanted := expected.get("first_usable")):
        first = reading.problems[0]
        right = {_plain(text) for text in (first.answer or "", *first.accepted)}
        result["same_first_text"] = _plain(first.question) == _plain(wanted["text"])
        result["same_first_key"] = right == set(map(_plain, wanted["correct"]))
    return result


def pointed_out(path: Path) -> dict[str, int]:
    """No labels exist for these, so they are counts and not error rates."""
    problems = read_file(path).problems
    return {
        "problems": len(problems),
        "pure_recall": sum(bool(pure_recall(each)) for each in problems),
        "needs_picture": sum(bool(needs_picture(each)) for each in problems),
    }


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def main(
    banks: Annotated[Path, typer.Argument(help="The data folder's `banks`, with expected.json.")],
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    expected = json.loads((banks / "expected.json").read_text(encoding="utf-8"))["files"]
    files = {name: agreement(banks / name, reading) for name, reading in expected.items()}
    totals = {
        name: sum(each.get(name, 0) for each in files.values())
        for name in ("same_count", "same_first_text", "same_first_key", "usable", "left_out")
    }
    sets = {path.stem: pointed_out(path) for path in sorted(banks.parent.glob("*-problems.jsonl"))}
    report({"by_file": files, "files": len(files), **totals, "pointed_out": sets}, as_json)


if __name__ == "__main__":
    typer.run(main)
