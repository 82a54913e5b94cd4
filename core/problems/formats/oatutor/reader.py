"""Makes a question of each part of a library's problems, with its skills, hints and sources."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from core import assets
from core.errors import MenoError
from core.problems.files import MAX_FILE
from core.problems.files.archives import Bundle
from core.problems.formats import question
from core.problems.formats.oatutor import layout
from core.problems.formats.oatutor.layout import HintRecord, PartFile, PartPaths, ProblemFile
from core.problems.formats.oatutor.text import Variables, plain
from core.problems.formats.question import FileItem, ImportedKey, Question, Rich, Unusable
from core.problems.plan import Hint
from core.problems.problem import Attribution

MAX_PARTS = 40_000
_WORDS = assets.load("words/import")["oatutor"]


def read(bundle: Bundle, warn: Callable[[str], None]) -> Iterator[tuple[str, FileItem]]:
    """Each part, with a path in its problem's folder, from which its pictures are found."""
    parts = list(layout.find_parts(bundle))
    if not parts:
        raise MenoError(
            f"{bundle.name} is not an OATutor library: it has no problem with a folder called "
            "steps. For any other question bank, name its file or a zip of its files."
        )
    if len(parts) > MAX_PARTS:
        raise MenoError(f"{bundle.name} has over {MAX_PARTS:,} questions. Split it up.")
    skills = _read_skills(bundle, warn)
    for at, paths in enumerate(parts):
        is_later = at > 0 and parts[at - 1].folder == paths.folder
        reading = partial(_read_part, bundle, paths, skills.get(paths.name, ()), is_later)
        yield paths.folder, FileItem(paths.name, "", reading)


def _read_skills(bundle: Bundle, warn: Callable[[str], None]) -> dict[str, tuple[str, ...]]:
    skills: dict[str, tuple[str, ...]] = {}
    for path in bundle.paths:
        if path.rpartition("/")[2] == "skillModel.json":
            try:
                skills |= layout.load(bundle, path, layout.SKILL_MODEL, MAX_FILE)
            except Unusable as reason:
                warn(f"{reason}.")
    if not skills:
        warn(
            "With no skillModel.json, each problem has its lesson's name as its skill. "
            "That file is beside the folder content-pool."
        )
    return skills


def _read_part(bundle: Bundle, paths: PartPaths, skills: Sequence[str], is_later: bool) -> Question:
    problem = layout.load(bundle, paths.problem, layout.PROBLEM)
    part = layout.load(bundle, paths.part, layout.PART)
    variables = (problem.variabilization or {}) | (part.variabilization or {})
    key, (title, stem) = _key(part, variables), _stem(problem, part, variables)
    notes = []
    if is_later and re.search(_WORDS["earlier_part"], stem.text, re.IGNORECASE):
        notes.append("It seems to rest on an earlier part, which the student is not shown.")
    try:
        records = layout.load(bundle, paths.pathway, layout.PATHWAY) if paths.pathway else []
    except Unusable as reason:
        records = []
        notes.append(f"It has no hints, because {reason}.")
    hints = _hints(records, variables)
    lesson = re.sub(r"^(?:Lesson )?[\d.]+ ", "", problem.lesson or "")
    attribution = _attribution([problem, part, *records[: len(hints)]])
    if not attribution or not all(each.licence for each in attribution):
        notes.append("Its files do not give a source and a licence for all of it.")
    fields = {
        "id": paths.name,
        "title": title or lesson,
        "subject": problem.course,
        "skills": [*map(_skill_name, skills)] or [lesson],
        "attribution": attribution,
    }
    return Question(stem._replace(note=" ".join(notes) or None), key, fields, hints)


