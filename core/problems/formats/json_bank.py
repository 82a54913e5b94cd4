"""Problems as JSON: one on each line, or a list. Fields that are not Meno's own go by the same
names as a sheet's columns."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from core.errors import MenoError
from core.problems.files.tables import Row
from core.problems.formats import numeric_keys, question
from core.problems.formats.question import FileItem, ImportedKey, Question, Rich
from core.problems.formats.sheets.cells import has_html
from core.problems.formats.sheets.headings import is_bookkeeping, name_heading, revise_names
from core.problems.formats.sheets.keys import Answers
from core.problems.formats.sheets.reader import NOTES, Sheet, list_unused
from core.problems.problem import Problem

MAX_VALUES = 1_000_000
_IN_KEY = {"question", "image", "answer", "options", "accepted", "range"}
_ONLY_OURS = ("plan", "key_by", "code", "attribution")
_NO_PART_OF_KEY = (*NOTES, "type", "time", "timing", "grade")
_TEXT = ("text", "option", "choice", "answer", "value", "content", "label")
_IS_RIGHT = re.compile(r"(?i)(is_?)?(correct|right)")


def read(name: str, text: str, answers: Answers) -> Iterator[FileItem]:
    if text.count(",") + text.count("[") > MAX_VALUES:
        raise MenoError(f"{name} has over {MAX_VALUES:,} values. Split it into smaller files.")
    records = [*_read_records(name, text)]
    own = {place: _as_own(record) for place, record in records if isinstance(record, dict)}
    others = [_as_row(place, record) for place, record in records if own.get(place, 0) is None]
    sheet = Sheet(others, answers, counts_from_one=False)
    rows = {row.place: row for row in sheet.rows}
    for place, record in records:
        if problem := own.get(place):
            yield _own_item(place, problem, record)
        elif row := rows.get(place):
            read = partial(_read_other, sheet, row, record)
            yield FileItem(place, row["question"], read, list_unused(row))
        elif isinstance(record, ValueError):
            cause = str(record).replace("line 1 ", "")
            yield question.unusable(place, "", f"this is not JSON ({cause})")
        else:
            yield question.unusable(place, "", "a question must be a JSON object, in { }")


def _read_records(name: str, text: str) -> Iterator[tuple[str, Any]]:
    """Each one's place, and its value or why it has none."""
    lines = ["" if line.lstrip().startswith(("```", "//")) else line for line in text.split("\n")]
    whole = _parse("\n".join(lines))
    filled = [(number, line) for number, line in enumerate(lines, start=1) if line.strip()]
    if isinstance(whole, ValueError):
        if filled and re.match(r"\s*(\[|\{\s*$)", filled[0][1]):
            raise MenoError(f"{name} is not JSON ({whole}).")
        yield from ((f"line {number}", _parse(line.strip().rstrip(","))) for number, line in filled)
    elif _is_question(whole):
        yield f"line {filled[0][0]}", whole
    elif listed := whole if isinstance(whole, list) else _find_questions(whole):
        yield from ((f"question {count}", record) for count, record in enumerate(listed, start=1))
    if not isinstance(whole, ValueError) and not _find_questions(whole):
        raise MenoError(f'{name} holds no object with a "question".')


