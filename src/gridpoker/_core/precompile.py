"""The room's child process: given a module and a number, it compiles that part of its `GAME`."""

import gc
import importlib
import os
import sys
import threading
import time

_HEARTBEAT_SECONDS = 0.25
# At Python's usual pace, searching for garbage takes a tenth of the compiler's time.
_OBJECTS_BETWEEN_SEARCHES = 50_000


def _end_with_the_room() -> None:
    """The room holds the other end of standard output, which closes however the room ends."""
    try:
        while os.write(sys.stdout.fileno(), b"."):
            time.sleep(_HEARTBEAT_SECONDS)
    finally:
        os._exit(1)


if __name__ == "__main__":
    gc.set_threshold(_OBJECTS_BETWEEN_SEARCHES)
    threading.Thread(target=_end_with_the_room, daemon=True).start()
    importlib.import_module(sys.argv[1]).GAME.compiling_parts()[int(sys.argv[2])]()
