"""Lends an evaluation one large model at a time, with every output saved in its checkpoint."""

import gc
import hashlib
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from core import assets
from core.engine import Judges, Writer
from core.probes import shipped_probes
from core.research.evaluation.checkpoint import Checkpoint, NotedModel, NotedScorer, NotedWriter
from core.research.evaluation.judging.judge import Judge
from core.research.evaluation.judging.trust import Measured, TrustedRater, known_of
from core.scoring.indirect import PROXY
from core.scoring.meter import Meter
from core.tutor.consultant import Consultant
from core.tutor.paper import PaperTutor
from core.tutor.tutor import Tutor
from ui.startup import MethodName, Models, Settings

if TYPE_CHECKING:
    from models.judges import LocalJudges

PROMPTS = {
    MethodName.MENO: ("teacher", "planner", "reading", "answering"),
    MethodName.PAPER: ("paper",),
}


class Bench:
    def __init__(self, checkpoint: Checkpoint, seed: int) -> None:
        self.checkpoint = checkpoint
        self._seed = seed
        self._held: tuple[Settings, Models] | None = None
        self._student: Models | None = None

    @property
    def judges(self) -> Judges:
        return self._small_judges

    def find(self, settings: Settings) -> None:
        """Raises unless the model and the consultant are there. It loads no large model."""
        from models.hub import fetch

        if settings.base_url:
            _ = self._models(settings).teacher
        elif settings.model:
            fetch(settings.model)
        self.consultant(settings)

    def tutor(self, settings: Settings) -> Tutor | PaperTutor:
        """It has no deadline, so that a slow machine gives the same replies as a fast one."""
        models = self._models(settings, with_adapter=True)
        base = NotedModel(models.teacher, self.checkpoint, edition_of(settings), self._seed)
        edition = edition_of(settings, settings.adapter)
        tuned = NotedWriter(models.tuned, self.checkpoint, edition, self._seed)
        if settings.method is MethodName.PAPER:
            return PaperTutor(tuned, self.judges, base)
        return Tutor(replace(models.examined, model=base), self.judges, writer=tuned)

    def consultant(self, settings: Settings) -> Consultant:
        return self._models(settings).consultant

    def origin(self, settings: Settings) -> dict[str, str | None]:
        """A prompt's version is a digest of its files, so that no edit goes unrecorded."""
        model = self._models(settings).teacher
        consultant = settings.consultant if settings.method is MethodName.MENO else None
        prompts = repr([assets.load(f"prompts/{name}") for name in PROMPTS[settings.method]])
        return {
            "method": settings.method.value,
            "model": model.name,
            "quantisation": None if settings.base_url else model.quantisation,
            "adapter": str(settings.adapter) if settings.adapter else None,
            "consultant": str(consultant) if consultant else None,
            "prompt_version": hashlib.sha256(prompts.encode()).hexdigest()[:8],
        }

    def judge(self, settings: Settings) -> tuple[Judge, Measured]:
        model = self._models(settings).teacher
        known = known_of(Judge.rater(model))
        noted = NotedModel(model, self.checkpoint, edition_of(settings))
        return Judge(noted, known.calibration, shipped_probes("judge", model)), known

    def student(self, name: str) -> Writer:
        """It is small, and stays loaded beside each tutor's model."""
        settings = Settings(name)
        if self._student is None:
            self._student = Models(settings)
        return NotedWriter(self._student.teacher, self.checkpoint, edition_of(settings))

    def meter(self, settings: Settings) -> tuple[Meter, TrustedRater]:
        proxy = NotedScorer(self._models(settings).proxy, self.checkpoint, edition_of(settings))
        return Meter(proxy, self.judges), TrustedRater(
            model=proxy.name, quantisation=proxy.quantisation, prompt_version=PROXY["version"]
        )

    def close(self) -> None:
        self._unload()
        if self._student:
            self._student.close()

    def _unload(self) -> None:
        if self._held:
            self._held[1].close()
            self._held = None
            gc.collect()  # The weights must be gone before the next ones load.

    @cached_property
    def _small_judges(self) -> "LocalJudges":
        return Models(Settings()).judges

    def _models(self, settings: Settings, with_adapter: bool = False) -> Models:
        wanted = replace(settings, method=MethodName.MENO)
        if self._held and self._held[0] == wanted:
            return self._held[1]
        # A model that holds an adapter still has its own weights to judge with.
        bare = self._held and replace(self._held[0], adapter=None, consultant=None)
        if self._held and not with_adapter and bare == wanted:
            return self._held[1]
        self._unload()
        models = Models(wanted)
        models.judges = self._small_judges
        self._held = wanted, models
        return models


def edition_of(settings: Settings, adapter: Path | None = None) -> str:
    """Changes when weights in a folder do, or the server does."""
    folders = [Path(each) for each in (settings.model, adapter) if each and Path(each).is_dir()]
    files = [file for folder in folders for file in sorted(folder.iterdir()) if file.is_file()]
    return repr([settings.base_url, *((file.name, file.stat().st_mtime_ns) for file in files)])
