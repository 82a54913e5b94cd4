"""Lets requests wait for a student's page to change, so that pages need not keep asking."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from core.classroom.classroom import Classroom
from core.domain.people import Student

T = TypeVar("T")

GLANCE_SECONDS = 0.1
_NOBODY = 0
"""No student has this id, so its page never changes."""


class Changes:
    """One query serves every waiting request, and one student's message wakes nobody else's."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._waiting: dict[asyncio.Event, tuple[int, int | None]] = {}
        """Each waiting request, with its student's id and the version that it has seen."""
        self._checked: int | None = None
        """The database's revision when they were all last looked at."""
        self._watcher: asyncio.Task[None] | None = None
        self._closed = False

    async def until(
        self,
        student: Student | None,
        read: Callable[[], T],
        ready: Callable[[T], bool],
        seconds: float,
    ) -> T:
        """What `read` gives once it is `ready`, or as it stands after `seconds`."""
        who = student.id if student else _NOBODY
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while True:
            version, value = await run_in_threadpool(
                lambda: (self._classroom.page_versions([who]).get(who), read())
            )
            if ready(value) or self._closed or clock() >= deadline:
                return value
            await self._change_from(who, version, deadline - clock())

    def close(self) -> None:
        """Answers every waiting request now, so that the server can stop."""
        self._closed = True
        for changed in self._waiting:
            changed.set()

    async def _change_from(self, who: int, version: int | None, seconds: float) -> None:
        changed = asyncio.Event()
        self._waiting[changed] = who, version
        self._checked = None
        if self._watcher is None or self._watcher.done():
            self._watcher = asyncio.create_task(self._watch())
        timer = asyncio.get_running_loop().call_later(seconds, changed.set)
        try:
            await changed.wait()
        finally:
            timer.cancel()
            del self._waiting[changed]

    async def _watch(self) -> None:
        while self._waiting:
            if (revision := self._classroom.revision()) != self._checked:
                self._checked = revision
                versions = self._classroom.page_versions({who for who, _ in self._waiting.values()})
                for changed, (who, seen) in self._waiting.items():
                    if versions.get(who) != seen:
                        changed.set()
            await asyncio.sleep(GLANCE_SECONDS)
