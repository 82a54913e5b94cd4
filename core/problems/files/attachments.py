"""Finds the pictures that a bank's questions name: in the file, in its zip, or in its folder."""

import posixpath
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from urllib.parse import unquote

from core.errors import MenoError
from core.problems import pictures
from core.problems.files import read_bytes
from core.problems.files.archives import Bundle

MAX_IN_QUESTION = 8
_FILE_BASE = re.compile(r"^(?:\$IMS[-_]CC[-_]FILEBASE\$|@@PLUGINFILE@@)/*")

Finder = Callable[[str, str], bytes | None]
"""Takes the path of a bank's file and a picture's path from there."""


def nowhere(bank: str, path: str) -> None:
    return None


def in_folder(folder: Path) -> Finder:
    def find(bank: str, path: str) -> bytes | None:
        try:
            file = (folder / path).resolve()
            # A file from a stranger must not put the teacher's own photographs before a class.
            is_beside = file.is_relative_to(folder.resolve()) and file.is_file()
        except (OSError, ValueError):
            return None
        return read_bytes(file) if is_beside else None

    return find


def in_archive(archive: Bundle) -> Finder:
    paths = {path.casefold(): path for path in archive.paths}

    def find(bank: str, path: str) -> bytes | None:
        for folder in (posixpath.dirname(bank), "web_resources", ""):
            if found := paths.get(posixpath.normpath(posixpath.join(folder, path)).casefold()):
                return archive.read(found)
        return None

    return find


class Attachments:
    def __init__(self, find: Finder) -> None:
        self._find = find
        self._drawn: dict[tuple[str, ...], tuple[str, str | None]] = {}

    def image(self, bank: str, sources: Sequence[str]) -> tuple[str, str | None]:
        """A problem's `image`, and what is wrong with it. A missing one keeps its name."""
        if (known := (bank, *sources)) not in self._drawn:
            self._drawn[known] = self._draw(bank, sources)
        return self._drawn[known]

    def _draw(self, bank: str, sources: Sequence[str]) -> tuple[str, str | None]:
        files, name = [], "a picture"
        try:
            if len(sources) > MAX_IN_QUESTION:
                raise MenoError(f"It has over {MAX_IN_QUESTION} pictures.")
            for source in sources:
                if pictures.is_embedded(source):
                    files.append(pictures.from_uri(source))
                    continue
                path = _FILE_BASE.sub("", unquote(source.partition("?")[0])).replace("\\", "/")
                name = source if "://" in source else path
                name = re.sub(f"^(?:{pictures.STORED}|data:)+", "", name) or "a picture"
                if "://" in source or (file := self._find(bank, path)) is None:
                    return name, None
                files.append(file)
            return pictures.as_uri(pictures.redrawn(*files)), None
        except MenoError as error:
            return name, str(error)
