"""Slows the guessing of codes and passwords, without locking out a class behind one address."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from core.errors import TooFast, WrongSecret


@dataclass(frozen=True)
class Caller:
    """Where a request comes from. A script can make up its `device`, but not its `address`."""

    address: str = ""
    device: str | None = None


class AttemptLimit:
    """Counts wrong guesses in the last `seconds`. Right ones are free."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.time) -> None:
        self._seconds = seconds
        self._clock = clock
        self._wrong: deque[tuple[float, Hashable]] = deque()
        self._by_guesser: dict[Hashable, deque[float]] = {}
        # One at a time, or a thousand guesses sent together would all pass before any counted.
        self._lock = threading.Lock()

    @contextmanager
    def attempt(self, allowed: Mapping[Hashable, int]) -> Iterator[None]:
        """`allowed` has each guesser that a `WrongSecret` counts against, with their limit."""
        with self._lock:
            self._forget_old()
            for guesser, most in allowed.items():
                if len(times := self._by_guesser.get(guesser, deque())) >= most:
                    wait = math.ceil(times[0] + self._seconds - self._clock())
                    message = f"Too many wrong tries. Try again in {wait} seconds."
                    raise TooFast(message, key="guessing", seconds=wait)
            try:
                yield
            except WrongSecret:
                now = self._clock()
                for guesser in allowed:
                    self._wrong.append((now, guesser))
                    self._by_guesser.setdefault(guesser, deque()).append(now)
                raise

    def _forget_old(self) -> None:
        while self._wrong and self._wrong[0][0] <= self._clock() - self._seconds:
            _, guesser = self._wrong.popleft()
            self._by_guesser[guesser].popleft()
            if not self._by_guesser[guesser]:
                del self._by_guesser[guesser]
