"""Which questions a problem type fits: python -m benchmarks.tutor.problem_types DATA_FOLDER"""

from pathlib import Path

import typer

from benchmarks.common.report import report
from core.engine import Judges
from core.problems.problem import Problem
from core.tutor.problem_types.matching import best_match
from harness.labelled import CASES, Row, rows_of
from ui.startup import Models, Settings

IN_VIEW = 100
"""The teacher's questions that set the thresholds. The rest are held out."""
STORIES = slice(200, 400)
"""Long stories, which few types should fit. The earlier ones were in view too."""


def fits(rows: list[Row], judges: Judges) -> Row:
    """Each fit is listed, as only a reader can say whether it is the right type."""
    problems = [Problem(question=row["question"], answer=row["answer"]) for row in rows]
    matches = {each.question: best_match(each, judges) for each in problems}
    found = {question: match.type.name for question, match in matches.items() if match}
    return {"questions": len(matches), "fitted": len(found), "types": found}


def main(data_folder: Path) -> None:
    asked = rows_of(CASES / "teacher-questions-blind.jsonl")[IN_VIEW:]
    told = (row["problem"] for row in rows_of(data_folder / "first-mistakes.jsonl"))
    stories = [*{each["question"]: each for each in told}.values()][STORIES]
    with Models(Settings()) as models:
        figures = {"teachers": fits(asked, models.judges), "stories": fits(stories, models.judges)}
    report(figures, as_json=True)


if __name__ == "__main__":
    typer.run(main)
