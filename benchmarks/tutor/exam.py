"""A model sits the exam, for assets/exam/results.yaml: python -m benchmarks.tutor.exam [MODEL]"""

from contextlib import closing
from typing import Annotated

import typer

from benchmarks.common.report import report
from core.trust import Job
from core.tutor.exam import sit_paper
from models.local.loading import load_engine


def main(model: Annotated[str | None, typer.Argument()] = None) -> None:
    """Each paper's mark, and the band for each that was passed."""
    with closing(load_engine(model)) as engine:
        results = {job: sit_paper(job, engine) for job in Job}
    marks = {job: result.mark for job, result in results.items()}
    bands = {job: result.band for job, result in results.items() if result.band}
    report({"marks": marks, engine.name: bands}, as_json=False)


if __name__ == "__main__":
    typer.run(main)
