"""A table in memory, with its connections and its latest chat. It is only a copy of the store."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gridpoker._core.game import Event
from gridpoker.room.model.table import Table
from gridpoker.room.runtime.presence import Presence
from gridpoker.room.storage.chat import CHAT_LINES, ChatLine

if TYPE_CHECKING:
    from gridpoker.room.runtime.connection import Connection


@dataclass
class CachedTable:
    table: Table
    connections: set["Connection"] = field(default_factory=set)
    presence: Presence = field(default_factory=Presence)
    chat: deque[ChatLine] = field(default_factory=lambda: deque(maxlen=CHAT_LINES))
    # Keeps this server's changes in the order of their arrival.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The scheduler's task for this table, and the event that wakes it.
    schedule: "asyncio.Task[None] | None" = None
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    host_seen: float = field(default_factory=time.monotonic)

    @property
    def last_chat_id(self) -> int:
        return self.chat[-1].id if self.chat else 0

    def update(self, table: Table) -> None:
        """Take a table that has been stored, and tell everyone."""
        newer = table.seq > self.table.seq
        if newer or (table.seq == self.table.seq and table.bankrolls != self.table.bankrolls):
            self.table = table
            self.changed.set()
            self.notify(table.events if newer else ())

    def add_chat(self, lines: list[ChatLine]) -> None:
        self.chat += [line for line in lines if line.id > self.last_chat_id]
        for connection in self.connections:
            connection.wake.set()

    def notify(self, events: tuple[Event, ...] = ()) -> None:
        for connection in self.connections:
            connection.notify(events)
