"""Keeps each problem's outcome as soon as it is known, so that a stopped run can go on."""

import threading
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from core.errors import StorageError
from core.problems.plan import Record
from core.research.synthesis.records import SynthesisOutcome


class _Entry(Record):
    key: str
    outcome: SynthesisOutcome


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._writing = threading.Lock()
        self.done: dict[str, SynthesisOutcome] = {}
        for line in path.read_bytes().splitlines() if path.exists() else []:
            with suppress(ValidationError):  # The line that was being written when it stopped.
                entry = _Entry.model_validate_json(line)
                self.done[entry.key] = entry.outcome

    def add(self, key: str, outcome: SynthesisOutcome) -> None:
        line = _Entry(key=key, outcome=outcome).model_dump_json()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._writing, self._path.open("a", encoding="utf-8") as file:
                file.write(f"\n{line}")  # The break comes first, to close off a broken line.
        except OSError as error:
            raise StorageError(f"Cannot write {self._path}: {error.strerror}.") from error

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)
