import pytest
from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from core.classroom.first_run import open_class
from harness.pages import sign_in
from harness.scripted import School


@pytest.fixture(scope="module")
def first_teacher(server):
    school = server.school()
    yield school
    school.classroom.worker.close()


@pytest.fixture
def room(first_teacher):
    """The server's first teacher, with one class and nobody in it."""
    classroom, teacher = first_teacher.classroom, first_teacher.teacher
    for each in first_teacher.access.classes():
        first_teacher.register.delete_class(each.id)
    open_class(classroom, teacher, "7B")
    return School(classroom, teacher)


@pytest.fixture
def dashboard(page, server, room):
    """`room`'s live class. Whatever a test does there, it must ask no other host for anything."""
    asked, frames = [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda got: frames.append(got)))
    page.on("request", lambda request: asked.append(request.url))
    sign_in(page, server)
    expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    yield page
    own = (f"{server.url}/teacher", f"blob:{server.url}/")
    assert [url for url in asked if not url.startswith(own)] == []
    # Relying on the browser's cache of messages can cost the connection: see ui/teacher/app.py.
    assert frames and not any(ForwardMsg.FromString(each).metadata.cacheable for each in frames)
    assert "Traceback" not in server.errors
