"""The schema, one migration for each version. Add to the end; never edit a released one."""

from importlib.resources import files

from sqlite_utils import Database, Migrations

migrations = Migrations("meno")


@migrations()
def m001_first_release(db: Database) -> None:
    db.executescript((files(__name__) / "m001_first_release.sql").read_text(encoding="utf-8"))


@migrations()
def m002_safety_reader(db: Database) -> None:
    db.executescript((files(__name__) / "m002_safety_reader.sql").read_text(encoding="utf-8"))


@migrations()
def m003_reading(db: Database) -> None:
    db.executescript((files(__name__) / "m003_reading.sql").read_text(encoding="utf-8"))


@migrations()
def m004_unsaved_forms(db: Database) -> None:
    db.executescript((files(__name__) / "m004_unsaved_forms.sql").read_text(encoding="utf-8"))


@migrations()
def m005_resuming(db: Database) -> None:
    db.executescript((files(__name__) / "m005_resuming.sql").read_text(encoding="utf-8"))


@migrations()
def m006_learning(db: Database) -> None:
    db.executescript((files(__name__) / "m006_learning.sql").read_text(encoding="utf-8"))


def is_from_a_newer_meno(db: Database) -> bool:
    with Database(memory=True) as empty:
        known = {each.name for each in migrations.pending(empty)}
    return any(each.name not in known for each in migrations.applied(db))
