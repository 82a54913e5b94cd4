"""Tells a file's format from what is in it, since Moodle gives two formats the same ending."""

import re
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from core.errors import MenoError
from core.problems.files import MAX_MARKUP, count_markup, decoded, detect_encoding
from core.problems.files.archives import Archive, is_archive
from core.problems.formats import blackboard, gift, json_bank, moodle_xml, qti, worksheet, xml_tree
from core.problems.formats.question import FileItem, unusable
from core.problems.formats.sheets import reader as sheet
from core.problems.formats.sheets.keys import Answers

ENDINGS = ("csv", "tsv", "xlsx", "gift", "txt", "xml", "qti", "zip", "imscc", "jsonl", "json")
_SHEETS = ("csv", "tsv")
_UNREAD = ("pdf", "doc", "docx", "rtf", "odt", "ods", "pptx", "numbers", "pages", "mbz")
_FORMATS = (
    "Meno reads CSV, TSV, xlsx, GIFT, Aiken, Moodle XML, Canvas QTI, Blackboard text and JSON"
)
MAX_TYPED = 20_000_000
"""Bytes in a sheet or a worksheet, which has no pictures inside it."""
_SAVED_AS = {"cp1252": "Windows", "mac-roman": "Mac", "gb18030": "Chinese"}


class BankFile:
    """A file, or a zip of files, and what is to be said of it as a whole."""

    def __init__(self, answers: Answers) -> None:
        self._answers = answers
        self._markup = 0
        self._banks: set[str] = set()
        self.passed_over: list[str] = []
        self.warnings: list[str] = []

    def items(self, name: str, data: bytes) -> Iterator[FileItem]:
        """The questions of one file that is not a zip of others."""
        ending = ending_of(name)
        if not data.strip():
            raise MenoError(f"{name} is empty.")
        if ending in _UNREAD:
            raise MenoError(f"{name} is a .{ending} file. {_FORMATS}.")
        if is_archive(data) or ending in ("xlsx", "xls"):
            return sheet.read(name, data, self._answers, self.passed_over.append)
        self._markup += count_markup(data)
        if self._markup > MAX_MARKUP:
            raise MenoError(
                f"{name} goes past {MAX_MARKUP:,} tags and attributes, which is several thousand "
                "questions. Export it in smaller parts."
            )
        if ending in ("xml", "qti") or re.match(rb"\W*<(\?xml|quiz|questestinterop)", data[:200]):
            return _xml(name, data, self._banks)
        if saved_as := _SAVED_AS.get(detect_encoding(data)):
            self.warnings.append(
                f"{name} is not UTF-8, and was read as {saved_as} text. Check its accents and "
                'signs: Excel saves those that it lacks, such as π, as "?".'
            )
        return self._read_text(name, data, decoded(name, data))

    def archived_items(self, archive: Archive) -> Iterator[tuple[str, FileItem]]:
        """The questions of every bank in a zip, each with its file's path."""
        paths = [path for path in archive.paths if not re.search(r"(^|/)(__MACOSX/|\.|~\$)", path)]
        if any(path.endswith("imsmanifest.xml") for path in paths):
            paths = _quizzes(archive, paths)
            for path in paths:
                idents = re.findall(rb'objectbank\b[^<>]*\bident="([^"]*)"', archive.read(path))
                self._banks.update(ident.decode(errors="replace") for ident in idents)
        else:
            paths = [path for path in paths if ending_of(path) in set(ENDINGS) - {"zip", "imscc"}]
        if not paths:
            raise MenoError(f"{archive.name} holds no questions. {_FORMATS} (version 1.2 of QTI).")
        for path in paths:
            try:
                for item in self.items(path, archive.read(path)):
                    yield path, item._replace(place=f"{path}, {item.place}")
            except MenoError as error:
                if self._markup > MAX_MARKUP:
                    raise
                yield path, unusable(path, "", str(error).rstrip("."))

    def _read_text(self, name: str, data: bytes, text: str) -> Iterator[FileItem]:
        ending = ending_of(name)
        is_json = re.match(r'\s*(\[\s*)?\{\s*"', text) and ending not in ("gift", *_SHEETS)
        if ending in ("jsonl", "json") or is_json:
            return json_bank.read(name, text, self._answers)
        if len(data) > MAX_TYPED and "base64," not in text:
            raise MenoError(f"{name} is over {MAX_TYPED // 10**6} MB. Split it into smaller files.")
        if blackboard.fits(text):
            return blackboard.read(text)
        if ending in _SHEETS:
            return sheet.read(name, data, self._answers, self.passed_over.append)
        lines = [line.strip() for line in text.split("\n", 5000)[:5000] if line.strip()]
        keyed = sum(bool(worksheet.ANSWER.fullmatch(line)) for line in lines)
        options = sum(bool(worksheet.OPTION.fullmatch(line)) for line in lines)
        braced = len(re.findall(r"(?i)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)?\s*[#}])", text))
        if braced > keyed or (ending == "gift" and not keyed):
            return gift.read(text)
        if keyed or options > len(lines) / 3 or any(map(worksheet.KEY_HEADING.fullmatch, lines)):
            return worksheet.read(text)
        try:
            return iter(list(sheet.read(name, data, self._answers, self.passed_over.append)))
        except MenoError as error:
            raise MenoError(f"{error} If it is not a table: {_FORMATS}.") from error


def ending_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower().removeprefix(".")


def _quizzes(archive: Archive, paths: list[str]) -> list[str]:
    """A course's export has each quiz twice, and the copy in Canvas's own folder is complete."""
    quizzes = [
        path
        for path in paths
        if ending_of(path) in ("xml", "qti")
        and b"questestinterop" in (data := archive.read(path))
        and re.search(rb"<(\w+:)?(item|sourcebank_ref|bankentry_item)\b", data)
    ]
    complete = {PurePosixPath(path).name for path in quizzes if "non_cc_assessments/" in path}
    return [
        path for path in quizzes if f"{PurePosixPath(path).parent.name}.xml.qti" not in complete
    ]


def _xml(name: str, data: bytes, banks: Collection[str]) -> Iterator[FileItem]:
    root = xml_tree.parse(name, data)
    if root.tag in ("quiz", "question"):
        return moodle_xml.read(root)
    if root.tag == "questestinterop":
        return qti.read(root, banks)
    raise MenoError(f"{name} is XML (<{root.tag}>), but neither Moodle XML nor QTI 1.2.")
