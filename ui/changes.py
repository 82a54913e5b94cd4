"""Lets requests wait for the classroom to change, so that pages need not keep asking."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from core.classroom.store import Store

T = TypeVar("T")

GLANCE_SECONDS = 0.1


class Changes:
    """One cheap glance at the store serves every waiting request."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: dict[asyncio.Event, int] = {}
        """Each waiting request, with the revision that it has seen."""
        self._watcher: asyncio.Task[None] | None = None
        self._closed = False

    async def until(self, read: Callable[[], T], ready: Callable[[T], bool], seconds: float) -> T:
        """What `read` gives once it is `ready`, or as it stands after `seconds`."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + seconds
        while True:
            revision = self._store.revision()
            value = await run_in_threadpool(read)
            if ready(value) or self._closed or clock() >= deadline:
                return value
            await self._change_from(revision, deadline - clock())

    def close(self) -> None:
        """Answers every waiting request now, so that the server can stop."""
        self._closed = True
        for changed in self._waiting:
            changed.set()

    async def _change_from(self, revision: int, seconds: float) -> None:
        changed = asyncio.Event()
        self._waiting[changed] = revision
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
            revision = self._store.revision()
            for changed, seen in self._waiting.items():
                if seen != revision:
                    changed.set()
            await asyncio.sleep(GLANCE_SECONDS)
