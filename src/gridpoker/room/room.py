"""The room, as the server sees it: open a table, watch one, and answer a request."""

import secrets
import string
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from gridpoker._core.game import Json
from gridpoker._core.jobs import cores
from gridpoker.room import orders, seating
from gridpoker.room import requests as r
from gridpoker.room.change import UNNAMED, Change, House
from gridpoker.room.database import Database
from gridpoker.room.floor import Floor
from gridpoker.room.history import History
from gridpoker.room.ledger import Ledger, read_ledger
from gridpoker.room.refusals import Busy, Forbidden, Refusal
from gridpoker.room.store import Cause, Store
from gridpoker.room.views import round_view
from gridpoker.room.watchers import Watcher
from gridpoker.room.workers import Warmer, Workers

MAX_WATCHERS = 200
MAX_QUESTIONS = 32

# Twenty of these make 119 bits: a link is the only key to its table.
_LINK_LETTERS = string.ascii_letters + string.digits
_RENAMED_TABLES = 20


class Room:
    def __init__(self, database: Database, house: House) -> None:
        self._store = Store(database, house)
        self.history = History(database)
        self.floor = Floor(self._store, house)
        self.warmer = Warmer(self._nudge_everyone)
        # Apart, so that a live score never waits behind somebody's hint.
        self._quick = Workers("quick", 2, queue=8 * MAX_QUESTIONS)
        self.advisers = Workers("advise", max(2, cores() // 2), queue=MAX_QUESTIONS)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.floor.start()
        self.warmer.start()
        try:
            yield
        finally:
            await self.floor.close()
            self._quick.close()
            self.advisers.close()
            self._store.database.close()

    async def create(self, player: str, plan: r.NewTable) -> str:
        table_id = "".join(secrets.choice(_LINK_LETTERS) for _ in range(20))
        blank = orders.blank_table(table_id, player, plan)
        cause = Cause({"type": "create", **plan.model_dump()}, player)
        self.floor.admit(await self._store.create(blank, cause, partial(orders.set_up, plan=plan)))
        return table_id

    async def require_table(self, table_id: str) -> None:
        await self._store.load(table_id)

    async def ledger(self, table_id: str) -> Ledger:
        return await self._store.database.read(partial(read_ledger, table_id=table_id))

    async def rename(self, player: str, name: str) -> None:
        await self._store.set_name(player, name)
        work = partial(seating.rename, player=player, name=name)
        for table, _ in reversed(await self.history.tables_of(player, _RENAMED_TABLES)):
            await self.floor.submit(self.floor.admit(table), Cause({"type": "rename"}), work)

    @asynccontextmanager
    async def watching(self, table_id: str, player: str) -> AsyncIterator[Watcher]:
        opened = self.floor.admit(await self._store.load(table_id))
        if len(opened.watchers) >= MAX_WATCHERS and player not in opened.table.people:
            raise Busy(f"This table already has {MAX_WATCHERS} people watching.")
        watcher = Watcher(opened, player)
        opened.watchers.add(watcher)
        try:
            self.warmer.want(opened.table.game)
            await self.floor.catch_up([table_id])
            self.floor.presence_changed(opened)
            yield watcher
        finally:
            opened.watchers.discard(watcher)
            self.floor.presence_changed(opened)

    async def answer(self, watcher: Watcher, request: r.Request) -> Json | None:
        """Do what a connection asks, or raise `BadInput` and change nothing."""
        match request:
            case r.Ping():
                pass
            case r.Ask():
                return await self._ask(watcher, request)
            case r.Watch():
                self._watch(watcher, request.seat)
            case r.Chat():
                await self._chat(watcher, request)
            case r.OfSeat(type="seat_link"):
                return await self._seat_link(watcher, request.seat)
            case _:
                cause = Cause(request.model_dump(exclude={"id"}), watcher.player, request.id)
                work = partial(orders.carry_out, player=watcher.player, order=request)
                await self.floor.submit(watcher.open_table, cause, work)
        return None

    async def _ask(self, watcher: Watcher, request: r.Ask) -> Json:
        table = watcher.open_table.table
        if table.round is None:
            raise Refusal("Nothing has been dealt yet.")
        free = request.is_free(table.terms)
        if table.round.live and not (free or table.settings.hints):
            raise Forbidden("This table does not allow hints.")
        work = partial(
            table.game.ask, round_view(table, table.round, watcher.seat), request.question
        )
        return await (self._quick if free else self.advisers).start(work)

    def _watch(self, watcher: Watcher, number: int | None) -> None:
        table = watcher.open_table.table
        if number is None:
            watcher.peek = None
        else:
            watcher.peek = table.seats[seating.own_seat(table, watcher.player, number)].decision
        watcher.nudge()

    async def _chat(self, watcher: Watcher, request: r.Chat) -> None:
        table, player = watcher.open_table.table, watcher.player
        if held := table.seats_of(player):
            name = table.seats[held[0] if watcher.seat is None else watcher.seat].name
        else:
            name = f"{(await self.history.profile(player)).name or UNNAMED} (watching)"
        await self._store.say(table.id, player, request.id, name, request.text)
        await self.floor.catch_up([table.id])

    async def _seat_link(self, watcher: Watcher, number: int | None) -> Json:
        token = secrets.token_urlsafe(24)

        def work(change: Change) -> None:
            held = seating.own_seat(change.table, watcher.player, number)
            change.table.seats[held].link_hash = seating.secret_hash(token)

        # With no request id, since only the hash is kept: a resent request makes a new link.
        await self.floor.submit(watcher.open_table, Cause({"type": "seat_link"}), work)
        return {"url": f"/t/{watcher.open_table.table.id}#seat={token}"}

    def _nudge_everyone(self) -> None:
        for opened in self.floor.tables.values():
            opened.nudge()
