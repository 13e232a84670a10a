"""A first start, with no kernel compiled: how long a player waits, and what the room weighs."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.process import server, wait_until_warm
from benchmarks.release import COMMIT, release_env
from benchmarks.timing import Row
from gridpoker._core.game import Json
from tests.live import visitors

# The first two are the tables that the front page's Play opens.
TABLES = {
    "Slot Machine": ("slot", (1, 0, 2, 1)),
    "CrossCards": ("crosscards", (1,)),
    "CrossCards at level 9": ("crosscards", (9,)),
}
TARGET_SECONDS, TARGET_MEGABYTES = 8, 500
_WEIGHING_SECONDS = 0.5


def a_computer_has_moved(view: Json) -> bool:
    if "turns" in view:
        return any(turn["player"] != view["player"] for turn in view["turns"])
    return any(seat and kind in ("fold", "call", "raise") for _, seat, kind, *_ in view["log"])


def first_waits(url: str, game: str, levels: tuple[int, ...]) -> tuple[float, float]:
    """Seconds from opening a table to a computer's first move, and to a hint on one's turn."""
    seats = [{"kind": "me"}, *({"kind": "computer", "level": level} for level in levels)]
    move = hint = asked = answered = None
    with visitors(url) as visitor:
        began = time.perf_counter()
        table = visitor().open(game, seats=seats, settings={"hints": True}, start=True)
        while True:
            if move is None and a_computer_has_moved(table.view):
                move = time.perf_counter() - began
            if move and hint:
                return move, hint
            if not asked and table.decision:
                asked = table.post("ask", question={"type": "hint"})
            if table.decision not in (None, answered):
                answered, action = table.decision, {"type": "call" if game == "slot" else "pass"}
                table.post("act", decision=answered, action=action)
            message = table.receive()
            if asked and message.get("id") == asked:
                assert message["type"] == "ok", message
                hint = time.perf_counter() - began


def megabytes(process: Any) -> float:
    """The server and its children. On Linux, memory that they share counts once."""
    total = 0
    for each in (process, *process.children()):
        with suppress(psutil.Error):
            memory = each.memory_full_info() if psutil.LINUX else each.memory_info()
            total += getattr(memory, "pss", memory.rss)
    return total / 1e6


@contextmanager
def weighing(process: Any) -> Iterator[list[float]]:
    weights, done = [megabytes(process)], threading.Event()

    def weigh() -> None:
        while not done.wait(_WEIGHING_SECONDS):
            weights.append(megabytes(process))

    thread = threading.Thread(target=weigh)
    thread.start()
    try:
        yield weights
    finally:
        done.set()
        thread.join()


@contextmanager
def empty_cache(env: dict[str, str]) -> Iterator[tuple[Path, dict[str, str]]]:
    """The arguments for `server`. Only Linux lets the cache be moved: elsewhere it is as it was."""
    with TemporaryDirectory() as folder:
        yield Path(folder) / "room.db", env | {"XDG_CACHE_HOME": folder}


def waits_row(name: str, release: dict[str, str]) -> Row:
    def measure(env: dict[str, str]) -> tuple[float, float]:
        with empty_cache(env) as cold, server(*cold) as (url, _):
            return first_waits(url, *TABLES[name])

    now, before = measure(dict(os.environ)), measure(release)
    return Row(
        f"First start, {name}: a computer's first move; the first hint",
        "{:.1f} s; {:.1f} s".format(*now),
        "{}: {:.1f} s; {:.1f} s".format(COMMIT, *before),
        f"{TARGET_SECONDS} s",
        max(now) <= TARGET_SECONDS,
    )


def start_up(db: Path, env: dict[str, str]) -> tuple[float, float, float]:
    """Seconds until the room opens and until all games are warm, and the most megabytes."""
    began = time.perf_counter()
    with server(db, env) as (url, process), weighing(process) as weights, visitors(url) as visitor:
        opened = time.perf_counter() - began
        # This starts the heaviest compiler at once, beside another.
        visitor().open("crosscards")
        wait_until_warm(url)
        return opened, time.perf_counter() - began, max(*weights, megabytes(process))


def start_up_rows(release: dict[str, str]) -> Iterator[Row]:
    figures = "{:.1f} s; {:.1f} s; {:.0f} MB".format
    with empty_cache(dict(os.environ)) as ours, empty_cache(release) as theirs:
        for start in ("First start", "Later start"):
            now, before = start_up(*ours), start_up(*theirs)
            yield Row(
                f"{start}: the room opens; all kernels ready; the most memory",
                figures(*now),
                f"{COMMIT}: {figures(*before)}",
                f"under {TARGET_MEGABYTES} MB",
                now[-1] < TARGET_MEGABYTES,
            )


def rows() -> Iterator[Row]:
    with release_env() as release:
        for name in TABLES:
            yield waits_row(name, release)
        yield from start_up_rows(release)
