"""Word between the servers that share a PostgreSQL room.

A notice of a change is only a wake-up, after which the table is read again, and the room also
looks for changes by itself. So a lost notice costs a moment and nothing else.
"""

import json
import queue
import secrets
import threading
from collections.abc import Callable, Collection
from contextlib import suppress

import psycopg
import sqlalchemy as sa

from gridpoker.room.storage.database import CHANNEL

_PRESENCE = f"{CHANNEL}_presence"
# A notice holds 8,000 bytes, and a player's id takes 68 of them.
_MOST_PLAYERS = 100


class Relay:
    """Listens on a thread of its own, which calls `on_change` and `on_presence`."""

    def __init__(
        self,
        url: sa.URL,
        on_change: Callable[[str], object],
        on_presence: Callable[[str, str, frozenset[str]], object],
    ) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._server = secrets.token_hex(8)
        self._on_change = on_change
        self._on_presence = on_presence
        self._outbox: queue.Queue[str] = queue.Queue(10_000)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="relay", daemon=True)
        self._thread.start()

    def tell_presence(self, table_id: str, players: Collection[str]) -> None:
        with suppress(queue.Full):
            self._outbox.put_nowait(
                json.dumps([table_id, self._server, [*players][:_MOST_PLAYERS]])
            )

    def close(self) -> None:
        self._closed.set()
        self._thread.join(5)

    def _run(self) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error):
                self._listen()
            self._closed.wait(0.5)

    def _listen(self) -> None:
        with psycopg.connect(self._address, autocommit=True, connect_timeout=3) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            connection.execute(f"LISTEN {_PRESENCE}")
            while not self._closed.is_set():
                while not self._outbox.empty():
                    connection.execute("SELECT pg_notify(%s, %s)", (_PRESENCE, self._outbox.get()))
                for notice in connection.notifies(timeout=0.2):
                    if notice.channel == CHANNEL:
                        self._on_change(notice.payload)
                        continue
                    table_id, server, players = json.loads(notice.payload)
                    if server != self._server:
                        self._on_presence(table_id, server, frozenset(players))
