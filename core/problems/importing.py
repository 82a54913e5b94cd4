"""Reads a question bank in any format, and accounts for each question that it cannot use."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from pydantic import ValidationError

from core.errors import MenoError
from core.problems.entry import identity
from core.problems.files import attachments, describe, read_bytes, within_limit
from core.problems.files.archives import Archive, is_archive
from core.problems.formats import detect
from core.problems.formats.question import TRUE_OR_FALSE, FileItem, Question, Unusable, clean
from core.problems.formats.sheets.keys import Ambiguous, Answers
from core.problems.problem import Kind, Problem
from core.problems.recall import needs_picture
from core.text.words import language_of

MAX_QUESTIONS = 20_000
ENOUGH_TO_TELL = 60
"""Characters from which a question's language can be told. A shorter one has its file's."""
FIRST_BY_CHANCE = 4
"""Up to this many questions may all have the first option right without it being a habit."""
_SUMS_UP = re.compile(r"(?i)\b(?:the above|of these|anteriores)\b|^(?:both|neither|ambas)\b|以上")


class ImportRemark(NamedTuple):
    place: str
    start: str
    """The question's first words."""
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" + (f' ("{self.start}")' if self.start else "")


class Doubt(NamedTuple):
    """A row whose answer could mean two things."""

    place: str
    start: str
    keys: dict[Answers, str]
    """What its key would be, by what the answer's cell is said to hold."""


@dataclass
class ImportedFile:
    problems: list[Problem] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    """Of each problem."""
    skipped: list[ImportRemark] = field(default_factory=list)
    notes: list[ImportRemark] = field(default_factory=list)
    """On problems that were read, but that a teacher should look at."""
    doubts: list[Doubt] = field(default_factory=list)
    """Settled or not. Those that are not are left out."""
    unused: list[str] = field(default_factory=list)
    """The columns, fields and sheets that held something and were not used."""
    warnings: list[str] = field(default_factory=list)
    """On the file as a whole."""

    @property
    def keyless(self) -> int:
        return sum(problem.answer is None for problem in self.problems)

    @property
    def first_could_be_right(self) -> bool:
        """A sheet with options and no answer column may keep its key in their order."""
        return self.keyless == len(self.problems) and any(p.options for p in self.problems)

    @property
    def right_comes_first(self) -> bool:
        """As in a bank that left the mixing of its options to Moodle or to a game."""
        firsts = [each.options[0] == each.answer for each in self.problems if _can_mix(each)]
        return len(firsts) > FIRST_BY_CHANCE and sum(firsts) >= 0.9 * len(firsts)

    def to_store(self) -> list[Problem]:
        return [*map(_mixed, self.problems)] if self.right_comes_first else self.problems


def read_file(
    path: Path, answers: Answers = Answers.AUTO, settled: Mapping[str, Answers] | None = None
) -> ImportedFile:
    find = attachments.in_folder(path.parent)
    return read_upload(path.name, read_bytes(path), answers, settled, find)


