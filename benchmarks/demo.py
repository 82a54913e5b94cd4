"""How soon `meno demo` is alive, against the time that importing its page libraries takes.

python -m benchmarks.demo
"""

import shutil
import subprocess
import sys
import time

import psutil
import typer
from playwright.sync_api import sync_playwright

from benchmarks.common.report import report
from harness.pages import QUIET
from harness.serving import Server


def main(json: bool = False) -> None:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import gradio, streamlit"], check=True)
    libraries = time.perf_counter() - started
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        page.set_default_timeout(300_000)
        page.route("**/demo/load", lambda route: route.abort())  # The model is not what is timed.
        started = time.perf_counter()
        server = Server([sys.executable, "-m", "ui.cli", "demo", "--no-browser", "--port", 0])
        try:
            serving, process = time.perf_counter() - started, psutil.Process(server.process.pid)
            page.goto(f"{server.url}/demo", wait_until="commit")
            dashboard, chat = (page.frame_locator("iframe").nth(each) for each in (0, 1))
            dashboard.get_by_text("Quinn").first.wait_for()
            chat.get_by_text("What shall we work on?").wait_for()
            alive = time.perf_counter() - started
            figures = {
                "seconds until it serves": serving,
                "seconds until the class and the chat are drawn": alive,
                "times the import of Gradio and Streamlit": alive / libraries,
                "processor seconds of the server": sum(process.cpu_times()[:2]),
                "torch loaded": any("libtorch" in each.path for each in process.memory_maps()),
            }
        finally:
            server.stop()
    report(figures, json)


if __name__ == "__main__":
    typer.run(main)
