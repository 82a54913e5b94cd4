from fastapi import FastAPI
from fastapi.testclient import TestClient

from core.classroom.first_run import first_run
from harness.scripted import scripted_classroom
from ui.sign_in import sign_in_routes


def test_a_first_sign_in_asks_the_teachers_name_and_takes_it_only_with_the_password(tmp_path):
    classroom, app = scripted_classroom(tmp_path), FastAPI()
    password = first_run(classroom)
    app.include_router(sign_in_routes(classroom))
    http = TestClient(app, follow_redirects=False)

    def sign_in(name, password):
        answer = http.post("/teacher/sign-in", data={"own_name": name, "password": password})
        return answer, classroom.accounts.teachers()[0].name

    assert "Your name" in http.get("/teacher/sign-in").text
    refused, name = sign_in("Ms Reyes", "wrong")
    assert name == "Teacher" and 'value="Ms Reyes"' in refused.text
    refused, name = sign_in("x" * 41, password)
    assert name == "Teacher" and "too long" in refused.text
    assert sign_in("Ms Reyes", password)[1] == sign_in("Eve", password)[1] == "Ms Reyes"
    assert "Your name" not in http.get("/teacher/sign-in").text
