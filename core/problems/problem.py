"""A problem, as a teacher or a student brings it."""

import hashlib
import re
from string import ascii_uppercase
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from core.problems.plan import Plan, Record

MAX_TEXT = 20_000
"""Characters in one field of a file: several pages, far above any real problem or message."""

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT)]


class Problem(Record):
    id: str | None = None
    title: str | None = None
    subject: str | None = None
    question: Annotated[Text, StringConstraints(min_length=1)]
    options: Annotated[tuple[Text, ...], Field(max_length=len(ascii_uppercase))] = ()
    answer: Text | None = None
    accepted: tuple[Text, ...] = ()
    range: tuple[float, float] | None = None
    hint: Text | None = None
    knowledge_point: Text | None = None
    solution: Text | None = None
    code: Annotated[str, StringConstraints(max_length=MAX_TEXT)] | None = None
    image: str | None = None
    grade: int | None = None
    language: str = "en"
    plan: Plan | None = None
    key_by: str | None = None
    """The model that worked out `answer`, when no person gave one."""

    @model_validator(mode="before")
    @classmethod
    def _blank_means_absent(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {
            name: value
            for name, value in fields.items()
            if value is not None and not (isinstance(value, str) and not value.strip())
        }

    @field_validator("answer", mode="before")
    @classmethod
    def _truth_value_as_text(cls, answer: Any) -> Any:
        return str(answer) if isinstance(answer, bool) else answer

    @field_validator("language")
    @classmethod
    def _without_region(cls, language: str) -> str:
        return re.split(r"[-_]", language.strip().lower())[0]

    @model_validator(mode="after")
    def _key_is_usable(self) -> Self:
        options = [option.casefold() for option in self.options]
        if options and self.answer and self.answer.casefold() not in options:
            raise ValueError(
                f'the answer "{self.answer}" is not the text of one of the {len(options)} options'
            )
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("range must give the lowest right number first")
        return self

    @property
    def verified(self) -> bool:
        """Whether a person stands behind the key."""
        return self.answer is not None and self.key_by is None

    @property
    def statement(self) -> str:
        """All that the student is shown, as plain text."""
        options = [
            f"{letter}. {text}" for letter, text in zip(ascii_uppercase, self.options, strict=False)
        ]
        return "\n".join(filter(None, [self.question, self.code, *options]))

    @property
    def fingerprint(self) -> str:
        """Changes whenever the problem does, so a stored plan never outlives its problem."""
        return hashlib.sha256(self.model_dump_json(exclude={"id", "plan"}).encode()).hexdigest()
