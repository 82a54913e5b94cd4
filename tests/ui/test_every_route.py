"""The list of routes comes from the running app, so a new one is checked without being named."""

import re
from contextlib import closing

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from harness import route_list

DOORS = {
    ("POST", "/api/join"),
    ("POST", "/api/leave"),
    ("GET", "/screen"),
    ("GET", "/teacher"),
    *(("GET", "/teacher/sign-in"), ("POST", "/teacher/sign-in")),
    *(("GET", "/teacher/sign-out"), ("POST", "/teacher/sign-out")),
}
PAGE_FILES = ("/", "/theme.css", "/favicon.ico", "/manifest.json")
"""The same for everyone, and with nothing of anyone's in them."""


@pytest.fixture(scope="module")
def routes(server):
    with closing(server.teacher()) as client:
        client.get("/teacher/")  # Streamlit makes its routes at its first request.
        return [tuple(route) for route in client.get(route_list.PATH).json()]


@pytest.fixture(scope="module")
def ada(server):
    student = server.student("Ada Lovelace")
    student.start()
    student.say("my own idea")
    return student


def is_refused(server, client, method, path, lesson_id):
    path = re.sub(r"{[^}]*}", "1", path.replace("{lesson_id}", lesson_id))
    if method == "SOCKET":
        cookies = {"Cookie": client.headers.get("Cookie", "")}
        url = server.url.replace("http", "ws") + path
        try:
            with connect(url, origin=server.url, additional_headers=cookies, proxy=None):
                return False
        except InvalidStatus:
            return True
    body = {"id": "1", "text": "hi", "message_id": "opening", "value": 1}
    answer = client.request(method, path, json=body)
    assert "my own idea" not in answer.text and "Lovelace" not in answer.text
    to_sign_in = answer.headers.get("location") == "/teacher/sign-in"
    return to_sign_in or answer.status_code in (401, 403, 404)


def test_the_list_has_the_page_libraries_own_routes(routes):
    paths = " ".join(path for _, path in routes)
    for part in ("gradio_api/upload", "gradio_api/file=", "gradio_api/queue/join", "/review/"):
        assert part in paths
    for part in ("_stcore/upload_file", "_stcore/stream", "media/"):
        assert f"/teacher/{part}" in paths
    assert set(routes) > DOORS


@pytest.mark.parametrize("cookies", ["", "meno_student=made-up; meno_teacher=made-up"])
def test_a_stranger_gets_through_no_route_but_the_doors(server, routes, ada, stranger, cookies):
    stranger.headers["Cookie"] = cookies
    opened = {
        (method, path)
        for method, path in set(routes) - DOORS
        if not (method in ("GET", "HEAD") and path in PAGE_FILES)
        if not is_refused(server, stranger, method, path, ada.lesson_id)
    }
    assert opened == set()
    for path in (*PAGE_FILES, "/screen", "/teacher/sign-in"):
        assert not re.search(f"Lovelace|my own idea|{server.code}", stranger.get(path).text)


def test_a_student_reaches_no_teachers_route_and_no_classmates_lesson(server, routes, ada):
    ben = server.student()
    ben.http.headers["Cookie"] = f"meno_teacher={ben.token}"
    opened = {
        (method, path)
        for method, path in set(routes) - DOORS
        if "{lesson_id}" in path or path.startswith(("/teacher", "/review", "/gradio_api"))
        if not is_refused(server, ben.http, method, path, ada.lesson_id)
    }
    assert opened == set()


def test_the_same_probe_does_get_through_for_those_who_may(server, ada):
    assert not is_refused(server, server.teacher(), "GET", "/teacher/_stcore/health", "")
    assert not is_refused(server, ada.http, "POST", "/api/lessons/{lesson_id}/flags", ada.lesson_id)
