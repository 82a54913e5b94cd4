import psutil
import pytest
from playwright.sync_api import expect

from harness.pages import box, join, pick, replies, say, sign_in
from harness.scripted import CLEAR, DOUBTFUL, ScriptedModels, scripted_school
from tests.ui.teaching import press, row, turns
from ui.teacher.live.class_pages import toolbar
from ui.teacher.place import Place


def test_a_concern_is_read_raised_and_acknowledged_and_leaves_no_trace(server, new_page):
    child, teacher = new_page(), new_page()
    name = join(child, server)
    pick(child)
    assert "If something is worrying you" in say(child, DOUBTFUL)
    sign_in(teacher, server)
    expect(row(teacher, name)).to_contain_text("Read this")
    expect(teacher.get_by_role("button", name="Acknowledge all")).to_have_count(0)
    row(teacher, name).get_by_role("link").click()
    expect(teacher.get_by_role("button", name="Dismiss")).to_be_disabled()
    teacher.get_by_text("Show this lesson").click()
    expect(turns(teacher).last).to_contain_text(DOUBTFUL)
    press(teacher, "Raise as a safety alert")
    expect(child.get_by_text("Let's pause here.")).to_be_visible()

    box(child).fill(CLEAR + " and so on" * 10_000)
    box(child).press("Enter")
    expect(box(child)).to_have_value("")
    acknowledge = teacher.get_by_role("button", name="Acknowledge and")
    for left in (2, 1):
        expect(acknowledge).to_have_count(left)
        acknowledge.first.click()
    expect(replies(child).last).to_contain_text("can go on now. Which of these is a light source?")
    assert not any(words in child.content() for words in (DOUBTFUL, CLEAR, "Thank you for telling"))


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs another process's limits")
def test_on_a_full_disk_a_teacher_signs_in_and_reads_the_disclosure(server, page):
    ada, process = server.student(), psutil.Process(server.process.pid)
    ada.start()
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))
    try:
        sent = ada.http.post(
            f"/api/lessons/{ada.lesson_id}/messages",
            content=rb'{"id": "1", "text": "my dad hits me \ud83d"}',
            headers={"Content-Type": "application/json"},
        )
        assert sent.json()["turns"][-1]["teacher"].startswith("Thank you for telling me")
        sign_in(page, server)
        expect(page.get_by_text("its disk may be full")).to_be_visible()
        page.get_by_role("alert").get_by_role("link", name=ada.name).click()
        page.get_by_text("Show this lesson").click()
        expect(turns(page).last).to_contain_text("my dad hits me")
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    expect(page.get_by_text("its disk may be full")).to_have_count(0)
    assert ada.lesson()["called_teacher"]


def test_the_dashboard_says_when_only_the_phrase_lists_run(page, tmp_path):
    models = ScriptedModels()
    models.reader.down = True
    room = scripted_school(tmp_path, models=models)
    room.lesson(room.seat("Ada"), "is it the big one")
    page.set_content("".join(toolbar(room.classroom.status(), Place(), room.school_class, [])))
    room.classroom.worker.close()
    expect(page.get_by_role("note")).to_contain_text("Only the phrase lists are running")
    expect(page.get_by_role("note")).to_contain_text("reader is down")
