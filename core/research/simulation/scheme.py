"""A coding scheme: the moves that a teacher and students can make. Schemes are data."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

from pydantic import Field

from core import assets
from core.errors import MenoError
from core.problems.plan import Record
from core.research.simulation.lesson import CodedLesson, SpeakerRole, TalkMove, Utterance
from core.safety.unfit import unfit

SHIPPED = ("ci-pcd", "talk-moves")
OWN = "Your own codes"
MAX_CODES = 60
LONGEST_CODE = 80
SLIP = 1 / 2000
"""A code that a role uses less often than this is taken for a slip of the coder's."""
EXAMPLES = 4
EXAMPLE_LENGTH = range(8, 100)


class Code(Record):
    code: str = Field(min_length=1, max_length=LONGEST_CODE)
    name: str = ""
    meaning: str = ""
    """Completes "a line in which the speaker…"."""
    roles: tuple[SpeakerRole, ...] = tuple(SpeakerRole)
    openings: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


class Scheme(Record):
    name: str = OWN
    codes: tuple[Code, ...] = Field(min_length=1, max_length=MAX_CODES)

    def __getitem__(self, code: str) -> Code:
        return next(each for each in self.codes if each.code == code)

    def codes_of(self, role: SpeakerRole) -> list[str]:
        return [each.code for each in self.codes if role in each.roles]

    @property
    def moves(self) -> list[TalkMove]:
        return [TalkMove(role, code) for role in SpeakerRole for code in self.codes_of(role)]


@cache
def shipped(name: str) -> Scheme:
    return Scheme.model_validate(assets.load(f"simulation/{name}"))


def key(name: str) -> str:
    """The same for a code or name however its capitals and spaces were typed."""
    return " ".join(re.split(r"[\s_.-]+", unicodedata.normalize("NFKC", name).casefold())).strip()


def spelled_alike(lessons: Sequence[CodedLesson]) -> list[CodedLesson]:
    """A code that was typed in several ways takes its commonest spelling."""
    typed = Counter(u.code for lesson in lessons for u in lesson.utterances if u.code)
    usual = {key(code): code.strip() for code, _ in reversed(typed.most_common())}
    spelling: dict[str | None, str] = {code: usual[key(code)] for code in typed}

    def respelled(line: Utterance) -> Utterance:
        code = spelling.get(line.code) or None
        return line if code == line.code else line.model_copy(update={"code": code})

    return [
        lesson.model_copy(update={"utterances": tuple(map(respelled, lesson.utterances))})
        for lesson in lessons
    ]


def scheme_for(lessons: Sequence[CodedLesson], given: Scheme | None = None) -> Scheme:
    """The codes that the lessons use, as they spell them, and any others of a `given` scheme.

    They are defined by that scheme, or else by the shipped one that knows most of them. What it
    leaves unsaid is learned from the lessons.
    """
    said: defaultdict[TalkMove, list[str]] = defaultdict(list)
    for lesson in lessons:
        for utterance in lesson.utterances:
            if move := utterance.move:
                said[move].append(utterance.text)
    spoken = Counter(move.role for move, texts in said.items() for _ in texts)
    if silent := [role for role in SpeakerRole if not spoken[role]]:
        raise MenoError(
            f'The lessons have no coded line by a {silent[0]}. Write "{silent[0]}" in the column '
            "that says who speaks."
        )
    used = [move for move, texts in said.items() if len(texts) >= SLIP * spoken[move.role]]
    spelled = {key(move.code): move.code for move in sorted(used)}
    if len(spelled) > MAX_CODES or max(map(len, spelled.values()), default=0) > LONGEST_CODE:
        raise MenoError(
            f"A scheme may have {MAX_CODES} codes of up to {LONGEST_CODE} characters, and these "
            "lessons go past that. Check that the code column holds one code for each line."
        )
    source = given or _recognised(set(spelled))
    defined = {key(code.code): code for code in (source.codes if source else ())}
    if given and (unknown := [code for each, code in spelled.items() if each not in defined]):
        raise MenoError(f'The lessons use the code "{unknown[0]}", which the scheme does not list.')
    codes = []
    for each in {**defined, **spelled}:
        code = defined.get(each) or Code(code=spelled[each])
        name = spelled.get(each, code.code)
        roles = tuple(r for r in SpeakerRole if (r, name) in used or (given and r in code.roles))
        texts = [text for role in roles for text in said[TalkMove(role, name)]]
        if roles:
            codes.append(_filled(code.model_copy(update={"code": name, "roles": roles}), texts))
    return Scheme(name=source.name if source else OWN, codes=tuple(codes))


def _recognised(used: set[str]) -> Scheme | None:
    """A name or two in common is chance: "Co" means something else in another scheme."""
    for scheme in map(shipped, SHIPPED):
        if len(used & {key(code.code) for code in scheme.codes}) > len(used) * 2 / 3:
            return scheme
    return None


def _filled(code: Code, texts: list[str]) -> Code:
    name = code.name or code.code.replace("_", " ")
    starts = Counter(" ".join(text.split()[:2]) for text in texts if len(text.split()) > 3)
    # Words that begin one line only may be somebody's name, or belong to that day's topic.
    openings = [start for start, times in starts.most_common(EXAMPLES) if times > 1]
    short = [text for text in dict.fromkeys(texts) if len(text) in EXAMPLE_LENGTH]
    spread = short[:: max(1, len(short) // EXAMPLES)][:EXAMPLES]
    learned = {
        "name": name,
        "meaning": code.meaning or f'makes the move "{name}"',
        "openings": code.openings or tuple(openings),
        "examples": code.examples or tuple(text for text in spread if not unfit(text)),
    }
    return code.model_copy(update=learned)
