"""Getting the games' kernels ready in the background, first those that someone is waiting for.

The room loads what the cache has, and child processes compile the rest into it.
"""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress

from gridpoker._core.compiling import NotCompiled, cache_is_empty, without_compiling
from gridpoker._core.game import AnyGame
from gridpoker._core.jobs import cores
from gridpoker.room.refusals import log_fault
from gridpoker.room.registry import GAMES
from gridpoker.room.runtime.engines.compiler import Compiler

# Each child takes 100 to 150 MB.
_MOST_CHILDREN = 2
_POLL_SECONDS = 0.1


class Warmer:
    def __init__(self, on_warm: Callable[[], None]) -> None:
        self.warm: set[str] = set()
        self.finished = False
        self._on_warm = on_warm
        # Somebody is using the stand-ins of each `wanted` game, and waiting for each `awaited` one.
        self._wanted: set[str] = set()
        self._awaited: set[str] = set()
        self._compilers: dict[str, Compiler] = {}
        # For each game, whether the kernel at which its loading stopped has come since.
        self._arrivals: dict[str, Callable[[], bool]] = {}
        self._closed = threading.Event()
        self._lock = threading.Lock()

    def want(self, game: AnyGame) -> None:
        (self._wanted if game.has_stand_ins else self._awaited).add(game.name)

    def hurry(self, missing: NotCompiled) -> bool:
        """Put this kernel's game first. Says whether the kernel is on its way."""
        names = set(missing.module.split(".")).intersection(GAMES) - self.warm
        self._awaited |= names
        return bool(names)

    def start(self) -> None:
        loop = asyncio.get_running_loop()
        # The thread is a daemon, so that stopping the server does not wait for the compiler.
        threading.Thread(target=self._work, args=(loop,), name="warm", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._stop_compilers(but=[])

    def _work(self, loop: asyncio.AbstractEventLoop) -> None:
        if cache_is_empty():
            # Finding each kernel missing would first take the time to import Numba.
            for name in self._due():
                self._start_compiler(name)
        while not self._closed.is_set() and (due := self._due()):
            for name in due:
                self._stop_compilers(but=self._due())
                if name in self._due() and self._try_to_warm(name):
                    self.warm.add(name)
                    with suppress(RuntimeError):  # The room may have closed.
                        loop.call_soon_threadsafe(self._on_warm)
            if self.warm.isdisjoint(due):
                self._closed.wait(_POLL_SECONDS)
        self._stop_compilers(but=[])
        self.finished = True

    def _due(self) -> list[str]:
        """The games to work on now. While somebody is held up, the others would only slow that."""
        cold = [name for name in GAMES if name not in self.warm]
        cold = [name for name in cold if name in self._awaited] or cold
        children = {name: len(GAMES[name].compiling_parts()) for name in cold}
        cold.sort(key=lambda n: (n not in self._wanted, GAMES[n].has_stand_ins, -children[n]))
        due, free = list[str](), min(_MOST_CHILDREN, cores())
        for name in cold:
            if children[name] <= free or not due:
                due.append(name)
                free -= children[name]
        return due

    def _try_to_warm(self, name: str) -> bool:
        """Load the game, or compile it here if no child could: the disk may be full, say."""
        compiler = self._compilers.get(name)
        try:
            if compiler and compiler.ended:
                GAMES[name].warm()
            elif compiler and name in self._arrivals and not self._arrivals[name]():
                return False
            else:
                without_compiling(GAMES[name].warm)
        except NotCompiled as missing:
            self._arrivals[name] = missing.has_arrived
            self._start_compiler(name)
            return False
        except Exception as error:
            log_fault(f"compiling {name}", error)
        return True

    def _start_compiler(self, name: str) -> None:
        with self._lock:
            if name not in self._compilers and not self._closed.is_set():
                self._compilers[name] = Compiler(GAMES[name])

    def _stop_compilers(self, but: list[str]) -> None:
        with self._lock:
            for name in self._compilers.keys() - but:
                self._compilers.pop(name).stop()
