"""The `kernel` decorator: Numba compilation with a disk cache that is safe to rely on.

Numba's own cache checks only a function's own file for changes, trusts whatever it reads, and
fails where it cannot write. This one is keyed on every file in the kernel's folder. So a kernel
may use constants and kernels from its own folder, and takes everything else as arguments.
"""

import hashlib
import os
import pickle
import secrets
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite
import numba
from numba.core import serialize
from numba.core.compiler import CompileResult

from gridpoker._core.compiling import NotCompiled, cache_root, may_compile

_F = TypeVar("_F", bound=Callable[..., Any])

_UNUSED_SECONDS = 30 * 24 * 3600
_CHECKSUM_BYTES = hashlib.sha256().digest_size
_COMPILER = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__)


def kernel(function: _F) -> _F:
    """Compile on first call. The kernel releases the GIL and does not check indexes."""
    return _compile(function, inline="never")


def inlined(function: _F) -> _F:
    """A small helper that is copied into its callers, which saves counting array references."""
    return _compile(function, inline="always")


def lean_kernel(function: _F) -> _F:
    """A kernel that counts no array references, and so cannot make arrays.

    Where helpers take tuples of arrays, the counting can take most of the time. As a helper, it
    is copied into its callers.
    """
    return _compile(function, inline="never", _nrt=False, forceinline=True)


def _compile(function: _F, **options: object) -> _F:
    if numba.config.DISABLE_JIT:
        return function
    # No kernel is passed as a value, so none needs the wrapper for that, which is slow to compile.
    jit = numba.njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)
    dispatcher = jit(function)
    files = dispatcher._cache = _Files(function)
    load_or_compile = dispatcher.compile

    def is_compiled(signature: Any) -> bool:
        return signature in dispatcher.overloads or bool(
            files.read(signature, dispatcher.targetctx)
        )

    def compile_if_allowed(signature: Any) -> Any:
        # This comes before Numba takes its lock, which another thread may hold for many seconds.
        if may_compile.get() or is_compiled(signature):
            return load_or_compile(signature)
        raise NotCompiled(function.__module__, partial(is_compiled, signature))

    dispatcher.compile = compile_if_allowed
    return cast(_F, dispatcher)


class _Files:
    """One kernel's cache, as Numba's dispatcher uses it: a file for each set of argument types.

    A file starts with its checksum, and one that fails it counts as missing. There is no index,
    so processes that fill the cache at the same time cannot mix their entries up.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.cache_path = _cache_folder(Path(function.__code__.co_filename).parent)
        self._function = function

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        saved = self.read(signature, context)
        return CompileResult._rebuild(context, *pickle.loads(saved)) if saved else None

    def read(self, signature: Any, context: Any) -> bytes | None:
        path = self._path(signature, context)
        try:
            data = path.read_bytes()
        except OSError:
            return None
        saved = data[_CHECKSUM_BYTES:]
        return saved if data[:_CHECKSUM_BYTES] == _checksum(path, saved) else None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        """A kernel that cannot be saved still runs, and the next process compiles it again."""
        if compiled.library.has_dynamic_globals:
            return  # The code holds an address that is good only in this process.
        path = self._path(signature, compiled.target_context)
        saved = serialize.dumps(compiled._reduce())
        draft = path.with_suffix(f".{secrets.token_hex(4)}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_checksum(path, saved) + saved)
            draft.replace(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()

    def _path(self, signature: Any, context: Any) -> Path:
        function, processor = self._function, context.codegen().magic_tuple()
        key = (function.__module__, function.__qualname__, str(signature), processor, _COMPILER)
        digest = hashlib.sha256(repr(key).encode()).hexdigest()
        return self.cache_path / f"{function.__name__}-{digest[:16]}.nbc"


def _checksum(path: Path, saved: bytes) -> bytes:
    """This covers the name too, so that one kernel's file cannot pass for another's."""
    return hashlib.sha256(path.name.encode() + saved).digest()


@cache
def _cache_folder(source: Path) -> Path:
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for file in sorted(source.glob("*.py")):
        digest.update(file.read_bytes())
    folder = cache_root() / digest.hexdigest()[:16]
    with suppress(OSError):
        os.utime(folder)
    with suppress(OSError):
        for other in cache_root().iterdir():
            if other != folder and time.time() - other.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(other)
    return folder
