"""Running work that may load kernels but must not stop to compile one. This imports no Numba."""

import tempfile
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

_T = TypeVar("_T")

may_compile = ContextVar("may_compile", default=True)


class NotCompiled(Exception):
    """A kernel of this module is neither in memory nor in the cache.

    Ask `has_arrived` before trying the work again, which would take time from the compiler.
    """

    def __init__(self, module: str, has_arrived: Callable[[], bool] = lambda: True) -> None:
        super().__init__(module)
        self.module = module
        self.has_arrived = has_arrived


def without_compiling(work: Callable[[], _T]) -> _T:
    """Do the work, or raise `NotCompiled` at the first kernel that would have to be compiled."""
    before = may_compile.set(False)
    try:
        return work()
    finally:
        may_compile.reset(before)


def cache_root() -> Path:
    return user_cache_path("gridpoker", appauthor=False) / "kernels"


def cache_is_empty() -> bool:
    try:
        return not any(cache_root().iterdir())
    except OSError:
        return True


def cache_is_writable() -> bool:
    try:
        cache_root().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=cache_root()) as file:
            file.write(b"A full disk may still take an empty file.")
    except OSError:
        return False
    return True
