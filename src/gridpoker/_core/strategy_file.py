"""A strategy from its author's own file, named as `FILE.py:FUNCTION`."""

import hashlib
import inspect
import sys
import sysconfig
import threading
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from gridpoker._core.entrants import name_of, remembers
from gridpoker._core.text import printable, quote
from gridpoker.errors import BadInput

_OUR_FOLDER = Path(__file__).parent.parent
_loading = threading.RLock()


@dataclass(frozen=True)
class _Portable:
    """A function that pickles as its file's text, so that a cluster's workers need no copy."""

    path: str
    source: bytes
    __name__: str

    def __call__(self, *arguments: object) -> Any:
        return getattr(_module(self.path, self.source), self.__name__)(*arguments)

    @property
    def __signature__(self) -> inspect.Signature:
        return inspect.signature(getattr(_module(self.path, self.source), self.__name__))


def names_a_file(text: str) -> bool:
    return ":" in text or text.lower().endswith(".py")


def load_strategy(text: str) -> Callable[..., Any]:
    """Run the file, as an import would, and return the function, class or object that is named."""
    file, _, name = text.rpartition(":")
    if not file or not name.isidentifier():
        raise BadInput(f"{quote(text)} names no function. Write it like bot.py:play.")
    shown = printable(file)
    try:
        path = Path(file).expanduser().resolve()
        source = path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:
        raise BadInput(f"Cannot read {shown}: {getattr(error, 'strerror', error)}.") from None
    try:
        module = _module(str(path), source)
    except (Exception, SystemExit) as error:
        raise BadInput(f"{shown} failed as it was loaded.\n{own_traceback(error)}") from None
    found: object = getattr(module, name, None)
    if not callable(found):
        defined = [
            each
            for each, value in vars(module).items()
            if callable(value) and getattr(value, "__module__", None) == module.__name__
        ]
        choice = f" It defines {', '.join(defined)}." if defined else ""
        raise BadInput(f"{shown} has no function or class called {name}.{choice}")
    return found if remembers(found) else _Portable(str(path), source, name)


def check_takes(strategy: Callable[..., object], arguments: Sequence[str]) -> None:
    """Refuse a strategy that could never be called with these arguments, as for another game."""
    name, wanted = name_of(strategy), ", ".join(arguments)
    if not isinstance(strategy, type):
        if not _takes(strategy, len(arguments)):
            raise BadInput(f"In this game a strategy is called as {name}({wanted}).")
    elif not _takes(strategy, 0):
        raise BadInput(f"{name}() needs arguments. Make one in the file, and name that.")
    elif not any("__call__" in vars(base) for base in strategy.__mro__) or not _takes(
        strategy.__call__, 1 + len(arguments)
    ):
        raise BadInput(f"In this game {name} needs a method __call__(self, {wanted}).")


def own_traceback(error: BaseException) -> str:
    """The error as Python prints it, from where gridpoker called its author's code."""
    report = traceback.TracebackException.from_exception(error)
    files = [Path(frame.filename) for frame in report.stack]
    ours = [file.is_relative_to(_OUR_FOLDER) for file in files]
    # Python's own files and installed packages may come before the author's, and after them.
    theirs = (at for at, file in enumerate(files) if not (ours[at] or _is_installed(file)))
    after_ours = max((at + 1 for at, own in enumerate(ours) if own), default=0)
    del report.stack[: next(theirs, after_ours)]
    return "".join(report.format()).rstrip()


def _is_installed(file: Path) -> bool:
    return any(file.is_relative_to(sysconfig.get_path(kind)) for kind in ("stdlib", "purelib"))


def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        # A compiled function may have no signature, and gets the benefit of the doubt.
        pass
    return True


def _module(path: str, source: bytes) -> ModuleType:
    with _loading:
        return _run(path, source)


@cache
def _run(path: str, source: bytes) -> ModuleType:
    # A file called random.py must not take the place of Python's own.
    module = ModuleType(f"strategy_{hashlib.sha256(repr(path).encode()).hexdigest()[:8]}")
    module.__file__ = path
    sys.modules[module.__name__] = module
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module
