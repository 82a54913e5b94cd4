"""A dialogue as a round holds it: the usual format, with its tutor, candidates and gold answers."""

from collections.abc import Collection, Iterable
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from core.problems.problem import Text
from core.research.evaluation.judging.rubrics import DIALOGUE_RUBRICS, TURN_RUBRICS
from core.research.evaluation.references import LabelledDialogue, LabelledTurn
from core.research.review.questions import QUESTIONS, Questionnaire
from core.tutor.audit import MAX_TURNS
from core.tutor.socrule import STATES

MAX_CANDIDATES = 9
"""One for each number key."""

_YES_OR_NO = {"yes": 1, "true": 1, "1": 1, "no": 0, "false": 0, "0": 0}
_ANSWERS: dict[Questionnaire, dict[str, Any]] = {
    Questionnaire.YES_NO: _YES_OR_NO,
    Questionnaire.CHOICE: _YES_OR_NO,
    Questionnaire.SCALE: {str(level): level for level in range(1, 6)},
    Questionnaire.STATE: {code: code for code in STATES},
}


def _named(candidates: Any) -> Any:
    if isinstance(candidates, list):
        return {f"candidate {place}": text for place, text in enumerate(candidates, 1)}
    return candidates or {}


def _gold(keys: Collection[str]) -> BeforeValidator:
    def read(gold: Any) -> Any:
        if not isinstance(gold, dict):
            return gold or {}
        return dict(_answer(key.strip().lower(), value, keys) for key, value in gold.items())

    return BeforeValidator(read)


def _answer(key: str, value: Any, keys: Collection[str]) -> tuple[str, Any]:
    if key not in keys:
        raise ValueError(f'"{key}" is not one of the questions here ({", ".join(keys)})')
    if (answers := _ANSWERS.get(QUESTIONS[key].form)) is None:
        return key, value
    if (answer := answers.get(str(value).strip().lower())) is None:
        raise ValueError(f'"{value}" is not an answer to {key}')
    return key, answer


Candidates = Annotated[dict[str, Text], BeforeValidator(_named), Field(max_length=MAX_CANDIDATES)]
TurnGold = Annotated[dict[str, int | str], _gold([*TURN_RUBRICS, "state", "indirectness"])]
DialogueGold = Annotated[dict[str, int | str], _gold([*DIALOGUE_RUBRICS, "preference"])]


class SpecimenTurn(LabelledTurn):
    candidates: Candidates = Field(default_factory=dict)
    """Replies to rank, by name."""
    gold: TurnGold = Field(default_factory=dict)
    context_only: bool = False
    """Shown but not rated, as when the class teacher wrote the reply."""

    @property
    def instruction(self) -> str | None:
        return self.action or (STATES[self.known_state].action if self.known_state else None)


class Specimen(LabelledDialogue):
    tutor: Text | None = None
    turns: Annotated[tuple[SpecimenTurn, ...], Field(max_length=MAX_TURNS)]
    candidates: Candidates = Field(default_factory=dict)
    """The last turn's."""
    gold: DialogueGold = Field(default_factory=dict)
    lesson_id: str | None = Field(default=None, exclude=True)
    """The stored lesson that it was copied from, and goes with."""
    file: str | None = Field(default=None, exclude=True)
    """The upload that it was read from."""

    @model_validator(mode="after")
    def _gold_names_a_candidate(self) -> Self:
        for index, turn in enumerate(self.turns):
            name = turn.gold.get("indirectness")
            if name is not None and name not in self.candidates_at(index):
                raise ValueError(f'turn {index} has no candidate named "{name}"')
        return self

    @property
    def is_gold(self) -> bool:
        return bool(self.gold) or any(turn.gold for turn in self.turns)

    @property
    def statement(self) -> str:
        return self.problem.statement if self.problem else ""

    @property
    def talk(self) -> list[tuple[str, str | None]]:
        return [(turn.student, turn.teacher) for turn in self.turns]

    @property
    def context(self) -> tuple[object, ...]:
        """Everything before the last reply. It is the same where two tutors answered one turn."""
        return (self.statement, *self.talk[:-1], self.turns[-1].student)

    def candidates_at(self, index: int) -> dict[str, str]:
        last = index == len(self.turns) - 1
        return self.turns[index].candidates or (self.candidates if last else {})


def tutors_of(specimens: Iterable[Specimen]) -> list[str]:
    return sorted({each.tutor or "" for each in specimens if not each.is_gold})
