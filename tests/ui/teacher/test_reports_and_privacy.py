import csv
import io
import signal
import subprocess
import sys
import time

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from core.store.upkeep.records import Retention
from harness.serving import ROOT
from tests.recorded import LIGHT, files_with, record, solving, turn
from tests.ui.teaching import choose, fits, go, press
from ui.teacher.records.documents import notice_html

FORMULA = "=1+1 <img src=//x.example/a> ![a](//x.example/b)"
MARKED_UP = "![a](//x.example/c) `*Ben*` :red[x]"


@pytest.fixture
def pupils(room):
    ada, ben = room.seat("Ada Zx"), room.seat(MARKED_UP)
    wrong = turn(FORMULA, "incorrect", picked="a mirror", reply="Is it the candle?")
    record(room, ada, turn(""), wrong, solving(), give_away=(0.1, 0.8, 1), closing=LIGHT)
    record(room, ada, turn("a secret", alert="safety"))
    record(room, ben, turn("hm"))
    return ada, ben


def test_a_teacher_reads_prints_and_downloads_the_reports(dashboard, pupils):
    go(dashboard, "Reports")
    report = dashboard.locator(".report")
    expect(report.locator(".grid tr", has_text="Ada Zx")).to_contain_text("Solved 2 turns")
    expect(report).to_contain_text("Thinks that shiny things make their own light.")
    expect(report.locator("q").filter(has_text=FORMULA).first).to_be_visible()
    assert report.locator("img").count() == 0 and fits(dashboard)

    with dashboard.expect_download() as download:
        dashboard.get_by_role("link", name="Download for Excel").click()
    book = load_workbook(io.BytesIO(download.value.path().read_bytes()))
    assert book.sheetnames == ["Lessons", "Problems", "Misconceptions", "Stuck", "Replies"]
    assert book["Misconceptions"]["F2"].value == f"Ada Zx: {FORMULA}"
    assert book["Replies"]["E2"].value == "Is it the candle?"

    report.locator(".grid").get_by_role("link", name="Ada Zx").click()
    expect(report.get_by_role("heading", name="Ada Zx")).to_be_visible()
    with dashboard.expect_popup() as popup:
        dashboard.get_by_role("link", name="Print with the conversations").click()
    expect(popup.value.locator(".conversation")).to_contain_text(FORMULA)
    assert "a secret" not in popup.value.content()
    choose(dashboard, "Student", "The whole class")
    expect(report.get_by_role("heading", name="7B")).to_be_visible()


def test_two_assignments_of_one_title_have_a_report_each(dashboard, room):
    for name in ("Ada", "Ben"):
        record(room, room.seat(name), solving(), of=room.assign(title="Quiz"))
    go(dashboard, "Reports")
    for title, name in (("Quiz", "Ada"), ("Quiz (2)", "Ben")):
        choose(dashboard, "Assignment", title)
        expect(dashboard.locator(".grid tbody th")).to_have_text([name])


def test_a_teacher_records_consent_sets_a_period_and_deletes_a_student(
    dashboard, pupils, room, server
):
    _, ben = pupils
    record(room, ben, turn("Qy-long-ago"), days_ago=100)
    go(dashboard, "Privacy")
    dashboard.get_by_text(MARKED_UP, exact=True).click()
    expect(dashboard.get_by_text("1 of 2 have consent")).to_be_visible()
    assert room.access.student(ben.id).consent

    choose(dashboard, "Keep lessons", "90 days")
    expect(dashboard.get_by_text("Saving deletes 1 lesson and 0 students")).to_be_visible()
    press(dashboard, "Save the period")
    expect(dashboard.get_by_text("Saved.")).to_be_visible()
    assert files_with(server.data, "Qy-long-ago") == []
    with dashboard.expect_popup() as popup:
        dashboard.get_by_role("link", name="Print in English").click()
    expect(popup.value.get_by_text("deleted 90 days after")).to_be_visible()

    choose(dashboard, "Student to delete", "Ada Zx")
    press(dashboard, "Delete the student")
    expect(dashboard.get_by_text("Nothing was deleted")).to_be_visible()
    dashboard.get_by_label("Type their name to confirm").fill("ada zx")
    press(dashboard, "Delete the student")
    expect(dashboard.get_by_text("1 of 1 have consent")).to_be_visible()
    assert files_with(server.data, "Ada Zx") == files_with(server.data, "a secret") == []


