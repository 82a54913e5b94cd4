import json
import re
import socket
import subprocess
import sys

import httpx
import pytest

from core.problems.bank import starter_bank
from harness.serving import ROOT
from ui.safeguards import MAX_BODY

PUBLIC = {"id", "title", "subject", "grade", "language", "question", "options", "code"}
PUBLIC |= {"has_picture"}
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def ada(server):
    student = server.student()
    student.start()
    return student


def test_a_lesson_runs_from_the_first_stage_to_the_last(ada):
    stages = [ada.lesson()["stage"]]
    while (lesson := ada.say("solved"))["status"] != "finished":
        stages.append(lesson["stage"])
    assert list(dict.fromkeys([*stages, lesson["stage"]])) == list("abcde")
    assert ada.http.get("/api/lessons/current").json() == lesson


def test_a_student_is_given_only_the_public_fields(ada):
    [assignment] = ada.http.get("/api/assignments").json()
    problems = assignment["problems"]
    menos = starter_bank()
    by_grade = sorted(menos, key=lambda name: (menos[name].language != "en", menos[name].grade))
    assert [problem["id"] for problem in problems] == by_grade
    lesson = ada.say("wrong")
    assert all(set(problem) == PUBLIC for problem in [*problems, lesson["problem"]])
    assert set(lesson) == {
        *("id", "assignment_id", "language", "problem", "turns", "notes", "closing"),
        *("stage", "status", "called_teacher", "place_in_queue"),
    }
    assert set(lesson["turns"][-1]) == {"message_id", "student", "teacher", "author", "flagged"}


def test_a_resent_message_is_accepted_and_answered_once(ada):
    assert [ada.post("right", "m1").status_code for _ in range(3)] == [202] * 3
    [turn] = ada.lesson()["turns"][1:]
    assert (turn["message_id"], turn["teacher"]) == ("m1", "Reply 1 to: right")


def test_another_students_lesson_looks_like_no_lesson(server, ada):
    ben = server.student("Ben")
    ben.lesson_id = ada.lesson_id
    missing = ben.http.get("/api/lessons/none")
    for answer in (ben.http.get(f"/api/lessons/{ada.lesson_id}"), ben.post("hello")):
        assert (answer.status_code, answer.json()) == (404, missing.json())


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer made-up"}])
def test_without_a_token_there_is_only_joining(stranger, ada, headers):
    for path in ("assignments", "lessons/current", f"lessons/{ada.lesson_id}"):
        answer = stranger.get(f"/api/{path}", headers=headers)
        assert answer.status_code == 401
        assert "Join first" in answer.json()["error"]


def test_the_cookie_works_as_a_token_but_not_from_another_site(server, stranger):
    joined = stranger.post("/api/join", json={"code": server.code, "name": "Cy"})
    assert "HttpOnly" in joined.headers["set-cookie"]
    for origin in ("https://games.example", "null", server.url + "0", "http://["):
        assert stranger.post("/api/lessons", json={}, headers={"Origin": origin}).status_code == 403
    assert stranger.get("/api/lessons/current").status_code == 404
    own = stranger.post("/api/lessons", json={}, headers={"Origin": server.url})
    assert own.status_code == 201
    stranger.post("/api/leave")
    copied = {"Authorization": f"Bearer {joined.json()['token']}"}
    assert stranger.get("/api/lessons/current", headers=copied).status_code == 401


@pytest.mark.parametrize(
    ("path", "body", "status", "why"),
    [
        ("join", '{"code": "", "name": " "}', 400, "Type a name"),
        ("join", '{"code": " ", "name": "Ada"}', 400, "Type the class code"),
        ("join", '{"code": "AAAAAA", "name": "Ada"}', 401, "No class has that code"),
        ("join", r'{"code": "\ud83d", "name": "Ada"}', 400, "broken character"),
        ("lessons", '{"assignment_id": 99999999999999999999}', 400, "teacher has set"),
        ("lessons/LESSON/flags", '{"message_id": "none"}', 404, "no such reply"),
        ("lessons/LESSON/closing", '{"text": "4"}', 404, "no closing question"),
        ("join", '{"name": 7}', 422, '"name"'),
        ("join", "{}", 422, '"name": Field required'),
        ("join", "{", 422, "JSON object"),
        ("join", "[]", 422, "JSON object"),
        ("join", r'{"code": "", "name": "\ud83d"}', 400, "broken character"),
        ("lessons", '{"problem_id": "none"}', 404, 'a problem called "none"'),
        ("lessons", r'{"problem_id": "\ud83d"}', 400, "broken character"),
        ("lessons/LESSON/messages", '{"id": "1", "text": ""}', 400, "Type something"),
        ("lessons/LESSON/messages", '{"id": "", "text": "hi"}', 400, "needs an id"),
        ("lessons/LESSON/messages", '{"text": "hi"}', 422, '"id"'),
        ("nowhere", "{}", 404, "no such page or route"),
    ],
)
def test_a_bad_request_is_told_what_is_wrong(ada, path, body, status, why):
    url = "/api/" + path.replace("LESSON", ada.lesson_id)
    answer = ada.http.post(url, content=body, headers=JSON)
    assert answer.status_code == status
    assert why in answer.json()["error"]


def test_the_longest_message_fits_a_request_in_any_script(ada):
    text = "🕯" * 2000
    url = f"/api/lessons/{ada.lesson_id}/messages"
    answer = ada.http.post(url, content=json.dumps({"id": "1", "text": text}), headers=JSON)
    assert answer.json()["turns"][-1]["student"] == text


def test_an_oversized_request_is_refused_before_its_body_is_sent(server):
    url = httpx.URL(server.url)
    with socket.create_connection((url.host, url.port), timeout=20) as connection:
        connection.sendall(b"POST /api/join HTTP/1.1\r\nHost: x\r\nContent-Length: 9999999\r\n\r\n")
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_a_request_that_states_no_length_is_limited_too(stranger):
    answer = stranger.post("/api/join", content=iter([b" " * MAX_BODY, b"{}"]), headers=JSON)
    assert answer.status_code == 413
    assert "65,536 bytes" in answer.json()["error"]


def test_the_manuals_example_runs(server):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    example = re.sub(r"http://127.0.0.1:\d+", server.url, example.replace("BWT4PR", server.code))
    printed = subprocess.check_output([sys.executable, "-c", example], text=True)
    assert printed == "Reply 1 to: I think it is the Moon\n"
