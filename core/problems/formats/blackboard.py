"""Blackboard's upload file: on each line a type, a question and its answers, between tabs."""

import re
from collections.abc import Iterator
from functools import partial

from core.problems.formats import numeric_keys, question
from core.problems.formats.markup import plain
from core.problems.formats.question import FileItem, ImportedKey, Question, Unusable

_UNTAUGHT = {
    "ESS": "essay",
    "SR": "essay",
    "FIL": "file upload",
    "MAT": "matching",
    "FIB_PLUS": "cloze",
    "JUMBLED_SENTENCE": "cloze",
    "OP": "poll",
}
_LINE = re.compile(rf"(?:MC|MA|TF|NUM|FIB|ORD|{'|'.join(_UNTAUGHT)})\t")


def fits(text: str) -> bool:
    """A sheet with a column of types starts with its header."""
    return bool(_LINE.match(text.lstrip()))


def read(text: str) -> Iterator[FileItem]:
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            kind, *cells = map(_unquoted, line.strip().split("\t"))
            yield FileItem(f"line {number}", "".join(cells[:1]), partial(_question, kind, cells))


def _unquoted(cell: str) -> str:
    """Excel puts quotation marks round a cell that has a comma."""
    cell = cell.strip()
    return cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', cell) else cell


def _question(kind: str, cells: list[str]) -> Question:
    if not _LINE.match(f"{kind}\t") or kind in _UNTAUGHT:
        raise question.wrong_kind(_UNTAUGHT.get(kind, kind[:40]))
    if len(cells) < 2:
        raise Unusable("its answer is empty")
    return Question(plain(cells[0], "moodle"), _key(kind, cells[1:]))


def _key(kind: str, answers: list[str]) -> ImportedKey:
    if kind == "NUM":
        return numeric_keys.numeric([numeric_keys.Span.around(*answers[:2])])
    if kind == "FIB":
        return question.typed(answers)
    if kind == "ORD":
        return question.ordered([plain(each, "moodle") for each in answers], range(len(answers)))
    if kind == "TF":
        if answers[0].lower() not in ("true", "false"):
            raise Unusable(f'its answer "{answers[0][:40]}" is neither true nor false')
        return question.true_or_false(answers[0].lower() == "true")
    marks = [mark.lower() for mark in answers[1::2]]
    if len(answers) % 2 or set(marks) - {"correct", "incorrect"}:
        raise Unusable('each of its options needs "correct" or "incorrect" after it')
    options = [plain(each, "moodle") for each in answers[::2]]
    right = [index for index, mark in enumerate(marks) if mark == "correct"]
    return (question.select_all if kind == "MA" else question.choice)(options, right)
