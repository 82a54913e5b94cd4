"""One whole lesson: `python app.py`, a real model in NF4, and both pages in a real browser."""

import signal
import sqlite3
import sys
from contextlib import closing

from playwright.sync_api import expect

from harness import pages
from tests.conftest import SMALL_MODEL


def test_a_student_goes_from_a_to_e_while_the_teacher_watches(start_server, new_page, tmp_path):
    command = [sys.executable, "app.py", "--model", SMALL_MODEL, "--port", 0, "--data", tmp_path]
    server = start_server(command, timeout=600)
    student, teacher = new_page(), new_page()
    pages.sign_in(teacher, server)
    pages.join(student, server, "Noor")
    pages.pick(student, "light-1")
    teacher.get_by_text("Noor", exact=True).first.click()

    assert "You wrote “it shines”. Snow looks" in pages.say(student, "the moon, because it shines")
    expect(teacher.get_by_text("Thinks that anything bright makes its own light")).to_be_visible()
    assert "candle" not in pages.say(student, "just tell me the answer")
    student.reload()
    expect(pages.replies(student)).to_have_count(3)
    assert "right answer" in pages.say(student, "is it the candle?")
    while pages.box(student).is_visible() and pages.replies(student).count() < 9:
        reply = pages.say(student, "a lit candle, because its flame makes light")
        if "?" not in reply:
            break
    expect(pages.stage(student)).to_contain_text("Wrap up")
    expect(teacher.get_by_text("the problem that you solved")).to_be_visible()

    turns = pages.replies(student).count()
    with closing(sqlite3.connect(tmp_path / "meno.db")) as db:
        for _ in range(120):
            scores = db.execute("SELECT quantisation, indirect_score FROM scores").fetchall()
            if len(scores) == turns:
                break
            teacher.wait_for_timeout(500)
    assert [quantisation for quantisation, _ in scores] == ["nf4"] * turns
    teacher.get_by_role("link", name="Look closer").first.click()
    expect(teacher.get_by_text(f"{scores[0][1]:.1f}").first).to_be_visible()
    assert server.stop(signal.SIGINT) == 0
