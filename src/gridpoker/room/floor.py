"""The tables that are in memory: bringing them in, keeping them in step, and letting them go."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from gridpoker.errors import BadInput
from gridpoker.room.change import Change, House
from gridpoker.room.keeper import Keeper
from gridpoker.room.refusals import Refusal, Stale, Unavailable, log_fault
from gridpoker.room.store import Cause, Store
from gridpoker.room.table import Table
from gridpoker.room.watchers import OpenTable

if TYPE_CHECKING:
    from gridpoker.room.relay import Relay

_ROUNDS_SECONDS = 1.0
# A table with nobody watching stays in memory only if something is due within this time.
_SOON_SECONDS = 3.0
_PRESENCE_SECONDS = 5.0


class Floor:
    def __init__(self, store: Store, house: House) -> None:
        self.tables: dict[str, OpenTable] = {}
        self._store = store
        self._house = house
        self._keeper = Keeper(store, self.submit, house.chance)
        self._relay: Relay | None = None
        self._noticed: set[str] = set()
        self._notice = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._presence_told = 0.0

    def start(self) -> None:
        self._tasks = [asyncio.create_task(self._walk()), asyncio.create_task(self._follow())]
        if self._store.database.shared:
            from gridpoker.room.relay import Relay

            soon: Callable[..., object] = asyncio.get_running_loop().call_soon_threadsafe
            url = self._store.database.url
            self._relay = Relay(url, partial(soon, self._note), partial(soon, self._note_presence))

    async def close(self) -> None:
        if self._relay:
            await asyncio.to_thread(self._relay.close)
        tasks = self._tasks + [each.keeper for each in self.tables.values() if each.keeper]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._keeper.close()

    def admit(self, table: Table) -> OpenTable:
        if table.id not in self.tables:
            opened = self.tables[table.id] = OpenTable(table)
            opened.keeper = asyncio.create_task(self._keeper.keep(opened))
        self.tables[table.id].update(table)
        return self.tables[table.id]

    async def submit(self, opened: OpenTable, cause: Cause, work: Callable[[Change], None]) -> None:
        """Store a change, and only then show it. Every change to a table takes this path."""
        async with opened.turnstile:
            opened.update(await self._store.change(opened.table, cause, work))

    async def catch_up(self, ids: Iterable[str]) -> None:
        """Read what has been stored since these tables were last read."""
        if not (ids := [each for each in ids if each in self.tables]):
            return
        for table_id, seq, said in await self._store.marks(ids):
            opened = self.tables.get(table_id)
            if opened and seq > opened.table.seq:
                opened.update(await self._store.load(table_id))
            if opened and said > opened.said:
                opened.hear(await self._store.chat_since(table_id, opened.said))

    def presence_changed(self, opened: OpenTable) -> None:
        opened.nudge()
        self._tell_presence(opened)

    def _tell_presence(self, opened: OpenTable) -> None:
        if self._relay:
            self._relay.tell_presence(opened.table.id, opened.here)

    def _note(self, table_id: str) -> None:
        self._noticed.add(table_id)
        self._notice.set()

    def _note_presence(self, table_id: str, server: str, players: frozenset[str]) -> None:
        if opened := self.tables.get(table_id):
            before = opened.elsewhere.get(server)
            opened.elsewhere[server] = (players, time.monotonic() + 3 * _PRESENCE_SECONDS)
            if before is None or before[0] != players:
                self.presence_changed(opened)

    async def _follow(self) -> None:
        while True:
            await self._notice.wait()
            self._notice.clear()
            noticed, self._noticed = self._noticed, set()
            with suppress(BadInput):
                await self.catch_up(noticed)

    async def _walk(self) -> None:
        while True:
            try:
                await self._make_the_rounds()
            except Unavailable:
                pass
            except Exception as error:
                log_fault("looking after the tables", error)
            await asyncio.sleep(_ROUNDS_SECONDS)

    async def _make_the_rounds(self) -> None:
        soon = time.time() + _SOON_SECONDS
        self._let_idle_tables_go(soon)
        self._renew_presence()
        await self.catch_up(self.tables)
        # These are tables that were in play at a restart, or on a server that has died.
        for table_id in await self._store.due(soon):
            if table_id not in self.tables:
                with suppress(Refusal):
                    self.admit(await self._store.load(table_id))
        for opened in list(self.tables.values()):
            await self._replace_absent_host(opened)

    def _let_idle_tables_go(self, soon: float) -> None:
        for table_id, opened in list(self.tables.items()):
            due_at = opened.table.due_at
            busy = opened.watchers or opened.turnstile.locked()
            if not busy and (due_at is None or due_at > soon) and opened.keeper:
                opened.keeper.cancel()
                del self.tables[table_id]

    def _renew_presence(self) -> None:
        now = time.monotonic()
        if now < self._presence_told + _PRESENCE_SECONDS:
            return
        self._presence_told = now
        for opened in self.tables.values():
            if opened.watchers:
                self._tell_presence(opened)
            for server in [each for each, (_, until) in opened.elsewhere.items() if until < now]:
                del opened.elsewhere[server]
                opened.nudge()

    async def _replace_absent_host(self, opened: OpenTable) -> None:
        host, now = opened.table.host, time.monotonic()
        heirs = [
            s.player
            for s in opened.table.seats.values()
            if s.player in opened.here and not s.leaving
        ]
        if host in opened.present or not heirs or not heirs[0]:
            opened.host_seen = now
        elif now - opened.host_seen > self._house.host_seconds:
            with suppress(Stale):
                await self.submit(
                    opened, Cause({"type": "new_host"}), partial(_hand_on, host, heirs[0])
                )


def _hand_on(host: str, heir: str, change: Change) -> None:
    if change.table.host != host or heir not in change.table.people:
        raise Stale("The role has already moved.")
    change.table.host = heir
