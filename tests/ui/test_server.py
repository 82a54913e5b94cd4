import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from core import assets
from core.classroom.accounts import DEVICE_GUESSES
from core.errors import MenoError
from ui.address import is_unencrypted, listen, url_of
from ui.safeguards import MAX_BODY, MAX_UPLOAD


@pytest.fixture
def teacher(server):
    with closing(server.teacher()) as client:
        yield client


def dashboard_socket(server, client, origin=None):
    cookies = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    return connect(
        server.url.replace("http", "ws") + "/teacher/_stcore/stream",
        origin=origin or server.url,
        additional_headers={"Cookie": cookies},
        proxy=None,
    )


def test_a_port_in_use_is_named():
    with listen("127.0.0.1", 0) as first:
        port = first.getsockname()[1]
        with pytest.raises(MenoError, match=f"port {port}: the port is in use"):
            listen("127.0.0.1", port)


@pytest.mark.parametrize(
    ("host", "port", "why"), [("a..b", 0, "no such host"), ("127.0.0.1", 70_000, "0 to 65535")]
)
def test_a_bad_host_or_port_is_named(host, port, why):
    with pytest.raises(MenoError, match=why):
        listen(host, port)


def test_the_printed_address_is_one_that_a_browser_can_open():
    with listen("localhost", 0) as sock:
        assert url_of(sock) == f"http://127.0.0.1:{sock.getsockname()[1]}"
    with listen("0.0.0.0", 0) as sock:
        assert "0.0.0.0" not in url_of(sock)


@pytest.mark.parametrize(
    ("address", "exposed"),
    [
        ("http://192.0.2.7:7860", True),
        ("http://meno.school.example", True),
        ("https://meno.school.example", False),
        ("http://localhost:7860", False),
        ("http://[::1]:7860", False),
    ],
)
def test_only_plain_http_beyond_this_machine_is_called_unencrypted(address, exposed):
    assert is_unencrypted(address) is exposed


def test_nothing_of_the_dashboard_opens_without_the_password(server, stranger, teacher):
    token = server.student().token
    stranger.cookies.set("meno_teacher", token)
    for path in ("/", "/index.html", "/media/chart.png", "/static/js/index.js"):
        assert stranger.get(f"/teacher{path}").headers["location"] == "/teacher/sign-in"
    assert stranger.get("/teacher/_stcore/health").status_code == 401
    assert teacher.get("/teacher/_stcore/health").status_code == 200
    with pytest.raises(InvalidStatus, match="403"), dashboard_socket(server, stranger):
        pass


def test_another_site_cannot_use_the_teachers_cookie(server, teacher):
    with pytest.raises(InvalidStatus, match="403"), dashboard_socket(server, teacher, "null"):
        pass


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_signing_out_closes_an_open_dashboard(server, teacher, method):
    with dashboard_socket(server, teacher) as dashboard:
        cookie = teacher.cookies["meno_teacher"]
        teacher.request(method, "/teacher/sign-out")
        dashboard.send(b"")
        with pytest.raises(ConnectionClosed, match="1008"):
            dashboard.recv(20)
    assert teacher.get("/teacher/", headers={"Cookie": f"meno_teacher={cookie}"}).is_redirect
    assert "Traceback" not in server.errors


def test_no_route_serves_a_file_or_takes_one(server, stranger):
    for file in (server.data / "meno.db", assets.FOLDER / "problems" / "science.yaml"):
        assert file.exists()
        climbing = "..%2f" * 12 + str(file)[1:]
        for path in (f"gradio_api/file={file}", f"static/{climbing}", f"assets/{climbing}"):
            assert stranger.get(f"/{path}").status_code in (403, 404)
    for path in ("assets/problems/science.yaml", "gradio_api/info", "config", "docs", "redoc"):
        assert stranger.get(f"/{path}").status_code == 404
    assert stranger.post("/gradio_api/upload", files={"files": b"x"}).status_code == 404


def test_every_page_forbids_other_hosts(stranger, teacher):
    for answer in (stranger.get("/"), stranger.get("/teacher/sign-in"), teacher.get("/teacher/")):
        assert answer.status_code == 200
        assert "default-src 'self';" in answer.headers["content-security-policy"]


def test_a_waiting_page_is_sent_only_its_own_changes(server):
    ada, ben = server.student(), server.student()
    ada.start()
    seen = ada.http.get("/screen").json()["version"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ada.http.get, f"/screen?seen={seen}&wait=1")
        ben.start()
        assert (waiting.result().status_code, waiting.result().content) == (204, b"")
        waiting = pool.submit(ada.http.get, f"/screen?seen={seen}&wait=60")
        ada.say("a new idea")
        assert "a new idea" in waiting.result(30).text


def test_ctrl_c_stops_cleanly_and_the_password_is_shown_only_once(server, teacher):
    seen = teacher.get("/screen").json()["version"]
    waiting = HTTPConnection(server.url.removeprefix("http://"), timeout=20)
    with closing(waiting), dashboard_socket(server, teacher):
        waiting.request("GET", f"/screen?seen={seen}&wait=60")
        teacher.get("/")
        assert server.stop(signal.SIGINT) == 0
        assert waiting.getresponse().status == 204
    assert server.errors == ""
    server.start()
    assert server.password not in server.output
    assert teacher.get("/teacher/").status_code == 200


def test_guessing_the_password_is_soon_stopped_on_that_device_only(server, stranger):
    stranger.get("/teacher/sign-in")
    guesses = ["guess"] * DEVICE_GUESSES + [server.password]
    answers = [stranger.post("/teacher/sign-in", data={"password": each}) for each in guesses]
    assert [answer.status_code for answer in answers] == [401] * DEVICE_GUESSES + [429]
    assert "name or password is not right" in answers[0].text
    assert "meno_teacher" not in stranger.cookies
    assert server.teacher().get("/teacher/").status_code == 200


@pytest.mark.parametrize(
    ("who", "path", "size", "status"),
    [
        ("teacher", "/teacher/_stcore/upload_file/a/b", MAX_UPLOAD, 403),
        ("teacher", "/teacher/_stcore/upload_file/a/b", MAX_UPLOAD + 1, 413),
        ("teacher", "/teacher/sign-in", MAX_BODY + 1, 413),
        ("stranger", "/teacher/_stcore/upload_file/a/b", MAX_UPLOAD, 401),
    ],
)
def test_only_a_teachers_upload_may_be_large(server, teacher, who, path, size, status):
    """No body is sent. The 403 is Streamlit's own, for a request that no page of its made."""
    cookie = f"meno_{who}={teacher.cookies['meno_teacher']}"
    with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=20)) as connection:
        connection.request("PUT", path, headers={"Content-Length": size, "Cookie": cookie})
        assert connection.getresponse().status == status
