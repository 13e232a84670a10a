"""Threads for work that must not block the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gridpoker.room.refusals import Busy

_T = TypeVar("_T")


class Workers:
    """A few threads behind a queue of limited length. Each kind of work has its own."""

    def __init__(self, name: str, threads: int, queue: int | None = None) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._places = None if queue is None else threading.Semaphore(threads + queue)

    def start(self, work: Callable[[], _T]) -> "asyncio.Future[_T]":
        """Queue the work, or refuse at once. Cancelling takes it out of the queue."""
        places = self._places
        if places and not places.acquire(blocking=False):
            raise Busy("The room is working on too many questions. Try again in a moment.")
        future = self._threads.submit(work)
        if places:
            future.add_done_callback(lambda _: places.release())
        return asyncio.wrap_future(future)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
