"""`meno demo`."""

import sys
import threading
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from socket import socket
from tempfile import TemporaryDirectory
from typing import Annotated, cast

from typer import Option

from core.classroom.classroom import Classroom
from core.classroom.timed_jobs import TimedJob
from core.classroom.worker import Worker
from core.errors import MenoError
from core.problems.bank import starter_bank
from core.research.demo.demo_class import DemoClass
from core.research.demo.recording import CastMember, read_cast, read_recording, recorded, transcript
from core.research.demo.replay import Real, Replay
from core.scoring.meter import Meter
from core.store.store import Store
from ui.address import listen
from ui.cli import options
from ui.progress import counted
from ui.startup import PATIENCE, Models, Settings

TURN_SECONDS = 4
"""Between one simulated student's message and the next one's."""


def demo(
    live: Annotated[
        bool, Option("--live", help="Have the model answer the simulated students now.")
    ] = False,
    share: Annotated[
        bool, Option("--share", help="Let visitors on this network join by QR code, and chat.")
    ] = False,
    port: options.Port = options.PORT,
    browser: Annotated[bool, Option(help="Open the demo in a browser.")] = True,
    download: Annotated[
        bool, Option("--download", help="Only fetch the models and try them, ahead of the day.")
    ] = False,
    record: Annotated[
        Path | None, Option(help="Only record the simulated class on the model, into this file.")
    ] = None,
    model: options.Model = None,
    memory: options.Memory = None,
    base_url: options.BaseUrl = None,
) -> None:
    """Show Meno with a simulated class. It opens no real data and needs no password."""
    patience = None if record else PATIENCE
    with Models(Settings(model, memory_gb=memory, patience=patience, base_url=base_url)) as models:
        if download:
            print(f"{_loaded(models).tutor.model} and the judges are ready. No network is needed.")
        elif record:
            _record(record, models)
        else:
            with listen("0.0.0.0" if share else "127.0.0.1", port) as sock:
                present(read_cast() if live else read_recording(), models, sock, share, browser)


def present(
    parts: list[CastMember], models: Models, sock: socket, share: bool, browser: bool
) -> None:
    print("Starting the demo.", file=sys.stderr)
    from ui import server
    from ui.demo import PATH, demo_routes

    replay = Replay(parts, lambda: _loaded(models))
    bank = starter_bank() | {str(part.problem.id): part.problem for part in parts}
    # The database is new, and goes when the demo ends, with whatever visitors have typed.
    with TemporaryDirectory(prefix="meno-demo-", ignore_cleanup_errors=True) as folder:
        store = Store(Path(folder))
        with closing(Worker(store, replay, cast(Meter, replay), replay)) as worker:
            show = DemoClass(Classroom(store, worker, bank), replay)

            def welcome(address: str) -> str:
                url = f"http://127.0.0.1:{sock.getsockname()[1]}{PATH}"
                if browser:
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                return (
                    f"Demo:      {url}\nStudents:  {address}{show.school_class.path}\n"
                    "Meno is ready. Ctrl-C stops it."
                )

            routes, jobs = [demo_routes(show, share)], [TimedJob(TURN_SECONDS, show.tick)]
            rounds = count()  # The first two are left for the page to load in.
            jobs.append(
                TimedJob(TURN_SECONDS, lambda: show.add_term() if next(rounds) > 1 else None)
            )
            server.serve(show.classroom, models, sock, routes=routes, jobs=jobs, welcome=welcome)


def _loaded(models: Models) -> Real:
    real = Real(models.tutor(), models.meter, models.judges)
    models.judges.warm()
    return real


def _record(path: Path, models: Models) -> None:
    if path.is_dir() or not path.parent.is_dir():
        raise MenoError(f"Cannot write {path}. Name a file in a folder that exists.")
    parts, tutor, meter = read_cast(), models.tutor(), models.meter
    earlier = _recorded_before(path, tutor.model)

    def play(part: CastMember) -> CastMember:
        before = earlier.get(part.name, part)
        return recorded(part, tutor, meter, before.turns if before.problem == part.problem else ())

    with ThreadPoolExecutor(len(parts)) as pool:
        lessons = list(counted(pool.map(play, parts), "Recording", len(parts)))
    lines = [f"{part.model_dump_json(exclude_defaults=True)}\n" for part in lessons]
    path.write_text("".join(lines), encoding="utf-8")
    print("\n\n".join(map(transcript, lessons)))


def _recorded_before(path: Path, model: str) -> dict[str, CastMember]:
    if not (path.exists() and path.stat().st_size):
        return {}
    print(f"Going on from {path}. Delete it to record every turn again.", file=sys.stderr)
    return {part.name: part for part in read_recording(path) if part.model == model}
