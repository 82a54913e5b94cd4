"""One process and one port: the API, the dashboard at /teacher and the student page at /."""

import socket
from pathlib import Path
from types import FrameType

import uvicorn
from fastapi import FastAPI

from core.classroom.accounts import TeacherSessions, has_password, reset_password
from core.classroom.classroom import Classroom
from ui import shared
from ui.address import listen, url_of
from ui.api import api_routes
from ui.changes import Changes
from ui.errors import explain_errors
from ui.safeguards import Safeguards
from ui.signin import DASHBOARD, TeacherOnly, signin_routes
from ui.student.screen import screen_route

__all__ = ["listen", "serve"]

_STREAMLIT = {
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "minimal",
    "client.showErrorLinks": False,
    "logger.level": "warning",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # A full collection after every refresh stalls the model.
    "server.fileWatcherType": "none",
    "server.headless": True,
    "theme.base": "light",
    "theme.primaryColor": "#0f766e",
    "theme.backgroundColor": "#fbfaf7",
}


def serve(classroom: Classroom, sock: socket.socket) -> None:
    """Serves on `sock`, which comes from `listen`, until Ctrl-C or SIGTERM."""
    _Server(classroom).run([sock])


class _Server(uvicorn.Server):
    def __init__(self, classroom: Classroom) -> None:
        self._store = classroom.store
        self._changes = Changes(classroom.store)
        app = Safeguards(_app(classroom, self._changes))
        super().__init__(uvicorn.Config(app, log_level="error", timeout_graceful_shutdown=3))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started and sockets:
            print(self._welcome(url_of(sockets[0])), flush=True)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """uvicorn's own raises the signal again after stopping, so `serve` would never return."""
        self.force_exit = self.should_exit
        self.should_exit = True

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._changes.close()
        await super().shutdown(sockets)

    def _welcome(self, url: str) -> str:
        # Made only now, so that a start that fails cannot store a password nobody saw.
        password = (
            "as before. `meno password` makes a new one."
            if has_password(self._store)
            else f"{reset_password(self._store)}  (for the teacher; shown only this once)"
        )
        return (
            f"Students:  {url}/\nTeacher:   {url}{DASHBOARD}/\nPassword:  {password}\n"
            "Meno is ready. Ctrl-C stops it."
        )


def _app(classroom: Classroom, changes: Changes) -> FastAPI:
    # The page libraries take seconds to import, and `listen` should not wait for them.
    import streamlit
    from streamlit.web.bootstrap import load_config_options

    from ui.student.page import student_page

    shared.share(classroom)
    sessions = TeacherSessions(classroom.store)
    dashboard = streamlit.App(Path(__file__).parent / "teacher" / "app.py")
    load_config_options(_STREAMLIT)
    # FastAPI's documentation pages load their scripts from another host.
    app = FastAPI(lifespan=dashboard.lifespan(), openapi_url=None)
    explain_errors(app)
    app.include_router(api_routes(classroom, changes))
    app.include_router(signin_routes(sessions))
    app.include_router(screen_route(classroom, changes))
    app.mount(DASHBOARD, TeacherOnly(dashboard, sessions))
    app.mount("/", student_page())
    return app
