"""Runs many simulated lessons at once, so that the engine has a batch."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from core.engine import Scorer, Writer
from core.research.simulation.discussion import Discussion, Setup
from core.research.simulation.experience import Experience
from core.research.simulation.lesson import CodedLesson
from core.research.simulation.memory import WORDS

AT_ONCE = 16


class Batch:
    def __init__(
        self,
        experience: Experience,
        writer: Writer,
        scorer: Scorer,
        on_line: Callable[[], None],
        folder: Path | None = None,
    ) -> None:
        """A lesson that is already in `folder` is not run again, so a long comparison resumes."""
        self._experience = experience
        self._writer = writer
        self._scorer = scorer
        self._on_line = on_line
        self._folder = folder

    def lessons(self, setups: Sequence[Setup]) -> Iterator[CodedLesson]:
        pool, stopped = ThreadPoolExecutor(AT_ONCE), threading.Event()
        try:
            yield from pool.map(lambda setup: self._lesson(setup, stopped), setups)
        finally:
            stopped.set()
            pool.shutdown(cancel_futures=True)

    def _lesson(self, setup: Setup, stopped: threading.Event) -> CodedLesson:
        models = self._writer.name, self._scorer.name
        made_of = (setup.model_dump_json(), self._experience.model_dump_json(), models, WORDS)
        name = f"simulated-{setup.method}-{hashlib.sha256(str(made_of).encode()).hexdigest()[:12]}"
        file = self._folder and self._folder / f"{name}.json"
        kept = file and file.exists() and CodedLesson.model_validate_json(file.read_bytes())
        discussion = Discussion(setup, self._experience, self._writer, self._scorer)
        said = []
        for utterance in kept.utterances if kept else discussion:
            if stopped.is_set():
                raise InterruptedError
            said.append(utterance)
            self._on_line()
        lesson = CodedLesson(id=name, group=name, utterances=tuple(said))
        if file and not kept:
            partial = file.with_suffix(".partial")
            partial.write_text(lesson.model_dump_json() + "\n", encoding="utf-8")
            partial.replace(file)
        return lesson
