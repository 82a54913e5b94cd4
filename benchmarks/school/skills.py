"""Measures the suggestion of skills: python -m benchmarks.school.skills [--library ZIP] [--json]"""

import json
from collections.abc import Sequence
from itertools import chain, groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.common.report import report
from core.engine import Judges
from core.problems.bank import starter_bank
from core.problems.importing import read_file
from core.problems.problem import Problem
from core.problems.skills import suggest_skills
from harness.labelled import CASES
from models.judges import LocalJudges

LABELLED = CASES / "skills-blind.jsonl"


def score(problems: Sequence[Problem], bank: Sequence[Problem], judges: Judges) -> dict[str, int]:
    pairs = [*zip(problems, suggest_skills(problems, bank, judges), strict=True)]
    return {
        "questions": len(pairs),
        "first_is_right": sum(bool({*offered[:1]} & {*each.skills}) for each, offered in pairs),
        "one_is_right": sum(bool({*offered} & {*each.skills}) for each, offered in pairs),
        "none_offered": sum(not offered for _, offered in pairs),
    }


def main(
    library: Annotated[
        Path | None, typer.Option(help="An OATutor library, of which half is held out.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    judges, starter = LocalJudges(), [*starter_bank().values()]
    rows = map(json.loads, LABELLED.read_text(encoding="utf-8").splitlines())
    cases = [Problem(question=row["question"], skills=(row["skill"] or "",)) for row in rows]
    figures: dict[str, Any] = {
        "listed_skills": score([each for each in cases if each.skills], starter, judges),
        "other_subjects": score([each for each in cases if not each.skills], starter, judges),
    }
    if library:
        # The parts of one problem differ in a last letter, and are too alike to be parted.
        parts = groupby(read_file(library).problems, lambda each: (each.id or "")[:-1])
        wholes = [[*group] for _, group in parts]
        known, held_out = ([*chain(*wholes[start::2])] for start in (0, 1))
        figures["library"] = score(held_out, [*known, *starter], judges)
    report(figures, as_json)


if __name__ == "__main__":
    typer.run(main)
