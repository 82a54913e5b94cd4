"""Reads coded transcripts, from JSON Lines, CSV or xlsx, and coding schemes, from a table."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePath

from pydantic import ValidationError

from core.errors import MenoError
from core.problems.files import decoded, describe, one_document
from core.problems.files.tables import Row, Table, plain_heading, read_tables
from core.research.simulation.lesson import CodedLesson, SpeakerRole, Utterance
from core.research.simulation.scheme import MAX_CODES, Code, Scheme, key, spelled_alike

_CODE = "code|codes|strategy|move|talk move|tag|label|category|codigo|编码"
_TRANSCRIPT = {
    "role": "role|speaker|speaker role|speaker type|who|rol|hablante|角色|说话人",
    "text": "text|utterance|sentence|speech|dialogue|content|texto|内容",
    "code": f"((teacher|student|ci pcd) )?({_CODE})",
    "lesson": "(lesson|session|transcript|course)( id| name| number)?|leccion|课程",
    "id": "id",
    "group": "group",
}
_SCHEME = {
    "code": "code",
    "name": "name",
    "meaning": "meaning|definition|description",
    "roles": "roles?",
    "openings": r"openings?( \d+)?",
    "examples": r"examples?( \d+)?",
}
_ROLES = {
    SpeakerRole.TEACHER: r"(t|teachers?|tutor|instructor|profesora?|maestr[oa]|docente"
    r"|教师|老师|师) ?\d*|(teacher|mr|mrs|ms|miss|mx|dr) .+",
    SpeakerRole.STUDENT: r"(ss?|students?|pupils?|learners?|child|children|class|estudiante"
    r"|alumn[oa]|学生|生) ?\d*|(student|pupil) .+",
}
_EITHER = {"both", "either", "all", "any", "anyone", "everyone", "ambos"}
_UNCODED = {"", "n a", "na", "nan", "null"}


def read_lessons(name: str, data: bytes) -> list[CodedLesson]:
    as_json = PurePath(name).suffix.lower() in (".jsonl", ".json", ".ndjson")
    if as_json or data.removeprefix("\ufeff".encode()).lstrip().startswith(b"{"):
        lessons = list(_from_json(name, data))
    else:
        tables = read_tables(name, data, _columns(_TRANSCRIPT), ("role", "code"))
        lessons = [lesson for table in tables for lesson in _from_table(name, table)]
    if not any(utterance.code for lesson in lessons for utterance in lesson.utterances):
        raise MenoError(f"{name} has no coded lines.")
    return spelled_alike(lessons)


def read_scheme(name: str, data: bytes) -> Scheme:
    """A row for each code. Only the `code` column is needed."""
    codes: dict[str, Code] = {}
    for row in (r for t in read_tables(name, data, _columns(_SCHEME), ("code",)) for r in t.rows):
        _check_cells(name, row)
        if not plain_heading(row["code"]):
            continue  # A note, a heading or a rule.
        if key(row["code"]) in codes:
            raise MenoError(f'{name}, {row.place}: the code "{row["code"]}" is listed twice.')
        try:
            codes[key(row["code"])] = Code(
                code=row["code"],
                name=row["name"],
                meaning=row["meaning"],
                roles=_roles_of(name, row),
                openings=_listed(row, "openings"),
                examples=_listed(row, "examples"),
            )
        except ValidationError as error:
            raise MenoError(f"{name}, {row.place}: {describe(error)}.") from error
    if not 0 < len(codes) <= MAX_CODES:
        raise MenoError(f"{name} lists {len(codes):,} codes, and a scheme has 1 to {MAX_CODES}.")
    return Scheme(codes=tuple(codes.values()))


def _columns(headings: Mapping[str, str]) -> Callable[[str], str | None]:
    return lambda heading: next((k for k, v in headings.items() if re.fullmatch(v, heading)), None)


def _from_json(name: str, data: bytes) -> Iterator[CodedLesson]:
    if (text := decoded(name, data)).lstrip().startswith("["):
        raise one_document(name)
    for number, line in enumerate(text.split("\n"), 1):
        try:
            if line.strip():
                yield CodedLesson.model_validate_json(line)
        except ValidationError as error:
            raise MenoError(f"{name}, line {number}: {describe(error)}.") from error


def _from_table(name: str, table: Table) -> Iterator[CodedLesson]:
    ids = [row["id"] for row in table.rows if row["id"]]
    # A column of ids that never repeats numbers the rows, and not the lessons.
    column = "id" if "lesson" not in table.columns and len(set(ids)) < len(ids) else "lesson"
    said: defaultdict[str, list[Utterance]] = defaultdict(list)
    groups: dict[str, str] = {}
    lesson, role = table.sheet or name, None
    for row in table.rows:
        _check_cells(name, row)
        # People write a lesson or a speaker once, and leave the cells below it empty.
        lesson = key(row[column]) or lesson
        if speakers := row.all("role"):
            # Anyone who is not named as the teacher is a student, under their own name.
            role = next(filter(None, map(_role_named, speakers)), SpeakerRole.STUDENT)
        codes = [code for code in row.all("code") if plain_heading(code) not in _UNCODED]
        if row["group"]:
            groups[lesson] = key(row["group"])
        if not (codes or row["text"]):
            continue
        if role is None:
            raise MenoError(f"{name}, {row.place}: who speaks is missing.")
        if len(set(map(key, codes))) > 1:
            raise MenoError(f"{name}, {row.place}: there are {len(codes)} codes. Keep one.")
        said[lesson].append(Utterance(role=role, text=row["text"], code=next(iter(codes), None)))
    for lesson, utterances in said.items():
        yield CodedLesson(id=lesson, group=groups.get(lesson), utterances=tuple(utterances))


def _check_cells(name: str, row: Row) -> None:
    if row.overflows:
        raise MenoError(
            f"{name}, {row.place} has more cells than the header. Put quotation marks round any "
            "text that holds the separator."
        )


def _role_named(speaker: str) -> SpeakerRole | None:
    plain = plain_heading(speaker)
    return next((role for role, names in _ROLES.items() if re.fullmatch(names, plain)), None)


def _roles_of(name: str, row: Row) -> tuple[SpeakerRole, ...]:
    """Who may use a scheme's code."""
    words = plain_heading(row["roles"]).split()
    if named := {_role_named(word) for word in words} - {None}:
        return tuple(role for role in SpeakerRole if role in named)
    if words and words[0] not in _EITHER:
        raise MenoError(
            f'{name}, {row.place}: the role "{row["roles"][:40]}" is not teacher, student or both.'
        )
    return tuple(SpeakerRole)


def _listed(row: Row, column: str) -> tuple[str, ...]:
    parts = (part.strip() for cell in row.all(column) for part in re.split(r"[|\n]", cell))
    return tuple(filter(None, parts))
