"""What holds for every request, whichever page or route it is for."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from core.problems.files import MAX_LIBRARY
from ui import cookies
from ui.errors import error_response

MAX_BODY = 64 * 1024
"""Bytes. The longest message fits, even with every character escaped."""
MAX_UPLOAD = MAX_LIBRARY + MAX_BODY
"""A teacher's file, and the form that it comes in."""
_UPLOADS = "/teacher/_stcore/upload_file/"
"""Behind the sign-in, which turns a stranger away before any of the body is read."""

_HEADERS = {
    # Gradio and Streamlit need inline code, and Streamlit loads a component's as a blob. The
    # policy's job is that nothing leaves the machine.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; font-src 'self' data:; "
        "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


class Safeguards:
    """Refuses other sites' requests and oversized bodies, and sets the browser's policies."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policies(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                # On a shared device, the next child must not find the last one's lesson.
                headers.setdefault("Cache-Control", "no-store")
                cookies.mark_device(scope, headers)
            await send(message)

        most = MAX_UPLOAD if scope.get("path", "").startswith(_UPLOADS) else MAX_BODY
        answer = _refusal(scope, most) or self._app
        await answer(scope, _limited(receive, most), send_with_policies)


def _refusal(scope: Scope, most: int) -> ASGIApp | None:
    if scope["type"] == "lifespan":
        return None
    headers = Headers(scope=scope)
    if scope["type"] == "websocket":
        return WebSocketClose() if _from_another_site(headers) else None
    if scope["method"] not in ("GET", "HEAD") and _from_another_site(headers):
        return error_response(403, "Meno does not accept requests from another site's pages.")
    if int(headers.get("content-length", 0)) > most:
        return error_response(413, _too_large(most))
    return None


def _from_another_site(headers: Headers) -> bool:
    """Browsers name the page that sends a post. Other clients name none, and hold no cookie."""
    try:
        return "origin" in headers and urlsplit(headers["origin"]).netloc != headers.get("host")
    except ValueError:
        return True


def _limited(receive: Receive, most: int) -> Receive:
    """A chunked body states no length, so it is counted as it comes."""
    size = 0

    async def counting() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > most:
            raise HTTPException(413, _too_large(most))
        return message

    return counting


def _too_large(most: int) -> str:
    return f"The request is too large. The most is {most:,} bytes."
