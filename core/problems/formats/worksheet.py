"""Questions typed as on paper: Moodle's Aiken, and the worksheets that look like it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase

from core.problems.formats import lists, question
from core.problems.formats.question import FileItem, ImportedKey, Question, Rich, Unusable
from core.problems.formats.sheets.headings import is_bookkeeping, name_heading
from core.problems.formats.sheets.keys import Cell, read_several
from core.problems.problem import MAX_TEXT

ANSWER = re.compile(
    r"\**(?:(?:correct |right )?(?:answers?|ans)|correct(?: option)?|key|respuesta(?: correcta)?"
    r"|答案)(?:\**\s*[:：=]|\.(?<=ans\.)| [-–] )(?:\*\*)? *(.*?)(?:\*\*)?",
    re.IGNORECASE,
)
OPTION = re.compile(r"(\*?) ?\(?([A-Za-z])(?:[.)．、]|(?<=[A-Ha-h]):)\s*(.*)")
_NUMBERED = re.compile(r"(?i)(?:q(?:uestion)? ?(\d{0,4}) ?[.:)]|(\d{1,4})(?:[.)](?=\s|$)|、))\s*")
_LABELLED = re.compile(r"\**([^\W\d][\w ]{1,24})\**[:：](?:\*\*)? *(.*)")
KEY_HEADING = re.compile(r"(?i)\W*(?:answers|answer key|key|mark scheme|respuestas)\W*")
_NOTES = {"solution", "solution or answer", "hint", "subject", "knowledge_point"}
_SENTENCE_END = tuple('.:!。”"')


@dataclass
class _Block:
    line: int
    number: str | None = None
    """None if it is not marked as a question, and empty after a bare "Q:"."""
    stem: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    """Their lines."""
    answer: str | None = None
    notes: dict[str, str] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    remark: str | None = None

    @property
    def is_only_text(self) -> bool:
        return not self.options and self.answer is None

    def item(self) -> FileItem:
        return FileItem(
            f"line {self.line}", " ".join(self.stem), self._question, tuple(self.unused)
        )

    def _question(self) -> Question:
        if not self.stem or (not self.options and _letter(self.stem[0]) == "A"):
            raise Unusable("this line belongs to no question")
        stem = "\n".join(self.stem)
        stem, options = (
            (stem, _read_options(self.options)) if self.options else lists.take_options(stem)
        )
        key = self._choice(options) if options else self._short_answer()
        return Question(Rich(stem, note=self.remark), key, dict(self.notes))

    def _short_answer(self) -> ImportedKey:
        if not self.answer or re.fullmatch(r"[A-E]", self.answer):
            raise Unusable('it has no options, on lines that start "A)" or "A."')
        word, asks_which = self.answer.lower(), "true or false" in " ".join(self.stem).lower()
        if word in ("true", "false") or (asks_which and word in ("t", "f")):
            return question.true_or_false(word.startswith("t"))
        return question.typed([self.answer])

    def _choice(self, options: list[str]) -> ImportedKey:
        bare, ticked = lists.find_ticked(options)
        if not self.answer:
            if not ticked or len(ticked) == len(options):
                raise Unusable('it has no line such as "ANSWER: B", and no option with a star')
            pick = question.choice if len(ticked) == 1 else question.select_all
            return pick([*map(Rich, bare)], ticked)
        letter, reason = _split_reason(self.answer, bare)
        right = _find_named(letter, bare)
        if reason:
            self.notes.setdefault("solution", reason)
        if ticked == sorted(right):
            options = bare
        elif any(options[at].startswith("*") for at in ticked) and len(ticked) < len(options):
            raise Unusable(f'its star and its answer "{self.answer}" disagree')
        if len(right) > 1:
            return read_several(options, right, " ".join(self.stem))
        return question.choice([*map(Rich, options)], right)


def read(text: str) -> Iterator[FileItem]:
    text = re.sub(r"[^\S\n]{3,}", "  ", text)  # All that matters of a gap is that it is wide.
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), start=1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("```")]
    lines, listed = _take_answer_key(lines)
    for block in _read_blocks(lines):
        if block.answer is None and block.number:
            block.answer = listed.get(block.number)
        yield block.item()


def _take_answer_key(lines: list[tuple[int, str]]) -> tuple[list[tuple[int, str]], dict[str, str]]:
    """The lines above a list of answers at the end, and its answers by their questions' numbers."""
    heading = [at for at, (_, line) in enumerate(lines) if KEY_HEADING.fullmatch(line)]
    below = [line for _, line in lines[heading[-1] + 1 :]] if heading else []
    entry = r"(?:^|\s+)(\d{1,4})(?:[.):] +|[-.):]? ?(?=[A-Ha-h]\b))"
    rows = [re.split(entry, line) for line in below]
    if not rows or any(row[0] for row in rows):
        return lines, {}
    pairs = [pair for row in rows for pair in zip(row[1::2], row[2::2], strict=True)]
    above = (_number(line) for _, line in lines[: heading[-1]])
    asked = Counter(found[1] or found[2] for found in above if found)
    # Where the numbers start again, as in a second section, they name no one question.
    listed = {number: answer.rstrip(",;") for number, answer in pairs if asked[number] == 1}
    return lines[: heading[-1]], listed if len(dict(pairs)) == len(pairs) else {}


