"""A problem, as a teacher or a student brings it."""

import hashlib
import math
import re
import unicodedata
from decimal import Decimal
from enum import StrEnum
from string import ascii_uppercase
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, StringConstraints, field_validator, model_validator

from core.problems.plan import Plan, Record
from core.text.quantities import numbers_in
from core.text.words import content_words

MAX_TEXT = 20_000
"""Characters in one field of a file: several pages, far above any real problem or message."""
WORDS_AROUND_A_NUMBER = 6


def _as_text(value: Any) -> Any:
    """JSON's true, 4.0 and 1e3 are the answers True, 4 and 1000."""
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{value} is not a number that a student could give")
        return f"{Decimal(str(value)).normalize():f}"
    if isinstance(value, bool):
        return str(value)
    # A Mac may store an accent as a character of its own.
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value


Text = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_TEXT), BeforeValidator(_as_text)
]


class Kind(StrEnum):
    """What sort of thing a key is, which decides how answers are compared with it."""

    NUMBER = "number"
    QUANTITY = "quantity"
    EXPRESSION = "expression"
    EQUATION = "equation"
    INEQUALITY = "inequality"
    SOLUTIONS = "solutions"
    POINT = "point"
    RATIO = "ratio"
    TIME = "time"
    DURATION = "duration"
    CHEMICAL_FORMULA = "chemical_formula"
    CHEMICAL_EQUATION = "chemical_equation"
    SYMBOL = "symbol"
    ORDERED_LIST = "ordered_list"
    SELECT_ALL = "select_all"
    OPTION = "option"
    WORD = "word"
    SENTENCE = "sentence"
    CODE = "code"


class Form(StrEnum):
    """How the right value has to be written."""

    ANY = "any"
    SIMPLEST = "simplest"
    FACTORISED = "factorised"
    EXPANDED = "expanded"
    FRACTION = "fraction"
    MIXED_NUMBER = "mixed_number"
    IMPROPER_FRACTION = "improper_fraction"
    DECIMAL = "decimal"
    PERCENTAGE = "percentage"
    STANDARD_FORM = "standard_form"
    ROUNDED = "rounded"
    UNIT = "unit"
    """In the unit that the question asks for."""
    AS_ASKED = "as_asked"
    """Laid out like the key: a completed square, a single power, y = mx + c, the 24-hour clock."""


LIST_KINDS = (Kind.SELECT_ALL, Kind.ORDERED_LIST)
"""With options, the answer is the right ones' texts joined by `LIST_SEPARATOR`."""
LIST_SEPARATOR = "; "


def _is_unset(value: object) -> bool:
    return value in (None, ())


class Attribution(Record):
    """Who made some of a problem, and on what terms it may be used."""

    source: Annotated[Text, StringConstraints(min_length=1)]
    source_url: Text | None = None
    licence: Text | None = None
    licence_url: Text | None = None

    def __str__(self) -> str:
        return f"{self.source} ({self.licence})" if self.licence else self.source


class Problem(Record):
    id: Text | None = None
    title: Text | None = None
    subject: Text | None = None
    question: Annotated[Text, StringConstraints(min_length=1)]
    options: Annotated[tuple[Text, ...], Field(max_length=len(ascii_uppercase))] = ()
    answer: Text | None = None
    accepted: tuple[Text, ...] = ()
    range: tuple[float, float] | None = None
    # Left out of dumps when unset, so that the fingerprints of stored problems still hold.
    kind: Kind | None = Field(default=None, exclude_if=_is_unset)
    """None means that it is inferred from the key."""
    form: Form | None = Field(default=None, exclude_if=_is_unset)
    """None means that it is inferred from the question."""
    skills: tuple[Text, ...] = Field(default=(), exclude_if=_is_unset)
    """The names of what it practises. Mastery is kept for each name."""
    attribution: tuple[Attribution, ...] = Field(default=(), exclude_if=_is_unset)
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

    @field_validator("language")
    @classmethod
    def _without_region(cls, language: str) -> str:
        return re.split(r"[-_]", language.strip().lower())[0]

    @field_validator("skills")
    @classmethod
    def _each_skill_once(cls, skills: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(" ".join(skill.split()) for skill in skills if skill))

    @model_validator(mode="after")
    def _key_is_usable(self) -> Self:
        options = [option.casefold() for option in self.options]
        if options and self.answer and self.kind in LIST_KINDS:
            if not self.listed_options:
                raise ValueError(
                    f'the answer "{self.answer}" is not a list of the options: give the text of '
                    f'each right one once, with "{LIST_SEPARATOR}" between them'
                )
        elif options and self.answer and self.answer.casefold() not in options:
            raise ValueError(
                f'the answer "{self.answer}" is not the text of one of the {len(options)} options'
            )
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("range must give the lowest right number first")
        return self

    @property
    def listed_options(self) -> tuple[str, ...]:
        """The options that the answer lists, in its order. Empty if it holds anything else."""
        rest = f"{self.answer or ''};"
        listed: list[str] = []
        while rest:
            # An option may itself hold a semicolon, and case may be all that tells two apart.
            fitting = [
                option
                for option in self.options
                if option not in listed
                and rest[: len(option) + 1].casefold() == f"{option};".casefold()
            ]
            if not fitting:
                return ()
            listed.append(max(fitting, key=lambda option: (len(option), rest.startswith(option))))
            rest = rest[len(listed[-1]) + 1 :].lstrip()
        return tuple(listed)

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
    def explanation(self) -> str:
        """Why the answer is right: the teacher's solution, or else the plan's."""
        return self.solution or (self.plan and (self.plan.working or self.plan.summary)) or ""

    @property
    def is_in_numbers(self) -> bool:
        """Whether the key is a number or has one, and is no explanation that mentions one."""
        answer = self.answer or ""
        words = [*filter(str.isalpha, content_words(answer, self.language))]
        return bool(numbers_in(answer, self.language)) and len(words) <= WORDS_AROUND_A_NUMBER

    @property
    def fingerprint(self) -> str:
        """Changes whenever the problem does, so a stored plan never outlives its problem."""
        return hashlib.sha256(self.model_dump_json(exclude={"id", "plan"}).encode()).hexdigest()
