"""The demo's page: the dashboard and a chat side by side, with the replay's controls and a tour."""

from collections import defaultdict
from ipaddress import ip_address
from typing import Literal

import segno
from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from core import assets
from core.errors import NotFound
from core.research.demo.demo_class import DemoClass
from ui import cookies, shared
from ui.sign_in import DASHBOARD, signed_in
from ui.teacher.place import link
from ui.templates import render

PATH = "/demo"


def demo_routes(demo: DemoClass, shared_on_network: bool) -> APIRouter:
    routes = APIRouter(dependencies=[Depends(_on_this_machine)])
    classroom = demo.classroom

    def as_teacher(request: Request, response: Response) -> Response:
        signed_in(request, response, classroom.accounts.open_session(demo.teacher))
        return response

    @routes.get(PATH)
    def page(request: Request) -> Response:
        token = demo.presenter_token()
        invitation = shared.address() + demo.school_class.path
        html = render(
            "demo.html",
            recorded_on=demo.replay.parts[0].model,
            address=shared.address(),
            code=demo.school_class.code,
            qr=shared_on_network
            and segno.make(invitation, micro=False).svg_data_uri(omitsize=True),
            tour=assets.load("demo/tour"),
            links=_links(demo),
        )
        response = HTMLResponse(html)
        cookies.keep(request, response, cookies.STUDENT, token)
        return as_teacher(request, response)

    @routes.get(f"{DASHBOARD}/sign-in")
    def no_password(request: Request) -> Response:
        return as_teacher(request, RedirectResponse(f"{DASHBOARD}/", 303))

    @routes.get(f"{PATH}/state")
    def state() -> dict[str, str | bool]:
        return {"playing": demo.playing, "finished": demo.finished, "model": _model(demo)}

    @routes.post(PATH + "/{action}")
    def act(
        action: Literal["play", "pause", "step", "reset", "tour", "load"],
    ) -> dict[str, str | bool]:
        match action:
            case "play" | "pause":
                demo.playing = action == "play"
            case "step":
                demo.step()
            case "reset":
                demo.reset()
            case "tour":
                demo.playing = False
                demo.reset()
            case "load":
                demo.replay.begin_loading()
        return state()

    return routes


def _links(demo: DemoClass) -> dict[str, str]:
    """To whatever a stop of the tour opens. A student who was deleted leads to the class."""
    students = demo.classroom.access(demo.teacher).students(demo.school_class.id)
    pages = {student.name: link("student", student=student.id) for student in students}
    return defaultdict(lambda: link("class"), pages | {"discussion": link("discussion")})


def _model(demo: DemoClass) -> str:
    if not demo.replay.real.done():
        return "Loading the model…"
    if error := demo.replay.real.exception():
        return f"No model: {error}"
    return f"Live, on {demo.replay.model.rpartition('/')[2]}"


def _on_this_machine(request: Request) -> None:
    """There is no password, so this is what keeps visitors from the keys and each other's chats.
    The host's name is checked too, as another site can point a name of its own at this machine."""
    client = request.client and ip_address(request.client.host).is_loopback
    if not client or request.url.hostname not in ("127.0.0.1", "localhost"):
        raise NotFound("The demo's dashboard opens only on the presenter's machine, at 127.0.0.1.")
