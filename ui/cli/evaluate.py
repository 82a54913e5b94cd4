"""`meno evaluate`."""

import json
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from core.errors import MenoError
from core.research.evaluation.checkpoint import Checkpoint
from core.research.evaluation.measures import MeasureGroup, parts_named
from core.research.evaluation.recorded import read_replies, sheet_of
from core.research.evaluation.references import LabelledDialogue, read_dialogues
from core.research.evaluation.sheets import System
from ui.cli import options
from ui.startup import MethodName, Settings

USUAL_PARTS = ",".join(part for part in MeasureGroup if part is not MeasureGroup.LEARNING)
STUDENT = "HuggingFaceTB/SmolLM2-360M-Instruct"
NEEDS_A_MODEL = {MeasureGroup.RATES, MeasureGroup.SCALES, MeasureGroup.LEAK, MeasureGroup.SCORE}


def evaluate(
    reference: Annotated[
        Path, Argument(help="Dialogues with reference replies: JSON Lines, or SocratDataset.json.")
    ],
    replies: Annotated[
        list[Path] | None,
        Option(help="Rate this file's replies to the same dialogues. Repeatable."),
    ] = None,
    as_is: Annotated[bool, Option("--as-is", help="Rate the reference's own replies.")] = False,
    method: Annotated[
        list[MethodName] | None,
        Option(case_sensitive=False, help="Write replies by this method. Repeatable."),
    ] = None,
    model: Annotated[
        list[str] | None, Option(help="The model that writes. Repeatable. The first also judges.")
    ] = None,
    adapter: Annotated[
        list[Path] | None,
        Option(help="A folder from `meno train teacher`, or `none` for no adapter. Repeatable."),
    ] = None,
    consultant: options.Consultant = None,
    judge_model: Annotated[
        str | None, Option(help="Another model as judge and proxy student.")
    ] = None,
    judge_url: Annotated[
        str | None, Option(help="A server for the judge alone. The dialogues are sent to it.")
    ] = None,
    student_model: Annotated[
        str | None, Option(help="Measure learning too, with this small model as the student.")
    ] = None,
    only: Annotated[str, Option(help="The parts to measure.")] = USUAL_PARTS,
    limit: Annotated[int | None, Option(min=1, help="Take only the first N dialogues.")] = None,
    turns: Annotated[int | None, Option(min=1, help="Take only the first N turns of each.")] = None,
    seed: options.Seed = 0,
    out: Annotated[
        Path | None,
        Option(help="The folder for reports and saved outputs. Default: evaluations/REFERENCE."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print one object for each system.")] = False,
    memory: options.Memory = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Rate tutors against reference dialogues. Run it again to go on after a stop."""
    from core.research.evaluation.marking import mark_overlap, mark_states
    from core.research.evaluation.results import Results
    from core.research.evaluation.tables import markdown
    from ui.evaluation.bench import Bench
    from ui.evaluation.files import write_files
    from ui.evaluation.line_up import line_up
    from ui.evaluation.run import Run

    parts, dialogues = parts_named(only), read_dialogues(reference)
    if student_model or MeasureGroup.LEARNING in parts:
        student_model, parts = student_model or STUDENT, parts | {MeasureGroup.LEARNING}
    chosen = _chosen(reference, dialogues, limit, turns)
    systems = [
        System(path.stem, read_replies(path, dialogues, chosen), {"file": str(path)})
        for path in replies or []
    ]
    own = System("reference", [sheet_of(each) for each in chosen], {"file": str(reference)})
    names: Sequence[str | None] = model or [os.environ.get("MENO_MODEL") or None]
    writers: dict[Settings, str] = {}
    if method or adapter or not (replies or as_is):
        shared = Settings(memory_gb=memory, base_url=base_url, consultant=consultant)
        writers = line_up(shared, names, adapter or [], method or [])
    elif len(names) > 1:
        raise MenoError(
            "With --replies or --as-is, --model only names the judge. "
            "Add --method to have each model write replies too."
        )
    first = next((each.model for each in writers), names[0])
    judging = Settings(
        judge_model or (None if judge_url else first),
        memory_gb=memory,
        base_url=judge_url or base_url,
    )
    results = Results(reference.name, parts, seed, [own, *systems] if as_is else systems)
    results.student = student_model if writers else None

    if writers or parts & NEEDS_A_MODEL:
        out = out or Path("evaluations", reference.stem)
        with closing(Bench(Checkpoint(out / "outputs.jsonl"), seed)) as bench:
            run = Run(chosen, parts, bench, results.student)
            run.check(writers, judging)
            results.systems += [run.write(name, each) for each, name in writers.items()]
            run.mark(results, judging)
    for sheet in (
        each for system in results.systems if system is not own for each in system.sheets
    ):
        if MeasureGroup.OVERLAP in parts:
            mark_overlap(sheet)
        if MeasureGroup.STATE in parts:
            mark_states(sheet)
    _tell_apart(results.systems)

    if as_json:
        print(*map(json.dumps, results.records()), sep="\n")
    else:
        print(markdown(results), end="")
    for cause, times in results.failures.items():
        print(f"{times} calls to a model failed, and count as missing: {cause}", file=sys.stderr)
    if out:
        write_files(results, out)
        print(f"The report is {out / 'report.html'}.", file=sys.stderr)


def _chosen(
    path: Path, dialogues: list[LabelledDialogue], limit: int | None, turns: int | None
) -> list[LabelledDialogue]:
    cut = [each.model_copy(update={"turns": each.turns[:turns]}) for each in dialogues]
    if not (chosen := [each for each in cut if any(turn.teacher for turn in each.turns)]):
        raise MenoError(f'{path} has no reference replies. Each goes in its turn\'s "teacher".')
    return chosen[:limit]


def _tell_apart(systems: list[System]) -> None:
    names = [system.name for system in systems]
    for place, system in enumerate(systems, 1):
        if names.count(system.name) > 1:
            system.name += f" ({place})"
