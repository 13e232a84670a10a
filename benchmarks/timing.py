"""What every benchmark shares: a row of the table, and a stopwatch."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    work: str
    measured: str
    # The peer or the baseline, measured in the same run.
    beside: str = ""
    target: str = ""
    met: bool = True


def best_seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The shortest of several runs, which is the one least disturbed by other programs."""
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return min(times)
