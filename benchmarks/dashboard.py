"""The live class's refresh in a large school, against the same in a small one.

    python -m benchmarks.dashboard

Every student holds the page's long poll open. Each school is timed with its students only
connected, and with all of them writing. A refresh is timed from the browser's request to the last
piece of its answer, and always follows a new message in the class that is shown, so that the table
is read and drawn anew. The schools take turns.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
import uuid
from collections import defaultdict
from contextlib import AsyncExitStack
from pathlib import Path
from typing import NamedTuple

import httpx
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.common.busy_school import LESSON, SEATS
from benchmarks.common.report import report
from harness.serving import Server
from ui import cookies
from ui.progress import counted

SCHOOLS = {
    "one_class_of_30": (1, 30, 10_000),
    "ten_classes_of_30": (10, 30, 100_000),
    "one_class_of_300": (1, 300, 100_000),
}
"""Classes, students in each, and stored turns. The first is what the others are held against."""
REFRESHES_A_ROUND = 3


class Timing(NamedTuple):
    wall: float
    processor: float


Timings = dict[str, list[Timing]]


class Student:
    def __init__(self, server: Server, token: str, lesson: str) -> None:
        self.http, self._lesson = _client(server), lesson
        self.http.headers["Authorization"] = f"Bearer {token}"

    async def watch(self) -> None:
        seen = ""
        while True:
            query = {"seen": seen, "wait": "50"}
            answer = await self.http.get("/screen", params=query)
            if answer.raise_for_status().status_code == 200:
                seen = answer.json()["version"]

    async def write(self) -> None:
        """Returns once the reply is there."""
        path = f"/api/lessons/{self._lesson}"
        message = {"id": uuid.uuid4().hex, "text": random.choice(LESSON)}
        sent = await self.http.post(f"{path}/messages", json=message)
        if sent.status_code == 400:  # The lesson is over.
            choice = {"problem_id": "light-1"}
            sent = await self.http.post("/api/lessons", json=choice)
            self._lesson = sent.raise_for_status().json()["id"]
        await self.http.get(f"/api/lessons/{self._lesson}?wait=30")


class School(NamedTuple):
    http: httpx.AsyncClient
    students: list[Student]
    watching: list[asyncio.Task[None]]
    dashboard: ClientConnection
    fragment: str

    async def while_writing(self, pace: float) -> list[Timing]:
        """Only now do its students write, or the schools would slow each other."""
        async with asyncio.TaskGroup() as messages:
            writing = messages.create_task(self._keep_writing(messages, pace))
            timings = await self.refreshes()
            writing.cancel()
        return timings

    async def refreshes(self) -> list[Timing]:
        timings = []
        for _ in range(REFRESHES_A_ROUND):
            await self.students[0].write()
            await asyncio.sleep(0.5)
            before = (await self.http.get("/processor-time")).json()
            started = time.perf_counter()
            answer = await _run(self.dashboard, self.fragment)
            wall = time.perf_counter() - started
            await asyncio.sleep(0.1)
            spent = (await self.http.get("/processor-time")).json() - before
            if any('<table class="class"' in each.delta.new_element.html.body for each in answer):
                timings.append(Timing(wall, spent))
        assert not any(task.done() for task in self.watching), "A student was disconnected."
        return timings

    async def _keep_writing(self, messages: asyncio.TaskGroup, pace: float) -> None:
        while True:
            await asyncio.sleep(random.expovariate(len(self.students) / pace))
            messages.create_task(random.choice(self.students[1:]).write())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--pace", type=float, default=60, help="seconds between two messages")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    connected, writing = asyncio.run(_measure(args.rounds, args.pace))
    report({"connected": _figures(connected), "writing": _figures(writing)}, args.json)


def _figures(timings: Timings) -> dict[str, dict[str, float]]:
    medians = {
        name: Timing(*map(statistics.median, zip(*found, strict=True)))
        for name, found in timings.items()
    }
    small = medians[next(iter(SCHOOLS))]
    return {
        name: {
            "refreshes": len(timings[name]),
            "wall_ms": 1000 * median.wall,
            "wall_ratio": median.wall / small.wall,
            "processor_ms": 1000 * median.processor,
            "processor_ratio": median.processor / small.processor,
        }
        for name, median in medians.items()
    }


async def _measure(rounds: int, pace: float) -> tuple[Timings, Timings]:
    connected: Timings = defaultdict(list)
    writing: Timings = defaultdict(list)
    async with AsyncExitStack() as stack:
        servers = {name: _serve(stack, shape) for name, shape in SCHOOLS.items()}
        schools = {name: await _attend(stack, server) for name, server in servers.items()}
        for school in schools.values():
            await school.refreshes()  # To warm up.
        for _ in counted(range(rounds), "Refreshing", rounds):
            for name, school in schools.items():
                connected[name] += await school.refreshes()
                writing[name] += await school.while_writing(pace)
    return connected, writing


def _serve(stack: AsyncExitStack, shape: tuple[int, int, int]) -> Server:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    server = Server(
        [sys.executable, "-m", "benchmarks.common.busy_school", folder, *shape], folder, 900
    )
    stack.callback(server.stop)
    return server


async def _attend(stack: AsyncExitStack, server: Server) -> School:
    http = await stack.enter_async_context(_client(server))
    seats = json.loads((server.data / SEATS).read_text())
    students = [Student(server, **seat) for seat in seats["students"]]
    for student in students:
        stack.push_async_callback(student.http.aclose)
    watching = [asyncio.create_task(student.watch()) for student in students]
    for task in watching:
        stack.callback(task.cancel)
    session = {"Cookie": f"{cookies.TEACHER}={seats['teacher']}"}
    stream = server.url.replace("http", "ws") + "/teacher/_stcore/stream"
    opening = connect(stream, additional_headers=session, proxy=None, open_timeout=120)
    dashboard = await stack.enter_async_context(opening)
    fragment = next(filter(None, (each.auto_rerun.fragment_id for each in await _run(dashboard))))
    return School(http, students, watching, dashboard, fragment)


def _client(server: Server) -> httpx.AsyncClient:
    """One for each student: a single pool of 300 connections costs more than the server does."""
    fresh = httpx.Limits(max_keepalive_connections=0)
    # There is no https to verify, and loading the certificates is slow.
    return httpx.AsyncClient(
        base_url=server.url, timeout=120, limits=fresh, trust_env=False, verify=False
    )


async def _run(dashboard: ClientConnection, fragment: str = "") -> list[ForwardMsg]:
    """Asks as the browser does each second, or with no `fragment` as it does on opening."""
    request = BackMsg()
    request.rerun_script.fragment_id = fragment
    request.rerun_script.is_auto_rerun = bool(fragment)
    await dashboard.send(request.SerializeToString())
    answer: list[ForwardMsg] = []
    while True:
        answer.append(last := ForwardMsg.FromString(await dashboard.recv(decode=False)))
        ended = last.WhichOneof("type") == "script_finished"
        if ended and last.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            return answer


if __name__ == "__main__":
    main()
