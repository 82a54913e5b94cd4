"""Meno's three cookies. No script can read them, and under HTTPS they travel only encrypted."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Scope

from core.classroom.attempt_limit import Caller
from core.domain.people import SESSION_SECONDS

STUDENT = "meno_student"
TEACHER = "meno_teacher"
DEVICE = "meno_device"
"""Tells apart the devices behind one address, so that one's wrong guesses do not stop the rest."""
_YEAR = 365 * 24 * 3600


def keep(
    request: HTTPConnection,
    response: Response,
    name: str,
    value: str,
    path: str = "/",
    seconds: int = SESSION_SECONDS,
) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(name, value, seconds, path=path, secure=secure, httponly=True)


def caller_of(request: HTTPConnection) -> Caller:
    return Caller(request.client.host if request.client else "", request.cookies.get(DEVICE))


def mark_device(scope: Scope, headers: MutableHeaders) -> None:
    """Adds the device's cookie to the headers of the first page that it is sent."""
    request = HTTPConnection(scope)
    if headers.get("content-type", "").startswith("text/html") and DEVICE not in request.cookies:
        carrier = Response()
        keep(request, carrier, DEVICE, secrets.token_urlsafe(16), seconds=_YEAR)
        headers.append("set-cookie", carrier.headers["set-cookie"])
