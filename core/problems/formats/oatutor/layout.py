"""Where a library keeps its files, and what each of them holds."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import from_json

from core.errors import MenoError
from core.problems.files import describe
from core.problems.files.archives import Bundle
from core.problems.formats.question import Unusable
from core.problems.plan import Record
from core.problems.problem import Text

MAX_RECORD = 1_000_000
"""Bytes in the file of one problem, part or pathway."""
MAX_HINTS = 100
_PART = re.compile(r"(?:(.*)/)?steps/([^/]+)/\2\.json")
_PART_IN_A_ZIP = re.compile(rb"steps[/\\]([^/\\\0]{1,200})[/\\]\1\.json")
_PASSED_OVER = re.compile(r"(?:^|/)(?:__MACOSX/|\.)|(?:^|/)_[^/]*/steps/|/steps/_")
"""OATutor itself passes over a problem or a part whose name starts with _."""

T = TypeVar("T")


class _Content(Record):
    variabilization: dict[str, tuple[Text, ...]] | None = None
    oer: Text | None = None
    license: Text | None = None


class ProblemFile(_Content):
    title: Text | None = None
    body: Text | None = None
    lesson: Text | None = None
    course: Text | None = Field(None, alias="courseName")


class _Asking(_Content):
    input: Text | None = Field(None, alias="problemType")
    marking: Text | None = Field(None, alias="answerType")
    choices: tuple[Text, ...] | None = None
    units: Text | None = None


class PartFile(_Asking):
    """OATutor calls a part a step."""

    title: Text | None = Field(None, alias="stepTitle")
    body: Text | None = Field(None, alias="stepBody")
    answers: tuple[Text, ...] = Field(alias="stepAnswer")


class HintRecord(_Asking):
    """One with answers is a sub-question, which OATutor calls a scaffold."""

    text: Text | None = None
    answers: tuple[Text, ...] | None = Field(None, alias="hintAnswer")
    inner: tuple["HintRecord", ...] | None = Field(None, alias="subHints", max_length=MAX_HINTS)


PROBLEM, PART = TypeAdapter(ProblemFile), TypeAdapter(PartFile)
PATHWAY: TypeAdapter[list[HintRecord]] = TypeAdapter(
    Annotated[list[HintRecord], Field(max_length=MAX_HINTS)]
)
SKILL_MODEL = TypeAdapter(dict[str, tuple[Text, ...]])


class PartPaths(NamedTuple):
    name: str
    folder: str
    """Its problem's, with the closing slash."""
    part: str
    problem: str
    pathway: str | None


def is_library(zipped: bytes) -> bool:
    """Told from the names of its files, which a zip does not pack, so nothing is opened."""
    return _PART_IN_A_ZIP.search(zipped) is not None


def find_parts(bundle: Bundle) -> Iterator[PartPaths]:
    """In the order that a person would number them: 2 before 10."""
    paths = [path for path in bundle.paths if not _PASSED_OVER.search(path)]
    pathways: dict[str, str] = {}
    for path in paths:
        folder, found, name = path.rpartition("/tutoring/")
        if found and name.endswith(".json") and (folder not in pathways or "Default" in name):
            pathways[folder] = path
    # In the folder of one problem, its own file is the only one at the top.
    alone = next((path for path in paths if "/" not in path and path.endswith(".json")), "")
    parts = filter(None, map(_PART.fullmatch, paths))
    for part in sorted(parts, key=lambda part: (_natural(part[1] or ""), len(part[2]), part[2])):
        folder = f"{part[1]}/" if part[1] else ""
        problem = f"{folder}{part[1].rpartition('/')[2]}.json" if folder else alone
        yield PartPaths(part[2], folder, part[0], problem, pathways.get(part[0].rpartition("/")[0]))


def load(bundle: Bundle, path: str, shape: TypeAdapter[T], most: int = MAX_RECORD) -> T:
    name = path.rpartition("/")[2] or "the problem's own file"
    try:
        data = bundle.read(path)
    except KeyError:
        raise Unusable(f"{name} is missing") from None
    except MenoError as error:
        raise Unusable(str(error).rstrip(".")) from error
    if len(data) > most:
        raise Unusable(f"{name} is over {most // 10**6} MB")
    try:
        return shape.validate_python(from_json(data.decode("utf-8-sig")))
    except ValidationError as error:
        fault = describe(error) if error.errors()[0]["loc"] else error.errors()[0]["msg"]
        raise Unusable(f"{name} is not in OATutor's format ({fault})") from error
    except UnicodeDecodeError as error:
        raise Unusable(f"{name} is not UTF-8 text") from error
    except ValueError as error:
        raise Unusable(f"{name} is not JSON ({error})") from error


def _natural(name: str) -> list[tuple[int, str]]:
    return [(len(run), run) if run.isdigit() else (0, run) for run in re.split(r"(\d+)", name)]
