"""An annotator's wait for the next item, against the time that fetching an item takes.

    python -m benchmarks.review DIALOGUES

The wait runs from the key that finishes an item to the frame that shows the next.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.common.report import report
from core.research.review.planning import plan_round
from core.research.review.questions import Task
from core.research.review.round import Design
from core.research.review.sources import imported
from core.research.review.store import Reviews
from core.store.store import Store
from harness.pages import QUIET
from harness.serving import Server

DELAYS_MS = {"local": 0, "slow_wifi": 600}
"""Added to every request."""
THINKING_MS = 700
"""Before each key: faster than anyone who reads the item."""

_WATCH = """() => {
  window.waits = [];
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  const painted = () => setTimeout(() => waits.push(performance.now() - pressed));
  const observer = new MutationObserver(() => requestAnimationFrame(painted));
  observer.observe(document.getElementById("desk"), { attributeFilter: ["data-item"] });
}"""
_FETCHES = """() => performance.getEntriesByType("resource")
  .filter((each) => /items\\/\\d+$/.test(each.name)).map((each) => each.duration)"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("dialogues", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--items", type=int, default=30)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()

    design = Design(tasks=(Task.JUDGEMENTS, Task.SCALES), raters=tuple(DELAYS_MS), sample=100)
    plan = plan_round(imported(args.dialogues.name, args.dialogues.read_bytes()), design)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [sys.executable, "app.py", "--port", "0", "--data", folder]
        server = Server([*command, *(["--model", args.model] if args.model else [])], timeout=1800)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        try:
            store = Store(Path(folder))
            reviews = Reviews(store.database)
            round_ = reviews.add(store.teachers.all()[0].id, "Benchmark", plan)
            figures = {
                rater.name: _rate(
                    browser.new_page(),
                    f"{server.url}/review/{rater.token}",
                    DELAYS_MS[rater.name],
                    args.items,
                )
                for rater in reviews.raters(round_)
            }
        finally:
            browser.close()
            server.stop()
    report({"items_in_queue": len(plan.items), **figures}, args.json)


def _rate(page: Page, link: str, delay: int, items: int) -> dict[str, float]:
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send(
        "Network.emulateNetworkConditions",
        {"offline": False, "latency": delay, "downloadThroughput": -1, "uploadThroughput": -1},
    )
    page.goto(link)
    page.locator("#open").wait_for()
    page.evaluate(_WATCH)
    while len(waits := page.evaluate("waits")) < items and page.locator("#open").count():
        page.keyboard.press("Enter" if page.locator("textarea").count() else "1")
        page.wait_for_timeout(THINKING_MS)
    wait, fetch = statistics.median(waits), statistics.median(page.evaluate(_FETCHES))
    figures = {"median_wait_ms": wait, "longest_wait_ms": max(waits), "median_fetch_ms": fetch}
    return {"wait_to_fetch_ratio": wait / fetch, **figures}


if __name__ == "__main__":
    main()
