"""Keeping a table's clocks: deals, time-outs and computers' moves, from its stored deadlines."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from gridpoker._core.chance import Chance
from gridpoker._core.game import Json
from gridpoker._core.jobs import cores
from gridpoker.room import play
from gridpoker.room.change import Change
from gridpoker.room.refusals import Refusal, Stale, Unavailable, log_fault
from gridpoker.room.store import Cause, Store
from gridpoker.room.table import Table
from gridpoker.room.watchers import OpenTable
from gridpoker.room.workers import Workers

Submit = Callable[[OpenTable, Cause, Callable[[Change], None]], Awaitable[None]]

_RETRY_SECONDS = 1.0
_FAULT_SECONDS = 30.0


class Keeper:
    def __init__(self, store: Store, submit: Submit, chance: Chance) -> None:
        self._store = store
        self._submit = submit
        self._chance = chance
        # More threads than cores, so that a quick move does not queue behind a long think.
        self._minds = Workers("think", 4 * cores())

    def close(self) -> None:
        self._minds.close()

    async def keep(self, opened: OpenTable) -> None:
        """Runs for as long as the table is in memory."""
        while True:
            opened.changed.clear()
            due_at = opened.table.due_at
            wait = None if due_at is None else due_at - time.time()
            if wait is not None and wait <= 0:
                wait = _RETRY_SECONDS
                try:
                    await self._do_what_is_due(opened)
                except (Stale, Unavailable):
                    pass
                except Exception as error:
                    log_fault("keeping a table's clocks", error)
                    wait = _FAULT_SECONDS
            with suppress(TimeoutError):
                async with asyncio.timeout(wait):
                    await opened.changed.wait()

    async def _do_what_is_due(self, opened: OpenTable) -> None:
        table = opened.table
        for number, seat in table.seats.items():
            if seat.player is None and not seat.leaving and table.deadline(seat) == table.due_at:
                await self._play_computer(opened, table, number)
                return
        await self._submit(opened, Cause({"type": "clock"}), play.run_clocks)

    async def _play_computer(self, opened: OpenTable, table: Table, number: int) -> None:
        decision = table.seats[number].decision
        assert decision is not None
        if not await self._store.claim(table.id, decision):
            return
        action = await self._think(table, number)

        def move(change: Change) -> None:
            if change.table.paused:
                raise Stale("The table was paused meanwhile.")
            if action is None:
                play.time_out(change, play.deciding_seat(change.table, None, decision))
            else:
                play.act(change, None, decision, action)

        try:
            cause = Cause({"type": "computer", "seat": number, "action": action})
            await self._submit(opened, cause, move)
        except Refusal:
            raise
        except Exception as error:
            log_fault("playing a computer's move", error)
            action = None
            await self._submit(opened, Cause({"type": "computer", "seat": number}), move)

    async def _think(self, table: Table, number: int) -> Json | None:
        """A computer that fails loses its turn, which is better than a table that hangs."""
        level = table.seats[number].level
        assert table.round and level is not None
        view, seed = table.game.view(table.round.state, number), self._chance.randrange(2**62)
        try:
            return await self._minds.start(lambda: table.game.think(view, level, seed))
        except Exception as error:
            log_fault("a computer was thinking", error)
            return None
