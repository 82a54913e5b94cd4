"""Reads Meno's JSON Lines files: problems, and any tutor's dialogues."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from core.errors import MenoError

MAX_LINE = 5_000_000
"""Characters. It leaves room for a picture inside a problem."""

R = TypeVar("R", bound=BaseModel)


def read_records(path: Path, kind: type[R]) -> list[R]:
    """All of the file or none of it, so that a mistake on the last line costs no model time."""
    records = []
    for number, line in _lines(path):
        try:
            records.append(kind.model_validate_json(line))
        except ValidationError as error:
            raise MenoError(f"{path}, line {number}: {describe(error)}.") from error
    if not records:
        raise MenoError(f"{path} is empty. It should have one JSON object on each line.")
    return records


def describe(error: ValidationError) -> str:
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"]))
    if first["type"] == "json_invalid":
        cause = first["ctx"]["error"].replace("line 1 ", "")
        return f"this is not JSON ({cause}); each line must be one whole JSON object"
    if first["type"] == "missing":
        return f'"{field}" is missing'
    message = first["msg"].removeprefix("Value error, ")
    return f'"{field}": {message}' if field else message


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number in count(1):
                if not (line := file.readline(MAX_LINE + 1)):
                    return
                if len(line) > MAX_LINE:
                    raise MenoError(f"{path}, line {number}: over {MAX_LINE:,} characters long.")
                if line.strip():
                    yield number, line
    except UnicodeDecodeError as error:
        raise MenoError(f"{path} is not UTF-8 text. Save it as UTF-8 and try again.") from error
    except OSError as error:
        raise MenoError(f"Cannot read {path}: {error.strerror}.") from error
