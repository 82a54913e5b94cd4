"""Opens a zip archive, which a workbook is too, in memory and within limits."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from core.errors import MenoError
from core.problems.files import MAX_FILE

MAX_UNPACKED = 200_000_000
MAX_MEMBERS = 10_000


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


class Archive:
    def __init__(self, name: str, data: bytes) -> None:
        self.name = name
        try:
            self._zip = ZipFile(BytesIO(data))
        except (BadZipFile, NotImplementedError, ValueError) as error:
            raise self._damaged() from error
        members = self._zip.infolist()
        if len(members) > MAX_MEMBERS:
            raise MenoError(f"{name} holds over {MAX_MEMBERS:,} files.")
        sizes = [member.file_size for member in members]
        if sum(sizes) > MAX_UNPACKED or max(sizes, default=0) > MAX_FILE:
            raise MenoError(
                f"{name} is too large unpacked: the most is {MAX_UNPACKED // 10**6} MB, "
                f"and {MAX_FILE // 10**6} MB for one file in it."
            )
        if any(member.flag_bits & 1 for member in members):
            raise MenoError(f"{name} has a password. Save it without one.")
        # zipfile unpacks the other methods without a bound, whatever size is declared.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise MenoError(f"{name} is packed in an unusual way. Save it as an ordinary zip.")
        self.paths = [member.filename for member in members if not member.is_dir()]

    @property
    def is_workbook(self) -> bool:
        return "xl/workbook.xml" in self.paths

    def read(self, path: str) -> bytes:
        try:
            with self._zip.open(path) as file:
                return file.read(MAX_FILE)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise self._damaged() from error

    def _damaged(self) -> MenoError:
        return MenoError(f"{self.name} is damaged or incomplete. Save or download it again.")
