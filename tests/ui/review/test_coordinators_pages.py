import csv
import json

import pytest
from playwright.sync_api import expect

from core.research.review.annotator import Annotator
from core.research.review.questions import Task
from core.research.review.store import Reviews
from harness import pages
from tests.reviewing import Bench, design, dialogue, specimens

MARKUP = "**Pilot** <img src=x> [a](http://example.invalid)"


@pytest.fixture(scope="module")
def school(server):
    return server.school()


def visit(page, server, query=""):
    pages.sign_in(page, server)
    page.goto(f"{server.url}/teacher/?view=review{query}")


def upload(page, name, text):
    file = {"name": name, "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def press_once_drawn(page, key, text):
    expect(page.get_by_text(text)).to_be_visible()
    # A button is drawn a moment before it listens for its key.
    expect(page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.keyboard.press(key)


def test_a_coordinator_makes_a_round_from_a_file_and_watches_it_fill(page, server, school):
    visit(page, server)
    page.get_by_role("link", name="New round").click()
    padded = [dialogue(number, padding="x" * 20_000) for number in range(5)]
    for each in padded:
        each["turns"][0]["teacher"] = "I am Athena, the Owl. What do you add first?"
        each["turns"][2]["state"] = "d33"
    upload(page, "pilot.jsonl", "\n".join(map(json.dumps, padded)))
    expect(page.get_by_text("Dialogues: 5. Items: 20.")).to_be_visible()
    expect(page.get_by_role("row", name="Annotator 2")).to_contain_text(" min")
    expect(page.get_by_text("SPR does not apply to pilot.jsonl")).to_be_visible()
    expect(page.get_by_role("row", name="Athena 5")).to_contain_text("I am Athena, the Owl.")
    page.get_by_label("Also mask").fill("owl")
    page.get_by_label("Also mask").press("Enter")
    expect(page.get_by_role("row", name="Owl 5")).to_be_visible()
    page.get_by_label("Name of the round").fill(MARKUP)
    page.get_by_label("Name of the round").press("Enter")
    page.get_by_role("button", name="Make the round").click()
    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    link = page.locator("code", has_text="/review/").first.inner_text()
    assert link.startswith(f"{server.url}/review/")
    annotator = Annotator(Reviews(school.classroom.store.database), link.rpartition("/")[2])
    shown = str([annotator.sheet(number) for number in annotator.queue()])
    assert "I am [tutor], the [tutor]." in shown and "Owl" not in shown
    for key in annotator.sheet(1).questions:
        annotator.answer(1, key, 1)
    expect(page.get_by_role("row", name="Annotator 1")).to_contain_text("1 of 35")
    page.get_by_role("button", name="Replace link").first.click()
    expect(page.get_by_text(link)).to_be_hidden()
    page.get_by_role("button", name="Delete the round").click()
    page.get_by_role("button", name="Delete", exact=True).click()
    expect(page.get_by_text("You have no rounds yet")).to_be_visible()


def test_a_class_gives_its_consenting_students_lessons_and_a_bad_file_its_cause(
    page, server, school
):
    ada = school.seat("Ada")
    school.register.set_consent(ada.id, True)
    school.lesson(ada, "right")
    school.lesson(school.seat("Ben"), "right")
    visit(page, server, "&round=new")
    page.get_by_role("combobox", name="From your classes").click()
    page.get_by_role("option", name=school.school_class.name).click()
    expect(page.get_by_text("Dialogues: 1. Items: 3.")).to_be_visible()
    expect(page.get_by_text("Lessons left out because")).to_contain_text(": 1")
    upload(page, "broken.jsonl", '{"turns": []}\n{"id": 2}')
    expect(page.get_by_text('broken.jsonl, line 2: "turns" is missing.')).to_be_visible()


def test_a_coordinator_reads_the_agreement_decides_a_dispute_and_exports(page, server, school):
    found = specimens(dialogue(1), dialogue(2, tells=True))
    bench = Bench(school, found, design(raters=("Ines", MARKUP)))
    bench.rate()
    summaries = [n for n, sheet in bench.sheets().items() if "spr" in sheet.questions]
    for summary in summaries:
        bench.annotator().answer(summary, "spr", 0)
    visit(page, server, f"&round={bench.round.id}&part=agreement")
    agreement = page.get_by_role("region", name="How the people agree")
    expect(agreement.get_by_role("row", name="NDAR")).to_contain_text("1.00 [1.00, 1.00]")
    expect(agreement).to_contain_text(f"{MARKUP} has given only one answer")
    expect(agreement.get_by_role("row", name="NDAR")).to_contain_text("Too few to say")
    expect(page.locator(".js-plotly-plot:visible")).to_have_count(2)
    page.get_by_role("button", name="Have these label the items too").click()
    machines = page.get_by_role("region", name="How the machines agree with the people")
    expect(machines.get_by_role("row", name="Guard NDAR")).to_be_visible()

    page.get_by_role("link", name="Disagreements").click()
    expect(page.get_by_role("button", name="No: ")).to_be_visible()
    press_once_drawn(page, "n", "1 of 2")
    press_once_drawn(page, "n", "1 of 1")
    expect(page.get_by_text("None. Scores disagree only")).to_be_visible()
    bench.rate("Ines")
    page.get_by_role("link", name="Decided (2)").click()
    press_once_drawn(page, "ArrowRight", "1 of 2")
    expect(page.get_by_text("2 of 2")).to_be_visible()
    expect(page.get_by_text("now agree, but this decision still counts")).to_be_visible()
    page.get_by_role("button", name="Withdraw the decision").click()
    expect(page.get_by_role("link", name="Decided (1)")).to_be_visible()

    page.get_by_role("link", name="Export").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Labels as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    decided = [(row["question"], row["value"]) for row in rows if row["role"] == "adjudicator"]
    assert decided == [("spr", "0")]
    assert {row["given_by"] for row in rows} == {"person", "model"}


def test_a_colleagues_round_looks_like_no_round_at_all(page, server, school):
    theirs = Bench(school.colleague(), specimens(dialogue(1)), design(Task.SCALES), "Not yours")
    visit(page, server, f"&round={theirs.round.id}")
    expect(page.get_by_text("There is no such round.")).to_be_visible()
    page.goto(f"{server.url}/teacher/?view=review")
    expect(page.get_by_role("link", name="New round")).to_be_visible()
    assert "Not yours" not in page.content()
