"""Drafts the plans that the bank lacks, in the time that students leave. The bank is its queue."""

import logging
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import cast

from core.engine import Inspectable, Judges, Model, Prompt, Sampling, Urgency
from core.errors import ModelError, StorageError, TooLong
from core.store.problems import Bank
from core.trust import ExaminedModel
from core.tutor.planning.planner import Planner

log = logging.getLogger(__name__)

LOOK_SECONDS = 2.0
"""Between looks at the bank, which `meno problems import` may fill from another process."""
RETRY_SECONDS = 30.0


class Drafter:
    """Works from the moment it is made until it is closed."""

    def __init__(
        self,
        bank: Bank,
        examined: ExaminedModel,
        judges: Judges,
        students_waiting: Callable[[], bool],
    ) -> None:
        self._bank = bank
        self._closed = threading.Event()
        model = _Yielding(examined.model, students_waiting, self._closed)
        self._planner = Planner(replace(examined, model=model), judges)
        threading.Thread(target=self._run, name="drafter", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        while not self._closed.is_set():
            try:
                if not self._draft_next():
                    self._closed.wait(LOOK_SECONDS)
            except (ModelError, StorageError):  # The same problem is tried again.
                self._closed.wait(RETRY_SECONDS)

    def _draft_next(self) -> bool:
        if (problem := self._bank.next_to_draft()) is None:
            return False
        outdated = problem.plan and problem.plan.drafted_by
        try:
            unplanned = problem.model_copy(update={"plan": None}) if outdated else problem
            drafted = self._planner.prepared(unplanned, deadline=None)
            trouble = None if drafted.answer else "The model found no answer to it."
        except TooLong as error:
            drafted, trouble = problem, str(error)
        except ModelError:
            raise
        except Exception as error:  # One odd problem must not hold up the rest of the bank.
            log.exception("No plan could be drafted for %s", problem.id)
            drafted, trouble = problem, str(error) or type(error).__name__
        self._bank.add_draft(problem, drafted, trouble)
        return True


class _Yielding:
    """Lets students go first. The local engine does so by urgency, but a remote server knows of
    none, so each request also waits until nobody is owed a reply."""

    def __init__(
        self, model: Model, students_waiting: Callable[[], bool], closed: threading.Event
    ) -> None:
        self.name = model.name
        self._model = model
        self._students_waiting = students_waiting
        self._closed = closed

    def generate(self, prompt: Prompt, sampling: Sampling) -> str:
        self._wait()
        return self._model.generate(prompt, replace(sampling, urgency=Urgency.BACKGROUND))

    def weigh(
        self,
        prompt: Prompt,
        labels: Sequence[str],
        urgency: Urgency = Urgency.BACKGROUND,
        deadline: float | None = None,
    ) -> list[float]:
        self._wait()
        return self._model.weigh(prompt, labels, Urgency.BACKGROUND, deadline)

    def inspect(
        self, prompt: Prompt, urgency: Urgency = Urgency.BACKGROUND, deadline: float | None = None
    ) -> list[float]:
        self._wait()
        return cast(Inspectable, self._model).inspect(prompt, Urgency.BACKGROUND, deadline)

    def _wait(self) -> None:
        while self._students_waiting() and not self._closed.is_set():
            self._closed.wait(0.2)
        if self._closed.is_set():
            raise ModelError("Meno is stopping.")
