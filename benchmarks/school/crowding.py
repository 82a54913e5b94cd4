"""How long a message takes to be accepted while others ask for something large.

    python -m benchmarks.school.crowding

In a class of 60 with 5,000 questions and 100,000 stored turns, half take turns to write to a
scripted model. Meanwhile the other half open the picker at once, or the teacher asks for a report.
"""

import argparse
import json
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from pathlib import Path

import httpx
import psutil

from benchmarks.common.busy_school import SEATS
from benchmarks.common.report import report
from harness.serving import Server
from ui import cookies

STUDENTS = 60
PAUSE_SECONDS = 0.2
MB = 2**20

Seat = dict[str, str]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--questions", type=int, default=5000)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        shape = (1, STUDENTS, args.turns, args.questions)
        command = [sys.executable, "-m", "benchmarks.common.busy_school", folder, *shape]
        server = Server(command, Path(folder), 900)
        try:
            report(_measure_all(server), args.json)
        finally:
            server.stop()


def _measure_all(server: Server) -> dict[str, dict[str, float]]:
    seats = json.loads((server.data / SEATS).read_text())
    pickers, writers = seats["students"][::2], cycle(seats["students"][1::2])

    def ask(path: str, headers: dict[str, str]) -> Callable[[], object]:
        http = server.client()  # Made now, so that making it is not timed.

        def get() -> None:
            with http:
                http.get(path, headers=headers).raise_for_status()

        return get

    teacher = {"Cookie": f"{cookies.TEACHER}={seats['teacher']}"}
    loads = {
        "picker": [ask("/screen?picking=true", _signed(seat)) for seat in pickers],
        "assignments_api": [ask("/api/assignments", _signed(seat)) for seat in pickers],
        "report": [ask("/teacher/records/class/1/print", teacher)],
        "spreadsheet": [ask("/teacher/records/class/1/report.xlsx", teacher)],
    }
    return {name: _measure(server, requests, writers) for name, requests in loads.items()}


def _measure(
    server: Server, requests: list[Callable[[], object]], writers: Iterator[Seat]
) -> dict[str, float]:
    memory = psutil.Process(server.process.pid).memory_info
    before = peak = memory().rss
    waits: list[float] = []
    with ThreadPoolExecutor(len(requests)) as pool, server.client() as http:
        _time_message(http, next(writers))  # The day's first message is slow, whoever else asks.
        started = time.perf_counter()
        answers = [pool.submit(request) for request in requests]
        while not (waits and all(answer.done() for answer in answers)):
            time.sleep(PAUSE_SECONDS)
            waits.append(_time_message(http, next(writers)))
            peak = max(peak, memory().rss)
        seconds = time.perf_counter() - started
    for answer in answers:
        answer.result()
    return {
        "messages": len(waits),
        "longest_wait": max(waits),
        "seconds_to_serve": seconds,
        "peak_added_mb": (peak - before) / MB,
        "kept_mb": (memory().rss - before) / MB,
    }


def _time_message(http: httpx.Client, seat: Seat) -> float:
    # A stalled server would drop a kept connection as idle, with the message unread.
    headers = _signed(seat) | {"Connection": "close"}
    message, sent = {"id": uuid.uuid4().hex, "text": "hmm"}, time.perf_counter()
    path = f"/api/lessons/{seat['lesson']}/messages"
    answer = http.post(path, json=message, headers=headers)
    if answer.status_code == 400:  # The lesson is over, so this message starts another.
        answer = http.post("/api/lessons", json={"problem_id": "light-1"}, headers=headers)
        seat["lesson"] = answer.raise_for_status().json()["id"]
    answer.raise_for_status()
    return time.perf_counter() - sent


def _signed(seat: Seat) -> dict[str, str]:
    return {"Authorization": f"Bearer {seat['token']}"}


if __name__ == "__main__":
    main()
