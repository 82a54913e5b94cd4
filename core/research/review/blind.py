"""All that an annotator is shown of an item. What has no field here cannot reach their browser."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from core.problems.plan import Record
from core.problems.problem import Problem
from core.research.review.questions import QUESTIONS, TIE, Questionnaire, Value
from core.research.review.round import ItemKind, ItemPlace
from core.research.review.specimen import Specimen

_SHORTEST_NAME = 4


@dataclass(frozen=True)
class Line:
    speaker: Literal["student", "teacher"]
    text: str


class BlindSheet(Record):
    kind: ItemKind
    problem: str
    code: str | None
    picture: str | None
    key: str | None
    key_is_verified: bool
    solution: str | None
    lines: list[Line]
    sides: list[list[Line]]
    """The replies to rank, or the rest of two dialogues, in this annotator's order."""
    action: str | None
    state: str | None
    questions: tuple[str, ...]
    answers: dict[str, Value]
    """This annotator's own."""


def sheet_of(
    place: ItemPlace, specimens: Sequence[Specimen], answers: dict[str, Value]
) -> BlindSheet:
    item, specimen = place.item, specimens[0]
    problem = specimen.problem or Problem(question="The student brought the problem.")
    turn = None if item.turn is None else specimen.turns[item.turn]
    talk = specimen.talk if item.turn is None else specimen.talk[: item.turn + 1]
    lines, sides = _lines(talk), []
    if item.kind is ItemKind.RANKING:
        lines = _lines([*talk[:-1], (talk[-1][0], None)])
        sides = [[Line("teacher", text)] for text in item.candidates.values()]
    elif item.kind is ItemKind.COMPARISON:
        lines, sides = _forked(lines, _lines(specimens[1].talk))
    names = [each.tutor or "" for each in specimens]
    names += item.candidates if item.kind is ItemKind.RANKING else []
    return BlindSheet(
        kind=item.kind,
        problem=problem.model_copy(update={"code": None}).statement,
        code=problem.code,
        picture=problem.image if (problem.image or "").startswith("data:image/") else None,
        key=problem.answer,
        key_is_verified=problem.verified,
        solution=problem.solution,
        lines=_unnamed(lines, names),
        sides=[_unnamed(sides[side], names) for side in place.sides],
        action=turn.instruction if turn and "iar" in item.questions else None,
        state=item.state if "state" in item.questions else None,
        questions=item.questions,
        answers={key: as_shown(key, value, place.sides) for key, value in answers.items()},
    )


def as_shown(question: str, value: Value, sides: list[int]) -> Value:
    """An answer about the stored candidates, as one about the shuffled ones."""
    if isinstance(value, list):
        return [int(value[side]) for side in sides]
    if QUESTIONS[question].form is Questionnaire.CHOICE and isinstance(value, int) and value != TIE:
        return sides.index(value)
    return value


def as_stored(question: str, value: Value, sides: list[int]) -> Value:
    return as_shown(question, value, [sides.index(side) for side in range(len(sides))])


def _lines(talk: Sequence[tuple[str, str | None]]) -> list[Line]:
    pairs = ((Line("student", student), Line("teacher", reply or "")) for student, reply in talk)
    return [line for pair in pairs for line in pair if line.text]


def _forked(one: list[Line], other: list[Line]) -> tuple[list[Line], list[list[Line]]]:
    """What two dialogues begin with, and how each goes on."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    fork = next(differing, max(min(len(one), len(other)) - 1, 0))
    return one[:fork], [one[fork:], other[fork:]]


def _unnamed(lines: list[Line], tutors: list[str]) -> list[Line]:
    """A tutor may introduce itself. A name such as "base" or "B" is also a word, and stays."""
    names = [name for name in tutors if len(name) >= _SHORTEST_NAME and not _plain_word(name)]
    if not names:
        return lines
    named = re.compile(rf"(?<![a-z0-9])({'|'.join(map(re.escape, names))})(?![a-z0-9])", re.I)
    return [Line(line.speaker, named.sub("[tutor]", line.text)) for line in lines]


def _plain_word(name: str) -> bool:
    return name.isalpha() and name.islower()
