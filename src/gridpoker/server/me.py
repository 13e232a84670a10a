"""The routes about the caller: their name, bankroll, tables and results."""

from fastapi import APIRouter

from gridpoker.room import Strict
from gridpoker.room.requests import Name
from gridpoker.room.wire import Me
from gridpoker.server.access import Player, TheRoom

router = APIRouter(prefix="/api/me", tags=["room"])


class NewName(Strict):
    name: Name


@router.get("")
async def read_me(player: Player, room: TheRoom) -> Me:
    """Who you are. The answer sets the cookie that every other request needs."""
    return await room.me(player)


@router.put("")
async def rename(body: NewName, player: Player, room: TheRoom) -> Me:
    """Choose your name."""
    await room.rename(player, body.name)
    return await room.me(player)
