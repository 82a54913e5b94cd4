"""Opens a zip archive, which a workbook is too, in memory and within limits."""

import zlib
from io import BytesIO
from typing import NamedTuple, Protocol
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from core.errors import MenoError
from core.problems.files import MAX_FILE


class ArchiveLimits(NamedTuple):
    members: int
    unpacked: int
    """Bytes."""


BANK_LIMITS = ArchiveLimits(10_000, 200_000_000)
LIBRARY_LIMITS = ArchiveLimits(300_000, 1_000_000_000)
"""OATutor spends about five files and five folders on a problem."""


class Bundle(Protocol):
    """A zip or a folder."""

    name: str
    paths: list[str]

    def read(self, path: str) -> bytes:
        """Raises KeyError for a path that it does not have."""


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


class Archive:
    def __init__(self, name: str, data: bytes, limits: ArchiveLimits = BANK_LIMITS) -> None:
        self.name = name
        # Counted by their marks, since listing millions would take minutes.
        if data.count(b"PK\x01\x02") > limits.members:
            raise MenoError(f"{name} holds over {limits.members:,} files.")
        try:
            self._zip = ZipFile(BytesIO(data))
        except (BadZipFile, NotImplementedError, ValueError) as error:
            raise self._damaged() from error
        members = self._zip.infolist()
        sizes = [member.file_size for member in members]
        if sum(sizes) > limits.unpacked or max(sizes, default=0) > MAX_FILE:
            raise MenoError(
                f"{name} is too large unpacked: the most is {limits.unpacked // 10**6:,} MB, "
                f"and {MAX_FILE // 10**6} MB for one file in it."
            )
        if any(member.flag_bits & 1 for member in members):
            raise MenoError(f"{name} has a password. Save it without one.")
        # zipfile unpacks the other methods without a bound, whatever size is declared.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise MenoError(f"{name} is packed in an unusual way. Save it as an ordinary zip.")
        # Windows PowerShell zips with backslashes.
        self._members = {member.filename.replace("\\", "/"): member for member in members}
        self.paths = [path for path in self._members if not path.endswith("/")]

    @property
    def is_workbook(self) -> bool:
        return "xl/workbook.xml" in self.paths

    def read(self, path: str) -> bytes:
        try:
            with self._zip.open(self._members[path]) as file:
                return file.read(MAX_FILE)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise self._damaged() from error

    def _damaged(self) -> MenoError:
        return MenoError(f"{self.name} is damaged or incomplete. Save or download it again.")
