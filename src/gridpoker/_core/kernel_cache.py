"""The `kernel` decorator: Numba compilation with a disk cache that is safe to rely on.

Numba checks only a function's own file for changes, and fails where it cannot write. Here the
cache is keyed on every file in the kernel's folder, and is left out if the user's cache folder is
not writable. So a kernel may use constants and kernels from its own folder, and takes everything
else as arguments.
"""

import hashlib
import os
import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

_F = TypeVar("_F", bound=Callable[..., Any])

_UNUSED_SECONDS = 30 * 24 * 3600
_config_lock = threading.Lock()


def kernel(function: _F) -> _F:
    """Compile on first call. The kernel releases the GIL and does not check indexes."""
    return _compile(function, inline="never")


def inlined(function: _F) -> _F:
    """A small helper that is copied into its callers, which saves counting array references."""
    return _compile(function, inline="always")


def _compile(function: _F, inline: str) -> _F:
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    jit = numba.njit(nogil=True, cache=folder is not None, error_model="numpy", inline=inline)
    # Numba reads its cache folder as it decorates, so other users of Numba are not affected.
    with _config_lock:
        before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
        try:
            return cast(_F, jit(function))
        finally:
            numba.config.CACHE_DIR = before


@cache
def _cache_folder(source: Path) -> Path | None:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for file in sorted(source.glob("*.py")):
        digest.update(file.read_bytes())
    root = user_cache_path("gridpoker", appauthor=False) / "kernels"
    folder = root / digest.hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    with suppress(OSError):
        for other in root.iterdir():
            if time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
    return folder
