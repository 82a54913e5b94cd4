"""The problems that students can pick from."""

from pathlib import Path

from core import assets
from core.errors import MenoError
from core.problems.files import read_records
from core.problems.problem import Problem


def starter_bank() -> dict[str, Problem]:
    files = sorted((assets.FOLDER / "problems").glob("*.yaml"))
    rows = [row for file in files for row in assets.load(f"problems/{file.stem}")]
    return {row["id"]: Problem.model_validate(row) for row in rows}


def read_bank(path: Path) -> dict[str, Problem]:
    """A problem with no id gets its place in the file as one."""
    bank: dict[str, Problem] = {}
    for place, problem in enumerate(read_records(path, Problem), start=1):
        name = problem.id or f"{path.stem}-{place}"
        problem = problem.model_copy(update={"id": name})
        if bank.setdefault(name, problem) != problem:
            raise MenoError(f'{path}: two different problems have the id "{name}".')
    return bank
