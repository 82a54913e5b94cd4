"""`meno serve` and `meno password`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from filelock import FileLock, Timeout
from typer import Option

from core.classroom.accounts import reset_password
from core.classroom.store import Store
from core.errors import MenoError
from core.problems.bank import read_bank, starter_bank
from ui.address import listen
from ui.cli import options
from ui.startup import DATA, PATIENCE, MethodName, Models, Settings, open_classroom


def serve(
    host: Annotated[str, Option(help="0.0.0.0 lets the school's network in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535)] = 7860,
    data: options.Data = DATA,
    problems: Annotated[
        Path | None, Option(help="A JSON Lines file of problems to offer beside the starter bank.")
    ] = None,
    model: options.Model = None,
    memory: options.Memory = None,
    patience: options.Patience = PATIENCE,
    base_url: options.BaseUrl = None,
    planner_model: options.PlannerModel = None,
    proxy_model: options.ProxyModel = None,
) -> None:
    """Start the student page, the teacher's dashboard and the HTTP API."""
    # There is no --method here: a child is never sent a reply that the guard has not checked.
    settings = Settings(
        model, MethodName.MENO, memory, patience, base_url, planner_model, proxy_model=proxy_model
    )
    bank = starter_bank() | (read_bank(problems) if problems else {})
    # Whatever can be refused is refused before the slow part, which is loading the models.
    with listen(host, port) as sock, _only_server(data), Models(settings) as models:
        from ui import server

        with open_classroom(models, data, bank) as classroom:
            models.judges.warm()
            classroom.worker.catch_up()
            server.serve(classroom, sock)


def password(data: options.Data = DATA) -> None:
    """Make a new password for the dashboard, and sign every browser out."""
    if not (data / "meno.db").exists():
        raise MenoError(f"There is no Meno database in {data}. Give serve's folder with --data.")
    print(reset_password(Store(data)))


@contextmanager
def _only_server(data: Path) -> Iterator[None]:
    """Two servers on one folder would both answer a pending message."""
    lock = FileLock(Store(data).path.with_suffix(".lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise MenoError(f"Another Meno is already serving from {data}.") from None
    try:
        yield
    finally:
        lock.release()
