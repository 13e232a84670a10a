"""The routes about the caller: their name, bankroll, tables and results."""

from fastapi import APIRouter

from gridpoker.room.change import UNNAMED
from gridpoker.room.registry import GAMES
from gridpoker.room.requests import Name, Strict
from gridpoker.room.table import Table
from gridpoker.server.access import Player, TheRoom
from gridpoker.server.answers import Me, RoundSummary, TableSummary

router = APIRouter(prefix="/api/me", tags=["room"])

_TABLES = 20
_RESULTS_A_GAME = 8


class NewName(Strict):
    name: Name


@router.get("")
async def read_me(player: Player, room: TheRoom) -> Me:
    """Who you are. The answer sets the cookie that every other request needs."""
    profile = await room.history.profile(player)
    tables = await room.history.tables_of(player, _TABLES)
    results = [
        past
        for game in GAMES
        for past in await room.history.rounds_of(player, game, _RESULTS_A_GAME)
    ]
    return Me(
        name=profile.name or UNNAMED,
        named=profile.name is not None,
        bankroll=profile.bankroll,
        refills=profile.refills,
        tables=[_summary(table, at, player) for table, at in tables],
        results=[RoundSummary.of(past) for past in sorted(results, key=lambda past: -past.at)],
    )


@router.put("")
async def rename(body: NewName, player: Player, room: TheRoom) -> Me:
    """Choose your name."""
    await room.rename(player, body.name)
    return await read_me(player, room)


def _summary(table: Table, at: float, player: str) -> TableSummary:
    live = table.live_round is not None
    deciding = any(table.seats[seat].decision is not None for seat in table.seats_of(player))
    return TableSummary(
        id=table.id,
        game=table.game.name,
        players=[table.seats[seat].name for seat in sorted(table.seats)],
        live=live,
        your_turn=live and deciding,
        at=at,
    )
