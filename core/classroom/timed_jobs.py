"""Work that the server does by the clock."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

log = logging.getLogger(__name__)


class TimedJob(NamedTuple):
    """Runs when the server starts, and then every `seconds`."""

    seconds: float
    run: Callable[[], object]


@contextmanager
def running(jobs: Iterable[TimedJob]) -> Iterator[None]:
    stopped = threading.Event()
    for job in jobs:
        threading.Thread(target=_repeat, args=[job, stopped], daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _repeat(job: TimedJob, stopped: threading.Event) -> None:
    failing = False
    while not stopped.is_set():
        try:
            job.run()
            failing = False
        except Exception:  # A full disk today must not end the job for the rest of the term.
            if not failing:
                log.exception("A regular job failed, and will be tried again")
            failing = True
        stopped.wait(job.seconds)