def test_a_server_deletes_what_has_outlived_its_period_with_nobody_asking(server, room, pupils):
    record(room, pupils[1], turn("Qy-last-term"), days_ago=100)
    Retention(room.classroom.store.database).set_period(room.teacher.id, 90)
    server.stop()
    server.start()
    giving_up = time.monotonic() + 60
    while files_with(server.data, "Qy-last-term") and time.monotonic() < giving_up:
        time.sleep(0.1)
    assert files_with(server.data, "Qy-last-term") == []
    assert len(room.access.lessons_of(pupils[1].id)) == 1


def test_only_the_classs_own_teacher_gets_a_printout_or_a_download(server, room, pupils, stranger):
    other = room.colleague()
    own, colleague = server.teacher(), server.teacher(other.teacher.name, other.password)
    student = server.student(code=room.school_class.code).http
    for owner in (f"class/{room.school_class.id}", f"student/{pupils[0].id}"):
        for file in ("print", "report.xlsx", "lessons.csv"):
            path = f"/teacher/records/{owner}/{file}"
            statuses = [each.get(path).status_code for each in (own, colleague, student, stranger)]
            assert statuses == [200, 404, 401, 401]
    assert own.get(path).headers["cache-control"] == "no-store"
    assert own.get(f"{path}?assignment={other.assignment.id}").status_code == 404
    assert own.get(f"/teacher/records/class/{10**30}/print").status_code == 422


def test_a_students_words_stay_text_in_a_csv_file(server, room, pupils):
    got = server.teacher().get(f"/teacher/records/student/{pupils[0].id}/conversations.csv")
    rows = csv.DictReader(io.StringIO(got.content.decode("utf-8-sig")))
    said = [row["Student's message"] for row in rows]
    assert f"'{FORMULA}" in said and "a secret" not in said


@pytest.mark.parametrize("language", ["en", "es", "zh"])
def test_the_notice_tells_the_period_and_whether_messages_leave_the_school(language):
    local = notice_html(language, "Ms <Roy>", 180, remote=False)
    assert "180" in local and "Ms &lt;Roy&gt;" in local
    assert notice_html(language, "Ms <Roy>", 180, remote=True) != local
    assert "None" not in notice_html(language, "Ms Roy", None, remote=False)


def test_a_backup_made_while_serving_is_restored_after_a_crash_and_served(start_server, tmp_path):
    def meno(*arguments):
        command = [sys.executable, "-m", "ui.cli", *arguments, "--data", server.data]
        return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    server = start_server()
    ada = server.student("Ada")
    ada.start()
    before = ada.say("right")
    backup = meno("backup", tmp_path).stdout.strip()
    ada.say("wrong, after the backup")
    refused = meno("restore", backup)
    assert refused.returncode == 1 and "Stop it" in refused.stderr
    server.stop(signal.SIGKILL)
    assert meno("restore", backup).returncode == 0
    [kept] = files_with(server.data, "after the backup")
    assert kept.startswith("meno.before-restore")

    server.start()
    again = {"code": server.code, "name": "Ada", "seat_code": ada.seat_code}
    ada.http.headers["Authorization"] = (
        f"Bearer {server.client().post('/api/join', json=again).json()['token']}"
    )
    assert ada.lesson() == before
    assert server.teacher().get("/teacher/records/class/1/lessons.csv").text.count("Ada") == 1
