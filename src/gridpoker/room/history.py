"""Reading the past: finished rounds, a player's tables and results."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import sqlalchemy as sa

from gridpoker._core.game import AnyGame, Json
from gridpoker.room.change import Profile
from gridpoker.room.database import Database
from gridpoker.room.refusals import Forbidden, NotFound
from gridpoker.room.registry import GAMES
from gridpoker.room.schema import members, played, rounds, tables
from gridpoker.room.store import read_profile, read_table
from gridpoker.room.table import Participant, Table, load_participants, load_round, load_table

PAGE = 50
_LAST_NUMBER = 2**31 - 1


@dataclass(frozen=True)
class PastRound:
    """A finished round, as one player is entitled to see it."""

    table: str
    game: AnyGame
    number: int
    at: float
    participants: dict[int, Participant]
    seat: int | None
    result: Json
    _body: Json

    @property
    def options(self) -> Any:
        return self.game.parse_options(self._body["options"])

    @property
    def view(self) -> Any:
        return self.game.view(self.game.load(self._body["state"]), self.seat)


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def profile(self, player: str) -> Profile:
        return await self._database.read(partial(read_profile, player=player))

    async def tables_of(self, player: str, limit: int) -> list[tuple[Table, float]]:
        """The tables where the player sits, with when they last changed, latest first."""
        query = sa.select(*tables.c["body", "changed_at"])
        query = query.join(members, members.c.table_id == tables.c.id)
        query = query.where(members.c.player == player).order_by(tables.c.changed_at.desc())
        return await self._database.read(
            lambda db: [(load_table(body), at) for body, at in db.execute(query.limit(limit))]
        )

    async def rounds_of(self, player: str, game: str, limit: int) -> list[PastRound]:
        """The player's finished rounds of one game, newest first."""
        same = sa.and_(played.c.table_id == rounds.c.table_id, played.c.number == rounds.c.number)
        query = sa.select(rounds).join(played, same)
        query = query.where(played.c.player == player, played.c.game == game)
        query = query.order_by(played.c.at.desc()).limit(limit)
        return await self._database.read(
            lambda db: [_past(row, player, None) for row in db.execute(query)]
        )

    async def rounds_at(
        self, table_id: str, player: str, before: int | None, limit: int = PAGE
    ) -> list[PastRound]:
        """A table's finished rounds, newest first."""
        last = _LAST_NUMBER if before is None else max(0, min(before - 1, _LAST_NUMBER))
        query = sa.select(rounds).where(rounds.c.table_id == table_id, rounds.c.number <= last)
        query = query.order_by(rounds.c.number.desc()).limit(limit)

        def read(db: sa.Connection) -> list[PastRound]:
            table = read_table(db, table_id)
            return [_past(row, player, table) for row in db.execute(query)]

        return await self._database.read(read)

    async def round_at(self, table_id: str, player: str, number: int) -> PastRound:
        found = await self.rounds_at(table_id, player, number + 1, limit=1)
        if not found or found[0].number != number:
            raise NotFound("This table has no finished round of that number.")
        return found[0]

    async def record(self, table_id: str, player: str, number: int) -> str:
        """A round's text record, which shows every rack."""
        table = await self._database.read(partial(read_table, table_id=table_id))
        round_ = table.live_round
        if round_ is None or round_.number != number:
            round_ = load_round(table.game, (await self.round_at(table_id, player, number))._body)
        elif {each.player for each in round_.participants.values()} - {player, None}:
            raise Forbidden("The record shows every rack, so it is ready when the game is over.")
        names = {
            seat: each.name if each.level is None else f"{each.name} {each.level}"
            for seat, each in round_.participants.items()
        }
        return table.game.record(round_.state, names)


def _past(row: sa.Row[Any], player: str, table: Table | None) -> PastRound:
    participants = load_participants(row.body["participants"])
    # A seat that moved to this browser brings its past with it.
    sittings = {table.seats[n].sitting for n in table.seats_of(player)} if table else set()
    held = [
        n for n, each in participants.items() if each.player == player or each.sitting in sittings
    ]
    seat = held[0] if held else None
    game = GAMES[row.game]
    return PastRound(
        row.table_id, game, row.number, row.at, participants, seat, row.result, row.body
    )
