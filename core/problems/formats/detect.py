"""Tells a file's format from what is in it, since Moodle gives two formats the same ending."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from core.errors import MenoError
from core.problems.files import decoded, one_document
from core.problems.files.archives import Archive, is_archive
from core.problems.formats import aiken, gift, json_lines, moodle_xml, qti, xml_tree
from core.problems.formats.question import Item, unusable
from core.problems.formats.sheets import reader as sheet
from core.problems.formats.sheets.keys import Answers

ENDINGS = ("csv", "tsv", "xlsx", "gift", "txt", "xml", "qti", "zip", "imscc", "jsonl", "json")
_SHEETS = ("csv", "tsv", "xlsx", "xls")
_UNREAD = ("pdf", "doc", "docx", "rtf", "odt", "ods", "pptx", "numbers", "pages", "mbz")
_FORMATS = "Meno reads CSV, TSV, xlsx, GIFT, Aiken, Moodle XML, Canvas QTI and JSON Lines"


def items(name: str, data: bytes, answers: Answers) -> Iterator[Item]:
    """The questions of one file that is not a zip of others."""
    ending = ending_of(name)
    if not data.strip():
        raise MenoError(f"{name} is empty.")
    if ending in _UNREAD:
        raise MenoError(f"{name} is a .{ending} file. {_FORMATS}.")
    if ending in _SHEETS or is_archive(data):
        return sheet.read(name, data, answers)
    if ending in ("xml", "qti") or re.match(rb"\W*<(\?xml|quiz|questestinterop)", data[:200]):
        return _xml(name, data)
    text = decoded(name, data)
    if re.match(r"\s*(\[\s*\{|\{\s*\n)", text) and ending != "gift":
        raise one_document(name)
    if ending in ("jsonl", "json") or re.match(r'\s*\{\s*"', text):
        return json_lines.read(text)
    lines = [line.strip() for line in text.split("\n")]
    keyed = sum(bool(aiken.ANSWER.fullmatch(line)) for line in lines)
    braced = len(re.findall(r"\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)?\s*[#}])", text, re.IGNORECASE))
    if braced > keyed or (ending == "gift" and not keyed):
        return gift.read(text)
    if keyed or sum(bool(aiken.OPTION.fullmatch(line)) for line in lines) > len(lines) / 3:
        return aiken.read(text)
    try:
        return iter(list(sheet.read(name, data, answers)))
    except MenoError as error:
        raise MenoError(f"{error} If it is not a table: {_FORMATS}.") from error


def archived_items(archive: Archive, answers: Answers) -> Iterator[tuple[str, Item]]:
    """The questions of every bank in a zip, each with its file's path."""
    paths = [path for path in archive.paths if not re.search(r"(^|/)(__MACOSX/|\.|~\$)", path)]
    if any(path.endswith("imsmanifest.xml") for path in paths):
        paths = _quizzes(archive, paths)
    else:
        paths = [path for path in paths if ending_of(path) in set(ENDINGS) - {"zip", "imscc"}]
    if not paths:
        raise MenoError(f"{archive.name} holds no questions. {_FORMATS} (version 1.2 of QTI).")
    for path in paths:
        try:
            for item in items(path, archive.read(path), answers):
                yield path, item._replace(place=f"{path}, {item.place}")
        except MenoError as error:
            yield path, unusable(path, "", str(error).rstrip("."))


def ending_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower().removeprefix(".")


def _quizzes(archive: Archive, paths: list[str]) -> list[str]:
    """A course's export has each quiz twice, and the copy in Canvas's own folder is complete."""
    quizzes = [
        path
        for path in paths
        if ending_of(path) in ("xml", "qti")
        and b"questestinterop" in (data := archive.read(path))
        and re.search(rb"<(\w+:)?(item|sourcebank_ref)\b", data)
    ]
    complete = {PurePosixPath(path).name for path in quizzes if "non_cc_assessments/" in path}
    return [
        path for path in quizzes if f"{PurePosixPath(path).parent.name}.xml.qti" not in complete
    ]


def _xml(name: str, data: bytes) -> Iterator[Item]:
    root = xml_tree.parse(name, data)
    if root.tag in ("quiz", "question"):
        return moodle_xml.read(root)
    if root.tag == "questestinterop":
        return qti.read(root)
    raise MenoError(f"{name} is XML (<{root.tag}>), but neither Moodle XML nor QTI 1.2.")
