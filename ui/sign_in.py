"""The door to the dashboard. Nothing under /teacher opens without a teacher's password."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from starlette.requests import HTTPConnection
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from core.classroom.accounts import Accounts
from core.classroom.classroom import Classroom
from core.classroom.first_run import find_unnamed
from core.classroom.text_checks import checked_name
from core.domain.people import Teacher
from core.errors import MenoError, NotFound, StorageError
from ui import cookies, shared
from ui.errors import error_response, status_of
from ui.templates import render

DASHBOARD = "/teacher"
_SIGN_IN_AGAIN = "Sign in again: reload the page."


def teacher_of(request: Request) -> Teacher:
    """For a route under /teacher, which is as far as the teacher's cookie is sent."""
    if teacher := shared.classroom().accounts.signed_in(request.cookies.get(cookies.TEACHER)):
        return teacher
    raise HTTPException(401, _SIGN_IN_AGAIN)


def signed_in(request: Request, response: Response, token: str) -> None:
    cookies.keep(request, response, cookies.TEACHER, token, DASHBOARD)


def sign_in_routes(classroom: Classroom) -> APIRouter:
    routes = APIRouter(prefix=DASHBOARD)
    accounts = classroom.accounts

    def page(name: str = "", problem: str | None = None, status: int = 200) -> Response:
        several = len(accounts.teachers()) > 1
        first = find_unnamed(accounts) is not None
        html = render("sign-in.html", several=several, first=first, name=name, problem=problem)
        return HTMLResponse(html, status)

    @routes.get("")
    def dashboard() -> Response:
        return RedirectResponse(f"{DASHBOARD}/", 303)

    @routes.get("/sign-in")
    def form() -> Response:
        return page()

    @routes.post("/sign-in")
    def sign_in(
        request: Request,
        name: Annotated[str, Form()] = "",
        password: Annotated[str, Form()] = "",
        own_name: Annotated[str, Form()] = "",
    ) -> Response:
        try:
            own_name = own_name and checked_name(own_name)
            token = accounts.sign_in(name, password, cookies.caller_of(request))
        except MenoError as error:
            return page(name or own_name, str(error), status_of(error))
        with suppress(StorageError):  # It is asked for again next time.
            if own_name and (unnamed := find_unnamed(accounts)):
                accounts.rename(unnamed, own_name)
        response = dashboard()
        signed_in(request, response, token)
        return response

    @routes.api_route("/sign-out", methods=["GET", "POST"])
    def sign_out(request: Request) -> Response:
        accounts.sign_out(request.cookies.get(cookies.TEACHER))
        response = _to_sign_in()
        response.delete_cookie(cookies.TEACHER, path=DASHBOARD)
        return response

    @routes.get("/try/{token}")
    def try_as_student(request: Request, token: str) -> Response:
        teacher_of(request)
        student = classroom.admission.student(token)
        if student is None or student.class_id is not None:
            raise NotFound("That trial is over. Start another from the problem's page.")
        response = RedirectResponse("/", 303)
        cookies.keep(request, response, cookies.STUDENT, token)
        return response

    return routes


class TeacherOnly:
    """Wraps the whole dashboard: its pages, its media and its websocket."""

    def __init__(self, app: ASGIApp, accounts: Accounts) -> None:
        self._app = app
        self._accounts = accounts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = HTTPConnection(scope).cookies.get(cookies.TEACHER)

        async def receive_while_signed_in() -> Message:
            """An open dashboard stops when its session does, and not at its next reload."""
            message = await receive()
            if message["type"] != "websocket.receive" or self._accounts.signed_in(token):
                return message
            await send({"type": "websocket.close", "code": WS_1008_POLICY_VIOLATION})
            return {"type": "websocket.disconnect", "code": WS_1008_POLICY_VIOLATION}

        if self._accounts.signed_in(token):
            await self._app(scope, receive_while_signed_in, send)
        elif scope["type"] == "websocket":
            await WebSocketClose(WS_1008_POLICY_VIOLATION)(scope, receive, send)
        elif "/_stcore/" in scope["path"]:
            # Streamlit would take the sign-in page for a healthy answer, and reconnect for ever.
            await error_response(401, _SIGN_IN_AGAIN)(scope, receive, send)
        else:
            await _to_sign_in()(scope, receive, send)


def _to_sign_in() -> Response:
    return RedirectResponse(f"{DASHBOARD}/sign-in", 303)
