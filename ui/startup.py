"""Puts the models and the tutor together, from one set of settings."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Self, TypeVar, cast

from platformdirs import user_data_path

from core.engine import Engine, Scorer, Writer
from core.errors import MenoError
from core.safety.classifier import DisclosureClassifier
from core.safety.reader import Screen
from core.scoring.meter import Meter
from core.trust import ExaminedModel
from core.tutor.asking.chooser import Chooser
from core.tutor.consultant import Consultant
from core.tutor.correction import Correction
from core.tutor.method import Method
from core.tutor.paper import PaperTutor
from core.tutor.tutor import Tutor
from ui.examining import examined

if TYPE_CHECKING:
    from models.judges import LocalJudges
    from models.local.batching import BatchingEngine
    from models.remote import RemoteEngine

DATA = user_data_path("meno")
PATIENCE = 45.0
SMALL_PROXY = "HuggingFaceTB/SmolLM2-360M-Instruct"
"""Scores on this machine when a remote server cannot."""


class MethodName(StrEnum):
    MENO = "meno"
    PAPER = "paper"


@dataclass(frozen=True)
class Settings:
    model: str | None = None
    method: MethodName = MethodName.MENO
    memory_gb: float | None = None
    patience: float | None = PATIENCE
    base_url: str | None = None
    planner_model: str | None = None
    consultant_model: str | None = None
    proxy_model: str | None = None
    adapter: Path | None = None
    consultant: Path | None = None
    drafts: int | None = None

    def __post_init__(self) -> None:
        if self.base_url and not self.base_url.lower().startswith(("http://", "https://")):
            raise MenoError(
                f'"{self.base_url}" is not a server\'s address, such as http://localhost:8000/v1.'
            )
        roles = {self.planner_model, self.consultant_model, self.proxy_model} - {None, self.model}
        if roles and not self.base_url:
            raise MenoError("One local model plays every role. A model for each needs --base-url.")
        if self.adapter and self.base_url:
            raise MenoError(
                "--adapter is for a local model. Load the adapter on the server, and give the name "
                "that it has there as --model."
            )


T = TypeVar("T")


class _loaded_once(Generic[T]):
    """A `cached_property` for which a second thread waits, instead of loading a second copy."""

    def __init__(self, load: Callable[["Models"], T]) -> None:
        self._load = load

    def __get__(self, models: "Models | None", _owner: type) -> T:
        if models is None:
            return cast(T, self)
        with models._loading:
            if (name := self._load.__name__) not in vars(models):
                vars(models)[name] = self._load(models)
            return vars(models)[name]


class Models(ExitStack):
    """Each model loads when it is first asked for. torch alone takes seconds to import, which
    `--help` and a mistake in a file should not wait for."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._loading = threading.RLock()

    def __enter__(self) -> Self:
        return self

    @property
    def base_url(self) -> str | None:
        """The server that students' messages are sent to, if there is one."""
        return self._settings.base_url

    @_loaded_once
    def judges(self) -> "LocalJudges":
        from models.judges import LocalJudges

        return LocalJudges()

    @_loaded_once
    def teacher(self) -> Engine:
        settings = self._settings
        return self._remote(settings.model) if settings.base_url else self._local(settings.model)

    @_loaded_once
    def tuned(self) -> Writer:
        """Writes the questions. Plans, judging and scores stay with `teacher`, with no adapter."""
        tuned = cast("BatchingEngine", self.teacher).tuned if self._settings.adapter else None
        return tuned or self.teacher

    @_loaded_once
    def examined(self) -> ExaminedModel:
        return examined(self.teacher, self.base_url)

    @_loaded_once
    def planner(self) -> ExaminedModel:
        model = self._role(self._settings.planner_model)
        return self.examined if model is self.teacher else examined(model, self.base_url)

    @_loaded_once
    def consultant(self) -> Consultant:
        path = self._settings.consultant
        return Consultant(self.judges, Correction.read(path, self.judges) if path else None)

    @_loaded_once
    def proxy(self) -> Scorer:
        settings = self._settings
        if not settings.base_url:
            return self.teacher
        if cast("RemoteEngine", self.teacher).can_score:
            return self._remote(settings.proxy_model) if settings.proxy_model else self.teacher
        name = settings.proxy_model or SMALL_PROXY
        print(
            f"{settings.base_url} cannot give the log-probabilities of a prompt, so scoring "
            f"such as IndirectScore runs on this machine, on {name}.",
            file=sys.stderr,
        )
        return self._local(name)

    @_loaded_once
    def meter(self) -> Meter:
        return Meter(self.proxy, self.judges)

    @_loaded_once
    def screen(self) -> Screen:
        return Screen(DisclosureClassifier(self.judges))

    def tutor(self) -> Method:
        settings = self._settings
        if settings.method is MethodName.PAPER:
            adviser = self._role(settings.consultant_model)
            return PaperTutor(self.tuned, self.judges, adviser, self.screen)
        consultant = self.consultant  # First, as a mistake in its file should not wait for a model.
        drafts = settings.drafts or 1
        chooser = Chooser(self.meter, drafts) if drafts > 1 else None
        patience = settings.patience or None
        return Tutor(
            self.examined,
            self.judges,
            patience,
            self.planner,
            consultant,
            chooser,
            self.screen,
            self.tuned,
        )

    def _role(self, name: str | None) -> Engine:
        return self.teacher if name in (None, self._settings.model) else self._remote(name)

    def _local(self, name: str | None) -> Engine:
        from models.local.loading import load_engine

        engine = load_engine(name, self._settings.memory_gb, adapter=self._settings.adapter)
        self.callback(engine.close)
        return engine

    def _remote(self, name: str | None) -> Engine:
        from models.remote import RemoteEngine

        assert self._settings.base_url is not None
        engine = RemoteEngine(self._settings.base_url, name, os.environ.get("MENO_API_KEY"))
        return self.enter_context(closing(engine))
