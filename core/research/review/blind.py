"""All that an annotator is shown of an item. What has no field here cannot reach their browser."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from core.problems.plan import Record
from core.problems.problem import Problem
from core.research.review.masking import Masker
from core.research.review.questions import QUESTIONS, TIE, Questionnaire, Value
from core.research.review.round import Design, Item, ItemKind, ItemPlace
from core.research.review.specimen import Specimen

_AROUND = 40
"""Characters that are quoted on each side of a masked name."""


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


class MaskedName(NamedTuple):
    words: str
    times: int
    example: str


def sheet_of(
    place: ItemPlace, specimens: Sequence[Specimen], design: Design, answers: dict[str, Value]
) -> BlindSheet:
    item, specimen = place.item, specimens[0]
    problem = specimen.problem or Problem(question="The student brought the problem.")
    turn = None if item.turn is None else specimen.turns[item.turn]
    action = turn.instruction if turn and "iar" in item.questions else None
    lines, sides = _talk(item, specimens)
    mask = _masker(item, specimens, design)
    return BlindSheet(
        kind=item.kind,
        problem=problem.model_copy(update={"code": None}).statement,
        code=problem.code,
        picture=problem.image if (problem.image or "").startswith("data:image/") else None,
        key=problem.answer,
        key_is_verified=problem.verified,
        solution=problem.solution,
        lines=_unnamed(lines, mask),
        sides=[_unnamed(sides[side], mask) for side in place.sides],
        action=action and mask(action),
        state=item.state if "state" in item.questions else None,
        questions=item.questions,
        answers={key: as_shown(key, value, place.sides) for key, value in answers.items()},
    )


def masked_words(
    items: Iterable[Item], specimens: dict[int, Specimen], design: Design
) -> list[MaskedName]:
    """What annotators will not see of these items, the commonest first."""
    places: dict[str, dict[tuple[int, str, int], MaskedName]] = {}
    for item in items:
        own = [specimens[number] for number in (item.dialogue, item.other) if number is not None]
        mask, (lines, sides) = _masker(item, own, design), _talk(item, own)
        for line in lines + [line for side in sides for line in side]:
            for start, end in mask.spans(line.text, line.speaker == "teacher"):
                words, around = line.text[start:end], line.text[max(start - _AROUND, 0) :]
                found = MaskedName(words, 1, around[: end - start + 2 * _AROUND])
                places.setdefault(words.casefold(), {})[item.dialogue, line.text, start] = found
    counted = (next(iter(each.values()))._replace(times=len(each)) for each in places.values())
    return sorted(counted, key=lambda each: -each.times)


def as_shown(question: str, value: Value, sides: list[int]) -> Value:
    """An answer about the stored candidates, as one about the shuffled ones."""
    if isinstance(value, list):
        return [int(value[side]) for side in sides]
    if QUESTIONS[question].form is Questionnaire.CHOICE and isinstance(value, int) and value != TIE:
        return sides.index(value)
    return value


def as_stored(question: str, value: Value, sides: list[int]) -> Value:
    return as_shown(question, value, [sides.index(side) for side in range(len(sides))])


def _talk(item: Item, specimens: Sequence[Specimen]) -> tuple[list[Line], list[list[Line]]]:
    """The item's lines, and its sides in their stored order."""
    talk = specimens[0].talk if item.turn is None else specimens[0].talk[: item.turn + 1]
    if item.kind is ItemKind.RANKING:
        replies = [[Line("teacher", text)] for text in item.candidates.values()]
        return _lines([*talk[:-1], (talk[-1][0], None)]), replies
    if item.kind is ItemKind.COMPARISON:
        return _forked(_lines(talk), _lines(specimens[1].talk))
    return _lines(talk), []


def _lines(talk: Sequence[tuple[str, str | None]]) -> list[Line]:
    pairs = ((Line("student", student), Line("teacher", reply or "")) for student, reply in talk)
    return [line for pair in pairs for line in pair if line.text]


def _forked(one: list[Line], other: list[Line]) -> tuple[list[Line], list[list[Line]]]:
    """What two dialogues begin with, and how each goes on."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    fork = next(differing, max(min(len(one), len(other)) - 1, 0))
    return one[:fork], [one[fork:], other[fork:]]


def _masker(item: Item, specimens: Sequence[Specimen], design: Design) -> Masker:
    tutors = [*(each.tutor or "" for each in specimens), *item.candidates]
    language = specimens[0].problem.language if specimens[0].problem else "en"
    return Masker(tutors, specimens[0].statement, language, design.hide, design.keep)


def _unnamed(lines: list[Line], mask: Masker) -> list[Line]:
    return [Line(line.speaker, mask(line.text, line.speaker == "teacher")) for line in lines]
