"""A table in memory, and the connections that watch it. Memory is only a cache of the store."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field

from gridpoker._core.game import Event, Json
from gridpoker.room.store import CHAT_LINES, ChatLine
from gridpoker.room.table import Table
from gridpoker.room.views import table_message, watched_seat

_EVENTS_KEPT = 64


class Watcher:
    """One connection. It notes what it has yet to send, so a slow one holds up nobody."""

    def __init__(self, open_table: "OpenTable", player: str) -> None:
        self.open_table = open_table
        self.player = player
        self.peek: int | None = None
        self.wake = asyncio.Event()
        self._behind = False
        self._events: deque[Event] = deque(maxlen=_EVENTS_KEPT)
        self._heard = -1

    @property
    def seat(self) -> int | None:
        return watched_seat(self.open_table.table, self.player, self.peek)

    def nudge(self, events: tuple[Event, ...] = ()) -> None:
        self._behind = True
        self._events += events
        self.wake.set()

    def take_news(self, warm: bool) -> list[Json]:
        """The messages that bring this connection up to date."""
        opened, messages = self.open_table, []
        if self._behind:
            view = table_message(opened.table, self.player, self.seat, self._events, opened.present)
            messages.append(view | {"now": time.time(), "warm": warm})
            self._behind = False
            self._events.clear()
        if self._heard < opened.said:
            lines = [self._show(line) for line in opened.chat if line.id > self._heard]
            messages.append({"type": "chat", "lines": lines})
            self._heard = opened.said
        return messages

    def _show(self, line: ChatLine) -> Json:
        mine = line.player == self.player
        return {"id": line.id, "name": line.name, "text": line.text, "at": line.at, "mine": mine}


@dataclass
class OpenTable:
    table: Table
    watchers: set[Watcher] = field(default_factory=set)
    # Who watches through other servers: for each server, the players and until when that holds.
    elsewhere: dict[str, tuple[frozenset[str], float]] = field(default_factory=dict)
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=CHAT_LINES))
    # Keeps this server's changes in the order of their arrival.
    turnstile: asyncio.Lock = field(default_factory=asyncio.Lock)
    # Set when the table changes, for the task that keeps its clocks.
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    keeper: "asyncio.Task[None] | None" = None
    host_seen: float = field(default_factory=time.monotonic)

    @property
    def said(self) -> int:
        return self.chat[-1].id if self.chat else 0

    @property
    def here(self) -> set[str]:
        return {watcher.player for watcher in self.watchers}

    @property
    def present(self) -> set[str]:
        return self.here.union(*(players for players, _ in self.elsewhere.values()))

    def update(self, table: Table) -> None:
        """Take a table that has been stored, and tell everyone."""
        newer = table.seq > self.table.seq
        if newer or (table.seq == self.table.seq and table.bankrolls != self.table.bankrolls):
            self.table = table
            self.changed.set()
            self.nudge(table.events if newer else ())

    def hear(self, lines: list[ChatLine]) -> None:
        self.chat += [line for line in lines if line.id > self.said]
        for watcher in self.watchers:
            watcher.wake.set()

    def nudge(self, events: tuple[Event, ...] = ()) -> None:
        for watcher in self.watchers:
            watcher.nudge(events)
