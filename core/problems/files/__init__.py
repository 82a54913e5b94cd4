"""Reads files within limits, and Meno's own JSON Lines: problems, and any tutor's dialogues."""

from collections.abc import Iterator
from io import BytesIO, TextIOWrapper
from itertools import count
from pathlib import Path
from typing import TypeVar

import chardet
from pydantic import BaseModel, ValidationError

from core.errors import MenoError

MAX_LINE = 5_000_000
"""Characters. It leaves room for a picture inside a problem."""
MAX_FILE = 50_000_000
"""Bytes in a file that is read whole, such as a course's questions with their pictures."""
MAX_LIBRARY = 400_000_000
"""Bytes in the zip of a whole OATutor library, with its pictures."""
MAX_LINES = 1_100_000
"""Excel may save a million empty rows."""
MAX_MARKUP = 1_500_000
"""Tags and attributes, which cost far more memory than their bytes. Canvas, the wordiest, spends
about 300 on a question."""
ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman", "gb18030")
"""What Excel and Notepad save in, on Windows and the Mac, in the languages that Meno teaches."""

R = TypeVar("R", bound=BaseModel)


def read_bytes(path: Path, most: int = MAX_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            return within_limit(str(path), file.read(most + 1), most)
    except OSError as error:
        raise MenoError(f"Cannot read {path}: {error.strerror}.") from error


def within_limit(name: str, data: bytes, most: int = MAX_FILE) -> bytes:
    if len(data) > most:
        raise MenoError(f"{name} is over {most // 10**6} MB. Split it into smaller files.")
    return data


def count_markup(data: bytes) -> int:
    """Tags and attributes, with HTML that is escaped inside XML. It parses nothing."""
    return data.count(b"<") + data.count(b"&lt;") + data.count(b"=")


def detect_encoding(data: bytes) -> str:
    found = chardet.detect(
        data, max_bytes=MAX_FILE, include_encodings=ENCODINGS, compat_names=False
    )
    return found["encoding"] or "utf-8"


def decoded(name: str, data: bytes) -> str:
    """The file's text, with one kind of line end."""
    try:
        text = TextIOWrapper(BytesIO(data), encoding=detect_encoding(data)).read()
    except UnicodeDecodeError as error:
        raise _not_utf8(name) from error
    if text.count("\n") > MAX_LINES:
        raise MenoError(f"{name} has over {MAX_LINES:,} lines. Split it into smaller files.")
    return text


def read_records(path: Path, kind: type[R]) -> list[R]:
    """All of the file or none of it, so that a mistake on the last line costs no model time."""
    records: list[R] = []
    for number, line in _lines(path):
        if not records and line.lstrip().startswith("["):
            raise one_document(str(path))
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
    if first["type"] == "model_type" and not field:
        return "each line must be one JSON object, in { }, and not a list or a single value"
    if first["type"] == "missing":
        return f'"{field}" is missing'
    message = first["msg"].removeprefix("Value error, ")
    return f'"{field}": {message}' if field else message


def one_document(name: str) -> MenoError:
    return MenoError(
        f"{name} is one JSON list or document. Put each object on a line of its own, "
        "with no brackets round them and no commas between."
    )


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
        raise _not_utf8(str(path)) from error
    except OSError as error:
        raise MenoError(f"Cannot read {path}: {error.strerror}.") from error


def _not_utf8(name: str) -> MenoError:
    return MenoError(f'{name} is not UTF-8 text. Save it as UTF-8 ("CSV UTF-8" in Excel).')
