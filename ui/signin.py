"""The door to the dashboard. Nothing under /teacher opens without the password."""

from typing import Annotated

from fastapi import APIRouter, Form, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from core.classroom.accounts import SESSION_SECONDS, TeacherSessions
from core.errors import MenoError, Refusal
from ui.errors import error_response, status_of
from ui.templates import render

DASHBOARD = "/teacher"
COOKIE = "meno_teacher"


def signin_routes(sessions: TeacherSessions) -> APIRouter:
    routes = APIRouter(prefix=DASHBOARD)

    @routes.get("")
    def dashboard() -> Response:
        return RedirectResponse(f"{DASHBOARD}/", 303)

    @routes.get("/sign-in")
    def form() -> Response:
        return HTMLResponse(render("sign-in.html", problem=None))

    @routes.post("/sign-in")
    def sign_in(request: Request, password: Annotated[str, Form()] = "") -> Response:
        try:
            token = sessions.sign_in(password, request.client.host if request.client else "")
        except MenoError as error:
            status = 401 if type(error) is Refusal else status_of(error)
            return HTMLResponse(render("sign-in.html", problem=str(error)), status)
        response = dashboard()
        secure = request.url.scheme == "https"
        response.set_cookie(
            COOKIE, token, SESSION_SECONDS, path=DASHBOARD, secure=secure, httponly=True
        )
        return response

    @routes.api_route("/sign-out", methods=["GET", "POST"])
    def sign_out(request: Request) -> Response:
        sessions.sign_out(request.cookies.get(COOKIE))
        response = _to_sign_in()
        response.delete_cookie(COOKIE, path=DASHBOARD)
        return response

    return routes


class TeacherOnly:
    """Wraps the whole dashboard: its pages, its media and its websocket."""

    def __init__(self, app: ASGIApp, sessions: TeacherSessions) -> None:
        self._app = app
        self._sessions = sessions

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = HTTPConnection(scope).cookies.get(COOKIE)

        async def receive_while_signed_in() -> Message:
            """An open dashboard stops when its session does, and not at its next reload."""
            message = await receive()
            if message["type"] != "websocket.receive" or self._sessions.is_signed_in(token):
                return message
            await send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})
            return {"type": "websocket.disconnect", "code": WS_1008_POLICY_VIOLATION}

        if self._sessions.is_signed_in(token):
            await self._app(scope, receive_while_signed_in, send)
        elif scope["type"] == "websocket":
            await WebSocketClose(WS_1008_POLICY_VIOLATION)(scope, receive, send)
        elif "/_stcore/" in scope["path"]:
            # Streamlit would take the sign-in page for a healthy answer, and reconnect for ever.
            await error_response(401, "Sign in again: reload the page.")(scope, receive, send)
        else:
            await _to_sign_in()(scope, receive, send)


def _to_sign_in() -> Response:
    return RedirectResponse(f"{DASHBOARD}/sign-in", 303)
