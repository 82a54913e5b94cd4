"""Reads a folder as if it were a zip."""

import os
from pathlib import Path

from core.errors import MenoError
from core.problems.files import read_bytes
from core.problems.files.archives import ArchiveLimits


class Folder:
    """Links are not followed: a stranger's folder must not bring in the teacher's own files."""

    def __init__(self, folder: Path, limits: ArchiveLimits) -> None:
        self.name = str(folder)
        self._files: dict[str, str] = {}
        waiting, seen = [(self.name, "")], 0
        while waiting:
            place, prefix = waiting.pop()
            try:
                with os.scandir(place) as entries:
                    for entry in entries:
                        if (seen := seen + 1) > limits.members:
                            raise MenoError(f"{folder} holds over {limits.members:,} files.")
                        if entry.is_file(follow_symlinks=False):
                            self._files[prefix + entry.name] = entry.path
                        elif entry.is_dir(follow_symlinks=False) and entry.name[0] != ".":
                            waiting.append((entry.path, f"{prefix}{entry.name}/"))
            except OSError as error:
                raise MenoError(f"Cannot read {place}: {error.strerror}.") from error
        self.paths = sorted(self._files)

    def read(self, path: str) -> bytes:
        return read_bytes(Path(self._files[path]))
