"""Reads dialogues with their labels: Meno's JSON Lines, or the published SocratDataset."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated, Any, TypeVar, overload

from pydantic import Field, ValidationError, field_validator, model_validator

from core.errors import MenoError
from core.problems.files import describe, read_records
from core.problems.plan import Record
from core.problems.problem import Problem, Text
from core.research.evaluation.tokens import has_chinese
from core.tutor.audit import MAX_TURNS, Spoken
from core.tutor.socrule import STATES

MAX_ARRAY = 200_000_000
"""Bytes of a file that is one JSON array, and so is read whole."""


class LabelledTurn(Spoken):
    evaluation: Text | None = None
    state: Text | None = None
    action: Text | None = None
    source: Text | None = None
    """`prepared` where the reply's question was the plan's."""
    mistake: Text | None = None
    belief: Text | None = None
    """What Meno read in the message, in a dialogue of its own."""
    corrected_state: Text | None = None
    preferred: bool = False
    """Both from a review round: the raters' state, and whether they chose this reply."""

    @field_validator("evaluation", "state", "action", "corrected_state")
    @classmethod
    def _unwrapped(cls, label: str | None) -> str | None:
        """SocratDataset has some of its labels in a second pair of quotes."""
        if label and label[0] == label[-1] and label[0] in "'\"":
            label = label[1:-1].strip()
        return label or None

    @field_validator("state", "corrected_state")
    @classmethod
    def _lower_case(cls, state: str | None) -> str | None:
        return state and state.lower()

    @property
    def known_state(self) -> str | None:
        """Another tutor's file may have states of its own, which say nothing about SocRule's."""
        return self.state if self.state in STATES else None

    @property
    def right_state(self) -> str | None:
        """What a choice of state is held to: the raters' word, where they gave one."""
        return self.corrected_state if self.corrected_state in STATES else self.known_state


class LabelledDialogue(Record):
    id: Text | None = None
    group: Text | None = None
    origin: Text | None = None
    problem: Problem | None = None
    turns: Annotated[tuple[LabelledTurn, ...], Field(max_length=MAX_TURNS)]

    @model_validator(mode="before")
    @classmethod
    def _as_published(cls, fields: Any) -> Any:
        published = isinstance(fields, dict) and "dialogue" in fields and "options" in fields
        return _from_socrat(fields) if published else fields


D = TypeVar("D", bound=LabelledDialogue)


@overload
def read_dialogues(path: Path) -> list[LabelledDialogue]: ...
@overload
def read_dialogues(path: Path, kind: type[D]) -> list[D]: ...
def read_dialogues(path: Path, kind: type[LabelledDialogue] = LabelledDialogue) -> list[Any]:
    """Each has an id of its own: its place in the file, from 1, if it came with none."""
    found = _read_array(path, kind) if _is_array(path) else read_records(path, kind)
    dialogues = [
        each.model_copy(update={"id": each.id or str(place)}) for place, each in enumerate(found, 1)
    ]
    [(name, times)] = Counter(each.id for each in dialogues).most_common(1)
    if times > 1:
        raise MenoError(f'{path}: {times} dialogues have the id "{name}". Give each its own.')
    return dialogues


def _is_array(path: Path) -> bool:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(4096).lstrip().startswith("[")
    except OSError as error:
        raise MenoError(f"Cannot read {path}: {error.strerror}.") from error


def _read_array(path: Path, kind: type[D]) -> list[D]:
    if path.stat().st_size > MAX_ARRAY:
        raise MenoError(f"{path} is over {MAX_ARRAY // 10**6} MB. Split it, or use JSON Lines.")
    try:
        records = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise MenoError(f"{path} is not a whole JSON array: {error}.") from error
    if not records:
        raise MenoError(f"{path} has no dialogues.")
    dialogues = []
    for number, record in enumerate(records, 1):
        try:
            dialogues.append(kind.model_validate(record))
        except ValidationError as error:
            raise MenoError(f"{path}, record {number}: {describe(error)}.") from error
    return dialogues


def _from_socrat(record: dict[str, Any]) -> dict[str, Any]:
    # A table that has passed through pandas has 2.0 for 2.
    options, number = record.get("options"), str(record.get("answer")).strip().removesuffix(".0")
    if not isinstance(options, list):
        raise ValueError('"options" must be a list')
    answer = {str(place): option for place, option in enumerate(options, 1)}.get(number)
    if answer is None:
        raise ValueError(f'the answer "{number}" is not the number of one of the options')
    question, grade = record.get("question"), record.get("grade")
    problem = {
        "question": question,
        "options": options,
        "answer": answer,
        "hint": record.get("newHint"),
        "knowledge_point": record.get("newKnowledgePoint"),
        "solution": record.get("newAnalyze"),
        "grade": grade if isinstance(grade, int) else None,
        "language": "zh" if has_chinese(str(question)) else "en",
    }
    return {"id": record.get("id"), "problem": problem, "turns": record["dialogue"]}
