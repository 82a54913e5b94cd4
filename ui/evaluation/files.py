"""Writes an evaluation's folder."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from core.errors import MenoError
from core.research.evaluation.figures import Figure
from core.research.evaluation.measures import Measure
from core.research.evaluation.results import Results
from core.research.evaluation.tables import (
    as_dialogue,
    described,
    figure_rows,
    label,
    markdown,
    tables,
)
from core.spreadsheet import csv_bytes
from ui.templates import render

EXAMPLES = 3
"""Dialogues shown on the page. The rest are in the replies' files."""


def write_files(results: Results, folder: Path) -> None:
    files = {
        "report.md": markdown(results).encode(errors="replace"),
        "report.html": page(results).encode(errors="replace"),
        "figures.csv": csv_bytes(figure_rows(results)),
    }
    for place, system in enumerate(results.systems, 1):
        name = re.sub(r"\W+", "-", system.name).strip("-")[:60]
        lines = (json.dumps(as_dialogue(each), ensure_ascii=False) + "\n" for each in system.sheets)
        files[f"replies-{place}-{name}.jsonl"] = "".join(lines).encode(errors="replace")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    except OSError as error:
        raise MenoError(f"Cannot write to {folder}: {error.strerror}.") from error


def page(results: Results) -> str:
    charts = [
        {"title": label(measure), "judged": measure.name in results.trust}
        | _chart(results, measure, figures)
        for measure, figures in results.figures.items()
    ]
    return render(
        "evaluation.html",
        results=results,
        tables=tables(results),
        charts=charts,
        examples=range(min(EXAMPLES, results.dialogues)),
    )


def _chart(results: Results, measure: Measure, figures: list[Figure | None]) -> dict[str, Any]:
    estimates = [each.estimate for each in figures if each and each.estimate]
    highest = max((max([each.value, *(each.interval or ())]) for each in estimates), default=0)
    low, high = measure.range or (0, int(highest) + 1)

    def bars() -> Iterator[dict[str, Any]]:
        for system, figure in zip(results.systems, figures, strict=True):
            places = None
            if figure and figure.estimate:
                value, interval = figure.estimate
                values = (value, *(interval or (value, value)))
                places = [round(100 * (each - low) / (high - low), 1) for each in values]
            yield {"name": system.name, "text": described(measure, figure), "places": places}

    return {"low": low, "high": high, "bars": list(bars())}
