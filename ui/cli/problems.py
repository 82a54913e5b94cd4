"""`meno problems`."""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, Typer

from core.errors import MenoError
from core.marking.kinds import KIND_LABELS, kind_of
from core.problems.bank import read_bank, starter_bank
from core.problems.formats.sheets.keys import Answers
from core.problems.importing import ImportedFile, read_file
from core.problems.problem import Problem
from core.problems.recall import pure_recall
from core.store.database import Database
from core.store.problems import Bank
from core.tutor.planning.hint_plan import with_hints
from core.tutor.planning.planner import Planner
from core.tutor.variants.vary import vary
from ui.cli import options
from ui.progress import counted
from ui.startup import DATA, Models, Settings

PLANS_AT_ONCE = 8
QUICK_TO_CHECK = 200
"""Problems whose hints take only a few seconds."""

problems = Typer(help="The school's bank of problems.", no_args_is_help=True)


@problems.command("import")
def import_bank(
    file: Annotated[
        Path,
        Argument(
            help="CSV, TSV, xlsx, GIFT, a worksheet, Moodle XML, Canvas QTI, JSON, a zip, or the "
            "folder of an OATutor library."
        ),
    ],
    dry_run: Annotated[
        bool, Option("--dry-run", help="Print the problems as JSON Lines, and store nothing.")
    ] = False,
    answers: Annotated[
        Answers,
        Option(
            case_sensitive=False,
            help="What a sheet's answer column holds: the option's text, or its position from 1 "
            "or from 0. `first`: there is no such column, and the first option is right.",
        ),
    ] = Answers.AUTO,
    row: Annotated[
        list[str] | None,
        Option(
            metavar="ROW=HOLDS",
            help="The same for one unclear row, as in `14=text`. It may be given many times.",
        ),
    ] = None,
    data: options.Data = DATA,
) -> None:
    """Add a question bank for all the school's teachers. `meno serve` drafts the plans."""
    reading = read_file(file, answers)
    if row:
        reading = read_file(file, answers, dict(_settle(each, reading) for each in row))
    for remark in _remarks(file.name, reading):
        print(remark, file=sys.stderr)
    if not reading.problems:
        raise MenoError(f"{file.name} has no question that Meno can use.")
    if dry_run:
        printed = map(with_hints, reading.problems, reading.hints)
        for place, problem in zip(reading.places, printed, strict=True):
            if problem.answer is not None:
                kind = KIND_LABELS[kind_of(problem)].lower()
                print(f"Key: {file.name}, {place}: {problem.answer} ({kind})", file=sys.stderr)
            print(problem.model_dump_json())
        return
    bank = Bank(Database(data), starter_bank())
    new = reading.list_new(bank.identities(None))
    planned: Iterator[Problem] = starmap(with_hints, new.values())
    if any(reading.hints) and len(new) > QUICK_TO_CHECK:
        planned = counted(planned, "Checking the hints", len(new))
    # Checked first, since nobody else can write to the database while it is adding.
    added = bank.add(None, list(planned), file.resolve().name)
    known = len(reading.problems) - len(added)
    print(f"Added: {len(added)}. Already there: {known}. Left out: {len(reading.skipped)}.")


@problems.command("list")
def list_bank(data: options.Data = DATA) -> None:
    """Print the problems that all teachers share. Each has its id and its plan's state."""
    for entry in Bank(Database(data), starter_bank()).entries(None):
        print(entry.id, entry.status, " ".join(entry.problem.question.split())[:80], sep="\t")


@problems.command("plan")
def plan_bank(
    file: Annotated[Path, Argument(help="Problems, in any format that `import` reads.")],
    model: options.Model = None,
    memory: options.Memory = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Print each problem with the plan that Meno drafts for it. Stores nothing."""
    reading = read_file(file, Answers.AUTO)
    for remark in reading.skipped:
        print(f"Left out: {file.name}, {remark}", file=sys.stderr)
    if not reading.problems:
        raise MenoError(f"{file.name} has no question that Meno can use.")
    with Models(Settings(model, memory_gb=memory, base_url=base_url)) as models:
        planner = Planner(models.planner, models.judges)
        pool = ThreadPoolExecutor(PLANS_AT_ONCE)
        models.callback(pool.shutdown, wait=False, cancel_futures=True)
        imported = map(with_hints, reading.problems, reading.hints)
        for problem in pool.map(partial(planner.prepared, deadline=None), imported):
            print(problem.model_dump_json(), flush=True)


@problems.command("vary")
def vary_bank(
    file: Annotated[Path, Argument(help="Problems with worked solutions, as JSON Lines.")],
    seed: Annotated[int, Option(help="Another seed gives other numbers.")] = 0,
) -> None:
    """Print a variant on other numbers of each problem that has a sure one. Stores nothing."""
    bank, made = read_bank(file), 0
    for name, problem in bank.items():
        if variant := vary(problem, seed):
            fields = variant.model_dump(mode="json") | {"variant_of": name}
            print(json.dumps(fields, ensure_ascii=False))
            made += 1
    print(f"Varied {made} of {len(bank)} problems in {file.name}.", file=sys.stderr)


def _settle(told: str, reading: ImportedFile) -> tuple[str, Answers]:
    """A row is named by its number, or by its whole place where there are several sheets."""
    row, _, holds = told.rpartition("=")
    named = [doubt for doubt in reading.doubts if row in (doubt.place, doubt.place.split()[-1])]
    if len(named) != 1:
        places = "; ".join(doubt.place for doubt in reading.doubts[:10]) or "none"
        raise BadParameter(f'"{told}" must name one of the unclear rows: {places}.')
    if holds not in named[0].keys:
        raise BadParameter(f"{named[0].place} can hold {' or '.join(named[0].keys)}.")
    return named[0].place, Answers(holds)


def _remarks(name: str, reading: ImportedFile) -> list[str]:
    remarks = [f"Left out: {name}, {remark}" for remark in reading.skipped]
    remarks += [f"Check: {name}, {remark}" for remark in reading.notes]
    remarks += [f"Check: {warning}" for warning in reading.warnings]
    if reading.unused:
        remarks.append(f"Not used: {'; '.join(reading.unused[:50])}.")
    if {doubt.place for doubt in reading.doubts} - set(reading.places):
        remarks.append(
            "Say what the answer column holds: --answers text, position or from-zero. "
            "For one row: --row 14=text."
        )
    if reading.keyless:
        remarks.append(
            f"Questions with no answer: {reading.keyless}. Meno will work one out, and mark it "
            "unverified."
        )
    if reading.first_could_be_right:
        remarks.append("If the sheet always lists the right option first, add --answers first.")
    if reading.right_comes_first:
        remarks.append("The right option nearly always comes first, so storing mixes the options.")
    if reading.sources:
        remarks.append(f"Sources: {'; '.join(reading.sources[:20])}.")
    if recall := sum(bool(pure_recall(problem)) for problem in reading.problems):
        remarks.append(f"Questions of pure recall: {recall}. The Problems page points them out.")
    read = len(reading.problems)
    return [*remarks, f"Read {read} of {read + len(reading.skipped)} questions in {name}."]
