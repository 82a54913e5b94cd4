"""Keeps at one kind of work on each lesson, through failures, until none is left."""

import logging
import threading
from collections.abc import Callable

from core.errors import MenoError

log = logging.getLogger(__name__)

RETRY_SECONDS = (1, 2, 5, 15, 30)


class LessonThreads:
    """Runs `work` on a lesson until it has nothing left to do, on one thread for each lesson.

    The threads mostly wait for the engine, which is what batches them.
    """

    def __init__(self, work: Callable[[str], bool]) -> None:
        self._work = work
        self._changed = threading.Condition()
        self._woken_again: dict[str, bool] = {}
        self._failed: dict[str, str] = {}
        self._closed = threading.Event()

    @property
    def trouble(self) -> str | None:
        with self._changed:
            return next(iter(self._failed.values()), None)

    def wake(self, lesson_id: str) -> None:
        with self._changed:
            if lesson_id not in self._woken_again:
                threading.Thread(target=self._run, args=[lesson_id], daemon=True).start()
            self._woken_again[lesson_id] = True

    def wait(self, lesson_id: str) -> None:
        """Blocks until the lesson's work is done. Raises what stands in its way."""
        with self._changed:
            self._changed.wait_for(
                lambda: lesson_id not in self._woken_again or lesson_id in self._failed
            )
            if lesson_id in self._failed:
                raise MenoError(self._failed[lesson_id])

    def close(self) -> None:
        self._closed.set()

    def _run(self, lesson_id: str) -> None:
        failures = 0
        while not self._closed.is_set():
            with self._changed:
                self._woken_again[lesson_id] = False
            try:
                more = self._work(lesson_id)
            except Exception as error:  # The message stays stored, and the dashboard says why.
                if not failures and not isinstance(error, MenoError):
                    log.exception("Lesson %s cannot go on", lesson_id)
                with self._changed:
                    self._failed[lesson_id] = str(error) or type(error).__name__
                    self._changed.notify_all()
                self._closed.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1
                continue
            with self._changed:
                self._failed.pop(lesson_id, None)
                if not more and not self._woken_again[lesson_id]:
                    del self._woken_again[lesson_id]
                    self._changed.notify_all()
                    return
