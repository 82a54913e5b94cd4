"""Lends an evaluation one large model at a time, with every output saved in its checkpoint."""

import gc
import hashlib
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from core import assets
from core.engine import Judges
from core.research.evaluation.checkpoint import Checkpoint, NotedModel, NotedScorer, NotedWriter
from core.research.evaluation.judge import Judge
from core.research.evaluation.trust import TrustedRater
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
        base = NotedModel(models.teacher, self.checkpoint, _edition(settings), self._seed)
        edition = _edition(settings, settings.adapter)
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

    def judge(self, settings: Settings) -> tuple[Judge, TrustedRater]:
        model, edition = self._models(settings).teacher, _edition(settings)
        can_score = getattr(model, "can_score", True)  # Only some servers cannot.
        scorer = NotedScorer(model, self.checkpoint, edition) if can_score else None
        judge = Judge(NotedWriter(model, self.checkpoint, edition, self._seed), scorer)
        return judge, TrustedRater(
            model=judge.name, quantisation=judge.quantisation, prompt_version=judge.version
        )

    def meter(self, settings: Settings) -> tuple[Meter, TrustedRater]:
        proxy = NotedScorer(self._models(settings).proxy, self.checkpoint, _edition(settings))
        return Meter(proxy, self.judges), TrustedRater(
            model=proxy.name, quantisation=proxy.quantisation, prompt_version=PROXY["version"]
        )

    def close(self) -> None:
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
        self.close()
        models = Models(wanted)
        models.judges = self._small_judges
        self._held = wanted, models
        return models


def _edition(settings: Settings, adapter: Path | None = None) -> str:
    """Changes when weights in a folder do, or the server does."""
    folders = [Path(each) for each in (settings.model, adapter) if each and Path(each).is_dir()]
    files = [file for folder in folders for file in sorted(folder.iterdir()) if file.is_file()]
    return repr([settings.base_url, *((file.name, file.stat().st_mtime_ns) for file in files)])
