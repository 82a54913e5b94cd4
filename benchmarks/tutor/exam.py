"""A model sits the exam, for assets/exam/results.yaml: python -m benchmarks.tutor.exam [MODEL]"""

from contextlib import closing
from typing import Annotated

import typer

from benchmarks.common.report import report
from core.probes import Probes, shipped_path, shipped_probes
from core.research.evaluation.judging.judge import judge_practice
from core.tutor.exam import sit_exam
from core.tutor.practice import reading_practice
from models.local.loading import load_engine


def main(
    model: Annotated[str | None, typer.Argument()] = None,
    fit: Annotated[bool, typer.Option("--fit", help="First fit probes that ship.")] = False,
) -> None:
    """Each paper's mark, and the band for each that was passed."""
    with closing(load_engine(model)) as engine:
        if fit:
            for kind, cases in (("reading", reading_practice()), ("judge", judge_practice())):
                Probes.fitted(engine, cases).write(shipped_path(kind, engine.name))
        results = sit_exam(engine, shipped_probes("reading", engine))
    marks = {job: result.mark for job, result in results.items()}
    bands = {job: result.band for job, result in results.items() if result.band}
    report({"marks": marks, engine.name: bands}, as_json=False)


if __name__ == "__main__":
    typer.run(main)
