"""One process and one port: the API, the dashboard at /teacher and the student page at /."""

import gc
import math
import socket
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING

import uvicorn
from fastapi import APIRouter, FastAPI

from core.classroom.classroom import Classroom
from core.classroom.timed_jobs import TimedJob, running
from core.problems.files import MAX_LIBRARY
from core.records.privacy import tidying
from ui import shared
from ui.address import Certificate, url_of
from ui.api import api_routes
from ui.changes import Changes
from ui.errors import explain_errors
from ui.review.routes import review_routes
from ui.safeguards import Safeguards
from ui.sign_in import DASHBOARD, TeacherOnly, sign_in_routes
from ui.student.screen import screen_route
from ui.teacher.alarm import alarm_route
from ui.teacher.pilot.routes import pilot_routes
from ui.teacher.records.routes import records_routes
from ui.welcome import welcome_text

if TYPE_CHECKING:
    from ui.startup import Models

IDLE_LOOK_SECONDS = 10
SAVE_SECONDS = 2
SWITCH_SECONDS = 0.001
"""How long a busy thread, such as a report's, may keep Python's lock from one that wants it. A
message asks for the lock again after every row that it reads, and the default is 5 ms."""

_STREAMLIT = {
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": False,
    "global.disableWidgetStateDuplicationWarning": True,  # A restored form sets both.
    "logger.level": "warning",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # A full collection after every refresh stalls the model.
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": math.ceil(MAX_LIBRARY / 1e6),
    "theme.base": "light",
    "theme.primaryColor": "#0f766e",
    "theme.backgroundColor": "#fbfaf7",
}


def serve(
    classroom: Classroom,
    models: "Models",
    sock: socket.socket,
    *,
    certificate: Certificate | None = None,
    address: str | None = None,
    routes: Sequence[APIRouter] = (),
    jobs: Sequence[TimedJob] = (),
    welcome: Callable[[str], str] | None = None,
) -> None:
    """Serves on `sock`, which comes from `listen`, until Ctrl-C or SIGTERM.

    `address` is the one to give the class, and `welcome` makes from it the text that is printed.
    """
    address = address or url_of(sock, "https" if certificate else "http")
    shared.share(classroom, models, address)
    changes = Changes(classroom)
    config = uvicorn.Config(
        Safeguards(application(classroom, changes, routes)),
        log_level="error",
        timeout_graceful_shutdown=3,
        ssl_certfile=certificate.chain if certificate else None,
        ssl_keyfile=certificate.key if certificate else None,
    )
    greet = partial(welcome or partial(welcome_text, classroom), address)
    own = [
        TimedJob(IDLE_LOOK_SECONDS, classroom.notice_idle),
        TimedJob(SAVE_SECONDS, classroom.save_unsaved),
    ]
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.collect()
    gc.freeze()  # Or each full collection would stop every thread to look over the libraries.
    with running([*own, tidying(classroom), *jobs]):
        _Server(config, changes, greet).run([sock])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, changes: Changes, greet: Callable[[], str]) -> None:
        super().__init__(config)
        self._changes = changes
        self._greet = greet

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            print(self._greet(), flush=True)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own raises the signal again after stopping, so `serve` would never return."""
        self.force_exit = self.should_exit
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._changes.close()
        await super().shutdown(sockets)


def application(
    classroom: Classroom, changes: Changes, routes: Sequence[APIRouter] = ()
) -> FastAPI:
    # The page libraries take seconds to import, and `listen` should not wait for them.
    import streamlit
    from streamlit.web.bootstrap import load_config_options

    from ui.student.page import student_page

    dashboard = streamlit.App(Path(__file__).parent / "teacher" / "app.py")
    load_config_options(_STREAMLIT)
    # FastAPI's documentation pages load their scripts from another host.
    app = FastAPI(lifespan=dashboard.lifespan(), openapi_url=None)
    explain_errors(app)
    for router in (
        *routes,
        api_routes(classroom, changes),
        screen_route(classroom, changes),
        sign_in_routes(classroom),
        alarm_route(classroom),
        records_routes(classroom),
        review_routes(classroom),
        pilot_routes(classroom),
    ):
        app.include_router(router)
    app.mount(DASHBOARD, TeacherOnly(dashboard, classroom.accounts))
    app.mount("/", student_page())
    return app
