"""The student's page, laid out in Gradio.

Its events run in the browser (assets/pages/student.js) and call the HTTP API. Gradio's own server
events can neither set a cookie nor resend a message that the Wi-Fi lost, and its timer would
keep a core busy that the model needs.
"""

import json
from typing import Any

import gradio as gr
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from core import assets
from ui.student.markup import DISPLAY, INLINE
from ui.templates import render

_NOTICE = '<p class="notice" role="alert"></p>'
_MATHS: list[dict[str, str | bool]] = [
    {"left": INLINE[0], "right": INLINE[1], "display": False},
    {"left": DISPLAY[0], "right": DISPLAY[1], "display": True},
]


def student_page() -> ASGIApp:
    """To be mounted at /. Gradio's queue is never started: idle, it takes a twentieth of a core."""
    workarounds = Middleware(BaseHTTPMiddleware, dispatch=_load_workarounds_first)
    app = gr.mount_gradio_app(
        FastAPI(openapi_url=None),
        _page(),
        "/",
        theme=_theme(),
        head=render("student#head"),
        favicon_path=str(assets.FOLDER / "pages" / "icon.svg"),
        footer_links=[],
        run_history=False,
        ssr_mode=False,
        mcp_server=False,
        enable_monitoring=False,
        app_kwargs={"middleware": [workarounds]},
    )
    return _PageFilesOnly(app)


async def _load_workarounds_first(request: Request, call_next: RequestResponseEndpoint) -> Response:
    """Gradio adds `head=` only after its own scripts have run, which is too late for these."""
    response: Any = await call_next(request)
    if request.url.path != "/" or response.status_code != 200:
        return response
    html = b"".join([chunk async for chunk in response.body_iterator]).decode()
    return HTMLResponse(html.replace("</head>", f"{render('student#workarounds')}</head>", 1))


def _page() -> gr.Blocks:
    """Every label comes with the screen, in the lesson's language."""
    page = gr.Blocks(title="Meno", analytics_enabled=False, fill_width=True)
    with page, gr.Column(elem_id="frame"):
        with gr.Row(elem_id="bar"):
            logo = _html("logo", render("student#logo"), js_on_load="meno.triggerWith(trigger)")
            who = _html("who")
            hand, problems, leave = (gr.Button(elem_id=n) for n in ("hand", "problems", "leave"))
        _html("page-notice", _NOTICE)

        with gr.Column(elem_id="welcome"):
            greeting = _html("greeting")
            unremembered = gr.InputHTMLAttributes(autocomplete="off")
            fields = [
                gr.Textbox(max_lines=1, elem_id=n, html_attributes=unremembered)
                for n in ("code", "name", "seat")
            ]
            join = gr.Button(variant="primary", elem_id="join")

        picker = _html("picker")

        with gr.Row(elem_id="lesson"):
            with gr.Column(elem_id="task"):
                progress = _html("progress")
                problem = gr.Markdown(latex_delimiters=_MATHS, elem_id="problem")
            with gr.Column(elem_id="talk"):
                chat = gr.Chatbot(
                    show_label=False,
                    container=False,
                    height="100%",
                    autoscroll=False,
                    buttons=[],
                    render_markdown=False,
                    group_consecutive_messages=False,
                    latex_delimiters=_MATHS,
                    elem_id="chat",
                )
                outcome = _html("outcome")
                _html("talk-notice", _NOTICE)
                with gr.Row(elem_id="helps"):
                    stuck = gr.Button(elem_id="stuck")
                    keys = _html("keys")
                with gr.Row(elem_id="composer"):
                    message = gr.Textbox(show_label=False, max_lines=6, elem_id="message")
                    send = gr.Button(variant="primary", elem_id="send")

        parts = [who, hand, problems, leave, greeting, *fields, join, picker]
        parts += [progress, problem, chat, outcome, stuck, keys, message, send]
        names = json.dumps([part.elem_id for part in parts])
        joining = [join.click, *(field.submit for field in fields)]
        _in_browser([page.load], "() => { meno.open() }")
        _in_browser([logo.select], f"() => meno.draw({names})", outputs=parts)
        boxes = [*fields, message]
        edits = f"() => meno.edits({json.dumps([box.elem_id for box in boxes])})"
        [edited] = _in_browser([logo.edit], edits, outputs=boxes)
        _in_browser([edited.then], "() => { meno.edited() }")
        _in_browser(joining, "(...typed) => { meno.join(...typed) }", inputs=fields)
        _in_browser([hand.click], "() => { meno.toggleHand() }")
        _in_browser([message.submit, send.click], "text => { meno.send(text) }", inputs=message)
        _in_browser([stuck.click], "() => { meno.sayStuck() }")
        _in_browser([problems.click], "() => { meno.showProblems() }")
        _in_browser([leave.click], "() => { meno.leave() }")
    return page


def _html(name: str, html: str = "", js_on_load: str | None = None) -> gr.HTML:
    return gr.HTML(html, elem_id=name, js_on_load=js_on_load, apply_default_css=False)


def _in_browser(triggers: list[Any], js: str, **components: Any) -> list[Any]:
    return [
        trigger(None, js=js, trigger_mode="multiple", show_progress="hidden", **components)
        for trigger in triggers
    ]


def _theme() -> gr.themes.Base:
    """The device's own fonts, and the same light colours whatever the device prefers."""
    theme = gr.themes.Base(
        primary_hue="teal",
        neutral_hue="stone",
        font=[gr.themes.Font("system-ui"), gr.themes.Font("sans-serif")],
        font_mono=[gr.themes.Font("ui-monospace"), gr.themes.Font("monospace")],
    ).set(body_background_fill="#fbfaf7", body_text_color="#292524")
    for name in [name for name in vars(theme) if name.endswith("_dark")]:
        setattr(theme, name, getattr(theme, name.removesuffix("_dark")))
    return theme


class _PageFilesOnly:
    """Gradio also has routes to upload, read files, proxy and run. The page needs none of them."""

    _FILES = ("/", "/theme.css", "/favicon.ico", "/manifest.json")
    _FOLDERS = ("/assets/", "/static/")

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_to_keep(message: Message) -> None:
            if message["type"] == "http.response.start" and message["status"] == 200:
                MutableHeaders(scope=message)["Cache-Control"] = "max-age=604800"
            await send(message)

        reading = scope.get("method") in ("GET", "HEAD")
        if reading and scope["path"].startswith(self._FOLDERS):
            await self._app(scope, receive, send_to_keep)
        elif reading and scope["path"] in self._FILES:
            await self._app(scope, receive, send)
        else:
            raise HTTPException(404, "Meno has no such page or route.")