def _read_blocks(lines: list[tuple[int, str]]) -> Iterator[_Block]:
    block: _Block | None = None
    note: str | None = None  # The field that the line before belongs to.
    for index, (number, line) in enumerate(lines):
        following = lines[index + 1][1] if index + 1 < len(lines) else ""
        adjoins = index > 0 and lines[index - 1][0] == number - 1
        numbered, before_options = _number(line), _letter(following) == "A"
        last_note, note = note, None
        is_open = block is not None and block.answer is None
        if (answer := _read_answer(line, following, block)) is not None:
            if not (block and is_open):
                yield from filter(None, [block])
                block = _Block(number)
            block.answer = answer
            continue
        if block and block.answer == "" and adjoins and not numbered and not before_options:
            block.answer = line
            continue
        if block and is_open and _is_option(line, block, before_options):
            block.options.append(line)
            continue
        if block and not block.is_only_text and not numbered:
            labelled = _LABELLED.fullmatch(line)
            column = name_heading(labelled[1]) if labelled else None
            if labelled and column in _NOTES and (adjoins or not before_options):
                note = str(column).removesuffix(" or answer")
                block.notes[note] = labelled[2]
                continue
            if (
                adjoins
                and not before_options
                and not (block.answer and ANSWER.fullmatch(following))
            ):
                if last_note and not (labelled and (column or is_bookkeeping(labelled[1]))):
                    note = last_note
                    block.notes[note] = f"{block.notes[note]}\n{line}".strip()[: MAX_TEXT + 1]
                    continue
                if labelled and column != "question":
                    block.unused.append(f'"{labelled[1]}"')
                    continue
                if block.number and block.answer and (not following or _number(following)):
                    block.notes.setdefault("solution", line)
                    continue
            if adjoins and is_open and _goes_on(following):
                block.options[-1] += f" {line}"
                continue
        if block and block.is_only_text and _continues(block, line, adjoins):
            block.stem.append(line)
            continue
        above, block = block, _Block(number, stem=[line])
        if numbered:
            block.number = numbered[1] or numbered[2] or ""
            block.stem = [*filter(None, [line[numbered.end() :]])]
        if above and above.is_only_text and above.number is None and _is_prose(above):
            block.remark = f"The text at line {above.line} was not made part of it."
        yield from filter(None, [above])
    yield from filter(None, [block])


def _read_answer(line: str, following: str, block: _Block | None) -> str | None:
    if found := ANSWER.fullmatch(line):
        return found[1].strip()
    is_pair = block and block.number is not None and line[:2] == "A:"  # After "Q:".
    if is_pair and block and (block.options or _letter(following) != "B"):
        return line[2:].strip()
    return None


