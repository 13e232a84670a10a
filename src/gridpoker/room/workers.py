"""Threads for work that must not block the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gridpoker._core.game import AnyGame
from gridpoker.room.refusals import Busy, log_fault
from gridpoker.room.registry import GAMES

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


class Warmer:
    """Compiles the games' kernels in the background, first those that someone is waiting for."""

    def __init__(self, on_warm: Callable[[], None]) -> None:
        self.warm: set[str] = set()
        self._wanted: set[str] = set()
        self._on_warm = on_warm

    def want(self, game: AnyGame) -> None:
        self._wanted.add(game.name)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # A daemon, so that stopping the server does not wait for the compiler.
        threading.Thread(target=self._work, args=(loop,), name="warm", daemon=True).start()

    def _work(self, loop: asyncio.AbstractEventLoop) -> None:
        while cold := [name for name in GAMES if name not in self.warm]:
            name = max(cold, key=self._wanted.__contains__)
            try:
                GAMES[name].warm()
            except Exception as error:
                log_fault(f"compiling {name}", error)
            self.warm.add(name)
            try:
                loop.call_soon_threadsafe(self._on_warm)
            except RuntimeError:
                return  # The room has closed.
