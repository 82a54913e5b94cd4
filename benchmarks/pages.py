"""A student's waits with both pages open in a browser, against the same waits with none.

    python -m benchmarks.pages DIALOGUES

The browser runs on this machine too, which in a school it would not, so the ratio errs high.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.common.lessons import Script, recorded_students
from benchmarks.common.report import report
from harness import pages
from harness.pages import QUIET
from harness.serving import Server
from ui import cookies

READING_SECONDS = 3
"""The student reads each reply for this long, in which it is scored."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--students", type=int, default=3)
    parser.add_argument("--turns", type=int, default=4)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    scripts = recorded_students(args.dialogues, args.students, args.turns)
    # A server for each side, or the second would find every prompt in its cache.
    closed, opened = (_waits(scripts, args.model, watched) for watched in (False, True))
    figures = {"turns": len(closed), "closed_seconds": sum(closed), "open_seconds": sum(opened)}
    report({"pages_ratio": sum(opened) / sum(closed), **figures}, args.json)


def _waits(scripts: Sequence[Script], model: str | None, watched: bool) -> list[float]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bank = Path(folder, "bank.jsonl")
        bank.write_text("".join(each.problem.model_dump_json() + "\n" for each in scripts))
        command = [sys.executable, "app.py", "--port", "0", "--data", folder, "--problems", bank]
        server = Server([*command, *(["--model", model] if model else [])], timeout=1800)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        try:
            student_page = browser.new_page() if watched else None
            if watched:
                pages.sign_in(browser.new_page(), server)
            waits = []
            for place, script in enumerate(scripts, start=1):
                student = server.student(f"Student {place}")
                student.start(f"bank-{place}")
                if student_page:
                    cookie = {"name": cookies.STUDENT, "value": student.token, "url": server.url}
                    student_page.context.add_cookies([cookie])  # type: ignore[list-item]
                    student_page.goto(server.url)
                    pages.replies(student_page).first.wait_for()
                for message in script.messages:
                    time.sleep(READING_SECONDS)
                    started = time.perf_counter()
                    lesson = student.say(message)
                    waits.append(time.perf_counter() - started)
                    if lesson["status"] == "finished":
                        break
            return waits
        finally:
            browser.close()
            server.stop()


if __name__ == "__main__":
    main()
