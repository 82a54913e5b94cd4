"""`meno export`, `meno backup` and `meno restore`."""

import json
import sys
from datetime import date, datetime
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import track
from typer import Argument, Option

from core.classroom.text_checks import same_name
from core.errors import MenoError
from core.records.export import Export, Purpose
from core.records.learning_export import LearningExport
from core.store.store import Store
from core.store.upkeep import backups
from ui.cli import options
from ui.data_folder import with_database
from ui.startup import DATA

_DAY = ["%Y-%m-%d"]


def export(
    pseudonymise: Annotated[
        bool,
        Option(
            "--pseudonymise",
            "--pseudonymize",
            help="Hide names, in messages too, and leave out lessons with a safety disclosure.",
        ),
    ] = False,
    research: Annotated[
        bool, Option("--research", help="Pseudonymise, and take only students with consent.")
    ] = False,
    teacher: Annotated[str | None, Option(help="Only this teacher's classes.")] = None,
    class_name: Annotated[
        str | None, Option("--class", help="Only the class of this name.")
    ] = None,
    since: Annotated[datetime | None, Option(formats=_DAY, help="The first day to take.")] = None,
    until: Annotated[datetime | None, Option(formats=_DAY, help="The last day to take.")] = None,
    learning: Annotated[
        bool,
        Option("--learning", help="Print each student's skills and unaided answers instead."),
    ] = False,
    data: options.Data = DATA,
) -> None:
    """Print the stored lessons as dialogues, in JSON Lines."""
    first, last = since.date() if since else date.min, until.date() if until else date.max
    if first > last:
        raise MenoError(f"--since {first} is after --until {last}.")
    store = Store(with_database(data))
    purpose = Purpose.RESEARCH if research else Purpose.SHARING if pseudonymise else Purpose.SCHOOL
    chosen, written = LearningExport(store, purpose) if learning else Export(store, purpose), 0
    read = chosen.students if isinstance(chosen, LearningExport) else chosen.dialogues
    dialogues = read(_classes(store, teacher, class_name), first, last)
    console = Console(stderr=True)
    shown = console.is_terminal and not sys.stdout.isatty()
    for dialogue in track(dialogues, "Exporting", console=console, disable=not shown):
        print(json.dumps(dialogue, ensure_ascii=False))
        written += 1
    sys.stdout.flush()
    _say(f"{'Students' if learning else 'Lessons'} exported: {written:,}.")
    for reason, count in chosen.left_out.items():
        _say(f"Left out for {reason}: {count:,}.")
    if chosen.without_consent:
        _say(f"Without research consent: {chosen.without_consent:,}. --research leaves those out.")


def backup(
    to: Annotated[Path, Argument(help="A new file, or a folder to put a dated one in.")] = Path(),
    data: options.Data = DATA,
) -> None:
    """Copy all that Meno has stored into one file. Meno may be serving."""
    target = to / f"meno-{backups.stamp()}.db" if to.is_dir() else to
    _say(f"Backed up. {_described(backups.back_up(with_database(data), target))}")
    print(target)


def restore(
    file: Annotated[Path, Argument(help="A file from `meno backup`.")],
    data: options.Data = DATA,
) -> None:
    """Put a backup in the database's place. Stop Meno first. The one it replaces is kept."""
    restored = backups.restore(file, data)
    print(f"Restored. {_described(restored.contents)}")
    if restored.replaced:
        print(f"The database that was there is now {restored.replaced}.")
    if restored.damaged:
        print("It is damaged. Repeat any deletion or withdrawal of consent made since the backup.")
        print("Meno removes it when anything is next deleted. To have it repaired, move it first.")


def _classes(store: Store, teacher: str | None, name: str | None) -> list[int]:
    """Empty, for the whole school, only when neither is asked for."""
    if teacher is None and name is None:
        return []
    teachers = {each.id: each.name for each in store.teachers.all()}
    found = [
        each.id
        for each in store.classes.all()
        if _is_wanted(each.name, name) and _is_wanted(teachers[each.teacher_id], teacher)
    ]
    if not found or (name is not None and len(found) > 1):
        listed = ", ".join(f'"{c.name}" of "{teachers[c.teacher_id]}"' for c in store.classes.all())
        fault = "Several classes have that name: add --teacher" if found else "No class matches"
        raise MenoError(f"{fault}. The classes are: {listed or 'none'}.")
    return found


def _is_wanted(name: str, wanted: str | None) -> bool:
    return wanted is None or same_name(name) == same_name(wanted)


def _described(contents: backups.Contents) -> str:
    return "Students: {:,}. Lessons: {:,}. Messages: {:,}.".format(*contents)


def _say(text: str) -> None:
    print(text, file=sys.stderr)
