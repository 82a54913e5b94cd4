"""Keeps torch's CPU work off threads that stay alive.

OpenMP keeps a team of workers for every thread that has ever used torch. Once the teams outnumber
the cores, it puts workers to sleep at every barrier, which costs the engine a quarter of its speed.
A team ends with its thread, so all work but the engine's own is done on a thread that ends.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import wraps
from threading import Lock
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

LOADING = Lock()
"""Held while a model loads: transformers changes torch's default type for every thread."""


def on_own_thread(work: Callable[P, R]) -> Callable[P, R]:
    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> R:
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(work, *args, **kwargs).result()

    return run
