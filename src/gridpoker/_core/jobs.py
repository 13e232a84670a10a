"""Long work, split into chunks that run on any `concurrent.futures.Executor`."""

import hashlib
import os
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Literal, TypeVar

Chunk = TypeVar("Chunk")
Part = TypeVar("Part")

# Called with the chunks done and their total. An exception that it raises cancels the work.
Progress = Callable[[int, int], None]

# How long a piece of work takes: a few milliseconds, some tenths of a second, or more.
Length = Literal["instant", "short", "long"]

# Waking up lets Ctrl-C through on Windows, and gives `progress` a chance to cancel.
_WAKE_SECONDS = 0.2
# Enough to keep a large cluster busy, and few enough to submit and to cancel quickly.
_MOST_SUBMITTED = 1024


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def chunk_seed(seed: int, *path: int | str) -> int:
    """A 63-bit seed for one piece of a job, which does not depend on who runs that piece."""
    digest = hashlib.blake2b(repr((seed, *path)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 1


def run_chunks(
    work: Callable[[Chunk], Part],
    chunks: Iterable[Chunk],
    executor: Executor | None = None,
    progress: Progress | None = None,
    receive: Callable[[Part], Part] | None = None,
) -> list[Part]:
    """`work` applied to each chunk, in order; on a thread for each core by default.

    For a cluster, `work` and the chunks must pickle. A chunk should take about a second or
    less, since a cancelled job still finishes the chunks that are running. `receive` is given each
    part on this thread as it arrives, and only what it returns is kept.
    """
    if executor is None:
        with ThreadPoolExecutor(cores()) as threads:
            return run_chunks(work, chunks, threads, progress, receive)
    listed = list(chunks)
    waiting = enumerate(listed)
    running: dict[Future[Part], int] = {}
    finished: SimpleQueue[Future[Part]] = SimpleQueue()
    parts: dict[int, Part] = {}
    try:
        while len(parts) < len(listed):
            for index, chunk in islice(waiting, _MOST_SUBMITTED - len(running)):
                future = executor.submit(work, chunk)
                running[future] = index
                future.add_done_callback(finished.put)
            try:
                future = finished.get(timeout=_WAKE_SECONDS)
            except Empty:
                pass
            else:
                part = future.result()
                parts[running.pop(future)] = receive(part) if receive else part
            if progress:
                progress(len(parts), len(listed))
        return [parts[index] for index in range(len(listed))]
    finally:
        for future in running:
            future.cancel()
