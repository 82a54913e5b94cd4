import random
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import psutil
import pytest

from harness.serving import Server

KILLS = 20
STUDENTS = 8


@pytest.fixture
def server(tmp_path):
    server = Server([sys.executable, "-m", "tests.ui.reviving", tmp_path], tmp_path)
    yield server
    for child in psutil.Process(server.process.pid).children():
        child.terminate()
    server.stop()


def serving(server):
    [child] = psutil.Process(server.process.pid).children()
    return child


def stored(server):
    with closing(sqlite3.connect(server.data / "meno.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute(
            """SELECT m.text, r.text FROM messages m LEFT JOIN replies r ON r.message_id = m.id
            WHERE m.text != '' ORDER BY m.id"""
        ).fetchall()


def test_twenty_kills_under_load_lose_and_double_nothing(server):
    students = [server.student() for _ in range(STUDENTS)]
    accepted, cut_off, over = [], [], threading.Event()

    def insisting(request, *values):
        """As the page does: the same request again, until it has an answer."""
        while True:
            try:
                return request(*values)
            except httpx.TransportError as error:
                if not isinstance(error, httpx.ConnectError):
                    cut_off.append(error)
                time.sleep(0.05)

    def work(student):
        for number in range(10_000):
            if number % 25 == 0:
                insisting(student.start)
            text = f"tell {student.name} {number}"
            insisting(student.post, text, text).raise_for_status()
            accepted.append(text)
            insisting(student.lesson)
            if over.is_set():
                return

    chance = random.Random(0)
    with ThreadPoolExecutor(STUDENTS) as pool:
        working = [pool.submit(work, student) for student in students]
        try:
            for _ in range(KILLS):
                enough = len(accepted) + chance.randint(STUDENTS, 2 * STUDENTS)
                while len(accepted) < enough and not any(each.done() for each in working):
                    time.sleep(0.002)
                serving(server).kill()
                server.wait_until_ready()
        finally:
            over.set()
        for each in working:
            each.result()

    messages = stored(server)
    assert len(cut_off) >= KILLS
    assert sorted(text for text, _ in messages) == sorted(accepted)
    assert all(reply.endswith(f"to: {text}") for text, reply in messages)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs another process's limits")
def test_a_full_disk_accepts_nothing_that_it_cannot_keep_and_then_recovers(server):
    ada = server.student()
    ada.start()
    ada.say("before")
    process = serving(server)
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, roomy[1]))
    refused = ada.post("during", "same id")
    assert refused.status_code == 503
    assert "could not save" in refused.json()["error"]
    assert [turn["student"] for turn in ada.lesson()["turns"]] == ["", "before"]
    process.rlimit(psutil.RLIMIT_FSIZE, roomy)
    assert ada.post("during", "same id").status_code == 202
    ada.lesson()
    assert stored(server) == [("before", "Reply 1 to: before"), ("during", "Reply 2 to: during")]