def read_upload(
    name: str,
    data: bytes,
    answers: Answers = Answers.AUTO,
    settled: Mapping[str, Answers] | None = None,
    find: attachments.Finder = attachments.nowhere,
) -> ImportedFile:
    """`settled` says what the answer's cell holds in single rows, by their places."""
    within_limit(name, data)
    found: Iterable[tuple[str, FileItem]]
    source, unused = detect.BankFile(answers), dict[str, None]()
    is_bundle = is_archive(data) and detect.ending_of(name) in ("zip", "imscc", "qti", "")
    if is_bundle and not (archive := Archive(name, data)).is_workbook:
        found, find = source.archived_items(archive), attachments.in_archive(archive)
    else:
        found = (("", item) for item in source.items(name, data))
    reading, pictures = ImportedFile(), attachments.Attachments(find)
    stem = re.sub(r"[\W_]+", "-", clean(PurePath(name).stem)).strip("-")[:40] or "problem"
    for count, (path, item) in enumerate(found, start=1):
        if count > MAX_QUESTIONS:
            raise MenoError(f"{name} has over {MAX_QUESTIONS:,} questions. Split it up.")
        unused |= dict.fromkeys(item.unused)
        try:
            question = _read_item(item, (settled or {}).get(item.place), reading.doubts)
            sources = question.stem.pictures
            image, fault = pictures.image(path, sources) if sources else (None, None)
            problem = _problem(question, f"{stem}-{count}", image)
        except Unusable as reason:
            reading.skipped.append(ImportRemark(item.place, _start(item.start), f"{reason}."))
            continue
        reading.problems.append(problem)
        reading.places.append(item.place)
        notes = [question.stem.note, question.key.note, fault or needs_picture(problem)]
        for note in filter(None, notes):
            reading.notes.append(ImportRemark(item.place, _start(problem.question), note))
    if not reading.problems and not reading.skipped:
        raise MenoError(f"{name} holds no questions.")
    reading.problems = _with_languages(reading.problems)
    reading.unused, reading.warnings = [*unused, *source.passed_over], source.warnings
    return reading


def _read_item(item: FileItem, told: Answers | None, doubts: list[Doubt]) -> Question:
    try:
        return item.read()
    except Ambiguous as doubt:
        keys = {reading: each.key.answer or "" for reading, each in doubt.readings.items()}
        doubts.append(Doubt(item.place, _start(item.start), keys))
        if told not in doubt.readings:
            raise
        return doubt.readings[told]


def _problem(question: Question, name: str, image: str | None) -> Problem:
    key, text = question.key, clean(question.stem.text)
    if not text:
        raise Unusable("it has no words, only a picture" if image else "its question is empty")
    notes = {
        field: clean(value) if field != "code" and isinstance(value, str) else value
        for field, value in question.fields.items()
    }
    fields = {"id": name, "question": text, "image": image, "answer": key.answer}
    fields |= {"kind": key.kind}
    lists = {"options": key.options, "accepted": key.accepted, "range": key.range}
    try:
        return Problem.model_validate(fields | lists | notes)
    except ValidationError as error:
        raise Unusable(describe(error)) from error


def _with_languages(problems: list[Problem]) -> list[Problem]:
    texts = [" ".join([each.question, *each.options])[:500] for each in problems]
    told = [language_of(text) for text in texts]
    usual = next(iter(Counter(told).most_common(1)), ("en", 0))[0]
    return [
        problem
        if "language" in problem.model_fields_set
        else problem.model_copy(update={"language": own if _is_plain(text, own) else usual})
        for problem, text, own in zip(problems, texts, told, strict=True)
    ]


def _is_plain(text: str, language: str) -> bool:
    """Whether a question shows its own language. English is also what no sign of one gives."""
    if language == "en":
        return bool(re.search(r"(?i)\b(?:the|which|what|how|is)\b", text))
    return language == "zh" or "¿" in text or len(text) >= ENOUGH_TO_TELL


def _can_mix(problem: Problem) -> bool:
    is_choice = problem.kind in (None, Kind.OPTION) and problem.options != TRUE_OR_FALSE
    return is_choice and bool(problem.options and problem.answer)


def _mixed(problem: Problem) -> Problem:
    if not _can_mix(problem) or problem.plan:
        return problem
    # "All of the above" stays last. "A and B" would name other options, so nothing moves.
    if any(re.search(r"\b[A-Ea-e]\)? (?:and|or|y|o|&) [A-Ea-e]\b", o) for o in problem.options):
        return problem
    last = [option for option in problem.options if _SUMS_UP.search(option)]
    options = [option for option in problem.options if option not in last]
    random.Random(identity(problem)).shuffle(options)
    return problem.model_copy(update={"options": (*options, *last)})


def _start(text: str) -> str:
    words = " ".join(clean(text[:500]).split())
    return words if len(words) <= 60 else f"{words[:59]}…"