def _parse(text: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        return error


def _name_fields(record: dict[str, Any]) -> dict[str, str | None]:
    names = revise_names([name_heading(field) for field in record], [*record])
    return dict(zip(record, names, strict=True))


def _is_question(value: Any) -> bool:
    return isinstance(value, dict) and any(
        name == "question" and not isinstance(value[field], list | dict)
        for field, name in _name_fields(value).items()
    )


def _find_questions(value: Any) -> list[Any]:
    """The members of each list of questions, however deep in a document it is."""
    if _is_question(value):
        return [value]
    if isinstance(value, list) and any(map(_is_question, value)):
        return value
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [found for each in inside for found in _find_questions(each)]


def _extras(record: dict[str, Any]) -> dict[str, Any]:
    return {
        field: value
        for field, value in record.items()
        if field not in Problem.model_fields and value not in (None, "", [], {})
    }


def _as_own(record: dict[str, Any]) -> Problem | None:
    """None if it is not in Meno's format, or if another field may hold part of the question."""
    with suppress(ValidationError):
        problem = Problem.model_validate(record)
        # Meno always prints the language, and its own texts are never HTML.
        if "language" not in record and any(map(has_html, [problem.question, *problem.options])):
            return None
        unknown = 0
        for field, value in _extras(record).items():
            if (name := name_heading(field)) and name not in _NO_PART_OF_KEY:
                return None
            if not name and not is_bookkeeping(field):
                unknown += len(value) if isinstance(value, list | dict) else 1
        return problem if problem.options or unknown < 2 else None
    return None


def _own_item(place: str, problem: Problem, record: dict[str, Any]) -> FileItem:
    fields = {name: getattr(problem, name) for name in problem.model_fields_set - _IN_KEY}
    unused = []
    for field, value in _extras(record).items():
        if (name := name_heading(field)) in NOTES and name not in fields and isinstance(value, str):
            fields[name] = value
        else:
            unused.append(f'"{field[:60]}"')

    def read() -> Question:
        answer = problem.answer
        if answer is None and problem.range:
            answer = numeric_keys.numeric(
                [numeric_keys.Span.between(*map(str, problem.range))]
            ).answer
        stem = Rich(problem.question, (problem.image,) if problem.image else ())
        return Question(
            stem, ImportedKey(answer, problem.options, problem.accepted, problem.range), fields
        )

    return FileItem(place, problem.question, read, tuple(unused))


def _as_row(place: str, record: dict[str, Any]) -> Row:
    row = Row(place, {})
    names = _name_fields(record)
    for field, value in record.items():
        name = names[field]
        if field in _ONLY_OURS or value in (None, "", [], {}):
            continue
        cells = _as_cells(value)
        # "answers" lists the options if it marks one, or if another field picks one.
        is_picked = {"correct", "position"} & {*names.values()} or _find_marked(value)
        if name == "answer" and len(cells) > 1 and is_picked:
            name = "options"
        if name == "options" and (marked := _find_marked(value)):
            row.cells.setdefault("position", [", ".join(chr(ord("A") + at) for at in marked)])
        if name in ("answer", "correct") and len(cells) > 1:
            if any(each and each.startswith(("option", "wrong")) for each in names.values()):
                cells = ["\n".join(cells)]
            else:
                row.cells.setdefault("accepted", []).extend([*cells[1:], ""])
                cells = cells[:1]
        elif name in ("position", "range") or not name:
            cells = ["; ".join(cells)]
        elif name in ("accepted", "wrong", "skills") and isinstance(value, list):
            cells.append("")  # As a lone column, it would be cut up further.
        if name:
            row.cells.setdefault(name, []).extend(cells)
            row.headings.setdefault(name, []).append(field[:60])
        else:
            row.spare[field[:60]] = cells[0]
    return row


def _as_cells(value: Any) -> list[str]:
    """Options come as a list of texts or of objects, by their letters, or as {"text": [...]}."""
    if isinstance(value, dict):
        if inner := next((field for field in _TEXT if field in value), None):
            return _as_cells(value[inner])
        value = [value[label] for label in sorted(value, key=lambda label: (len(label), label))]
    if isinstance(value, list):
        return ["; ".join(_as_cells(each)) for each in value] or [""]
    return ["" if value is None else str(value).strip()]


def _find_marked(options: Any) -> list[int]:
    return [
        at
        for at, option in enumerate(options[:26] if isinstance(options, list) else ())
        if isinstance(option, dict)
        and any(_IS_RIGHT.fullmatch(k) and v in (True, "true") for k, v in option.items())
    ]


def _read_other(sheet: Sheet, row: Row, record: dict[str, Any]) -> Question:
    read = sheet.question(row)
    return replace(read, fields=read.fields | {k: record[k] for k in _ONLY_OURS if k in record})