def _is_option(line: str, block: _Block, before_options: bool) -> bool:
    """Options start at A, so "I. Ice floats" and "E. coli is" belong to the question."""
    if block.options:
        return _letter(line) is not None and not before_options
    return _letter(line) == "A" and not before_options


def _continues(block: _Block, line: str, adjoins: bool) -> bool:
    """Whether a line is more of a question that has had no options or answer yet."""
    if not block.stem:
        return True
    if found := _number(line):
        # A question's own list of statements starts at 1, and runs on without a gap.
        last = _number(block.stem[-1])
        is_next = found[2] == str(int(last[2]) + 1 if last and last[2] else 1)
        return is_next and (block.number is not None or (adjoins and _ends_clause(block)))
    return adjoins or block.number is not None or _is_prose(block) or _letter(line) is not None


def _ends_clause(block: _Block) -> bool:
    return block.stem[0].endswith(("?", ":"))


def _is_prose(block: _Block) -> bool:
    """Not so for a title, or for a question that has lost its options."""
    return bool(block.stem) and block.stem[-1].endswith(_SENTENCE_END)


def _read_options(lines: list[str]) -> list[str]:
    """A line is cut only if that gives the letters from A on, each once: "A. John B. Smith" is
    one option if another line starts with B."""
    whole = [(_letter(line) or "", _text(line)) for line in lines]
    cut = [lists.split_labelled(line) or [one] for line, one in zip(lines, whole, strict=True)]
    if len(lines) > 1:  # With one option to a line, only a wide gap starts another.
        is_grid = len(cut[0]) > 1
        cut = [
            parts if is_grid or re.search(r"\s\s|\t", line) else [one]
            for parts, line, one in zip(cut, lines, whole, strict=True)
        ]
    for options in ([each for parts in cut for each in parts], whole):
        if ascii_uppercase.startswith("".join(sorted(letter for letter, _ in options))):
            return [text for _, text in sorted(options)]
    if len(dict(whole)) < len(whole):
        raise Unusable("two of its options have the same letter")
    raise Unusable("its options' letters skip one")


def _split_reason(answer: str, options: list[str]) -> tuple[str, str]:
    """The letter and the reason in "B (it is lighter)". "B. iron" has to agree with option B."""
    found = re.fullmatch(r"\(?([A-H])(?:[.):,]| [-–(]) ?(\S+ .+?)\)?", answer[:2000])
    whole = Cell(answer, options)
    if not found or whole.label or whole.parts or whole.by_text is not None:
        return answer, ""
    return (found[1], found[2]) if Cell(found[2], options).by_text is None else (answer, "")


def _find_named(answer: str, options: list[str]) -> list[int]:
    """An answer is "B", "B)", "B) its text", its text alone, or several letters."""
    cell = Cell(answer, options)
    if cell.label.isalpha() and (index := cell.by_position()) is not None:
        return [index]
    if cell.by_text is not None:
        return [cell.by_text]
    if cell.parts and all(part.label.isalpha() for part in cell.parts):
        return [index for part in cell.parts for index in _find_named(part.text, options)]
    if not cell.label and OPTION.fullmatch(answer):
        raise Unusable(f'the letter and the text in the answer "{answer}" disagree')
    last = ascii_uppercase[len(options) - 1]
    raise Unusable(f'the answer "{answer}" is not one of the {len(options)} options (A to {last})')


def _number(line: str) -> re.Match[str] | None:
    return _NUMBERED.match(line)


def _letter(line: str) -> str | None:
    return found[2].upper() if (found := OPTION.fullmatch(line)) else None


def _text(line: str) -> str:
    """An option's text, with any star."""
    return OPTION.sub(r"\1\3", line, count=1)


def _goes_on(following: str) -> bool:
    """Whether the line before `following` is the rest of a long option, and no new question."""
    return bool(ANSWER.fullmatch(following)) or _letter(following) not in (None, "A")
