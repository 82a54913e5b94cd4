"""Prints Meno's first reply to wrong workings, as JSON Lines for a marker to read.

python -m benchmarks.tutor.first_replies DATA_FOLDER [--seed N]
"""

import json
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.common.triples import each
from benchmarks.tutor.reading import half_of
from core.problems.problem import Problem
from core.tutor.dialogue import Dialogue
from harness.labelled import Row
from ui.startup import Models, Settings


def main(
    data_folder: Path,
    count: int = 24,
    seed: int = 0,
    held_out: Annotated[bool, typer.Option("--held-out/--tuning")] = True,
    model: str | None = None,
) -> None:
    """Each problem has its solution, and a plan drafted from that."""
    rows = half_of(data_folder / "first-mistakes.jsonl", held_out, count, seed)
    with Models(Settings(model=model, patience=None)) as models:
        tutor = models.tutor()

        def answered(row: Row) -> Row:
            working = row["turns"][0]["student"]
            dialogue = Dialogue(id=row["id"], problem=tutor.prepare(Problem(**row["problem"])))
            reply = tutor.respond(dialogue, working).reply
            return {"id": row["id"], **row["problem"], "working": working, "reply": reply.text}

        for row in each(answered, rows, "Replies"):
            print(json.dumps(row, ensure_ascii=False))


if __name__ == "__main__":
    typer.run(main)