def _stem(problem: ProblemFile, part: PartFile, variables: Variables) -> tuple[str, Rich]:
    """The title and the question. OATutor's title may be a heading, or the question's start."""
    title, *pieces = (
        plain(text or "", variables)
        for text in (problem.title, problem.body, part.title, part.body)
    )
    lines = [*dict.fromkeys(piece.text for piece in pieces if piece.text)]
    is_heading = not re.search(r"[:.?=]|\b(?!with|from|that)[a-z]{4,}", title.text)
    if not is_heading:
        lines = [*dict.fromkeys([title.text, *lines])]
    elif not any(piece.text or piece.pictures for piece in pieces):
        raise Unusable("its question is empty")
    elif not re.search(r"(?<!\\)\b[A-Za-z]{4}", " ".join(lines)):
        # Only the heading says what to do with a bare formula.
        verbs = _WORDS["instructions"].items()
        verb = next((verb for start, verb in verbs if title.text.startswith(start)), title.text)
        lines.insert(0, verb)
    if len(lines) > 1 and lines[0][-1:].isalpha():
        lines[0] += ":"
    if part.units:
        lines.append(_WORDS["in_units"].format(units=plain(part.units, variables).text))
    pictures = [f"figures/{name}" for piece in (title, *pieces) for name in piece.pictures]
    stem = Rich("\n".join(filter(None, lines)), tuple(dict.fromkeys(pictures)))
    return title.text if is_heading else "", stem


def _key(asking: PartFile | HintRecord, variables: Variables) -> ImportedKey:
    if asking.marking == "short-essay":
        raise question.wrong_kind("essay")
    answers = [plain(answer, variables).text for answer in asking.answers or ()]
    if asking.input == "MultipleChoice":
        return _choice([plain(choice, variables) for choice in asking.choices or ()], answers)
    if asking.input in ("GridInput", "MatrixInput") or any("\\(" in each for each in answers):
        raise Unusable("its answer is a matrix or a formula that cannot be typed on one line")
    if asking.input not in (None, "TextBox"):
        raise question.wrong_kind(asking.input or "")
    return question.typed(answers)


def _choice(options: list[Rich], answers: list[str]) -> ImportedKey:
    """OATutor mixes the options as it shows them, so its files often have the right one first."""
    if len(options) > 2:
        random.Random("".join([*answers, *(option.text for option in options)])).shuffle(options)
        options.sort(key=lambda option: bool(question.SUMS_UP.search(option.text)))
    right = {*map(_compared, answers)}
    places = [at for at, option in enumerate(options) if _compared(option.text) in right]
    key = question.choice(options, sorted(places, key=lambda at: options[at].text not in answers))
    if len(key.accepted) >= len(answers):
        return replace(key, note="Two of its options are the same answer, so both are right.")
    return key


def _compared(text: str) -> str:
    """Without spaces, as in OATutor. $7,020 and $7020.00 are one sum of money."""
    text = text.replace(" ", "")
    is_money = re.fullmatch(r"\$[\d,]+(?:\.\d\d)?", text)
    return text.replace(",", "").removesuffix(".00") if is_money else text


def _hints(records: Iterable[HintRecord], variables: Variables) -> tuple[Hint, ...]:
    """Up to the first that Meno cannot show, since the later ones may speak of it."""
    hints = []
    for record in records:
        own = {**variables, **(record.variabilization or {})}
        try:
            text = plain(record.text or "", own)
            key = _key(record, own) if record.answers else ImportedKey()
        except Unusable:
            break
        if text.pictures:
            break
        right = tuple(filter(None, [key.answer, *key.accepted]))
        inner = _hints(record.inner or (), own)
        hints.append(Hint(" ".join(text.text.split()), right, key.options, inner))
    return tuple(hints)


def _attribution(records: Iterable[ProblemFile | PartFile | HintRecord]) -> list[Attribution]:
    found = []
    for record in records:
        if record.oer or record.license:
            (source, at), (licence, terms) = _named(record.oer), _named(record.license)
            found.append(
                Attribution(
                    source=source or "OATutor", source_url=at, licence=licence, licence_url=terms
                )
            )
    return [*dict.fromkeys(found)]


def _named(text: str | None) -> tuple[str | None, str | None]:
    """The name and the address in "https://example.org <A name>". Either may stand alone."""
    address, _, name = (part.strip(" >") for part in (text or "").partition("<"))
    return name or address or None, address if name and address else None


def _skill_name(skill: str) -> str:
    name = skill.replace("_", " ").strip()
    return name[:1].upper() + name[1:]
