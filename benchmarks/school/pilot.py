"""The pilot report on simulated classes: python -m benchmarks.school.pilot [--runs N] [--json]"""

from typing import Annotated

import typer

from benchmarks.common.report import report
from harness.pilot import measure


def main(
    runs: Annotated[int, typer.Option(min=1, help="Simulated pilots for each figure.")] = 2000,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    cases = {
        "no effect, 12 children": (12, 0, 0),
        "no effect, 30 children": (30, 0, 0),
        "no effect, 60 children": (60, 0, 0),
        "no effect, two classes of 30 that grow differently": (60, 0, 0.25),
        "a small effect, 30 children": (30, 0.4, 0),
        "a large effect, 30 children": (30, 1.1, 0),
        "a large effect, 60 children": (60, 1.1, 0),
    }
    report({name: measure(runs, *case) for name, case in cases.items()}, as_json)


if __name__ == "__main__":
    typer.run(main)
