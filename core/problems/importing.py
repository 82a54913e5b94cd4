"""Reads a question bank in any format, and accounts for each question that it cannot use."""

import random
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from pydantic import ValidationError

from core.errors import MenoError
from core.problems.entry import identity
from core.problems.files import (
    MAX_FILE,
    MAX_LIBRARY,
    attachments,
    describe,
    read_bytes,
    within_limit,
)
from core.problems.files.archives import LIBRARY_LIMITS, Archive, Bundle, is_archive
from core.problems.files.folders import Folder
from core.problems.formats import detect
from core.problems.formats.oatutor import layout
from core.problems.formats.oatutor import reader as oatutor
from core.problems.formats.question import (
    SUMS_UP,
    TRUE_OR_FALSE,
    FileItem,
    Question,
    Unusable,
    clean,
)
from core.problems.formats.sheets.keys import Ambiguous, Answers
from core.problems.plan import Hint
from core.problems.problem import Kind, Problem
from core.problems.recall import needs_picture
from core.text.words import language_of

MAX_QUESTIONS = 20_000
ENOUGH_TO_TELL = 60
"""Characters from which a question's language can be told. A shorter one has its file's."""
FIRST_BY_CHANCE = 4
"""Up to this many questions may all have the first option right without it being a habit."""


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
    hints: list[tuple[Hint, ...]] = field(default_factory=list)
    """Of each problem. They are no part of it until `with_hints` has checked them."""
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

    @property
    def sources(self) -> list[str]:
        """Each with its licence."""
        return [*dict.fromkeys(str(each) for p in self.problems for each in p.attribution)]

    def list_new(self, known: Collection[str]) -> dict[int, tuple[Problem, tuple[Hint, ...]]]:
        """Those to store whose identities are not `known`, each once, by their indexes."""
        seen, new = set(known), {}
        for index, problem in enumerate(self.to_store()):
            if (same := identity(problem)) not in seen:
                seen.add(same)
                new[index] = problem, self.hints[index]
        return new

    def to_store(self) -> list[Problem]:
        return [*map(_mixed, self.problems)] if self.right_comes_first else self.problems


def read_file(
    path: Path, answers: Answers = Answers.AUTO, settled: Mapping[str, Answers] | None = None
) -> ImportedFile:
    if path.is_dir():
        return _read_library(Folder(path, LIBRARY_LIMITS))
    data = read_bytes(path, MAX_LIBRARY if detect.ending_of(path.name) == "zip" else MAX_FILE)
    return read_upload(path.name, data, answers, settled, attachments.in_folder(path.parent))


def read_upload(
    name: str,
    data: bytes,
    answers: Answers = Answers.AUTO,
    settled: Mapping[str, Answers] | None = None,
    find: attachments.Finder = attachments.nowhere,
) -> ImportedFile:
    """`settled` says what the answer's cell holds in single rows, by their places."""
    if is_archive(data) and layout.is_library(data):
        return _read_library(Archive(name, within_limit(name, data, MAX_LIBRARY), LIBRARY_LIMITS))
    within_limit(name, data)
    found: Iterable[tuple[str, FileItem]]
    source = detect.BankFile(answers)
    is_bundle = is_archive(data) and detect.ending_of(name) in ("zip", "imscc", "qti", "")
    if is_bundle and not (archive := Archive(name, data)).is_workbook:
        found, find = source.archived_items(archive), attachments.in_archive(archive)
    else:
        found = (("", item) for item in source.items(name, data))
    reading = _read_items(name, found, find, settled or {}, MAX_QUESTIONS)
    reading.unused += source.passed_over
    reading.warnings = source.warnings
    return reading


def _read_library(bundle: Bundle) -> ImportedFile:
    warnings: list[str] = []
    found, find = oatutor.read(bundle, warnings.append), attachments.in_archive(bundle)
    reading = _read_items(bundle.name, found, find, {}, oatutor.MAX_PARTS)
    reading.warnings = warnings
    return reading


def _read_items(
    name: str,
    found: Iterable[tuple[str, FileItem]],
    find: attachments.Finder,
    settled: Mapping[str, Answers],
    most: int,
) -> ImportedFile:
    reading, pictures, unused = ImportedFile(), attachments.Attachments(find), dict[str, None]()
    stem = re.sub(r"[\W_]+", "-", clean(PurePath(name).stem)).strip("-")[:40] or "problem"
    for count, (path, item) in enumerate(found, start=1):
        if count > most:
            raise MenoError(f"{name} has over {most:,} questions. Split it up.")
        unused |= dict.fromkeys(item.unused)
        try:
            question = _read_item(item, settled.get(item.place), reading.doubts)
            sources = question.stem.pictures
            image, fault = pictures.image(path, sources) if sources else (None, None)
            problem = _problem(question, f"{stem}-{count}", image)
        except Unusable as reason:
            reading.skipped.append(ImportRemark(item.place, _start(item.start), f"{reason}."))
            continue
        reading.problems.append(problem)
        reading.places.append(item.place)
        reading.hints.append(question.hints)
        notes = [question.stem.note, question.key.note, fault or needs_picture(problem)]
        for note in filter(None, notes):
            reading.notes.append(ImportRemark(item.place, _start(problem.question), note))
    if not reading.problems and not reading.skipped:
        raise MenoError(f"{name} holds no questions.")
    reading.problems = _with_languages(reading.problems)
    reading.unused = [*unused]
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
    last = [option for option in problem.options if SUMS_UP.search(option)]
    options = [option for option in problem.options if option not in last]
    random.Random(identity(problem)).shuffle(options)
    return problem.model_copy(update={"options": (*options, *last)})


def _start(text: str) -> str:
    words = " ".join(clean(text[:500]).split())
    return words if len(words) <= 60 else f"{words[:59]}…"
