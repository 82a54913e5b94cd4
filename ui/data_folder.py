"""Opens a data folder, and puts a classroom together from it and the models."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from core.classroom.classroom import Classroom
from core.classroom.worker import Worker
from core.errors import MenoError, StorageError
from core.problems.problem import Problem
from core.store.database import FILE
from core.store.store import Store
from ui.startup import Models


@contextmanager
def open_classroom(
    models: Models, store: Store, built_in: Mapping[str, Problem]
) -> Iterator[Classroom]:
    """`built_in` are the problems that every teacher has beside those in the school's bank."""
    worker = Worker(store, models.tutor(), models.meter, models.judges, models.screen)
    with closing(worker):
        yield Classroom(store, worker, built_in)


def with_database(data: Path) -> Path:
    """For a command that only makes sense on a school's data, and so must not start a new one."""
    if not (data / FILE).exists():
        raise MenoError(f"There is no Meno database in {data}. Give serve's folder with --data.")
    return data


@contextmanager
def only_server(data: Path) -> Iterator[None]:
    """Two servers on one folder would both answer a pending message. The lock comes before the
    database is opened, or a newer Meno would migrate it under an older one that is serving."""
    lock = FileLock((data / FILE).with_suffix(".lock"))
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise MenoError(f"Another Meno is already serving from {data}.") from None
    except OSError as error:
        raise StorageError(f"Cannot keep Meno's data in {data}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()
