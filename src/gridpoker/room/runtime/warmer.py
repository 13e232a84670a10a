"""Compiling the games' kernels in the background, first those that someone is waiting for."""

import asyncio
import threading
from collections.abc import Callable

from gridpoker._core.game import AnyGame
from gridpoker.room.refusals import log_fault
from gridpoker.room.registry import GAMES


class Warmer:
    def __init__(self, on_warm: Callable[[], None]) -> None:
        self.warm: set[str] = set()
        self._wanted: set[str] = set()
        self._on_warm = on_warm

    def want(self, game: AnyGame) -> None:
        self._wanted.add(game.name)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # The thread is a daemon, so that stopping the server does not wait for the compiler.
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
