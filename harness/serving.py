"""Meno in a subprocess, and a student who talks to it over HTTP.

Run as a module, this serves the scripted classroom: `FOLDER SECONDS_PER_REPLY [PORT [CERT KEY]]`.
"""

import itertools
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import uuid
from pathlib import Path

import httpx

ROOT = Path(__file__).parents[1]
_NUMBERS = itertools.count(1)


def new_name():
    """A name is one seat, so each student of a shared server needs their own."""
    return f"Ada {next(_NUMBERS)}"


class Server:
    """Runs any `command` that serves Meno, and reads its address and password from its output."""

    def __init__(self, command, data=None, timeout=120):
        self.command = [str(part) for part in command]
        self.data = data
        self.timeout = timeout
        self.password = None
        self.start()

    def start(self):
        self._errors = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115 (open until the next start)
        self.process = self._launch()
        self.wait_until_ready()

    def _launch(self):
        return subprocess.Popen(
            self.command, cwd=ROOT, stdout=subprocess.PIPE, stderr=self._errors, text=True
        )

    def wait_until_ready(self):
        giving_up = threading.Timer(self.timeout, self.process.kill)
        giving_up.start()
        self.output = ""
        while "Meno is ready" not in self.output and (line := self.process.stdout.readline()):
            self.output += line
        giving_up.cancel()
        assert "Meno is ready" in self.output, f"The server did not start:\n{self.errors}"
        self.url = re.search(r"Students: +(\S+)/", self.output)[1]
        if code := re.search(r"class code (\w+)", self.output):
            self.code = code[1]
        if made := re.search(r"Password: +(\S+-\S+)", self.output):
            self.password = made[1]

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(20)
        finally:
            self.process.kill()
            self.process.stdout.close()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def client(self):
        # There is no https to verify, and loading the certificates is slow.
        return httpx.Client(base_url=self.url, timeout=90, trust_env=False, verify=False)

    def student(self, name=None, code=None):
        return ApiStudent(self.client(), name or new_name(), code or self.code)

    def teacher(self, name="Teacher", password=None):
        """A client that is signed in."""
        client = self.client()
        form = {"name": name, "password": password or self.password}
        assert client.post("/teacher/sign-in", data=form).status_code == 303
        return client

    def school(self):
        """The first teacher's view of the server's database, to arrange and check things in."""
        from harness.scripted import scripted_school

        return scripted_school(self.data)


class ScriptedServer(Server):
    """Comes back on the same port after `stop` and `start`."""

    def __init__(self, data, seconds=0.0):
        super().__init__([sys.executable, "-m", "harness.serving", data, seconds], data)
        self.command.append(self.url.rpartition(":")[2])

    def _launch(self):
        if sys.platform != "linux":
            return super()._launch()
        return _Fork(self.command[3:], self._errors.name)


class _Fork:
    """A scripted server that need not import anything, with what `Server` uses of `Popen`."""

    def __init__(self, arguments, errors):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["harness.preloading"])
        reading, writing = context.Pipe(duplex=False)
        self._child = context.Process(target=_serve_into, args=(writing, errors, arguments))
        self._child.daemon = True
        with reading, writing:
            self._child.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()))
        self.pid = self._child.pid

    def send_signal(self, how):
        if self._child.is_alive():
            os.kill(self.pid, how)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def wait(self, timeout):
        self._child.join(timeout)
        assert not self._child.is_alive(), "The server did not stop."
        return self._child.exitcode


def _serve_into(output, errors, arguments):
    os.dup2(output.fileno(), 1)
    os.dup2(os.open(errors, os.O_WRONLY | os.O_APPEND), 2)
    serve_scripted(*arguments)


class ApiStudent:
    def __init__(self, http, name, code):
        self.http, self.name = http, name
        seat = self.http.post("/api/join", json={"code": code, "name": name}).raise_for_status()
        self.token, self.seat_code = seat.json()["token"], seat.json()["seat_code"]
        self.http.cookies.clear()
        self.http.headers["Authorization"] = f"Bearer {self.token}"

    def start(self, problem_id="light-1"):
        """Returns the lesson once the tutor has opened it."""
        started = self.http.post("/api/lessons", json={"problem_id": problem_id})
        self.lesson_id = started.raise_for_status().json()["id"]
        return self.lesson()

    def post(self, text, message_id=None):
        message = {"id": message_id or uuid.uuid4().hex, "text": text}
        return self.http.post(f"/api/lessons/{self.lesson_id}/messages", json=message)

    def say(self, *messages):
        """Returns the lesson once the last message has its reply."""
        for text in messages:
            self.post(text).raise_for_status()
            lesson = self.lesson()
        return lesson

    def lesson(self):
        return self.http.get(f"/api/lessons/{self.lesson_id}?wait=60").raise_for_status().json()


def serve_scripted(folder, seconds, port=0, *pem):
    from harness.route_list import router
    from harness.scripted import ScriptedModels, scripted_classroom
    from ui.address import Certificate, listen
    from ui.server import serve

    sock = listen("127.0.0.1", int(port))
    certificate = Certificate(*map(Path, pem)) if pem else None
    classroom = scripted_classroom(Path(folder), float(seconds))
    serve(classroom, ScriptedModels(), sock, certificate=certificate, routes=[router])


if __name__ == "__main__":
    serve_scripted(*sys.argv[1:])
