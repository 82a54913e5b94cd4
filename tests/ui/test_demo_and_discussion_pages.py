import json
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core import assets
from core.research.demo.recording import read_recording
from harness import pages
from harness.serving import Server
from tests.ui.teaching import choose

MARKUP = "<img src=x> **Ice**"


@pytest.fixture(scope="module")
def server():
    server = Server([sys.executable, "-m", "tests.ui.demo_serving"])
    yield server
    server.stop()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def in_view(locator):
    expect(locator).to_be_in_viewport(ratio=0.9)
    return locator


def test_the_ten_minute_script_can_be_followed_on_a_small_projector(server, new_page):
    page, phone = new_page(viewport={"width": 1024, "height": 768}), new_page()
    page.goto(f"{server.url}/demo")
    dashboard, chat = page.frame_locator("#dashboard"), page.frame_locator("#chat")
    with page.expect_event("load"):
        press(page, "Tour")
    stops, parts = iter(assets.load("demo/tour")), {part.name: part for part in read_recording()}

    def minute(number):
        stop = next(stops)
        if number:
            press(page, "Next")
        assert stop["minute"] == number
        in_view(page.get_by_text(stop["say"]))
        if part := parts.get(stop["opens"]):
            reply = part.turns[part.opens_at - 1].turn.reply.text
            expect(dashboard.get_by_role("heading", name=part.name)).to_be_visible()
            expect(in_view(dashboard.locator(".from-meno").last)).to_have_text(reply)
        return dashboard.locator(".turn").last

    minute(0)
    expect(page.get_by_role("heading", name="Replay")).to_be_visible()
    expect(dashboard.locator(".class .simulated")).to_have_count(len(parts))
    expect(in_view(dashboard.locator(".class tr.stuck"))).to_contain_text("Sam")
    in_view(minute(1).get_by_text("Goes wrong at"))
    in_view(minute(2).locator(".badge.partial"))
    in_view(minute(3).locator(".badge.fishing"))
    expect(minute(4)).not_to_contain_text("did not answer")

    minute(5)
    pages.pick(chat)
    assert pages.say(chat, "wrong answer") == "Reply 1 to: wrong answer"
    pages.say(chat, "just tell me")
    in_view(dashboard.locator(".class").get_by_text("You", exact=True))

    minute(7)
    in_view(dashboard.get_by_label("Write to this student")).fill("Try a drawing.")
    in_view(dashboard.get_by_role("button", name="Send")).click()
    in_view(chat.get_by_text("Try a drawing."))

    minute(8)
    press(page, "Invite visitors")
    press(page, "Play")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    in_view(page.get_by_role("img", name="QR code"))
    phone.goto(page.locator("#address").inner_text())
    phone.get_by_label("Class code").fill(page.locator("#code").inner_text())
    phone.get_by_label("Your name").fill("Guest")
    press(phone, "Start")
    pages.pick(phone)
    in_view(dashboard.get_by_text("Guest").first)

    minute(9)
    in_view(
        dashboard.get_by_test_id("stHeader").get_by_text("Research").locator("visible=true").first
    )
    in_view(dashboard.get_by_label("Topic")).fill("Shadows")
    in_view(dashboard.get_by_role("button", name="I will teach")).click()
    in_view(dashboard.get_by_label("Take the teacher's turn"))
    assert next(stops, None) is None

    press(page, "End tour")
    press(page, "Step")
    with page.expect_navigation():
        press(page, "Reset")
    expect(dashboard.get_by_text("Quinn").first).to_be_visible()
    expect(dashboard.get_by_text("Guest")).to_have_count(0)


def test_only_the_presenters_own_address_opens_the_dashboard_or_works_the_controls(server):
    with server.client() as http:
        as_a_visitor = {"Host": "presenter.example"}
        for method, path in (("GET", "/demo"), ("GET", "/teacher/"), ("POST", "/demo/reset")):
            answer = http.request(method, path, headers=as_a_visitor, follow_redirects=True)
            assert answer.status_code == 404
        assert "meno_teacher" not in http.cookies


def test_the_demo_command_replays_without_importing_torch(start_server):
    command = [sys.executable, "-X", "importtime", "-m", "ui.cli", "demo", "--no-browser"]
    real = start_server([*command, "--port", 0])
    with real.client() as http:
        assert "Replay" in http.get("/demo").text
        assert http.post("/demo/step").json()["playing"] is False
    imported = {line.rpartition("|")[2].strip() for line in real.errors.splitlines()}
    assert "streamlit" in imported and "torch" not in imported


def open_discussions(page, server):
    page.goto(f"{server.url}/teacher/sign-in")
    page.goto(f"{server.url}/teacher/?view=discussion")


def test_a_teacher_rehearses_sees_their_moves_and_exports_the_stored_run(server, page):
    open_discussions(page, server)
    press(page, "I will teach")
    expect(page.get_by_role("alert").filter(has_text="Give a topic")).to_be_visible()
    page.get_by_label("Lesson notes").fill(f"{MARKUP}\nIce melts.\nSteam cools.")
    press(page, "I will teach")
    page.get_by_label("Take the teacher's turn").fill(f"Why does {MARKUP} melt, Ella?")
    press(page, "Say it")
    lines = page.locator(".talk .line")
    expect(lines).to_have_count(2)
    expect(lines.first).to_contain_text(f"Why does {MARKUP} melt, Ella?")
    expect(page.locator(".talk .by-student")).to_contain_text("Ella")
    expect(page.locator(".own-moves")).to_contain_text("Ask for an explanation × 1")
    expect(page.get_by_text("assumed, not measured")).to_be_visible()
    expect(page.locator(".js-plotly-plot:visible")).to_have_count(3)

    page.get_by_text("Correct a code").click()
    choose(page, "The move in line 1", "Challenge")
    expect(page.locator(".own-moves")).to_contain_text("Challenge × 1")
    page.get_by_role("link", name="All discussions").click()
    page.locator(".discussions a", has_text=MARKUP).click()
    press(page, "Next line")
    expect(lines).to_have_count(3)
    page.get_by_role("button", name="Export").click()
    with page.expect_download() as download:
        press(page, "JSON Lines")
    said = json.loads(Path(download.value.path()).read_text())["utterances"]
    assert len(said) == 3 and (said[0]["source"], said[0]["code"]) == ("human", "Qu")


def test_a_discussion_unfolds_by_itself_in_the_codes_of_uploaded_lessons(server, page):
    open_discussions(page, server)
    page.get_by_label("Topic").fill("Puddles")
    page.get_by_text("Method, and your own coded lessons").click()
    table = b"role,text,code\n" + b"T,Why?,nudge\nS,The sun.,mutter\n" * 5
    upload = {"name": "ours.csv", "mimeType": "text/csv", "buffer": table}
    with page.expect_response(lambda answer: "upload_file" in answer.url):
        page.locator("input[type=file]").first.set_input_files(upload)
    press(page, "Watch the class")
    # Who speaks next is drawn by chance, so the teacher may say the second line too.
    expect(page.locator(".talk .by-student .move").first).to_have_text("mutter")
    expect(page.get_by_text("frequencies from 1 coded lesson.")).to_be_visible()
    press(page, "Pause")
    expect(page.get_by_text("or press Play")).to_be_visible()
    page.get_by_role("button", name="Delete").click()
    press(page, "Delete this discussion")
    expect(page.get_by_text("Your discussions")).to_be_visible()
    expect(page.locator(".discussions a", has_text="Puddles")).to_have_count(0)
